#include "core/base/paths.h"
#include "tests/ui/desk.h"
#include "ui/widgets/code_block.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace cw;
using namespace cw::test;

namespace {

void install(const Desk& desk, const QStringList& options = {"--no-verify"})
{
    VERIFY_EXIT(runWizard(QStringList{"install", "--no-driver", "--prefix", desk.prefix, "--mirror", desk.server.url(),
                                      "--yes", "--accept-licenses"}
                          + options),
                0);
}

Wizard::Options lookingAt(const Desk& desk, const QStringList& cases)
{
    sh(R"("$@")", QStringList{SOURCE_FOLDER "/tests/doctor/machines", desk.path("root")} + cases);
    Wizard::Options options = desk.options();
    options.sources.root = desk.path("root");
    options.wish = {};
    return options;
}

} // namespace

/// What is there already, through the window: its state, its faults, its upgrade and its removal.
class ManagePagesTest : public QObject
{
    Q_OBJECT

private slots:
    void upgradeAndUninstallTakeTwoClicksEach()
    {
        Desk desk;
        install(desk, {"--no-verify", "--cuda", "11.8"});
        const auto linked = [&] { return fileNameOf(QFileInfo(desk.prefix + "/cuda").canonicalFilePath()); };
        WizardDriver user(desk.options());
        QVERIFY(user.click(manage));
        user.clicks = 0;
        QVERIFY(user.clickOn("CUDA 11.8.0", "Upgrade to 13.0.2") && user.shows("you accept NVIDIA's terms"));
        // Nothing is downloaded before the terms are accepted.
        QCOMPARE(desk.server.takeRequests().filter("13.0.").filter("archive"), QStringList());
        QVERIFY(user.click("Accept and run") && user.waitForVerdict());
        QCOMPARE(user.clicks, 2);
        QCOMPARE(linked(), "cuda-13.0");

        QVERIFY(user.clickAll({"Start over", manage}) && user.clickOn("CUDA 11.8.0", "Make it the default"));
        QVERIFY(user.click("Run") && user.shows("Done."));
        QCOMPARE(linked(), "cuda-11.8");
        QVERIFY(user.clickAll({"Start over", manage}) && user.shows("History\nMake CUDA 11.8.0 the default\n"));
        QVERIFY(user.clickAll({"Undo", "Run"}) && user.shows("Done."));
        QCOMPARE(linked(), "cuda-13.0");

        // What Manage has asked for does not outlast it.
        QVERIFY(user.clickAll({"Start over", manage}) && user.clickOn("cuDNN 8.6.0", "Change the version")
                && user.shows("CUDA Toolkit 11.8.0"));
        QVERIFY(user.clickAll({"Back", "Back"}) && user.goToVersions() && user.shows("CUDA Toolkit 13.0.2"));

        QVERIFY(user.clickAll({"Back", "Back", manage}));
        user.clicks = 0;
        QVERIFY(user.clickOn("CUDA 11.8.0", "Uninstall") && user.shows("Frees about"));
        VERIFY_CONTAINS(user.text(), QRegularExpression("These stay installed: .*CUDA 13.0.2"));
        QVERIFY(!user.text().contains(QRegularExpression("These stay installed: .*CUDA 11.8")));
        QVERIFY(user.click("Run") && user.shows("of disk space was freed"));
        QCOMPARE(user.clicks, 2);
        QVERIFY(!QFile::exists(desk.prefix + "/cuda-11.8"));
    }

    void cancelIsNotOfferedForWhatIsFinal()
    {
        const Desk desk;
        install(desk);
        desk.shadow(
            "xargs",
            R"(case $* in *rm*) echo held; until [ -e "$HOME/go" ]; do sleep 0.02; done ;; esac; exec /usr/bin/xargs "$@")");
        WizardDriver user(desk.options());
        QVERIFY(user.click(manage) && user.clickOn("CUDA 13.0.2", "Uninstall") && user.click("Run")
                && user.shows("held"));
        VERIFY_CONTAINS(user.text(), QRegularExpression(R"(Step \d of \d: Uninstall .*\n0:\d\d)"));
        QVERIFY(!user.button("Cancel and roll back"));
        desk.write("go");
        QVERIFY(user.shows("Done."));
    }

    void aDamagedInstallIsRepairedAndARunningProgramIsAskedAbout()
    {
        const Desk desk;
        install(desk);
        const QStringList whole = snapshot(desk.prefix);
        QVERIFY(QFile::remove(desk.prefix + "/cuda/include/cuda_runtime.h"));
        WizardDriver user(desk.options());
        QVERIFY(user.shows("Something needs fixing") && user.canClick("Fix it"));
        QVERIFY(user.click(manage) && user.shows("damaged") && user.clickOn("CUDA 13.0.2", "Repair"));
        QVERIFY(user.click("Run") && user.shows("Done."));
        QCOMPARE(snapshot(desk.prefix), whole);

        const Holder job(desk.prefix + "/cuda/lib64/libcudnn.so.9");
        QVERIFY(user.clickAll({"Start over", manage}) && user.clickOn("CUDA 13.0.2", "Uninstall") && user.click("Run"));
        QVERIFY(user.shows(job.name()));
        QCOMPARE(snapshot(desk.prefix), whole);
        QVERIFY(user.clickAll({"Run anyway", "Finish"}));
        QCOMPARE(snapshot(desk.prefix), QStringList());
    }

    void theDoctorFixesAFaultAndTheChartShowsBeforeAndAfter()
    {
        const Desk desk;
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        qputenv("DOUBLE_CUDNN_MAJOR", "8");
        install(desk, {});
        qunsetenv("DOUBLE_CUDNN_MAJOR");
        desk.write("stubs/libcuda.so.1");
        desk.write(".bashrc", "export LD_LIBRARY_PATH=~/stubs:$LD_LIBRARY_PATH\n");

        WizardDriver user(desk.options());
        QVERIFY(user.click("Check this machine") && user.waitFor("Fix it") && user.shows("stub"));
        QVERIFY(user.click("Save report…") && user.pickFile(desk.path("report.md")));
        VERIFY_CONTAINS(runWizard({"doctor", "--machine", desk.path("report.md")}).output, "/home/user/.bashrc:1");
        QVERIFY(user.click("Fix it") && user.shows("Change line 1 of"));
        QVERIFY(user.clickAll({"Run", "Finish"}) && user.shows("Press Next to test the GPU"));
        QVERIFY(!user.text().contains("stub"));
        QVERIFY(user.click("Next") && user.shows("The thin bar is from before: driver for CUDA 13.0, cuDNN 8.19.0"));
    }

    void anUpdateUnderALoadedDriverLeadsToTheRestart()
    {
        const Desk desk;
        WizardDriver user(lookingAt(desk, {"trip_driver_version_mismatch"}));
        QVERIFY(user.shows("Something needs fixing") && user.click("Restart…") && user.shows("What happens next"));
        QVERIFY(user.button("Restart now") && user.click("Restart later"));
        QVERIFY(user.goToVersions() && user.click("Back") && user.waitFor("Restart…"));
    }

    void anOldTensorFlowIsOfferedItsOwnCuda()
    {
        const Desk desk;
        Wizard::Options options = lookingAt(desk, {"trip_framework_cuda_mismatch__system"});
        WizardDriver user(options);
        QVERIFY(user.click("Make my TensorFlow 1.13 work") && user.shows("CUDA Toolkit 10.0.130"));
        VERIFY_CONTAINS(user.text(),
                        QRegularExpression(R"(TensorFlow 1.13.1\n.*\nStays\n(?s:.*)Driver [\d.]+\nStays)"));
        QVERIFY(user.clickAll({acceptTerms, "Next"}));
        const QString commands = user.shownCommands().join('\n');
        VERIFY_CONTAINS(commands, "/etc/ld.so.conf.d/cuda-wizard-cuda-10.0.conf");
        QVERIFY(!commands.contains("pip") && !commands.contains("ln -sfnT"));
    }

    void theSystemsPythonGetsNoEnvironmentAndNoPackages()
    {
        const Desk desk;
        Wizard::Options options = lookingAt(desk, {"trip_framework_cuda_mismatch__system"});
        options.wish.prefix = desk.prefix;
        options.wish.framework.name = "tensorflow";
        options.wish.framework.python = options.sources.python = "/usr/bin/python3.6";
        const Result<SystemState> system = readSystemState(options.sources, desk.prefix);
        VERIFY_OK(system);
        const Recommendation advice = recommend(system->machine, system->catalog(), options.wish);
        QVERIFY(advice.stack.value().framework.value().isOutsideEnvironments());
        options.wish.framework.packages = {"six"};
        VERIFY_CONTAINS(recommend(system->machine, system->catalog(), options.wish).reasons.join(' '),
                        "is not in a virtual environment");
    }

    void aCopiedCommandIsTheCommand()
    {
        const QString command = "cp --reflink=auto /a-b/c /usr/local/d";
        CodeBlock block("Command", command);
        block.selectAll();
        block.copy();
        QCOMPARE(QGuiApplication::clipboard()->text(), command);
    }

    void aFailedVerifyNamesTheCause()
    {
        const Desk desk;
        install(desk, {"--no-verify", "--cuda", "11.8"});
        sh(R"(rm "$1"/cuda/lib64/libcudnn_cnn_infer.*)", {desk.prefix});
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        qputenv("DOUBLE_FAULT", "crash");
        const auto restore = qScopeGuard([] { qunsetenv("DOUBLE_FAULT"); });
        VERIFY_CONTAINS(runWizard({"verify", "--prefix", desk.prefix}).output, "Error: cudnn-missing");
        WizardDriver user(desk.options());
        QVERIFY(user.clickAll({"Check this machine", "Next"}) && user.waitForVerdict() && user.shows("Not verified"));
        QVERIFY(user.canClick("Reinstall cuDNN") && !user.button("Open a terminal there"));
    }

    void wsl2IsOfferedBothRepairs()
    {
        const Desk desk;
        WizardDriver user(lookingAt(desk, {"trip_wsl_libcuda_not_link"}));
        QVERIFY(user.goToVersions() && user.clickAll({"Repair libcuda in WSL2", "Copy for PowerShell"}));
        VERIFY_CONTAINS(user.shownCommands().join('\n'),
                        "sudo ln -sT /usr/lib/wsl/lib/libcuda.so.1 /usr/local/lib/libcuda.so");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "wsl --shutdown");
    }

    void theCacheIsClearedFromTheManagePage()
    {
        const Desk desk;
        install(desk);
        WizardDriver user(desk.options());
        QVERIFY(user.click(manage) && user.shows("Downloads kept for a reinstall"));
        QVERIFY(user.click("Clear downloads") && user.shows("No downloads are kept."));
        QCOMPARE(snapshot(desk.path("cache/cuda-wizard/downloads")), QStringList());
    }

    void anInterruptedRunComesFirst()
    {
        const Desk desk;
        desk.shadow("ln", "kill -KILL 0");
        VERIFY_EXIT(runWizard({"install", "--no-driver", "--mirror", smallMirror(), "--prefix", desk.prefix, "--yes",
                               "--accept-licenses"}),
                    6);
        WizardDriver user(desk.options());
        QVERIFY(user.waitFor("Finish it or roll it back") && !user.canClick("CUDA development"));
        QVERIFY(user.clickAll({"Finish it or roll it back", "Run", "Finish", "CUDA development"}));
        QVERIFY(!QFile::exists(desk.prefix));
    }
};

QTEST_MAIN(ManagePagesTest)
#include "manage_pages_test.moc"
