#include "core/base/language.h"
#include "tests/support/appearance.h"
#include "tests/ui/desk.h"
#include "ui/widgets/code_block.h"
#include "ui/widgets/language_box.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QScopeGuard>
#include <QTextBlock>

using namespace cw;
using namespace cw::test;

namespace {

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWindow(), key, modifiers);
}

/// Tabs to a button, and presses the space bar.
bool pressByKeys(WizardDriver& user, const QString& title)
{
    if (!user.waitFor(title))
        return false;
    for (int tabs = 0; tabs < 20 && !user.button(title)->hasFocus(); ++tabs)
        press(Qt::Key_Tab);
    const bool isReached = user.button(title)->hasFocus();
    press(Qt::Key_Space);
    return isReached;
}

bool activate(WizardDriver& user)
{
    user.window.activateWindow();
    return QTest::qWaitForWindowActive(&user.window);
}

} // namespace

/// How the window can be used: by keyboard, in other languages, and when something fails.
class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void installsWithTheKeyboardAlone()
    {
        const Desk desk;
        WizardDriver user(desk.options());
        QVERIFY(activate(user));
        for (const QString& title : QStringList{"CUDA development", "Next", acceptTerms, "Next", "Run"})
            QVERIFY(pressByKeys(user, title));
        QVERIFY(user.shows("Not verified"));
        press(Qt::Key_Return);
        QTRY_VERIFY(!user.window.isVisible());
        QCOMPARE(user.clicks, 0);
        QVERIFY(QFile::exists(desk.prefix + "/cuda/include/cudnn.h"));
    }

    void returnNeverRunsTheCommands()
    {
        const Desk desk;
        WizardDriver user(desk.options());
        QVERIFY(activate(user) && user.clickAll({"CUDA development", "Next", acceptTerms})
                && user.shows("Checked and unpacked"));
        QTRY_VERIFY(!user.canClick("Pause"));
        press(Qt::Key_Return);
        QVERIFY(user.waitFor("Run"));
        for (int times = 0; times < 5; ++times)
            press(Qt::Key_Return);
        QTest::qWait(500);
        QVERIFY(user.waitFor("Run"));
        QVERIFY(!QFile::exists(desk.prefix));
    }

    void theDefaultPathTakesAtMostSixClicks()
    {
        const Desk desk;
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands() && user.click("Run") && user.shows("Not verified"));
        QCOMPARE(PageId(user.window.currentId()), PageId::Verify);
        QCOMPARE_LE(user.clicks, 6);
    }

    void tabGoesDownThePage()
    {
        const Desk desk;
        WizardDriver user(optionsFor(MirrorServer(smallMirror()).url(), desk.prefix));
        QVERIFY(activate(user) && user.goToVersions() && user.waitFor("Try again"));
        user.button("Try again")->setFocus();
        for (const QString& title :
             QStringList{"Save report…", "Use a mirror…", "Use a bundle…", "cuDSS", "cuSPARSELt", "cuTENSOR", "NCCL",
                         otherVersions, "Why these versions", "Close", "Back", "Try again"}) {
            press(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget(), user.button(title));
        }
    }

    void aFailureOffersRetryBackAndAReport()
    {
        const Desk desk;
        desk.shadow("ln", "for n in $(seq 40); do echo \"ln: $HOME is full\" >&2; done; exit 1");
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands() && user.clickAll({"Run", "Save report…"}) && user.pickFile(desk.path("report.md")));
        VERIFY_CONTAINS(readText(desk.path("report.md")), "ln: /home/user is full");
        QVERIFY(user.canClick("Try again"));
        QCOMPARE_LE(user.window.minimumSizeHint().height(), 540);

        QFile::remove(desk.path("bin/ln"));
        QVERIFY(user.clickAll({"Back", acceptTerms, "Next", "Run"}) && user.waitForVerdict());
        QVERIFY(user.click("Back") && user.shows("Done.") && !user.canClick("Back"));
    }

    void aDoubleClickOnRunDoesNotCancel()
    {
        const Desk desk;
        desk.holdTheRun();
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands() && user.waitFor("Run"));
        const QPoint place = user.button("Run")->mapTo(&user.window, user.button("Run")->rect().center());
        QVERIFY(user.click("Run") && user.shows("held"));
        QTest::mouseClick(user.window.windowHandle(), Qt::LeftButton, {}, place);
        desk.write("go");
        QVERIFY(user.waitForVerdict());
    }

    void aDoubleClickOnNextDoesNotRun()
    {
        const Desk desk;
        WizardDriver user(desk.options());
        QVERIFY(user.goToVersions() && user.click(acceptTerms) && user.shows("The download is complete"));
        const QPoint place = user.button("Next")->mapTo(&user.window, user.button("Next")->rect().center());
        QVERIFY(user.click("Next"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QTest::mouseClick(user.window.windowHandle(), Qt::LeftButton, {}, place);
        QVERIFY(user.waitFor("Run") && !QFile::exists(desk.prefix));
    }

    void tryingAgainLooksAtTheRecordsAgain()
    {
        const Desk desk;
        const QString record = desk.write("state/cuda-wizard/installs/cuda-0123456789.json", "{");
        WizardDriver user(desk.options());
        QVERIFY(user.click(manage) && user.waitFor("Try again"));
        QFile::remove(record);
        QVERIFY(user.click("Try again"));
        QTRY_VERIFY(!user.text().contains("Looking at"));
        QVERIFY(!user.button("Try again"));
    }

    void theLanguageIsSwitchedOnWelcomeAndRemembered()
    {
        const Desk desk;
        const auto backToEnglish = qScopeGuard([] { useLanguage(english); });
        WizardDriver user(desk.options());
        QVERIFY(activate(user) && user.waitFor("JAX"));
        user.window.findChild<LanguageBox*>()->setFocus();
        press(Qt::Key_Down);
        QTRY_COMPARE(user.window.button(QWizard::NextButton)->text(), "&Weiter");
        QVERIFY(user.window.findChild<LanguageBox*>()->hasFocus());
        QCOMPARE(LanguageBox::remembered(), "de");
        QVERIFY(user.clickAll({"CUDA development", "Next", acceptTerms, "Next", "Run"}));
        QVERIFY(user.waitForVerdict() && QFile::exists(desk.prefix + "/cuda/bin/nvcc"));
    }

    void theColoursFollowTheSystem()
    {
        const Desk desk;
        const auto restore = qScopeGuard([light = QApplication::palette()] { QApplication::setPalette(light); });
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands());
        const QStringList commands = user.shownCommands();
        QApplication::setPalette(darkPalette());
        QTRY_VERIFY(user.window.currentPage()->palette().color(quietRole).lightness() > 150);
        QCOMPARE(user.shownCommands(), commands);
        QCOMPARE_LT(user.window.findChild<CodeBlock*>()->palette().color(codeRole).lightness(), 80);
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
