#include "core/base/lists.h"
#include "tests/support/sandbox.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

/// With a stub that has the name which programs load.
struct StubPlace : Sandbox {
    StubPlace()
    {
        write("cuda/stubs/libcuda.so.1");
        qputenv("SHELL", "/bin/bash");
    }

    QString findings() const
    {
        const QJsonArray all = jsonOf(runWizard({"doctor", "--json"}))["findings"].toArray();
        return mapped(all,
                      [](const QJsonValue& finding) {
                          return finding["id"].toString() + ' ' + finding["evidence"].toString();
                      })
            .filter("stub-library")
            .join('\n');
    }
};

} // namespace

/// Of the user's own files, with the real shell.
class RepairTest : public QObject
{
    Q_OBJECT

private slots:
    void aStartUpFileIsMendedAndComesBack_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("left");
        QTest::newRow("alone") << "export LD_LIBRARY_PATH=~/cuda/stubs"
                               << "";
        QTest::newRow("in an if") << "if true; then\n  export LD_LIBRARY_PATH=$HOME/cuda/stubs # & \\1\nfi"
                                  << "";
        QTest::newRow("first") << "true && export LD_LIBRARY_PATH=\"$HOME/cuda/stubs/:/a b\"; true"
                               << "/a b";
        QTest::newRow("after braces")
            << "export A=b LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+${LD_LIBRARY_PATH}:}$HOME/cuda/stubs:/a"
            << "/a";
        QTest::newRow("among others") << "export LD_LIBRARY_PATH=.:\"$HOME\"/cuda/stubs:$(echo /b):/x/stubs"
                                      << ".:/b:/x/stubs";
        QTest::newRow("last") << "export LD_LIBRARY_PATH=/a:$HOME/cuda/stubs"
                              << "/a";
    }
    void aStartUpFileIsMendedAndComesBack()
    {
        QFETCH(QString, line);
        QFETCH(QString, left);
        const StubPlace place;
        place.write("dot files/bashrc", ("# \xff mine\n" + line + '\n').toLatin1());
        place.link(".bashrc", "dot files/bashrc");
        QFile::setPermissions(place.path(".bashrc"), QFile::ReadOwner);
        const QStringList before = snapshot(place.path("dot files"));
        VERIFY_CONTAINS(place.findings(), place.path(".bashrc:"));

        // The terminal that it is run from has the old setting still.
        qputenv("LD_LIBRARY_PATH", place.path("cuda/stubs").toUtf8());
        VERIFY_EXIT(runWizard({"doctor", "--fix"}), 3);
        const ProcessResult fixed = runWizard({"doctor", "--fix", "--yes"});
        QVERIFY2(!fixed.output.section("Done: ", 1).contains("stub-library"), qPrintable(fixed.output));
        qunsetenv("LD_LIBRARY_PATH");
        QCOMPARE(place.findings(), "");
        QCOMPARE(sh(R"(bash -ec '. ~/.bashrc; printf %s "$LD_LIBRARY_PATH"')"), left);
        QVERIFY(QFileInfo(place.path(".bashrc")).isSymLink());
        QCOMPARE(jsonOf(runWizard({"doctor", "--fix", "--yes", "--json"}))["changed"], false);

        VERIFY_EXIT(runWizard({"undo", "--yes"}), 0);
        QCOMPARE(snapshot(place.path("dot files")), before);
    }

    void aLineThatTakesNoEffectIsNoFault()
    {
        const StubPlace place;
        place.write(".bashrc", "if false; then\nexport LD_LIBRARY_PATH=~/cuda/stubs\nfi\n");
        QCOMPARE(place.findings(), "");
        qputenv("LD_LIBRARY_PATH", place.path("cuda/stubs").toUtf8());
        VERIFY_CONTAINS(place.findings(), "stubs/libcuda.so.1");
    }

    void aShellThatDoesNotAnswerIsUnknown()
    {
        const StubPlace place;
        place.write(".bashrc", "exit 1\n");
        VERIFY_CONTAINS(runWizard({"doctor"}).output, "the login shell did not respond");
    }

    void onlyThisMachineIsMended()
    {
        const StubPlace place;
        VERIFY_EXIT(runWizard({"doctor", "--fix", "--yes", "--root", place.path()}), 3);
        VERIFY_EXIT(runWizard({"doctor", "--format", "pdf"}), 2);
        VERIFY_EXIT(runWizard({"list", "--fix"}), 2);
    }
};

QTEST_GUILESS_MAIN(RepairTest)
#include "repair_test.moc"
