#include "core/base/capability.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/user_shell.h"
#include "core/plan/search_paths.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

class BaseTest : public QObject
{
    Q_OBJECT

private slots:
    void aShellReadsBackEveryQuotedWord()
    {
        QRandomGenerator random(1);
        QStringList words{awkwardName, "", "~", "a=b", "-n"};
        while (words.size() < 2000)
            words << randomText(random, 12);
        const QString line = Command{QStringList{"printf", R"(%s\0)"} + words}.text();
        for (const char* shell : {"sh", "bash"})
            QCOMPARE(run({shell, "-c", line}).output.chopped(1).split(QChar(0)), words);
    }

    void inputLinesArriveAsTheyAre()
    {
        const QStringList lines{awkwardName, "", "-e", R"(\0 %s)"};
        QCOMPARE(run({"sh", "-c", Command{{"cat"}, lines}.text()}).output, lines.join('\n') + '\n');
    }

    void aHereDocumentHoldsAnyText()
    {
        QRandomGenerator random(2);
        QString script;
        QString expected;
        for (int round = 0; round < 200; ++round) {
            const QString text = randomText(random, 20) + (round % 3 ? "" : "\nEND\nEND_") + '\n';
            script += "cat " + hereDocument(text) + '\n';
            expected += text;
        }
        QCOMPARE(run({"sh", "-c", script}).output, expected);
    }

    void environmentLinesCanBeReadTwice()
    {
        const QString home = "/opt/a b 'c' %1 *é";
        const QString lines = toolkitLines(UserShell::Bash, home, true).join('\n') + '\n';
        const QString script = "set -u; PATH=/bin; unset LD_LIBRARY_PATH\n" + lines + lines
                               + R"(echo "$CUDA_HOME|$PATH|$LD_LIBRARY_PATH")";
        QCOMPARE(run({"sh", "-c", script}).output, home + '|' + home + "/bin:/bin|" + home + "/lib64\n");
    }

    void versionsAreOrderedAsNumbers()
    {
        QVERIFY(Version("9.10") > Version("9.9.1"));
        QVERIFY(Version("12") == Version("12.0.0"));
        QVERIFY(Version("12").covers(Version("12.9.1")));
        QVERIFY(!Version("12.1").covers(Version("12.10")));
        QCOMPARE(Version("570.124.06").text(), "570.124.06");
        QVERIFY(VersionRange::parse("3.9-3.12").contains(Version("3.12.7")));
        QVERIFY(!VersionRange::parse("3.9-3.12").contains(Version("3.13")));
    }

    void onlyDottedNumbersAreVersions()
    {
        for (const char* text : {"", "12.", ".1", "12.x", "12\n", "-1", "1e3", "99999999999", "١٢"})
            QVERIFY2(!Version(QString(text)), text);
        QRandomGenerator random(3);
        for (int round = 0; round < 20000; ++round) {
            const QString text = randomText(random, 4);
            const auto isNumber = [](const QString& part) {
                return part.contains(QRegularExpression(R"(\A[019]+\z)"));
            };
            QCOMPARE(bool(Version(text)), std::ranges::all_of(text.split('.'), isNumber));
        }
    }

    void machineCodeRunsOnLaterGpusOfItsMajorVersion()
    {
        const QList<ComputeCapability> targets{{7, 5}, {8, 0}, {8, 6}};
        QCOMPARE(bestTarget(targets, {8, 9}).text(), "8.6");
        QVERIFY(!bestTarget(targets, {9, 0}));
        QVERIFY(!bestTarget(targets, {7, 0}));
    }

    void badJsonIsRefusedWithItsCause()
    {
        VERIFY_OK(parseJsonObject("\xef\xbb\xbf{\r\n\"a\": 1}\r\n", "f"));
        VERIFY_CONTAINS(failureOf(parseJsonObject("{\n\n\"a\" 1}", "f")), "line 3");
        VERIFY_CONTAINS(failureOf(parseJsonObject("[]", "f")), "JSON object");
        VERIFY_CONTAINS(failureOf(readJsonObject("/dev/zero")), "larger than the limit");
        VERIFY_CONTAINS(failureOf(checkFormat({{"format", 2}}, 1, "f")), "newer CUDA Wizard");
    }

    void aProcessEndsInOneOfFourWays()
    {
        using Ending = ProcessResult::Ending;
        QCOMPARE(run({"sh", "-c", "exit 3"}).status, 3);
        QCOMPARE(run({"sh", "-c", "kill -ABRT $$"}).ending, Ending::Crashed);
        QCOMPARE(run({"/no/such/program"}).ending, Ending::NotStarted);
        QCOMPARE(runProcess({{"sleep", "600"}}, std::chrono::milliseconds(10)).ending, Ending::TimedOut);
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
