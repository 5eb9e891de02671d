#include "core/base/lists.h"
#include "tests/app/place.h"

using namespace cw;
using namespace cw::test;

namespace {

QStringList commandNames()
{
    return wordsOf(captured(R"(\[commands\]='(.*)')", runWizard({"completion"}).output));
}

/// What a terminal gets, with those variables set.
QString onTerminal(const QStringList& variables, const QStringList& arguments)
{
    const Command command{QStringList{"env", "-u", "NO_COLOR", "TERM=xterm"} + variables + QStringList{program}
                          + arguments};
    return run({"script", "-qec", command.text(), "/dev/null"}).output;
}

} // namespace

/// The command line's manners: help, suggestions, colour, progress, and sleep.
class TerminalTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandHasExamplesThatAreUnderstood()
    {
        const Sandbox sandbox;
        sandbox.write("src/speech/requirements.txt", "torch");
        const QStringList names = commandNames();
        QCOMPARE_GE(names.size(), 20);
        for (const QString& name : names) {
            const QString help = runWizard({name, "--help"}).output;
            QCOMPARE(runWizard({"help", name}).output, help);
            const QStringList examples = help.split('\n').filter("  cuda-wizard " + name);
            QVERIFY2(!examples.isEmpty(), qPrintable(help));
            for (const QString& example : examples) {
                // On an empty folder nothing can be changed, and only wrong usage ends with 2.
                QStringList words = wordsOf(example.section(QRegularExpression("[>|]|--machine"), 0, 0)).mid(1);
                const ProcessResult result =
                    runWizard(words << "--root" << sandbox.path() << "--mirror" << smallMirror());
                QVERIFY2(result.status != 2, qPrintable(example + '\n' + result.errors));
            }
        }
    }

    void theManualNamesEveryCommandAndOption()
    {
        const Sandbox sandbox;
        const ProcessResult page = run(pipeline(R"("$1" manual | man --warnings -l -)", {program}).argv);
        QCOMPARE(page.errors, "");
        const QString reference = readText(SOURCE_FOLDER "/docs/reference/command-line.md");
        for (const QString& word :
             commandNames() + wordsOf(captured(R"(\[none\]='(.*)')", runWizard({"completion"}).output))) {
            VERIFY_CONTAINS(page.output, ' ' + word);
            VERIFY_CONTAINS(reference, QRegularExpression("[` ]" + word + "[` ]"));
        }
    }

    void aMistypedWordGetsASuggestion_data()
    {
        QTest::addColumn<QString>("meant");
        QTest::newRow("isntall") << "install";
        QTest::newRow("remove") << "uninstall";
        QTest::newRow("help docter") << "doctor";
        QTest::newRow("recommend --prefx a") << "--prefix";
        QTest::newRow("recommend --accept-licences") << "--accept-licenses";
        QTest::newRow("recommend --for pytroch=2") << "pytorch";
        QTest::newRow("recommend --components ful") << "full";
        QTest::newRow("frobnicate") << "";
    }
    void aMistypedWordGetsASuggestion()
    {
        QFETCH(QString, meant);
        const Sandbox sandbox;
        const ProcessResult result = runWizard(wordsOf(QTest::currentDataTag()));
        VERIFY_EXIT(result, 2);
        QCOMPARE(captured(R"(Did you mean (.*)\?)", result.errors), meant);
    }

    void bashCompletes_data()
    {
        QTest::addColumn<QString>("offered");
        QTest::newRow("un") << "uninstall undo";
        QTest::newRow("cache --") << "--clear --limit --json --help";
        QTest::newRow("--yes install --for p") << "pytorch";
        QTest::newRow("install --for = j") << "jax";
        QTest::newRow("install --cuda 1") << "";
    }
    void bashCompletes()
    {
        QFETCH(QString, offered);
        const char* script = R"sh(eval "$("$1" completion)"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            _cuda_wizard "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")sh";
        QCOMPARE(run(QStringList{"bash", "-c", script, "bash", program} + wordsOf(QTest::currentDataTag())).output,
                 offered + '\n');
    }

    void colourIsForTerminalsThatWantIt()
    {
        const Sandbox sandbox;
        VERIFY_CONTAINS(onTerminal({}, {"isntall"}), "\x1b[1;31m");
        for (const QString variable : {"NO_COLOR=1", "TERM=dumb"}) {
            const QString shown = onTerminal({variable}, {"isntall"});
            QVERIFY(shown.contains("Did you mean") && !shown.contains('\x1b'));
        }
    }

    void aPipeGetsNoProgress()
    {
        Place place;
        place.server.millisecondsPerPiece = 20;
        const QStringList install = place.argumentsFor("install --yes --accept-licenses --no-verify");
        const ProcessResult piped = runWizard(install + QStringList{"--cuda", "11.8"});
        VERIFY_EXIT(piped, 0);
        QCOMPARE(captured(R"((\x1b|\r|\[[# ]{20}\]))", piped.output + piped.errors), "");
        VERIFY_CONTAINS(onTerminal({}, install + QStringList{"--cuda", "13"}), QRegularExpression(R"(Total +\[)"));
    }

    void sleepIsInhibitedWhileItInstalls()
    {
        const Place place;
        // The stand-in holds its lock as logind would, and a step of the run waits until it finds that taken.
        place.shadow("systemd-inhibit", R"(echo "$1" >>"$HOME/asked"; shift 3; exec flock -sF "$HOME/awake" "$@")");
        place.shadow(
            "ln", R"(timeout 20 sh -c 'while flock -n "$HOME/awake" true; do sleep 0.05; done' && exec /bin/ln "$@")");
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        VERIFY_EXIT(run({"flock", "-w", "20", place.path("awake"), "true"}), 0);
        VERIFY_CONTAINS(readText(place.path("asked")), "--what=sleep\n");
    }
};

QTEST_GUILESS_MAIN(TerminalTest)
#include "terminal_test.moc"
