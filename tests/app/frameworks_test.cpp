#include "tests/support/python_place.h"

using namespace cw;
using namespace cw::test;

namespace {

void addTools()
{
    QTest::addColumn<QString>("tool");
    QTest::newRow("pip") << QString();
    QTest::newRow("uv") << uv;
}

/// Has a toolkit with cuDNN and CUPTI, a mirror with the source, and Bazel.
struct BuildPlace : PythonPlace {
    BuildPlace(const QString& release, const QString& bazel, const QString& realBazel)
        : PythonPlace(micromamba)
    {
        const bool isOld = release.startsWith("1.");
        writeToolkit(isOld ? "10.0.130" : "12.5.1");
        writeCudnnTree(prefix + "/cuda", isOld ? "7.6.5" : "9.3.0", "lib64");
        write("prefix/cuda/extras/CUPTI/include/cupti.h");
        sh(R"("$@")", {SOURCE_FOLDER "/tests/frameworks/source-mirror", path("mirror"), release,
                       path("bin/bazel-" + bazel), realThing(realBazel), path("hold")});
        options << "--mirror" << path("mirror");
    }

    /// Returns once Bazel is at work.
    bool startHeld(QProcess& wizard, const QString& words) const
    {
        write("hold");
        wizard.start(program, argumentsFor(words + " --yes --accept-licenses --no-verify"));
        return QTest::qWaitFor(
                   [&] { return QFile::exists(path("hold.reached")) || wizard.state() == QProcess::NotRunning; },
                   120'000)
               && QFile::remove(path("hold.reached"));
    }
};

} // namespace

/// With real venv, pip, uv, micromamba, git and Bazel.
class FrameworksTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (micromamba.isEmpty() || wheelIndex().isEmpty())
            QSKIP("These tests need micromamba on the PATH when ./dev test runs.");
    }

    void wheelsAreInstalledCheckedUpgradedAndRemoved_data() { addTools(); }
    void wheelsAreInstalledCheckedUpgradedAndRemoved()
    {
        QFETCH(QString, tool);
        const PythonPlace place(tool, "my <b> é");
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        const QString home = place.prefix + "/jax-0.9.2";
        const ProcessResult installed = place.change("install --for jax=0.9.2 --json");
        VERIFY_EXIT(installed, 0);
        QCOMPARE(jsonOf(installed)["environment"]["home"], home);
        QCOMPARE(readText(home + "/pyvenv.cfg").contains("uv = "), !tool.isEmpty());
        VERIFY_CONTAINS(packagesIn(home), "nvidia-cudnn-cu12==9.10.2.21");
        QCOMPARE(place.inside("--for jax", "python -c 'import jax; print(jax.__version__)'").output, "0.9.2\n");

        const QJsonValue report = jsonOf(installed)["verify"];
        VERIFY_CONTAINS(detailsOf(report), "framework-convolution passed: Its result on Test double agrees");
        VERIFY_CONTAINS(detailsOf(report), "was loaded from " + home);
        QCOMPARE(report["status"], "passed");
        QCOMPARE(report["benchmark"].toArray().size(), 28);
        QCOMPARE(jsonOf(place.change("install --for jax --json"))["changed"], false);

        VERIFY_CONTAINS(place.ask("list").output, QRegularExpression(R"(JAX 0\.9\.2 .*by the wizard.*0\.11\.0)"));
        const QStringList before = snapshot(place.prefix);
        VERIFY_EXIT(place.change("upgrade --for jax=0.10 --no-verify"), 0);
        VERIFY_CONTAINS(place.ask("env --for jax").output, "jax-0.10.2");
        VERIFY_EXIT(place.change("undo"), 0);
        QCOMPARE(snapshot(place.prefix), before);

        sh(R"(echo mine >"$1/notes.txt")", {home});
        VERIFY_EXIT(place.change("uninstall --for jax"), 0);
        QCOMPARE(sh(R"(cd "$1" && find . ! -type d)", {place.prefix}), "./jax-0.9.2/notes.txt\n");
    }

    void aFrameworkThatFailsOnTheGpuIsNotVerified()
    {
        const PythonPlace place(uv);
        VERIFY_EXIT(place.change("install --for jax=0.10 --no-verify"), 0);
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        for (const auto& [fault, words] :
             {std::pair("wrong", "The result on Test double is wrong"), std::pair("no-gpu", "finds no GPU"),
              std::pair("abort", "the test crashed")}) {
            qputenv("JAX_DOUBLE_FAULT", fault);
            const ProcessResult checked = place.ask("verify --json");
            qunsetenv("JAX_DOUBLE_FAULT");
            VERIFY_EXIT(checked, 4);
            VERIFY_CONTAINS(detailsOf(jsonOf(checked).object()), words);
            QVERIFY(jsonOf(checked)["benchmark"].toArray().isEmpty());
        }

        qputenv("JAX_PLATFORMS", "cuda");
        const QJsonDocument one = jsonOf(place.ask("verify --json"));
        qunsetenv("JAX_PLATFORMS");
        VERIFY_CONTAINS(detailsOf(one.object()), "framework-convolution passed");
        qputenv("DOUBLE_GPUS", "52 52");
        const QJsonDocument two = jsonOf(place.ask("verify --json"));
        qunsetenv("DOUBLE_GPUS");
        VERIFY_CONTAINS(detailsOf(two.object()), "finds only 1 of the 2 GPUs");
    }

    void aRealBuildForTheCpuIsReportedAsSuch()
    {
        const PythonPlace place;
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        const ProcessResult checked = runWizard({"verify", "--json", "--python", realThing("jax")});
        VERIFY_EXIT(checked, 4);
        VERIFY_CONTAINS(detailsOf(jsonOf(checked).object()), "is a build for the CPU. It does not use the GPU.");
        VERIFY_CONTAINS(detailsOf(jsonOf(checked).object()), "It computed correctly, but on the CPU.");
        QCOMPARE(jsonOf(checked)["framework"]["uses_gpu"], false);

        const ProcessResult planned = place.ask("plan --python " + realThing("jax"));
        VERIFY_EXIT(planned, 3);
        VERIFY_CONTAINS(planned.errors, "cannot use the GPU with any driver or toolkit");
    }

    void aBuildForTheCpuIsNeverTakenInstead_data() { addTools(); }
    void aBuildForTheCpuIsNeverTakenInstead()
    {
        QFETCH(QString, tool);
        const PythonPlace place(tool);
        const ProcessResult failed = place.change("install --for pytorch=2.13");
        VERIFY_EXIT(failed, 1);
        VERIFY_CONTAINS(failed.errors, "torch==2.13.0+cu126");
        QVERIFY(!QFile::exists(place.prefix));
    }

    void aFrameworkIsAddedToAnEnvironmentAndNothingInThereChanges_data() { addTools(); }
    void aFrameworkIsAddedToAnEnvironmentAndNothingInThereChanges()
    {
        QFETCH(QString, tool);
        const PythonPlace place(tool);
        const QString mine = place.path("mine");
        sh(R"(python3 -m venv "$1" && "$1/bin/pip" install -qi "$2" numpy==1.26.4)", {mine, place.index.url()});
        const QString before = packagesIn(mine);
        VERIFY_EXIT(place.change("install --no-verify --for pytorch --python " + mine), 0);
        VERIFY_CONTAINS(packagesIn(mine), QRegularExpression(R"((?s)numpy==1\.26\.4.*torch==2\.14\.1\+cu126)"));

        QCOMPARE(jsonOf(place.ask("recommend --json --python " + mine))["framework"]["variant"], "cu126");
        VERIFY_EXIT(place.change("uninstall --for pytorch"), 3);
        VERIFY_EXIT(runWizard({"undo", "--yes"}), 0);
        QCOMPARE(packagesIn(mine), before);
    }

    void noFileOfAnotherPackageIsOverwritten_data() { addTools(); }

    void noFileOfAnotherPackageIsOverwritten()
    {
        QFETCH(QString, tool);
        PythonPlace place(tool);
        place.gpu = "10de:2684";
        const auto environmentWith = [&](const QString& package) {
            sh(R"("$1" venv -q --python /usr/bin/python3 "$2" && "$1" pip install -q --link-mode copy --python "$2" -i "$3" pip "$4")",
               {uv, place.path(package), place.index.url(), package});
            return place.path(package);
        };
        const auto filesOf = [](const QString& home) {
            return sh(R"(cd "$1" && find . -type f ! -name '*.pyc' ! -name .lock -exec cksum {} + | sort)", {home});
        };

        const QString twelve = environmentWith("nvidia-cudnn-cu12");
        VERIFY_CONTAINS(
            jsonOf(place.ask("recommend --json --for pytorch --python " + twelve))["framework"]["variant"].toString(),
            "cu12");
        VERIFY_EXIT(place.change("install --for pytorch --cuda 13.0 --python " + twelve), 3);

        const QString unknown = environmentWith("vendored-cudnn");
        const QString before = filesOf(unknown);
        const ProcessResult failed = place.change("install --for pytorch --cuda 13.0 --no-verify --python " + unknown);
        VERIFY_EXIT(failed, 1);
        VERIFY_CONTAINS(failed.errors, "nvidia/cudnn/lib/libcudnn.so.9");
        QCOMPARE(filesOf(unknown), before);
    }

    void anEnvironmentGoesWithThePackagesThatWereAddedSince()
    {
        const PythonPlace place(uv);
        const QString home = place.prefix + "/jax-0.9.2";
        VERIFY_EXIT(place.change("install --for jax=0.9.2 --no-verify"), 0);
        sh(R"("$1" pip install -q --python "$2" -i "$3" h5py==3.15.0 numpy==1.26.4 && echo mine >"$2/train.py")",
           {uv, home, place.index.url()});
        const ProcessResult removed = place.change("uninstall --for jax");
        VERIFY_EXIT(removed, 0);
        VERIFY_CONTAINS(removed.output, "h5py");
        QCOMPARE(sh(R"(cd "$1" && find . ! -type d | sort)", {place.prefix}),
                 "./jax-0.9.2-packages.txt\n./jax-0.9.2/train.py\n");
        QCOMPARE(readText(home + "-packages.txt"), "h5py==3.15.0\nnumpy==1.26.4\n");
    }

    void anOldReleaseGetsItsToolkitWithItsEnvironmentOnly()
    {
        const PythonPlace place(micromamba);
        place.writeToolkit("12.4.1");
        VERIFY_EXIT(place.change("install --for tensorflow=2.13 --no-verify"), 0);
        QCOMPARE(QFileInfo(place.prefix + "/cuda").symLinkTarget(), place.prefix + "/cuda-12.4");
        QVERIFY(QFile::exists(place.prefix + "/cuda-11.8/lib64/libcudnn.so.8"));
        VERIFY_CONTAINS(packagesIn(place.prefix + "/tensorflow-2.13.1"), "numpy==1.26.4");
        const ProcessResult shell =
            place.inside("--for tensorflow", R"(nvcc; echo "$LD_LIBRARY_PATH"; eval "$1"; deactivate; env)");
        VERIFY_CONTAINS(shell.output, "nvcc 11.8.0\n" + place.prefix + "/cuda-11.8/lib64:");
        VERIFY_CONTAINS(shell.output, "\nPATH=/usr/bin:/bin\n");
        QCOMPARE(shell.output.count(QRegularExpression("CUDA_HOME|LD_LIBRARY_PATH|XLA_FLAGS")), 0);
        VERIFY_CONTAINS(place.ask("uninstall --cuda 11.8").output, "TensorFlow 2.13.1");
    }

    void aReleaseThatMissesItsLibrariesGetsLinksToThem()
    {
        const PythonPlace place(uv);
        const ProcessResult installed = place.change("install --for tensorflow=2.21 --no-verify");
        VERIFY_EXIT(installed, 0);
        VERIFY_CONTAINS(installed.output, "does not find its own CUDA libraries");
        VERIFY_EXIT(place.inside("--for tensorflow",
                                 R"(cd "$VIRTUAL_ENV"; ls -L bin/ptxas lib/*/site-packages/tensorflow/libcudnn.so.9)"),
                    0);
    }

    void thoseLinksComeAndGoInTheUsersOwnEnvironmentToo()
    {
        const PythonPlace place(uv);
        const QString mine = place.path("mine");
        sh(R"("$1" venv -q --python /usr/bin/python3 "$2")", {uv, mine});
        VERIFY_EXIT(place.change("install --no-verify --for tensorflow=2.21 --python " + mine), 0);
        const char* const links = R"(find "$1" -lname "*nvidia*" -printf "%f\n" | sort)";
        VERIFY_CONTAINS(sh(links, {mine}), QRegularExpression("(?s)libcudnn.so.9.*ptxas"));
        VERIFY_EXIT(runWizard({"undo", "--yes"}), 0);
        QCOMPARE(sh(links, {mine}), QString());
    }

    void anEnvironmentThatHasLostItsPythonIsMadeAgainAndCanBeToldApart()
    {
        const PythonPlace place(uv);
        const QString home = place.prefix + "/jax-0.9.2";
        VERIFY_EXIT(place.change("install --for jax=0.9.2 --no-verify"), 0);
        place.link("prefix/jax-0.9.2/bin/python", "/gone/python3");
        VERIFY_CONTAINS(place.ask("list").output, "files are missing");
        VERIFY_EXIT(place.change("install --for jax=0.9.2 --no-verify"), 0);
        VERIFY_EXIT(place.change("uninstall --for jax --python " + home + "-2"), 0);
        QCOMPARE(QDir(place.prefix).entryList(QDir::Dirs | QDir::NoDotAndDotDot), {"jax-0.9.2"});
    }

    void whatDoesNotFitInAnEnvironmentIsNamedWithItsRemedy()
    {
        const PythonPlace place(uv);
        const auto adviceOn = [&](const QString& name, const QString& wheels, const QString& words) {
            sh(R"("$1" venv -q --python /usr/bin/python3 "$2" && "$1" pip install -q --python "$2" -i "$3" $4)",
               {uv, place.path(name), place.index.url(), wheels});
            const ProcessResult said = place.ask("recommend " + words + " --python " + place.path(name));
            return said.output + said.errors;
        };
        VERIFY_CONTAINS(adviceOn("new", "jax[cuda12]==0.9.2", "--for jax"), "nvidia-cudnn-cu12==9.10.2.*");
        VERIFY_CONTAINS(adviceOn("shared", "tensorflow==2.13.1 torch==2.14.1+cu126", "--for tensorflow"), "cuda-11.8");
    }

    void condaInstallsRealCudaAndCudnn()
    {
        PythonPlace place(micromamba);
        place.options = {"--route=conda"};
        const QString home = place.prefix + "/conda-cuda-12.9";
        const ProcessResult installed = place.change("install --components minimal --json");
        VERIFY_EXIT(installed, 0);
        VERIFY_CONTAINS(detailsOf(jsonOf(installed)["verify"]), "cudnn passed: 9.10.2 was loaded from " + home);
        VERIFY_CONTAINS(detailsOf(jsonOf(installed)["verify"]), "compile passed");
        VERIFY_CONTAINS(place.inside("--route conda", "nvcc --version").output, "release 12.9");
        QCOMPARE(jsonOf(place.change("install --components minimal --json"))["changed"], false);

        // The doctor, on conda-forge's real files.
        qputenv("CONDA_PREFIX", home.toUtf8());
        QVERIFY(!runWizard({"doctor"}).output.contains("library-missing"));
        sh(R"(mv "$1/lib/libcudnn_graph.so.9" "$2")", {home, place.path()});
        VERIFY_CONTAINS(runWizard({"doctor"}).output,
                        QRegularExpression(R"((?s)Error: library-missing.*libcudnn\s+9.10.2)"));
        sh(R"(mv "$2/libcudnn_graph.so.9" "$1/lib")", {home, place.path()});
        qunsetenv("CONDA_PREFIX");
        VERIFY_EXIT(place.change("uninstall"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
    }

    void nothingOfABuildRunsUnchecked()
    {
        const BuildPlace place("2.21.0", "7.4.1", "bazel-7");
        const QJsonDocument plan = jsonOf(place.ask("plan --for tensorflow=2.21 --from-source --json"));
        const QString downloads =
            mapped(plan["downloads"].toArray(), [](const QJsonValue& download) {
                return download["url"].toString().section('/', -1) + ' ' + download["sha256"].toString().left(8);
            }).join(", ");
        QCOMPARE(downloads,
                 "bazel-7.7.0-linux-x86_64 fe7e799c, 909041e4802c4b9a2223ca04099f35bf1dbbd460.tar.gz 3f986184");
        VERIFY_CONTAINS(QString::fromUtf8(plan.toJson()), "--distdir=");

        place.write("mirror/files/bazel-7.7.0-linux-x86_64", "#!/bin/sh\ntouch \"$HOME/ran\"");
        place.write("mirror/files/909041e4802c4b9a2223ca04099f35bf1dbbd460.tar.gz");
        VERIFY_CONTAINS(place.change("build-tensorflow --for tensorflow=2.21").errors, "checksum");
        QVERIFY(!QFile::exists(place.path("ran")));
    }

    void anOldTensorFlowIsBuiltAndGoesOnAfterACrash()
    {
        const BuildPlace place("1.15.5", "0.26.1", "bazel-4");
        QProcess wizard;
        QVERIFY2(place.startHeld(wizard, "build-tensorflow --for tensorflow=1.15"), wizard.readAllStandardError());
        sh(R"sh(pkill -KILL -s "$(pgrep -of "^sh $1")")sh", {place.path("state/cuda-wizard/journal/recover.sh")});
        QVERIFY(wizard.waitForFinished(60'000));
        QCOMPARE(wizard.exitCode(), 6);
        QFile::remove(place.path("hold"));

        const ProcessResult resumed = place.change("resume --no-verify");
        VERIFY_EXIT(resumed, 0);
        VERIFY_CONTAINS(resumed.output, QRegularExpression(place.prefix + R"(/wheels/.*/tensorflow-1\.15\.5-.*\.whl)"));
        const QString home = place.prefix + "/tensorflow-1.15.5-source";
        const QString settings = readText(home + "/lib/python3.7/site-packages/tensorflow/settings.txt");
        for (const char* line :
             {"TF_CUDA_VERSION=10.0\n", "TF_CUDNN_VERSION=7\n", "TF_CUDA_COMPUTE_CAPABILITIES=6.1\n", "CONFIG_CUDA=1"})
            VERIFY_CONTAINS(settings, line);
        VERIFY_CONTAINS(settings, "GCC_HOST_COMPILER_PATH=" + place.prefix + "/cuda-10.0/conda-compiler/bin/");
        VERIFY_CONTAINS(packagesIn(home), QRegularExpression(R"((?s)numpy==1\.18\.5.*protobuf==3\.19\.6)"));
        QCOMPARE(snapshot(place.path("cache/cuda-wizard/builds")), QStringList());

        VERIFY_EXIT(place.change("uninstall --for tensorflow"), 0);
        QVERIFY(!QFile::exists(home));
        const ProcessResult again = place.change("build-tensorflow --for tensorflow=1.15 --no-verify");
        VERIFY_EXIT(again, 0);
        VERIFY_CONTAINS(again.output, "so nothing is built");
    }

    void aRecentTensorFlowIsBuiltAndGoesOnAfterACancel()
    {
        const BuildPlace place("2.20.0", "7.4.1", "bazel-7");
        const QStringList before = snapshot(place.prefix);
        QProcess wizard;
        QVERIFY2(place.startHeld(wizard, "build-tensorflow --for tensorflow=2.20"), wizard.readAllStandardError());
        sh(R"(kill -INT "$1")", {QString::number(wizard.processId())});
        QVERIFY(wizard.waitForFinished(60'000));
        VERIFY_CONTAINS(wizard.readAllStandardError(), "Cancelled");
        QCOMPARE(snapshot(place.prefix), before);

        sh(R"(rm -r "$1/hold" "$1/mirror/files/tensorflow.git")", {place.path()});
        VERIFY_EXIT(place.change("build-tensorflow --for tensorflow=2.20 --no-verify"), 0);
        const QString settings =
            place.inside("--for tensorflow", R"(cat "$VIRTUAL_ENV"/lib/*/*/tensorflow/settings.txt)").output;
        for (const char* line : {"HERMETIC_CUDA_VERSION=12.5.1\n", "CAPABILITIES=compute_61\n", "CONFIG_CUDA_WHEEL=1"})
            VERIFY_CONTAINS(settings, line);
    }
};

QTEST_GUILESS_MAIN(FrameworksTest)
#include "frameworks_test.moc"
