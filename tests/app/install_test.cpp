#include "tests/app/place.h"

using namespace cw;
using namespace cw::test;

/// The commands that change a prefix, through the real program.
class InstallTest : public QObject
{
    Q_OBJECT

private slots:
    void installsUsesAndUninstalls_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("plain") << "deep/prefix";
        QTest::newRow("awkward") << awkwardName;
    }

    void installsUsesAndUninstalls()
    {
        QFETCH(QString, name);
        Place place(name);
        qputenv("XDG_CACHE_HOME", place.path(name + " cache").toUtf8());
        qputenv("XDG_STATE_HOME", place.path(name + " state").toUtf8());
        const ProcessResult installed = place.change("install --json");
        VERIFY_EXIT(installed, 0);
        QCOMPARE(jsonOf(installed)["changed"], true);
        QCOMPARE(jsonOf(installed)["verify"]["status"], "no-gpu");
        QCOMPARE(sh(R"(cd "$1/cuda" && readlink lib/libcudnn.so && stat -c %a include/cuda_runtime.h bin/nvcc)",
                    {place.prefix}),
                 "libcudnn.so.9\n644\n755\n");
        QCOMPARE(QFileInfo(place.prefix + "/cuda").canonicalFilePath(), place.prefix + "/cuda-13.0");
        VERIFY_CONTAINS(place.ask("list").output, place.prefix + "/cuda-13.0  (default, installed by the wizard");

        const QStringList before = snapshot(place.path());
        place.server.takeRequests();
        QCOMPARE(jsonOf(place.change("install --json"))["changed"], false);
        QCOMPARE(snapshot(place.path()), before);
        QCOMPARE(place.server.takeRequests(), QStringList());

        VERIFY_EXIT(place.change("uninstall --cuda 13.0"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
    }

    void envPutsTheToolkitFirst()
    {
        const Place place(awkwardName);
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        QCOMPARE(sh(R"(eval "$1"; nvcc)", {place.ask("env").output}), "A stand-in for nvcc 13.0.2\n");
    }

    void nothingIsFetchedWithoutConsent()
    {
        Place place;
        VERIFY_CONTAINS(place.ask("install --yes").errors, "--accept-licenses");
        VERIFY_EXIT(place.ask("install --accept-licenses"), 3);
        QCOMPARE(place.server.takeRequests(), QStringList());
        QVERIFY(!QFile::exists(place.prefix));
    }

    void aTerminalIsAskedAndGetsProgressBars()
    {
        Place place;
        place.server.millisecondsPerPiece = 1000;
        const QString command =
            Command{QStringList{"env", "TERM=xterm", program} + place.argumentsFor("install")}.text();
        const ProcessResult result =
            runProcess({{"script", "-qec", command, "/dev/null"}, {"y", "y"}}, std::chrono::minutes(2));
        VERIFY_EXIT(result, 0);
        VERIFY_CONTAINS(result.output, "Do you accept NVIDIA's terms? [y/N]");
        VERIFY_CONTAINS(result.output, QRegularExpression(R"(cudnn +\[#* +\] +\d+% +Downloading)"));
        VERIFY_CONTAINS(result.output, "[####################] 100%");
    }

    void aWrongChecksumInstallsNothing()
    {
        Place place;
        place.server.fault = MirrorServer::Fault::Corrupt;
        const ProcessResult result = place.change("install");
        VERIFY_EXIT(result, 1);
        VERIFY_CONTAINS(result.errors, "wrong checksum");
        QVERIFY(!QFile::exists(place.prefix) && !QFile::exists(place.path("cache/cuda-wizard/staging")));
    }

    void ctrlCDuringADownloadKeepsThePartsAndASecondWizardWaits()
    {
        Place place;
        place.server.fault = MirrorServer::Fault::HoldHalfway;
        QProcess first;
        first.start(program, place.argumentsFor("install --yes --accept-licenses"));
        QTRY_VERIFY_WITH_TIMEOUT(!sh(R"(find "$1" -name '*.part' -size +1)", {place.path()}).isEmpty(), 60'000);
        VERIFY_EXIT(place.change("install"), 7);

        sh(R"(kill -INT "$1")", {QString::number(first.processId())});
        QVERIFY(first.waitForFinished());
        QCOMPARE(first.exitCode(), 1);
        QVERIFY(!QFile::exists(place.prefix));
        place.server.fault = MirrorServer::Fault::None;
        VERIFY_EXIT(place.change("install"), 0);
        VERIFY_CONTAINS(place.server.takeRequests().join('\n'), " from ");
    }

    void cudnnIsAddedToAndTakenFromSomebodyElsesToolkit()
    {
        Place place;
        place.write("prefix/cuda-11.8/bin/nvcc");
        place.write("prefix/cuda-11.8/version.json", R"({"cuda": {"version": "11.8.0"}})");
        for (const auto& [link, folder] : {std::pair("include", "include"), std::pair("lib64", "lib")}) {
            place.write(QString("prefix/cuda-11.8/targets/x86_64-linux/%1/theirs").arg(folder));
            place.link(QString("prefix/cuda-11.8/") + link, QString("targets/x86_64-linux/") + folder);
        }
        const QStringList before = snapshot(place.prefix);

        VERIFY_EXIT(place.change("install --cudnn 8.6 --no-verify"), 0);
        QCOMPARE(place.server.takeRequests(), QStringList{"cudnn-8.6.0-archive.tar.xz"});
        QVERIFY(QFileInfo(place.prefix + "/cuda-11.8/targets/x86_64-linux/lib/libcudnn.so.8").isSymLink());
        VERIFY_EXIT(place.change("uninstall --cuda 11.8"), 3);
        VERIFY_EXIT(place.change("uninstall --cudnn 8.6"), 0);
        QCOMPARE(snapshot(place.prefix), before);
    }

    void cudnnComesFromAFile()
    {
        Place place;
        writeCudnnTree(place.path("cuda"), "8.9.7", "lib64");
        sh(R"(cd "$1" && tar -czf cudnn-11.8-linux-x64-v8.9.7.29.tgz cuda)", {place.path()});
        VERIFY_EXIT(place.change("install --file " + place.path("cudnn-11.8-linux-x64-v8.9.7.29.tgz")), 0);
        QVERIFY(QFile::exists(place.prefix + "/cuda-11.8/lib64/libcudnn.so.8.9.7"));
        QCOMPARE(place.server.takeRequests().filter("cudnn"), QStringList());
    }

    void undoTakesBackOneChangeAtATime()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --cuda 11.8 --no-verify"), 0);
        const QStringList before = snapshot(place.prefix);
        VERIFY_EXIT(place.change("install --cuda 13 --components full --no-verify"), 0);
        QVERIFY(QFile::exists(place.prefix + "/cuda/nsight_systems/bin/nsys"));
        VERIFY_EXIT(place.change("undo"), 0);
        QCOMPARE(snapshot(place.prefix), before);
        VERIFY_EXIT(place.change("undo"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
        VERIFY_CONTAINS(place.change("undo").errors, "nothing to undo");
    }

    void aSavedScriptInstallsTheSameWithoutTheWizard()
    {
        Place place(awkwardName);
        VERIFY_EXIT(place.change("install --components full --no-verify"), 0);
        const QStringList expected = snapshot(place.prefix);
        VERIFY_EXIT(place.change("uninstall --cuda 13"), 0);

        const QString script = place.write("script", place.ask("plan --components full --script").output.toUtf8());
        VERIFY_EXIT(run({"sh", script}), 3);
        place.server.fault = MirrorServer::Fault::Corrupt;
        VERIFY_CONTAINS(run({"sh", script, "--accept-licenses"}).errors, "Wrong checksum");
        place.server.fault = MirrorServer::Fault::None;
        VERIFY_EXIT(run({"sh", script, "--accept-licenses"}), 0);
        QCOMPARE(snapshot(place.prefix), expected);
        VERIFY_CONTAINS(runProcess({{"sh", script}, {"Yes"}}, std::chrono::minutes(1)).output, "is in the way");
        VERIFY_EXIT(place.change("uninstall --cuda 13"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
    }

    void aMirrorOffersOnlyWhatItHolds()
    {
        const Place place;
        sh(R"(mkdir "$2" && cp -r "$1/cuda" "$2")", {smallMirror(), place.path("mirror")});
        const MirrorServer server(place.path("mirror"));
        for (const QString& mirror : {place.path("mirror"), server.url()})
            VERIFY_CONTAINS(runWizard({"plan", "--root", place.path(), "--mirror", mirror}).errors,
                            "has no cuDNN that is compatible with CUDA 13.0");
    }

    void wrongNumbersFailTheCheckAfterAnInstall()
    {
        const Place place;
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        VERIFY_EXIT(run(QStringList{"env", "DOUBLE_GPUS=52", "DOUBLE_FAULT=wrong", program}
                        + place.argumentsFor("install --yes --accept-licenses")),
                    4);
        const ProcessResult passed = run(QStringList{"env", "DOUBLE_GPUS=52", program} + place.argumentsFor("verify"));
        VERIFY_EXIT(passed, 0);
        VERIFY_CONTAINS(passed.output, QRegularExpression(R"(conv5 3x3 FP32( +[\d.]+ +\d+%){3})"));
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
