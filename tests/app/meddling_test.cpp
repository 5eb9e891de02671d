#include "tests/app/place.h"

using namespace cw;
using namespace cw::test;

/// After somebody has changed an install, or its record, by hand.
class MeddlingTest : public QObject
{
    Q_OBJECT

private slots:
    void whatTheUserAddedOrChangedStays()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        place.write("prefix/cuda/include/mine.h", "added");
        place.write("prefix/cuda/include/cudnn.h", "changed");
        VERIFY_CONTAINS(place.change("uninstall --cuda 13").output, "include/mine.h");
        QCOMPARE(sh(R"(cd "$1" && find . ! -type d | sort)", {place.prefix}),
                 "./cuda-13.0/include/cudnn.h\n./cuda-13.0/include/mine.h\n");

        VERIFY_EXIT(place.change("install --no-verify"), 0);
        QCOMPARE(readText(place.prefix + "/cuda-13.0.kept/include/mine.h"), "added");
    }

    void filesAreToldByTheirContent_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("command");
        for (const char* script : {"find prefix -exec touch -hd yesterday {} +", "mv prefix lost && cp -R lost prefix",
                                   "mv prefix larger-disk && ln -s larger-disk prefix"}) {
            for (const char* command : {"uninstall --cuda 13", "undo"})
                QTest::addRow("%s, %s", script, command) << script << command;
        }
    }

    void filesAreToldByTheirContent()
    {
        QFETCH(QString, script);
        QFETCH(QString, command);
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        sh(R"(cd "$1" && eval "$2")", {place.path(), script});
        const QString listed = place.ask("list").output;
        QVERIFY2(listed.count("by the wizard") == 2 && !listed.contains(QRegularExpression("damaged|missing")),
                 qPrintable(listed));
        QCOMPARE(jsonOf(place.change("install --json"))["changed"], false);
        VERIFY_EXIT(place.change(command), 0);
        QCOMPARE(sh(R"(ls -A "$1/" 2>/dev/null; true)", {place.prefix}), "");
    }

    void anEditThatKeepsSizeAndTimeIsStillTheUsers()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        const QString header = place.prefix + "/cuda-13.0/include/cudnn_version.h";
        sh(R"(cp -p "$1" "$2" && sed -i s/define/DEFINE/ "$1" && touch -r "$2" "$1")", {header, place.path("old")});
        VERIFY_EXIT(place.change("uninstall --cuda 13"), 0);
        VERIFY_CONTAINS(readText(header), "DEFINE");
    }

    void aDamagedInstallIsShownAndRepairedFromTheCache_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("command");
        QTest::newRow("no compiler") << "rm bin/nvcc"
                                     << "install";
        QTest::newRow("no header, no link") << "rm include/cuda_runtime.h lib64/libcudart.so"
                                            << "doctor --fix";
        QTest::newRow("a library cut short") << "truncate -s 3000 lib64/libcudnn.so.9"
                                             << "install";
    }

    void aDamagedInstallIsShownAndRepairedFromTheCache()
    {
        QFETCH(QString, script);
        QFETCH(QString, command);
        Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        place.write("prefix/cuda/include/mine.h");
        place.write("prefix/cuda/bin/nvcc.profile", "my edit");
        const QStringList whole = snapshot(place.prefix);
        sh(R"(cd "$1/cuda" && eval "$2")", {place.prefix, script});
        VERIFY_CONTAINS(place.ask("list").output, "damaged");
        const QStringList doctor{"doctor", "--prefix", place.prefix, "--mirror", place.server.url()};
        VERIFY_CONTAINS(runWizard(doctor).output, "install-damaged");

        place.server.takeRequests();
        const ProcessResult repaired = command == "install" ? place.change("install --no-verify")
                                                            : runWizard(doctor + QStringList{"--fix", "--yes"});
        VERIFY_CONTAINS(repaired.output, "Done");
        QCOMPARE(snapshot(place.prefix), whole);
        QCOMPARE(place.server.takeRequests(), QStringList());
        QVERIFY(!place.ask("list").output.contains("damaged"));
    }

    void aDamagedCudnnOfYourOwnNeedsItsFileAgain()
    {
        const Place place;
        const QString file = place.packCudnn("9.14.0");
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify --file " + file), 0);
        const QStringList whole = snapshot(place.prefix);
        QVERIFY(QFile::remove(place.prefix + "/cuda/include/cudnn.h"));
        VERIFY_CONTAINS(place.change("install --cuda 13").errors, "was installed from a file that you provided");
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify --file " + file), 0);
        QCOMPARE(snapshot(place.prefix), whole);
    }

    void anotherCudnnMajorAndTheUsersHeadersAreNoPartOfAnUpgrade()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify --file " + place.packCudnn("9.14.0")), 0);
        place.write("prefix/cuda/lib64/libcudnn.so.8.9.7", "mine");
        place.write("prefix/cuda/include/cudnn_helpers.h", "mine");
        VERIFY_EXIT(place.change("upgrade --cudnn 9.19 --no-verify"), 0);
        QCOMPARE(sh(R"(grep -rlx mine "$1/cuda/" | wc -l)", {place.prefix}), "2\n");

        // Another toolkit's uninstall leaves this change's backup.
        VERIFY_EXIT(place.change("install --cuda 11.8 --no-verify"), 0);
        VERIFY_EXIT(place.change("uninstall --cuda 11.8"), 0);
        VERIFY_EXIT(place.change("undo"), 3);
        VERIFY_EXIT(place.change("undo --force"), 0);
        QVERIFY(QFile::exists(place.prefix + "/cuda-13.0/lib64/libcudnn.so.9.14.0"));
    }

    void anUndoThatWouldLoseSomethingIsRefusedAndBlocksNothing_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* script, const char* words) { QTest::newRow(script) << script << words; };
        row("rm state/*/change-2/cudnn.tar", "missing or damaged");
        row("truncate -s 2000 state/*/change-2/cudnn.tar", "missing or damaged");
        row("rm -r state/*/change-*", "missing or damaged");
        row("echo mine >>prefix/cuda/include/cudnn_version.h", "cudnn_version.h");
    }

    void anUndoThatWouldLoseSomethingIsRefusedAndBlocksNothing()
    {
        QFETCH(QString, script);
        QFETCH(QString, words);
        const Place place;
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify --file " + place.packCudnn("9.14.0")), 0);
        VERIFY_EXIT(place.change("upgrade --cudnn 9.19 --no-verify"), 0);
        sh(R"(cd "$1" && eval "$2")", {place.path(), script});
        const QStringList before = snapshot(place.prefix);
        const ProcessResult refused = place.change("undo");
        VERIFY_EXIT(refused, 3);
        VERIFY_CONTAINS(refused.errors, words);
        QCOMPARE(snapshot(place.prefix), before);
        VERIFY_EXIT(place.change("install --cuda 11.8 --no-verify"), 0);
    }

    void theUsersOwnLinkComesBack()
    {
        const Place place;
        place.write("prefix/course/notes");
        place.link("prefix/cuda", "course");
        const QStringList before = snapshot(place.prefix);
        for (const char* command :
             {"install --cuda 11.8 --no-verify", "upgrade --no-verify", "uninstall --cuda 11.8", "uninstall --cuda 13"})
            VERIFY_EXIT(place.change(command), 0);
        QCOMPARE(snapshot(place.prefix), before);
    }

    void removingEverythingKeepsTheRecordsOfADiskThatIsAway()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        sh(R"(mv "$1" "$1.away" && mkdir "$1")", {place.prefix});
        VERIFY_EXIT(place.change("uninstall --all"), 0);
        sh(R"(mv -T "$1.away" "$1")", {place.prefix});
        VERIFY_EXIT(place.change("uninstall --cuda 13"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
    }

    void aProgramThatHasAFileMappedStopsAnUnattendedChange()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify --file " + place.packCudnn("9.14.0")), 0);
        const QStringList before = snapshot(place.prefix);
        const Holder job(place.prefix + "/cuda/lib64/libcudnn.so.9");
        for (const char* command : {"upgrade --cudnn 9.19", "uninstall --cudnn 9", "uninstall --all", "undo"}) {
            const ProcessResult refused = place.change(command);
            VERIFY_EXIT(refused, 3);
            VERIFY_CONTAINS(refused.errors, job.name());
            QCOMPARE(snapshot(place.prefix), before);
        }
        VERIFY_EXIT(place.change("install --cuda 11.8 --no-verify"), 0);
        VERIFY_EXIT(place.change("uninstall --cuda 13 --force"), 0);
    }

    void aDamagedRecordStopsChangesAndIsKept()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        sh(R"(truncate -s 20 "$1"/cuda-*.json)", {place.path("state/cuda-wizard/installs")});
        const QStringList before = snapshot(place.path());
        VERIFY_CONTAINS(place.change("uninstall --cuda 13").errors, "not valid JSON");
        QCOMPARE(snapshot(place.path()), before);
    }

    void aChangeThatWouldLoseSomethingIsRefused_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* script, const char* command, const char* words) {
            QTest::addRow("%s, %s", script, command) << script << command << words;
        };
        row("rm state/*/installs/*.files", "uninstall --cuda 13", "cannot tell which files");
        row("mv prefix unmounted && mkdir prefix", "undo", "mounted");
    }

    void aChangeThatWouldLoseSomethingIsRefused()
    {
        QFETCH(QString, script);
        QFETCH(QString, command);
        QFETCH(QString, words);
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        sh(R"(cd "$1" && eval "$2")", {place.path(), script});
        const QStringList before = snapshot(place.prefix);
        const ProcessResult result = place.change(command);
        VERIFY_EXIT(result, 3);
        VERIFY_CONTAINS(result.errors, words);
        QCOMPARE(snapshot(place.prefix), before);
    }

    void aDamagedCudnnIsReplacedAndUndoBringsItBack_data()
    {
        QTest::addColumn<QString>("script");
        for (const char* script :
             {"rm prefix/cuda/lib64/libcudnn.so*", "rm prefix/cuda/lib64/libcudnn.so* state/*/installs/cudnn-*",
              "sed -i s/19/20/ prefix/cuda/include/cudnn_version.h"})
            QTest::newRow(script) << script;
    }

    void aDamagedCudnnIsReplacedAndUndoBringsItBack()
    {
        QFETCH(QString, script);
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        const QStringList whole = snapshot(place.prefix);
        sh(R"(cd "$1" && eval "$2")", {place.path(), script});
        const QStringList damaged = snapshot(place.prefix);
        VERIFY_EXIT(place.change("install --cudnn 9.19 --no-verify"), 0);
        QCOMPARE(snapshot(place.prefix), whole);
        VERIFY_EXIT(place.change("undo"), 0);
        QCOMPARE(snapshot(place.prefix), damaged);
    }

    void aCudnnFileOverwritesNothingOfTheToolkit()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --cudnn none --no-verify"), 0);
        const QStringList before = snapshot(place.prefix);
        writeCudnnTree(place.path("top"), "9.19.0", "lib");
        place.write("top/include/cuda_runtime.h", "another");
        sh(R"(cd "$1" && tar -czf cudnn.tgz top)", {place.path()});
        VERIFY_CONTAINS(place.change("install --file " + place.path("cudnn.tgz")).errors, "include/cuda_runtime.h");
        QCOMPARE(snapshot(place.prefix), before);
    }

    void leftoversAreMovedAsideWhateverTheyAre()
    {
        const Place place;
        place.write("prefix/cuda-13.0/bin/nvcc");
        writeCudnnTree(place.path("prefix/cuda-13.0"), "9.1.0", "lib64");
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        QVERIFY(QFile::exists(place.prefix + "/cuda-13.0.kept/lib64/libcudnn.so.9.1.0"));
    }

    void aFolderThatIsGoneLeavesOnlyItsRecordToRemove()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        sh(R"(rm -r "$1")", {place.prefix});
        VERIFY_CONTAINS(place.change("uninstall --cuda 13").output, "only the record of CUDA 13.0.2 is deleted");
        VERIFY_EXIT(place.change("install --no-verify"), 0);
    }

    void aPrefixIsTheSameThroughALinkAndIsNoToolkit()
    {
        Place place("link/");
        place.write("real/file");
        place.link("link", "real");
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        place.prefix = place.path("real/cuda");
        VERIFY_CONTAINS(place.change("install").errors, "is a toolkit itself");
        place.prefix = place.path("real");
        VERIFY_EXIT(place.change("uninstall --cuda 13"), 0);
        QCOMPARE(sh(R"(ls -A "$1")", {place.prefix}), "file\n");
    }
};

QTEST_GUILESS_MAIN(MeddlingTest)
#include "meddling_test.moc"
