// A person at the window, for system_test.cpp, which starts this as an ordinary user in a throwaway root.
// MIRROR is the server's address. The commands that the page showed go to ~/shown, and its whole script to ~/script.

#include "tests/support/sandbox.h"
#include "tests/support/wizard_driver.h"

#include <QComboBox>
#include <QPlainTextEdit>

using namespace cw;
using namespace cw::test;

namespace {

Wizard::Options systemWide()
{
    return optionsFor(qEnvironmentVariable("MIRROR"), systemPrefix);
}

void noteCommands(WizardDriver& user)
{
    user.showAllCommands();
    sh(R"(printf '%s\n' "$@" >"$HOME/shown")", user.shownCommands());
    QVERIFY(user.click("Whole script"));
    sh(R"(printf '%s\n' "$1" >"$HOME/script")", {user.front().findChild<QPlainTextEdit*>()->toPlainText()});
    user.front().close();
}

} // namespace

class WindowUser : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(qEnvironmentVariableIsSet("IN_THROWAWAY_ROOT")); }

    void install()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.goToCommands());
        noteCommands(user);
        QVERIFY(user.click("Run") && user.enterPassword("touch /wrong") && user.shows("try again"));
        user.screenshot("password");
        QVERIFY(user.enterPassword("open sesame") && user.shows("Not verified: there is no NVIDIA GPU"));
        VERIFY_CONTAINS(user.text(), "nvcc built a kernel");
        VERIFY_CONTAINS(user.text(), "nvcc is on the PATH from your next login.");
    }

    void uninstall()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.click(manage) && user.clickOn("CUDA 13.0.2", "Uninstall") && user.shows("commands as root"));
        noteCommands(user);
        QVERIFY(user.click("Run") && user.enterPassword("open sesame") && user.click("Finish"));
    }

    void dismissTheDialog()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.goToCommands() && user.click("Run") && user.shows("Password for tester") && user.click("Cancel"));
        QVERIFY(user.shows("Root access was not given") && user.waitFor("Run") && user.canClick("Back"));
    }

    void installDriver()
    {
        Wizard::Options options = systemWide();
        options.wish = {.driver = {.only = true}};
        WizardDriver user(options);
        QVERIFY(user.shows("Nothing is installed yet") && user.clickAll({"Next", "Next"}) && user.shows("to download"));
        user.screenshot("driver-versions");
        QVERIFY(user.click(acceptTerms) && user.shows("Installs 6 packages."));
        user.screenshot("driver-commands");
        QVERIFY(user.click("Run") && user.shows("sudo sh /var/lib/cuda-wizard/change-1/undo.sh"));
        user.screenshot("restart");
        const QString asked = QDir::home().filePath("systemctl-arguments");
        QVERIFY(!QFile::exists(asked) && user.click("Restart now"));
        QTRY_COMPARE_WITH_TIMEOUT(readText(asked), "reboot\n", 60'000);

        WizardDriver again(options);
        QVERIFY(again.click("Restart…") && again.shows("If the screen stays black"));
    }

    void goOnAndUndoDriver()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.shows("Not verified"));
        QVERIFY(user.clickAll({"Start over", manage, "Undo", "Run", "Finish"}));
    }

    void fixTheModule()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.shows("Something needs fixing")
                && user.click("Install the driver for kernel " + QSysInfo::kernelVersion()));
        QVERIFY(user.shows("Installs 1 package.") && user.shows("sudo dkms autoinstall"));
        user.screenshot("fix-module");
        QVERIFY(user.click("Run") && user.waitFor("Restart now"));
    }

    void downgrade()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.click(manage)
                && user.actionsOn("CUDA 10.1.105", "/usr/local/cuda-10.1").contains("Pin the version"));
        user.screenshot("manage-packages");
        QVERIFY(user.clickOn("CUDA 10.1.105", "Change the version") && user.choose("CUDA", "10.0.130")
                && user.shows("replaced with pinned ones: cuda."));
        user.screenshot("change-version");
        QVERIFY(user.click(acceptTerms) && user.shows("will add: "));
        QVERIFY(user.click("Run") && user.shows("10.0.130 in /usr/local/cuda-10.0"));
    }

    void removeTheNewerToolkit()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.click(manage) && user.clickOn("CUDA 10.1.105", "Uninstall"));
        QVERIFY(user.shows("will remove: cuda-license-10-1") && user.shows("cannot be undone"));
        QVERIFY(user.clickAll({"Run", "Finish"}));
    }

    void removeEverything()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.clickAll({manage, "Remove everything"}) && user.shows("cannot be undone"));
        QVERIFY(user.click("Run") && user.shows("Lines in /home/tester/.bashrc that mention CUDA"));
        user.screenshot("remove-everything");
        QVERIFY(user.click("Next") && user.shows("nouveau driver is not blocked") && user.canClick("Restart now"));
    }

    void keepItWorking()
    {
        const QString box = "Tell me when an update needs a restart or a repair";
        WizardDriver user(systemWide());
        QVERIFY(user.click(manage) && user.waitFor(box) && user.button(box)->isChecked());
        user.screenshot("keep-it-working");
        QVERIFY(user.clickAll({box, "Run", "Finish"}));
        QTRY_VERIFY_WITH_TIMEOUT(user.button(box) && !user.button(box)->isChecked(), 60'000);
        QVERIFY(user.click(box) && user.shows("cuda-wizard-watch.path") && user.waitFor("Run"));
    }

    void startWatching()
    {
        const QString box = "Tell me when an update needs a restart or a repair";
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        WizardDriver user(systemWide());
        QVERIFY(user.clickAll({"Check this machine", "Next"}) && user.waitFor(box) && !user.button(box)->isChecked());
        QVERIFY(user.clickAll({box, "Run"}) && user.shows("Done.") && user.click("Finish"));
        QTRY_VERIFY_WITH_TIMEOUT(user.button(box) && user.button(box)->isChecked(), 60'000);
    }

    void keepItWorkingAfterVerify()
    {
        const QString box = "Tell me when an update needs a restart or a repair";
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        WizardDriver user(systemWide());
        QVERIFY(user.clickAll({"Check this machine", "Next"}) && user.waitFor(box) && user.button(box)->isChecked());
        user.screenshot("verify-keep-it-working");
        QVERIFY(user.clickAll({box, "Run"}) && user.shows("Done.") && user.click("Finish"));
        QTRY_VERIFY_WITH_TIMEOUT(user.button(box) && !user.button(box)->isChecked(), 60'000);
    }

    void buildTheModule()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.shows("Kernel 99.2.0-amd64 has no NVIDIA module"));
        user.screenshot("welcome-new-kernel");
        QVERIFY(user.clickAll({"Install the driver for kernel 99.2.0-amd64", "Run", "Finish"}));
    }

    void installWithoutBeingAsked()
    {
        WizardDriver user(systemWide());
        QVERIFY(user.goToCommands() && user.click("Run") && user.waitForVerdict());
    }
};

QTEST_MAIN(WindowUser)
#include "window_user.moc"
