#include "core/actions/shells.h"
#include "tests/support/mirror_folder.h"
#include "tests/support/sandbox.h"

#include <QStandardPaths>

using namespace cw;
using namespace cw::test;

namespace {

ProcessResult wizardIn(const QString& prefix, const QStringList& words)
{
    return runWizard(words + QStringList{"--prefix", prefix, "--yes", "--mirror", smallMirror()});
}

void install(const QString& prefix, const QString& version)
{
    VERIFY_EXIT(wizardIn(prefix, {"install", "--cuda", version, "--no-driver", "--no-verify", "--accept-licenses"}), 0);
}

/// What a new terminal with that shell prints for a command.
QString inTerminal(const QString& shell, const QString& command)
{
    return run({"setsid", shell, "-ic", command}).output.trimmed();
}

} // namespace

/// Real bash, zsh and fish, with a toolkit and an environment of the user's own.
class ShellsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("shell");
        for (const QString& name : namesOf<UserShell>())
            QTest::newRow(qPrintable(name)) << name;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, shell);
        if (QStandardPaths::findExecutable(shell).isEmpty())
            QSKIP("That shell is not installed.");
    }

    void anyWordComesBackAsItWas()
    {
        QFETCH_GLOBAL(QString, shell);
        const Sandbox sandbox;
        QRandomGenerator random(5);
        QStringList words{awkwardName, "%self", "~", "a\\", "=ls"};
        while (words.size() < 200)
            words << randomText(random, 10);
        const QStringList quoted =
            mapped(words, [&](const QString& word) { return quotedFor(shellAt(shell), '/' + word); });
        QCOMPARE(run({shell, "-c", "/usr/bin/printf '%s|' " + quoted.join(' ')}).output, '/' + words.join("|/") + '|');
    }

    void envFollowsTheShellAndCanBeReadTwice()
    {
        QFETCH_GLOBAL(QString, shell);
        const Sandbox sandbox;
        const QString prefix = sandbox.path("it's my 漢 cuda");
        install(prefix, "13");
        qputenv("SHELL", ("/usr/bin/" + shell).toUtf8());
        const QString lines = wizardIn(prefix, {"env"}).output;
        QCOMPARE(run({shell, "-c", lines + lines + "printenv LD_LIBRARY_PATH; command -v nvcc"}).output,
                 prefix + "/cuda-13.0/lib64\n" + prefix + "/cuda-13.0/bin/nvcc\n");
        VERIFY_CONTAINS(wizardIn(prefix, {"env", "--json"}).output, "export CUDA_HOME=");
        qputenv("SHELL", "/bin/tcsh");
        QCOMPARE(wizardIn(prefix, {"env", "--shell", shell}).output, lines);
        VERIFY_EXIT(wizardIn(prefix, {"env", "--shell", "tcsh"}), 2);
    }

    void oneLineFollowsTheDefaultAndGoesWithTheLastToolkit()
    {
        QFETCH_GLOBAL(QString, shell);
        const Sandbox sandbox;
        const QString prefix = sandbox.path("it's mine");
        qputenv("SHELL", shell.toUtf8());
        // As a manager of dotfiles leaves it, and with no line break at its end.
        const QString own = sandbox.write("dotfiles/rc", "# mine");
        const QString file = shell == "fish" ? "config/fish/config.fish" : '.' + shell + "rc";
        sandbox.link(file, own);
        install(prefix, "11.8");
        install(prefix, "13");

        VERIFY_EXIT(wizardIn(prefix, {"env", "--add"}), 0);
        QCOMPARE(jsonOf(wizardIn(prefix, {"env", "--add", "--json"}))["changed"], false);
        QCOMPARE(readText(own).count('\n'), 2);
        QCOMPARE_LT(readText(own).size(), 100);
        const auto found = [&] { return QFileInfo(inTerminal(shell, "command -v nvcc")).canonicalFilePath(); };
        QCOMPARE(found(), prefix + "/cuda-13.0/bin/nvcc");
        VERIFY_EXIT(wizardIn(prefix, {"use", "11.8"}), 0);
        QCOMPARE(found(), prefix + "/cuda-11.8/bin/nvcc");

        sh(R"(echo '# later' >>"$1")", {own});
        VERIFY_EXIT(wizardIn(prefix, {"env", "--remove"}), 0);
        QCOMPARE(readText(own), "# mine\n# later\n");
        VERIFY_EXIT(runWizard({"undo", "--yes"}), 0);
        VERIFY_EXIT(wizardIn(prefix, {"uninstall", "--cuda", "11.8"}), 0);
        QCOMPARE(found(), prefix + "/cuda-13.0/bin/nvcc");
        VERIFY_EXIT(wizardIn(prefix, {"uninstall", "--cuda", "13"}), 0);
        QCOMPARE(readText(own), "# mine\n# later\n");
        QVERIFY(QFileInfo(sandbox.path(file)).isSymLink() && QDir(sandbox.path("config/cuda-wizard")).isEmpty());
    }

    void anUndoKeepsALaterLineInAFileThatHadNoFinalLineBreak()
    {
        QFETCH_GLOBAL(QString, shell);
        const Sandbox sandbox;
        const QString prefix = sandbox.path("mine");
        qputenv("SHELL", shell.toUtf8());
        const QString own = sandbox.write(shell == "fish" ? "config/fish/config.fish" : '.' + shell + "rc", "# mine");
        install(prefix, "13");
        VERIFY_EXIT(wizardIn(prefix, {"env", "--add"}), 0);
        sh(R"(echo '# later' >>"$1")", {own});
        VERIFY_EXIT(runWizard({"undo", "--yes"}), 0);
        QCOMPARE(readText(own), "# mine\n# later\n");
    }

    void anUndoLeavesNoStartUpFileThatWasNotThere()
    {
        QFETCH_GLOBAL(QString, shell);
        const Sandbox sandbox;
        install(sandbox.path("cuda"), "13");
        VERIFY_EXIT(wizardIn(sandbox.path("cuda"), {"env", "--add", "--shell", shell}), 0);
        VERIFY_EXIT(runWizard({"undo", "--yes"}), 0);
        QCOMPARE(QDir(sandbox.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({"cache", "cuda", "state"}));
    }

    void aTerminalStartsInTheEnvironmentAndCanLeaveIt()
    {
        QFETCH_GLOBAL(QString, shell);
        const Sandbox sandbox;
        const QString home = sandbox.path("my venv");
        sh(R"(/usr/bin/python3 -m venv --without-pip "$1" && cd "$1"/lib/*/site-packages && mkdir jax-0.4.30.dist-info && : >"$1/constraints.txt")",
           {home});
        for (const char* file : {".bashrc", ".zshrc", "config/fish/config.fish"})
            sandbox.write(file, "export MINE=read\n");
        const SystemState state = *readSystemState({.catalog = testCatalog(), .python = home});
        const Environment environment = chooseEnvironment(state, {.framework = {.python = home}}, {}).value();
        const Command terminal = shellFor(howToUse(state, environment, shellAt(shell)));
        runProcess({{"script", "-qec", terminal.text(), "/dev/null"},
                    {"printenv MINE VIRTUAL_ENV >~/seen", "deactivate", "printenv VIRTUAL_ENV UV_CONSTRAINT >>~/seen",
                     "exit"}},
                   std::chrono::seconds(60));
        QCOMPARE(readText(sandbox.path("seen")), "read\n" + home + '\n');
    }
};

QTEST_GUILESS_MAIN(ShellsTest)
#include "core/base/lists.h"
#include "shells_test.moc"
