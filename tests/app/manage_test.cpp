#include "tests/app/place.h"

using namespace cw;
using namespace cw::test;

namespace {

QJsonValue listed(const Place& place, const QString& product, const QString& folder)
{
    for (const QJsonValue item : jsonOf(place.ask("list --json"))["installs"].toArray()) {
        if (item["product"] == product && item["path"] == place.prefix + '/' + folder)
            return item;
    }
    return {};
}

QString defaultOf(const Place& place)
{
    return fileNameOf(QFileInfo(place.prefix + "/cuda").canonicalFilePath());
}

} // namespace

/// list, upgrade, use, uninstall and undo, also on what the wizard did not install.
class ManageTest : public QObject
{
    Q_OBJECT

private slots:
    void versionsChangeInBothDirectionsAndTheOldOneStays_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("plain") << "prefix";
        QTest::newRow("awkward") << awkwardName;
    }

    void versionsChangeInBothDirectionsAndTheOldOneStays()
    {
        QFETCH(QString, name);
        const Place place(name);
        qputenv("XDG_STATE_HOME", place.path(name + " state").toUtf8());
        VERIFY_CONTAINS(place.change("upgrade").errors, "no toolkit");
        VERIFY_EXIT(place.change("install --cuda 11.8 --components minimal --no-verify"), 0);
        const QStringList old = snapshot(place.prefix + "/cuda-11.8");
        QCOMPARE(listed(place, "cuda", "cuda-11.8")["upgrade"], "13.0.2");

        VERIFY_EXIT(place.change("upgrade --no-verify"), 0);
        QCOMPARE(defaultOf(place), "cuda-13.0");
        QCOMPARE(listed(place, "cudnn", "cuda-13.0")["version"], "9.19.0");
        QVERIFY(!QFile::exists(place.prefix + "/cuda/lib64/libcufft_static.a"));
        QCOMPARE(listed(place, "cuda", "cuda-11.8")["upgrade"], QJsonValue());
        QCOMPARE(jsonOf(place.change("upgrade --json"))["changed"], false);

        VERIFY_EXIT(place.change("upgrade --cuda 11.8 --no-verify"), 0);
        QCOMPARE(defaultOf(place), "cuda-11.8");
        VERIFY_EXIT(place.change("use 13.0"), 0);
        QCOMPARE(listed(place, "cuda", "cuda-13.0")["default"], true);
        QCOMPARE(jsonOf(place.change("use 13 --json"))["changed"], false);
        VERIFY_EXIT(place.change("use 12.1"), 3);
        for (const char* earlier : {"cuda-11.8", "cuda-13.0", "cuda-11.8"}) {
            VERIFY_EXIT(place.change("undo"), 0);
            QCOMPARE(defaultOf(place), earlier);
        }
        QCOMPARE(snapshot(place.prefix + "/cuda-11.8"), old);
        QVERIFY(!QFile::exists(place.prefix + "/cuda-13.0"));
    }

    void aNewToolkitWhoseCompilerDoesNotRunNeverBecomesTheDefault()
    {
        const Place place;
        place.writeToolkit("13.0.2");
        place.write("prefix/cuda-13.0/bin/nvcc", "#!/bin/sh\necho cannot execute; exit 1");
        place.writeToolkit("11.8.0");
        const QStringList before = snapshot(place.prefix);
        const ProcessResult result = place.change("upgrade");
        VERIFY_EXIT(result, 1);
        VERIFY_CONTAINS(result.errors, "cannot execute");
        QCOMPARE(snapshot(place.prefix), before);
    }

    void aRealCudnnThatWasCopiedByHandIsReplacedAndComesBack()
    {
        const QString cudnn8 = BUILD_FOLDER "/deps/cudnn-8.9.7";
        if (!hasRealToolkit() || !QFile::exists(cudnn8))
            QSKIP("There is no real cuDNN 8 and 9 here. See docs/testing.md.");
        const Place place;
        place.writeToolkit("12.9.1");
        const QString home = place.prefix + "/cuda-12.9";
        sh(R"(cp -P "$1"/include/cudnn*.h "$3/include" && cp -P "$1"/lib/libcudnn* "$3/lib64" && cd "$2" &&
              tar -cf "$4" --transform 's,^,cuda/,S' include/cudnn* lib64/libcudnn*)",
           {cudnn8, realToolkit(), home, place.path("cudnn.tar")});
        const auto loadedVersion = [&] {
            return sh(R"(python3 -c 'import ctypes, sys; print(ctypes.CDLL(sys.argv[1]).cudnnGetVersion())' "$1")",
                      {home + "/lib64/libcudnn.so"});
        };
        const QStringList before = snapshot(place.prefix);
        QCOMPARE(loadedVersion(), "8907\n");
        QCOMPARE(listed(place, "cudnn", "cuda-12.9")["origin"], "by-hand");
        QCOMPARE(listed(place, "cudnn", "cuda-12.9")["version"], "8.9.7");

        VERIFY_EXIT(place.change("upgrade --no-verify --file " + place.path("cudnn.tar")), 0);
        QCOMPARE(loadedVersion(), "91900\n");
        QCOMPARE(sh(R"(find "$1" -name 'libcudnn*.so.8*' -o -name '*cudnn*_infer*' -o -name '*cudnn*_train*')",
                    {place.path()}),
                 "");
        VERIFY_EXIT(place.change("undo"), 0);
        QCOMPARE(snapshot(place.prefix), before);
        QCOMPARE(loadedVersion(), "8907\n");
    }

    void aCudnnThatWasCopiedByHandGoesAsAListOfFiles()
    {
        const Place place(awkwardName);
        place.writeToolkit("10.0.130");
        place.write(awkwardName + "/cuda-10.0/lib64/libcudnn-backup/mine");
        place.write(awkwardName + "/cuda-10.0/include/cudnn_frontend.h");
        const QStringList bare = snapshot(place.prefix);
        writeCudnnTree(place.prefix + "/cuda-10.0", "7.6.5", "lib64");
        place.write(".local/lib/python3.6/site-packages/tensorflow_gpu-1.13.1.dist-info/METADATA");
        place.write(".local/lib/python3.6/site-packages/torch-2.5.1.dist-info/METADATA");

        const ProcessResult result = place.change("uninstall --cudnn 7");
        VERIFY_EXIT(result, 0);
        VERIFY_CONTAINS(result.output, QRegularExpression("TensorFlow 1.13.1 in .* needs what will be removed"));
        QVERIFY(!result.output.contains("PyTorch"));
        VERIFY_CONTAINS(result.output, "Programs that you built with cuDNN 7.6.5 may stop working");
        VERIFY_CONTAINS(result.output, "This cannot be undone.");
        QCOMPARE(snapshot(place.prefix), bare);
        VERIFY_CONTAINS(place.change("undo").errors, "was permanent");
        VERIFY_CONTAINS(place.change("uninstall --cuda 10.0").errors, "No package, uninstaller or record");
        QCOMPARE(snapshot(place.prefix), bare);
    }

    void undoLeavesACudnnThatWasCopiedInSince()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --cuda 11.8 --cudnn none --no-verify"), 0);
        writeCudnnTree(place.prefix + "/cuda-11.8", "8.9.7", "lib64");
        VERIFY_EXIT(place.change("undo"), 0);
        QVERIFY(!QFile::exists(place.prefix + "/cuda-11.8/bin")
                && QFile::exists(place.prefix + "/cuda-11.8/lib64/libcudnn.so"));
    }

    void undoGetsThroughWhenThePrefixIsGone()
    {
        const Place place;
        place.writeToolkit("11.8.0");
        place.writeToolkit("12.4.1");
        VERIFY_EXIT(place.change("use 11.8"), 0);
        sh(R"(rm -r "$1")", {place.prefix});
        VERIFY_EXIT(place.change("undo"), 0);
        QVERIFY(!QFile::exists(place.prefix));
    }

    void aToolkitFromARunfileGoesByItsUninstaller_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("series");
        QTest::newRow("Perl") << "cuda_9.1.85_387.26_linux"
                              << "9.1";
        QTest::newRow("binary") << "cuda_10.1.243_418.87.00_linux.run"
                                << "10.1";
    }

    void aToolkitFromARunfileGoesByItsUninstaller()
    {
        QFETCH(QString, file);
        QFETCH(QString, series);
        const Place place;
        place.writeToolkit("8.0.61");
        const QStringList before = snapshot(place.prefix);
        place.runByHand(file, series);
        writeCudnnTree(place.prefix + "/cuda-" + series, "7.6.5", "lib64");
        QCOMPARE(listed(place, "cuda", "cuda-" + series)["origin"], "runfile");
        VERIFY_EXIT(place.change("uninstall --cuda " + series), 0);
        QCOMPARE(snapshot(place.prefix), before);
    }

    void anUninstallerThatFailsLeavesNoRunOpen()
    {
        const Place place;
        place.runByHand("cuda_10.1.243_418.87.00_linux.run", "10.1");
        place.write("prefix/cuda-10.1/bin/cuda-uninstaller", "#!/bin/sh\necho no manifest; exit 1");
        const ProcessResult result = place.change("uninstall --cuda 10.1");
        VERIFY_EXIT(result, 6);
        VERIFY_CONTAINS(result.errors, "no manifest");
        VERIFY_CONTAINS(place.change("resume").output, "No run is waiting");
    }

    void everythingGoesInOnePlanAndTheRestIsListed()
    {
        const Place place;
        place.writeToolkit("12.4.1");
        const QStringList byHand = snapshot(place.prefix);
        writeCudnnTree(place.prefix + "/cuda-12.4", "9.1.0", "lib64");
        place.runByHand("cuda_9.1.85_387.26_linux", "9.1");
        VERIFY_EXIT(place.change("install --cuda 11.8 --no-verify"), 0);
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify"), 0);
        VERIFY_EXIT(place.change("use 11.8"), 0);

        const ProcessResult result = place.change("uninstall --all --json");
        VERIFY_EXIT(result, 0);
        QCOMPARE(snapshot(place.prefix), byHand);
        VERIFY_CONTAINS(jsonOf(result)["left"][0].toString(),
                        "CUDA 12.4.1 in " + place.prefix + "/cuda-12.4 (copied by hand)");
        QCOMPARE(sh(R"(cd "$1" && find cache state -type f -size +0)", {place.path()}), "state/cuda-wizard/runs.log\n");
        QCOMPARE(jsonOf(place.change("uninstall --all --json"))["changed"], false);
    }
};

QTEST_GUILESS_MAIN(ManageTest)
#include "manage_test.moc"
