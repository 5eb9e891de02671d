#include "tests/app/place.h"

using namespace cw;
using namespace cw::test;

namespace {

const QString pascal = " --gpu=10de:1b06";

} // namespace

/// Toolkits from stand-ins for NVIDIA's runfiles.
class RunfileTest : public QObject
{
    Q_OBJECT

private slots:
    void eachGenerationInstallsWithItsPatches_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("cudnn");
        QTest::addColumn<QString>("name");
        QTest::newRow("8.0, which needs PERL5LIB")
            << QStringList{"cuda_8.0.61_375.26_linux-run", "cuda_8.0.61.2_linux-run"} << "7.0.5"
            << "prefix";
        QTest::newRow("9.1") << QStringList{"cuda_9.1.85_387.26_linux", "cuda_9.1.85.1_linux",
                                            "cuda_9.1.85.2_linux.run", "cuda_9.1.85.3_linux"}
                             << "7.0.5"
                             << "prefix";
        QTest::newRow("10.2, into an awkward folder")
            << QStringList{"cuda_10.2.89_440.33.01_linux.run", "cuda_10.2.1_linux.run", "cuda_10.2.2_linux.run"}
            << "7.6.5" << awkwardName;
    }

    void eachGenerationInstallsWithItsPatches()
    {
        QFETCH(QStringList, files);
        QFETCH(QString, cudnn);
        QFETCH(QString, name);
        Place place(name);
        for (const QString& file : files)
            writeRunfile(place.path(), file);
        qputenv("DISPLAY", ":99");
        const QString command = "install --no-verify --samples --file " + place.path(files.first()) + " --file "
                                + place.packCudnn(cudnn) + pascal;
        const ProcessResult refused = place.change(command);
        VERIFY_EXIT(refused, 3);
        VERIFY_CONTAINS(refused.errors, files.first() + " does not match the file that NVIDIA published");
        QVERIFY(!QFile::exists(place.prefix));
        VERIFY_EXIT(place.change(command + " --force"), 0);

        const QString home = QFileInfo(place.prefix + "/cuda").canonicalFilePath();
        QCOMPARE(readText(home + "/lib64/libcublas.so"), (QStringList{"original"} + files.mid(1)).join('\n') + '\n');
        VERIFY_CONTAINS(readText(home + "/bin/nvcc.sh"), " in " + home + '"');
        QVERIFY(QFile::exists(home + "/samples/Makefile") && QFile::exists(home + "/lib64/libcudnn.so." + cudnn));
        QCOMPARE(place.server.takeRequests(), QStringList());
        QCOMPARE(jsonOf(place.change(command + " --json"))["changed"], false);
        const ProcessResult undone = place.change("undo");
        VERIFY_EXIT(undone, 0);
        QVERIFY(!undone.output.contains("added or changed"));
        QCOMPARE(snapshot(place.prefix), QStringList());
    }

    void anInstallerThatFailsLeavesNothing()
    {
        const Place place;
        const QString file = writeRunfile(place.path(), "cuda_10.1.243_418.87.00_linux.run");
        qputenv("STAND_IN_FAULT", file.toUtf8());
        const ProcessResult result = place.change("install --force --cudnn none --file " + file + pascal);
        qunsetenv("STAND_IN_FAULT");
        VERIFY_EXIT(result, 1);
        VERIFY_CONTAINS(result.errors, "Installation failed.");
        QVERIFY(!QFile::exists(place.prefix));
    }

    void aMirrorsRunfileMustHaveNvidiasChecksum()
    {
        const Place place;
        writeRunfile(place.path("mirror/files"), "cuda_10.1.243_418.87.00_linux.run");
        const ProcessResult result =
            place.change("install --cuda 10.1 --cudnn none --mirror " + place.path("mirror") + pascal);
        VERIFY_CONTAINS(result.errors, "wrong checksum");
        QVERIFY(!QFile::exists(place.prefix));
    }

    void aFileThatIsNotWhatWasAskedForIsRefused_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        QTest::newRow("a patch") << "cuda_9.1.85.1_linux"
                                 << "Specify the installer, cuda_9.1.85_387.26_linux, instead.";
        QTest::newRow("another version") << "cuda_9.0.176_384.81_linux-run"
                                         << "contains CUDA 9.0.176, not 9.1";
        QTest::newRow("renamed") << "cuda_old.run"
                                 << "or it has been renamed";
    }

    void aFileThatIsNotWhatWasAskedForIsRefused()
    {
        QFETCH(QString, name);
        QFETCH(QString, words);
        const Place place;
        const ProcessResult result = place.ask("plan --cuda 9.1 --file " + writeRunfile(place.path(), name) + pascal);
        VERIFY_EXIT(result, 3);
        VERIFY_CONTAINS(result.errors, words);
    }

    void cuda91OnGcc7HasItsCheckDisabledOnlyOnRequest()
    {
        const Place place;
        place.write("root/usr/bin/g++-7");
        place.link("root/usr/bin/g++", "g++-7");
        const auto planned = [&](const QStringList& more) {
            return runWizard(QStringList{"plan", "--cuda", "9.1", "--cudnn", "7.0.5", "--root", place.path("root"),
                                         "--mirror", smallMirror()}
                             + more)
                .output;
        };
        const QString plain = planned({});
        for (const char* part :
             {"files/cuda_9.1.85_387.26_linux", "files/cuda_9.1.85.3_linux", "cudnn-9.1-linux-x64-v7.tgz",
              "--toolkit --override", "needs gcc 6 or older", "--patch-headers"})
            VERIFY_CONTAINS(plain, part);
        QVERIFY(!plain.contains("unsupported GNU version") && !plain.contains("--driver"));
        VERIFY_CONTAINS(planned({"--patch-headers"}), "include/crt/host_config.h");

        const QString file = writeRunfile(place.path(), "cuda_9.1.85_387.26_linux");
        const QString header = place.prefix + "/cuda/include/crt/host_config.h";
        const QString command = "install --force --no-verify --cudnn none --file " + file + pascal;
        VERIFY_EXIT(place.change(command), 0);
        VERIFY_CONTAINS(run({"cpp", header}).errors, "unsupported GNU version");
        VERIFY_EXIT(place.change(command + " --patch-headers"), 0);
        VERIFY_EXIT(run({"cpp", header}), 0);
        VERIFY_EXIT(place.change("undo"), 0);
        VERIFY_CONTAINS(run({"cpp", header}).errors, "unsupported GNU version");
        VERIFY_EXIT(place.change(command + " --patch-headers"), 0);
        VERIFY_EXIT(place.change("uninstall --cuda 9.1"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
    }
};

QTEST_GUILESS_MAIN(RunfileTest)
#include "runfile_test.moc"
