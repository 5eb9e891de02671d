#include "core/base/lists.h"
#include "tests/support/python_place.h"

#include <QJsonArray>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

/// Has no uv of its own, and a mirror with the pinned one.
struct ProjectPlace : PythonPlace {
    explicit ProjectPlace(const QString& tool = {}, const QString& name = "prefix")
        : PythonPlace(tool, name)
    {
        sh(R"(cp -RTs "$1" "$2" && mkdir -p "$2/files" && ln -s "$3"/conda-forge/linux-64/uv-* "$2/files")",
           {smallMirror(), path("mirror"), realThing("channel")});
        options << "--mirror" << path("mirror");
    }
};

QStringList componentsOf(const QJsonDocument& plan)
{
    QStringList names =
        mapped(plan["downloads"].toArray(), [](const QJsonValue& one) { return one["component"].toString(); });
    names.sort();
    return names;
}

} // namespace

/// Wheels, applications and projects, with real uv, pip and micromamba.
class ProjectsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (micromamba.isEmpty() || wheelIndex().isEmpty())
            QSKIP("These tests need micromamba on the PATH when ./dev test runs.");
    }

    void wheelsAreDownloadsLikeAnyOther()
    {
        ProjectPlace place;
        const QJsonDocument plan = jsonOf(place.ask("plan --for pytorch --json"));
        QCOMPARE(componentsOf(plan).join(' '), "numpy nvidia-cudnn-cu12 pip torch torchaudio torchvision uv");
        for (const QJsonValue download : plan["downloads"].toArray()) {
            const QString file = download["component"] == "uv" ? QUrl(download["url"].toString()).toLocalFile()
                                                               : wheelIndex() + QUrl(download["url"].toString()).path();
            QCOMPARE(download["size"].toInteger(), QFileInfo(file).size());
            QCOMPARE(download["sha256"].toString(), sh(R"(sha256sum <"$1")", {file}).left(64));
        }
        VERIFY_EXIT(place.change("install --for pytorch --no-verify"), 0);
        VERIFY_CONTAINS(packagesIn(place.prefix + "/pytorch-2.14.1"), "torchvision==0.29.1+cu126");

        const QJsonDocument second = jsonOf(place.ask("plan --for comfyui --json"));
        for (const QJsonValue download : second["downloads"].toArray())
            QVERIFY(download["cached"].toBool() || download["component"] == "uv");
        VERIFY_CONTAINS(place.change("install --for comfyui --no-verify").output,
                        "Clone https://github.com/comfyanonymous/ComfyUI");
        QCOMPARE(sh(R"(stat -c %h "$1"/comfyui-*/lib/?*/site-packages/torch/version.py)", {place.prefix}), "3\n");
        QCOMPARE(jsonOf(place.change("install --for comfyui --json"))["changed"], false);
        VERIFY_EXIT(place.change("uninstall --for pytorch"), 0);
        VERIFY_EXIT(place.change("uninstall --for comfyui"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
    }

    void theScriptNeedsNoWizard()
    {
        const ProjectPlace place;
        const QString script = place.write("install.sh", place.ask("plan --for pytorch --script").output.toUtf8());
        VERIFY_EXIT(run({"sh", script}), 0);
        VERIFY_CONTAINS(packagesIn(place.prefix + "/pytorch-2.14.1"), "torch==2.14.1+cu126");
    }

    void aLaterInstallCannotSwapTheBuild()
    {
        const ProjectPlace place(uv, "my place é");
        const QString home = place.prefix + "/pytorch-2.14.1";
        VERIFY_EXIT(place.change("install --for pytorch --no-verify"), 0);
        const QString before = packagesIn(home);
        const ProcessResult byPip =
            run({"env", "-u", "PIP_CONFIG_FILE", home + "/bin/python", "-m", "pip", "install", "wants-old-torch"});
        VERIFY_EXIT(byPip, 1);
        VERIFY_CONTAINS(byPip.output, "(constraint) torch==2.14.1+cu126");
        const QString byUv = shellQuoted(uv) + " pip install -i " + place.index.url();
        VERIFY_CONTAINS(place.inside("--for pytorch", byUv + " wants-old-torch").errors, "torch==2.14.1+cu126");
        QCOMPARE(packagesIn(home), before);
        VERIFY_EXIT(place.inside("--for pytorch", byUv + " h5py; deactivate; [ -z \"${UV_CONSTRAINT-}\" ]"), 0);
    }

    void aFrameworksIndexServesOnlyItsOwnPackages()
    {
        ProjectPlace place(uv);
        sh(R"(cd "$2" && mkdir -p own && cp -R "$1" pypi && cp -R "$1" own/cu126 && rm -r pypi/torch* own/cu126/numpy/numpy-2* &&
              mkdir pypi/torch && cp "$1"/torch/torch-2.13.0-* pypi/torch && echo '<a href="torch-2.13.0-py3-none-any.whl">torch</a>' >pypi/torch/index.html)",
           {wheelIndex(), place.path()});
        place.options = {"--index-url", "file://" + place.path("pypi")};
        const ProcessResult failed = place.ask("plan --for pytorch");
        VERIFY_EXIT(failed, 1);
        VERIFY_CONTAINS(failed.errors, "An ordinary mirror of PyPI has no builds such as +cu126");
        place.options << "--framework-index"
                      << "file://" + place.path("own/{variant}");
        for (const QJsonValue download : jsonOf(place.ask("plan --for pytorch --json"))["downloads"].toArray())
            QCOMPARE(download["url"].toString().contains("/own/cu126/"),
                     download["component"].toString().startsWith("torch"));
        VERIFY_EXIT(place.change("install --for pytorch --no-verify"), 0);
    }

    void anIndexThatIsAwayStopsTheInstallBeforeItBegins()
    {
        ProjectPlace place(uv);
        qputenv("UV_HTTP_RETRIES", "0");
        place.options = {"--index-url", "http://127.0.0.1:1/simple"};
        VERIFY_CONTAINS(place.ask("plan --for pytorch").output, "The index cannot be reached");
        const ProcessResult failed = place.change("install --for pytorch");
        VERIFY_EXIT(failed, 1);
        QVERIFY(failed.errors.contains("Connection refused") && !failed.output.contains("Running"));

        // The index that only pip has been told of.
        place.options.clear();
        qputenv("PIP_CONFIG_FILE",
                place.write("pip.conf", "[global]\r\nindex-url = " + place.index.url().toUtf8()).toUtf8());
        QVERIFY(componentsOf(jsonOf(place.ask("plan --for jax=0.10 --json"))).contains("jax"));
    }

    void anUpgradeCarriesWhatTheUserHasAdded()
    {
        const ProjectPlace place(uv);
        const QString kernel = place.path(".local/share/jupyter/kernels/jax-0.9.2");
        VERIFY_EXIT(place.change("install --for jax=0.9.2 --package six --python-version 3.11 --no-verify"), 0);
        VERIFY_EXIT(place.change("install --for jax=0.9.2 --kernel --no-verify"), 0);
        VERIFY_CONTAINS(readText(kernel + "/kernel.json"), place.prefix + "/jax-0.9.2/bin/python");
        sh(R"("$1" pip install -q --python "$2" -i "$3" h5py==2.10.0 wants-old-jax "$4"/mock/?*.whl)",
           {uv, place.prefix + "/jax-0.9.2", place.index.url(), wheelIndex()});

        const ProcessResult upgraded = place.change("upgrade --for jax=0.10 --no-verify");
        VERIFY_EXIT(upgraded, 0);
        VERIFY_CONTAINS(packagesIn(place.prefix + "/jax-0.10.2"),
                        QRegularExpression("(?s)h5py==2.10.0.*ipykernel.*six"));
        VERIFY_CONTAINS(upgraded.output, "wants-old-jax is left out");
        VERIFY_CONTAINS(upgraded.output, "not carried over from the old environment: mock");
        VERIFY_EXIT(place.change("undo"), 0);
        VERIFY_EXIT(place.change("uninstall --for jax"), 0);
        QCOMPARE(QDir(parentOf(kernel)).entryList(QDir::System | QDir::Dirs | QDir::NoDotAndDotDot), QStringList());
    }

    void itsPythonFindsTheLibrariesWithoutActivation()
    {
        const ProjectPlace place(uv);
        const auto bare = [&](const QString& home, const QString& code) {
            return run({"env", "-i", place.prefix + home + "/bin/python", "-c", code});
        };
        VERIFY_EXIT(place.change("install --for faster-whisper --no-verify"), 0);
        VERIFY_EXIT(bare("/faster-whisper-1.2", "import faster_whisper"), 0);
        QVERIFY(!bare("/faster-whisper-1.2", "print(open('/proc/self/maps').read())").output.contains("libcublas"));
        QVERIFY(!runWizard({"doctor", "--python", place.prefix + "/faster-whisper-1.2"})
                     .output.contains("library-missing"));

        VERIFY_EXIT(place.change("install --for tensorflow=2.13 --no-verify"), 0);
        const QString said =
            bare("/tensorflow-2.13.1",
                 "import tensorflow, os; print(os.environ['XLA_FLAGS'], open('/proc/self/maps').read())")
                .output;
        VERIFY_CONTAINS(said, "--xla_gpu_cuda_data_dir='" + place.prefix + "/cuda-11.8'");
        VERIFY_CONTAINS(said, place.prefix + "/cuda-11.8/lib64/libcudnn.so.8");
    }

    void aProjectIsInstalledAndStaysAsItIs()
    {
        ProjectPlace place;
        MirrorServer own(wheelIndex());
        place.write("my app/requirements.txt", "needs-jax\nsource-only\n./helper\n-e .\n" + own.url().toUtf8()
                                                   + "/six/six-1.0-py3-none-any.whl\n");
        sh(R"(mkdir "$2" && tar -xf "$1"/source-only/?*.tar.gz -C "$2" --strip-components=1 && sed -i s/source_only/helper/g "$2/backend.py")",
           {wheelIndex(), place.path("my app/helper")});
        place.options << "--project" << place.path("my app");
        const QStringList before = snapshot(place.path("my app"));

        // Only the index can tell that it needs JAX, and which.
        VERIFY_EXIT(place.ask("recommend"), 3);
        const ProcessResult planned = place.ask("plan");
        for (const QString part :
             {"JAX 0.9.2", "runs their code with your permissions: source-only", "/my app/helper will be built",
              "from the address in requirements.txt:5", "The project itself is not installed"})
            VERIFY_CONTAINS(planned.output, part);
        VERIFY_CONTAINS(place.ask("export").errors, QRegularExpression("cannot include these.*source-only"));
        QVERIFY(own.takeRequests().isEmpty() && !QFile::exists(place.path("built")));

        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        const ProcessResult installed = place.change("install --json");
        VERIFY_EXIT(installed, 0);
        QCOMPARE(jsonOf(installed)["verify"]["status"], "passed");
        VERIFY_CONTAINS(packagesIn(place.prefix + "/my-app"),
                        QRegularExpression(R"((?s)helper.*jax==0.9.2.*six.*source.only)"));
        QVERIFY(QFile::exists(place.path("built")));
        QCOMPARE(snapshot(place.path("my app")), before);
        QCOMPARE(jsonOf(place.change("install --json"))["changed"], false);
        VERIFY_EXIT(place.ask("verify"), 0);
        VERIFY_CONTAINS(runWizard({"doctor", "--project", place.path("my app")}).output, place.prefix + "/my-app");
        VERIFY_EXIT(place.change("uninstall"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
    }

    void aProjectsChecksumsHold()
    {
        ProjectPlace place(uv);
        const auto write = [&](const QString& sum) {
            return place.write("app/requirements.txt", "torch\nsix==1.0 \\\n  --hash=sha256:" + sum.toUtf8());
        };
        VERIFY_EXIT(place.ask("plan --project " + write(QString(64, 'a'))), 3);
        const QString file = write(sh(R"(cat "$1"/six/six-* | sha256sum)", {wheelIndex()}).left(64));
        VERIFY_EXIT(place.change("install --no-verify --project " + file), 0);
        VERIFY_EXIT(place.change("undo"), 0);

        // It is the same project by its folder, and can go when that has gone.
        VERIFY_EXIT(place.change("install --no-verify --project " + file), 0);
        QCOMPARE(jsonOf(place.change("install --no-verify --json --project " + place.path("app")))["changed"], false);
        QDir(place.path("app")).removeRecursively();
        VERIFY_EXIT(place.change("uninstall --python " + place.prefix + "/app"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
    }

    void aProjectThatCannotRunIsRefusedWithTheNearestSet()
    {
        ProjectPlace place(uv);
        place.gpu = "10de:2b85";
        place.options << "--project" << place.write("old/requirements.txt", "torch==2.3.1\n");
        const ProcessResult refused = place.change("install");
        VERIFY_EXIT(refused, 3);
        VERIFY_CONTAINS(refused.output, "requirements.txt:1: torch==2.3.1");
        VERIFY_CONTAINS(refused.errors, "To use those versions, add: --for pytorch=2.7");
        VERIFY_EXIT(place.change("install --for pytorch=2.14 --no-verify"), 0);
        VERIFY_CONTAINS(packagesIn(place.prefix + "/old"), "torch==2.14.1+cu130");
    }

    void aCondaFileGetsItsEnvironmentFromMicromamba()
    {
        ProjectPlace place(micromamba);
        place.options << "--project"
                      << place.write("lab/environment.yml",
                                     "dependencies:\n- python=3.11\n- uv\n- pip:\n  - torch==2.14.1\n  - six\n");
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        QVERIFY(QFile::exists(place.prefix + "/lab/bin/uv"));
        VERIFY_CONTAINS(packagesIn(place.prefix + "/lab"), QRegularExpression(R"((?s)six.*torch==2.14.1\+cu126)"));
    }

    void aStackFileHoldsTheWheelsToTheirChecksums()
    {
        ProjectPlace place;
        const QString text = place.ask("export --for pytorch").output;
        VERIFY_CONTAINS(text,
                        QRegularExpression(R"(\nwheel.torch = torch-2.14.1\+cu126-py3-none-any.whl [0-9a-f]{64}\n)"));
        const QString older = QString(text).replace(QRegularExpression("numpy-2.3.0(\\S+) \\S+"), "numpy-1.26.4\\1");
        VERIFY_EXIT(place.change("install --no-verify --stack " + place.write("older.stack", older.toUtf8())), 0);
        VERIFY_CONTAINS(packagesIn(place.prefix + "/pytorch-2.14.1"), "numpy==1.26.4");
        VERIFY_EXIT(place.change("undo"), 0);

        const QString other =
            QString(text).replace(QRegularExpression("(wheel.torch = \\S+) \\S+"), "\\1 " + QString(64, '0'));
        const ProcessResult refused = place.change("install --stack " + place.write("other.stack", other.toUtf8()));
        VERIFY_EXIT(refused, 3);
        VERIFY_CONTAINS(refused.errors, "wheel.torch");
    }

    void aBundleNeedsNoNetworkNoUvAndNoPython()
    {
        ProjectPlace place(micromamba);
        place.write("app/requirements.txt", "torch\nh5py\n");
        place.write("app/.python-version", "3.11\n");
        sh(R"(ln -s "$1" "$2/files/micromamba-linux-64")", {micromamba, place.path("mirror")});
        const ProcessResult bundled =
            place.change("bundle " + place.path("bundle") + " --json --project " + place.path("app"));
        VERIFY_EXIT(bundled, 0);
        QCOMPARE(jsonOf(bundled)["needs"].toArray(), QJsonArray());

        const QString offline =
            R"(rm -r "$HOME/bin" "$HOME/.condarc" "$XDG_CACHE_HOME"; mkdir "$HOME/view"; for name in /usr/bin/python*; do ln -s gone "$HOME/view/${name##*/}"; done; exec unshare -rmn sh -ec 'mount -t overlay -o "lowerdir=$HOME/view:/usr/bin" none /usr/bin; mount -t tmpfs none /usr/local/bin; exec "$@"' sh "$@")";
        const ProcessResult installed =
            run({"sh", "-c", offline, "sh", program, "install", "--yes", "--no-verify", "--no-driver", "--gpu",
                 place.gpu, "--mirror", place.path("bundle"), "--prefix", place.prefix});
        VERIFY_EXIT(installed, 0);
        VERIFY_CONTAINS(packagesIn(place.prefix + "/app"), QRegularExpression(R"((?s)h5py.*torch==2.14.1\+cu126)"));
        VERIFY_CONTAINS(readText(place.prefix + "/app/pyvenv.cfg"), place.prefix + "/app/python/bin");
    }

    void theRealLlamaCppIsInstalledAndStarted()
    {
        PythonPlace place(micromamba);
        place.options.clear();
        const QString stubs = place.path("stubs");
        place.link("stubs/libcuda.so.1", realToolkit() + "/lib64/stubs/libcuda.so");
        if (!hasRealToolkit())
            QSKIP("This needs a real toolkit, for its stub of the driver.");
        qputenv("LD_LIBRARY_PATH", stubs.toUtf8());
        const ProcessResult installed = place.change("install --for llama.cpp --json");
        VERIFY_EXIT(installed, 0);
        const QJsonValue report = jsonOf(installed)["verify"];
        VERIFY_CONTAINS(detailsOf(report), "framework passed: llama.cpp 7880 in " + place.prefix
                                               + "/conda-llama.cpp-7880 is a build for CUDA.");
        VERIFY_CONTAINS(detailsOf(report), "It computed correctly, but on the CPU.");
        QCOMPARE(report["status"], "no-gpu");
    }

    void theRealOnnxRuntimeIsNotVerifiedOnTheCpu()
    {
        const PythonPlace place;
        sh(R"("$1/bin/python" -m venv --without-pip --system-site-packages "$3" && cp -Rs "$2"/lib/?*/site-packages "$3"/lib/python3.14 &&
              find "$3" -name INSTALLER -delete)",
           {realThing("python-3.14"), realThing("onnxruntime"), place.path("mine")});
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        const ProcessResult checked =
            runWizard({"verify", "--json", "--for", "onnxruntime", "--python", place.path("mine")});
        VERIFY_EXIT(checked, 4);
        VERIFY_CONTAINS(detailsOf(jsonOf(checked).object()),
                        QRegularExpression("(?s)finds no GPU.*libcu.*It computed correctly, but on the CPU."));
        QCOMPARE(jsonOf(checked)["framework"]["uses_gpu"], false);
    }

    void theDriverAloneIsVerifiedByAKernel()
    {
        const PythonPlace place;
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        VERIFY_CONTAINS(runWizard({"verify", "--for", "ollama"}).output, "Verified: a kernel ran on the GPU");
        for (const char* fault : {"idle-kernel", "no-jit"}) {
            qputenv("DOUBLE_FAULT", fault);
            const ProcessResult checked = runWizard({"verify", "--for", "ollama"});
            qunsetenv("DOUBLE_FAULT");
            VERIFY_EXIT(checked, 4);
        }
        if (hasRealToolkit())
            sh(R"(sed -n '/\.version/,/^}/{s,.*R.(,,;p}' "$1" | "$2/bin/ptxas" -arch=sm_75 -o /dev/null /dev/stdin)",
               {SOURCE_FOLDER "/app/probe/kernel.cpp", realToolkit()});
    }
};

QTEST_GUILESS_MAIN(ProjectsTest)
#include "projects_test.moc"
