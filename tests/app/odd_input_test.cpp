#include "tests/app/place.h"

using namespace cw;
using namespace cw::test;

/// Wrong files and odd surroundings give the right result, or the right exit status.
class OddInputTest : public QObject
{
    Q_OBJECT

private slots:
    void aCudnnThatDoesNotFitIsRefusedWhateverItsName_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("words");
        QTest::newRow("for ARM") << "9.20.0"
                                 << R"(printf '\267' | dd of=lib64/libcudnn.so.9 bs=1 seek=18 conv=notrunc)"
                                 << "aarch64";
        QTest::newRow("for an older CUDA") << "8.1.1"
                                           << "true"
                                           << "8.1.1";
    }

    void aCudnnThatDoesNotFitIsRefusedWhateverItsName()
    {
        QFETCH(QString, version);
        QFETCH(QString, script);
        QFETCH(QString, words);
        const Place place;
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify"), 0);
        const QStringList before = snapshot(place.prefix);
        writeCudnnTree(place.path("top"), version, "lib64");
        sh(R"(cd "$1/top" && eval "$2" && tar -C .. -czf ../mine.tgz top)", {place.path(), script});
        const ProcessResult refused = place.change("install --cuda 13 --file " + place.path("mine.tgz"));
        VERIFY_EXIT(refused, 3);
        VERIFY_CONTAINS(refused.errors, words);
        QCOMPARE(snapshot(place.prefix), before);
    }

    void hardLinksInAnArchiveOfDotSlashNamesArrive()
    {
        const Place place;
        writeCudnnTree(place.path("top"), "9.20.0", "lib64");
        sh(R"(cd "$1" && ln -f top/lib64/libcudnn.so.9.20.0 top/lib64/libcudnn.so.9 && tar --sort=name -czf mine.tgz ./top)",
           {place.path()});
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify --file " + place.path("mine.tgz")), 0);
        VERIFY_EXIT(run({"cmp", place.prefix + "/cuda/lib64/libcudnn.so.9.20.0", place.path("top/lib64/libcudnn.so")}),
                    0);
        QCOMPARE(sh(R"(find "$1" -xtype l)", {place.prefix}), "");
    }

    void aCheckThatFailsWithNoGpuIsAFailure()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        place.write("prefix/cuda/lib64/libcudnn.so.9", "no library");
        const ProcessResult checked = place.ask("verify --json");
        VERIFY_EXIT(checked, 4);
        QCOMPARE(jsonOf(checked)["status"], "failed");
    }

    void outputThatCannotBeWrittenIsAFailure()
    {
        const Place place;
        for (const char* words : {"export", "detect --json", "plan --script"})
            VERIFY_EXIT(run(pipeline(R"("$@" >/dev/full)", QStringList{program} + place.argumentsFor(words)).argv), 1);
    }

    void aPathThatIsNotUtf8IsRefused()
    {
        const Place place;
        const ProcessResult refused =
            run(pipeline(R"sh("$@" --prefix "$HOME/$(printf 'prefix/caf\351')")sh",
                         QStringList{program} + place.argumentsFor("install --yes --accept-licenses"))
                    .argv);
        QVERIFY(!refused.succeeded());
        VERIFY_CONTAINS(refused.errors, "UTF-8");
        QVERIFY(!QFile::exists(place.prefix));
    }

    void aTemporaryFolderThatIsGoneDoesNoHarm()
    {
        const Place place;
        VERIFY_EXIT(run(QStringList{"env", "TMPDIR=" + place.path("gone"), program}
                        + place.argumentsFor("install --yes --accept-licenses --no-verify --file "
                                             + place.packCudnn("9.14.0"))),
                    0);
    }

    void thePrintedShellLinesFollowTheDefault()
    {
        const Place place;
        const QString lines =
            place.change("install --cuda 11.8 --no-verify").output.split('\n').filter("export ").join('\n');
        VERIFY_EXIT(place.change("upgrade --no-verify"), 0);
        VERIFY_CONTAINS(sh(R"(eval "$1"; nvcc)", {lines}), "13.0.2");
    }
};

QTEST_GUILESS_MAIN(OddInputTest)
#include "odd_input_test.moc"
