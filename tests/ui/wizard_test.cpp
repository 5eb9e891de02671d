#include "core/actions/install.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/run/script.h"
#include "tests/support/running.h"
#include "tests/ui/desk.h"
#include "ui/widgets/benchmark_chart.h"
#include "ui/widgets/layer_bars.h"

#include <QClipboard>
#include <QComboBox>
#include <QDBusConnection>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>
#include <QScrollArea>
#include <QTcpServer>

using namespace cw;
using namespace cw::test;
using Fault = MirrorServer::Fault;

/// Stands in for the desktop's service, on the bus that the test was started with.
class Notifications : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    Notifications()
    {
        m_bus.registerObject("/org/freedesktop/Notifications", this, QDBusConnection::ExportAllSlots);
        m_bus.registerService("org.freedesktop.Notifications");
    }
    ~Notifications() override { m_bus.unregisterService("org.freedesktop.Notifications"); }
    Q_DISABLE_COPY_MOVE(Notifications)

    QStringList summaries;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): The specification names it.
    uint Notify(const QString&, uint, const QString&, const QString& summary, const QString&, const QStringList&,
                const QVariantMap&, int)
    {
        summaries << summary;
        return uint(summaries.size());
    }

private:
    QDBusConnection m_bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
};

class WizardTest : public QObject
{
    Q_OBJECT

private slots:
    void installsChecksAndUninstallsARealToolkit()
    {
        if (!hasRealToolkit())
            QSKIP("There is no CUDA 13.0 with cuDNN 9.19 here. See docs/testing.md.");
        const Desk desk("prefix", realMirror());
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands() && user.click("Run"));
        QVERIFY(user.shows("Not verified: there is no NVIDIA GPU"));
        user.screenshot("verify-no-gpu");
        VERIFY_CONTAINS(user.text(), "nvcc built a kernel");
        VERIFY_CONTAINS(user.text(), "9.19.0 was loaded from " + desk.prefix);
        QVERIFY(!user.window.findChild<BenchmarkChart*>()->isVisible());

        QVERIFY(user.clickAll({"Start over", manage}));
        QVERIFY(user.clickOn("CUDA 13.0.2", "Uninstall") && user.shows("These cannot be undone: Uninstall cuDNN"));
        user.screenshot("uninstall");
        QVERIFY(user.clickAll({"Run", "Finish"}));
        QCOMPARE(snapshot(desk.prefix), QStringList());
    }

    void goesThroughEveryPageWithAnAwkwardFolder()
    {
        const Desk desk(awkwardName);
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        WizardDriver user(desk.options());
        user.screenshot("welcome");
        QVERIFY(user.waitFor("CUDA development") && !user.button("Next"));
        QVERIFY(user.click("CUDA development") && user.shows("Secure Boot"));
        QVERIFY(user.click("Next") && user.shows("CUDA Toolkit 13.0.2\n" + desk.prefix)
                && user.shows("you accept NVIDIA's terms"));
        QVERIFY(user.click(acceptTerms) && user.shows("Checked and unpacked") && user.click("Next"));

        const Plan plan =
            *proposeInstall(*readSystemState(desk.options().sources, desk.prefix), desk.options().wish).plan;
        const auto commandsOf = [&](const QList<Step>& steps) {
            return mapped(steps, [&](const Step& step) { return plan.textOf(step, Plan::Input::Short); });
        };
        QCOMPARE(user.shownCommands(),
                 commandsOf(filtered(plan.steps(), [](const Step& step) { return step.role == Step::Role::Work; })));
        user.showAllCommands();
        QCOMPARE(user.shownCommands(), commandsOf(plan.steps()));
        QVERIFY(user.click("Copy"));
        QCOMPARE(QGuiApplication::clipboard()->text(), pastedScript(plan));
        QVERIFY(user.click("Save…") && user.pickFile(desk.path("saved.sh")));
        QCOMPARE(readText(desk.path("saved.sh")), standaloneScript(plan));
        QVERIFY(!QFile::exists(desk.prefix));

        QVERIFY(user.click("Run") && user.shows("Verified: cuDNN computed"));
        user.screenshot("verify");
        const BenchmarkChart* chart = user.window.findChild<BenchmarkChart*>();
        QVERIFY(chart->isVisible());
        QCOMPARE(chart->findChild<LayerBars*>()->accessibleDescription().count("120 TFLOP/s, 59%"), 7);
        QVERIFY(user.click("Save report…") && user.pickFile(desk.path("report.json")));
        QCOMPARE(QJsonDocument::fromJson(readText(desk.path("report.json")).toUtf8())["status"], "passed");
        for (const QLabel* label : user.window.findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);

        QVERIFY(user.click("Start over") && user.goToVersions() && user.shows("nothing for the wizard to install"));
        QVERIFY(user.clickAll({"Back", "Back", manage, "Undo", "Run", "Finish"}));
        QCOMPARE(snapshot(desk.prefix), QStringList());
    }

    void whatIsCopiedWorksWhenPastedBesideTheWindow()
    {
        const Desk desk(awkwardName);
        WizardDriver user(desk.options());
        QVERIFY(user.goToVersions() && user.click(acceptTerms) && user.shows("The download is complete")
                && user.clickAll({"Next", "Copy"}));
        const QString pasted = desk.write("pasted", QGuiApplication::clipboard()->text().toUtf8() + "echo status $?\n");
        const auto paste = [&] { return sh(R"(bash <"$1" 2>&1)", {pasted}); };
        desk.shadow("mv", "case $* in *.cuda-wizard-toolkit*) exit 1 ;; esac; exec /bin/mv \"$@\"");
        VERIFY_CONTAINS(paste(), "status 1\n");
        QVERIFY(!QFile::exists(desk.prefix));
        desk.shadow("mv", "exec /bin/mv \"$@\"");
        VERIFY_CONTAINS(paste(), "status 0\n");
        QVERIFY(QFile::exists(desk.prefix + "/cuda/lib64/libcudnn.so.9"));
    }

    void unfitVersionsAreDisabledWithTheReason()
    {
        const Desk desk;
        Wizard::Options options = desk.options();
        options.sources.machineFile = SOURCE_FOLDER "/tests/fixtures/format-1/machine.json";
        options.wish = {.toolkit = {.version = {13}}};
        WizardDriver user(options);
        QVERIFY(user.click("A specific version"));
        user.screenshot("hardware");
        QVERIFY(user.click("Next") && user.shows("No compatible combination"));
        user.screenshot("versions-refused");
        QVERIFY(!user.canClick("Next"));
        QVERIFY(user.click("Use the nearest versions") && user.shows("CUDA Toolkit 11.8.0"));

        QComboBox* cuda = user.field<QComboBox>("CUDA");
        QTRY_VERIFY_WITH_TIMEOUT(cuda->findData("13.0.2") > 0, 60'000);
        user.screenshot("versions-form");
        const QModelIndex unfit = cuda->model()->index(cuda->findData("13.0.2"), 0);
        VERIFY_CONTAINS(unfit.data().toString(), "cannot compile for the GeForce GTX 1080 Ti");
        QVERIFY(!unfit.flags().testFlag(Qt::ItemIsEnabled));
        QCOMPARE_LT(cuda->findData("11.8.0"), unfit.row());

        // A saved machine can be planned for, and no more.
        QVERIFY(user.clickAll({acceptTerms, "Next"}) && user.shows("read-only"));
        user.screenshot("commands-root");
        VERIFY_CONTAINS(user.shownCommands().join('\n'), "sudo ldconfig");
        QVERIFY(!user.canClick("Run"));
        QVERIFY(!QFile::exists(desk.path("cache/cuda-wizard")));
    }

    void anOldCardCountsOnlyWhenItIsTicked()
    {
        const Desk desk;
        sh(R"("$@")", {SOURCE_FOLDER "/tests/doctor/machines", desk.path("root"), "trip_driver_dropped_gpu__beside"});
        Wizard::Options options = desk.options();
        options.sources.root = desk.path("root");
        options.wish = {};
        WizardDriver user(options);
        QVERIFY(user.clickAll({"CUDA development", "Next", otherVersions})
                && user.shows("GT 710 (Kepler) was left out"));
        user.screenshot("versions-gpus");
        QVERIFY(user.click("GeForce GT 710 (Kepler)") && user.shows("No compatible combination"));
        QVERIFY(user.click("GeForce GT 710 (Kepler)")
                && user.shows("was not considered when these versions were chosen"));
    }

    void thePlanFollowsTheForm()
    {
        const Desk desk;
        WizardDriver user(desk.options());
        QVERIFY(user.goToVersions() && user.waitFor(acceptTerms));
        user.screenshot("versions");
        QVERIFY(user.click(otherVersions));
        QLineEdit* folder = user.field<QLineEdit>("Folder");
        folder->selectAll();
        QTest::keyClicks(folder, "/dev/null");
        QVERIFY(user.shows("/dev/null is a file") && !user.canClick("Next"));
        folder->selectAll();
        QTest::keyClicks(folder, "~/my cuda");
        QTest::keyClick(user.field<QComboBox>("cuDNN"), Qt::Key_Down);
        QVERIFY(user.shows("cuDNN is left out") && user.clickAll({acceptTerms, "Next", "Run"})
                && user.waitForVerdict());
        QVERIFY(QFile::exists(desk.path("my cuda/cuda/bin/nvcc"))
                && !QFile::exists(desk.path("my cuda/cuda/include/cudnn.h")));
    }

    void anAddOnIsTickedAndLaterUninstalledAlone()
    {
        const Desk desk;
        const AddOn addOn = testCatalog().addOns.last();
        const AddOnBuild build =
            testCatalog()
                .addOnFacts(addOn.name, testCatalog().addOnBuilds[addOn.name].first().version, {13, 0})
                .value();
        sh(R"(cp -r "$1" "$2")", {smallMirror(), desk.path("mirror")});
        addSmallAddOn(desk.path("mirror"), addOn, build);
        WizardDriver user(optionsFor(desk.path("mirror"), desk.prefix));
        QVERIFY(user.clickAll({"CUDA development", "Next", addOn.title}) && user.shows(build.title()));
        user.screenshot("versions-add-on");
        QVERIFY(user.clickAll({acceptTerms, "Next", "Run"}) && user.shows(build.version.text() + " was loaded from"));
        QVERIFY(user.clickAll({"Start over", manage}) && user.clickOn(build.title(), "Uninstall"));
        QVERIFY(user.clickAll({"Run", "Finish"}));
        QVERIFY(!QFile::exists(desk.prefix + "/cuda/lib64/" + addOn.library)
                && QFile::exists(desk.prefix + "/cuda/include/cudnn.h"));
    }

    void aCudnnFileCanBePickedOrDropped()
    {
        const Desk desk;
        writeCudnnTree(desk.path("cuda"), "8.9.7", "lib64");
        sh(R"(cd "$1" && tar -czf cudnn-11.8-linux-x64-v8.9.7.29.tgz cuda)", {desk.path()});
        WizardDriver user(desk.options());
        QVERIFY(user.clickAll({"CUDA development", "Next", otherVersions, "Choose…"})
                && user.pickFile(desk.write("notes.tgz", "text")));
        QVERIFY(user.shows("cannot be used as cuDNN") && user.click("Go on without it"));

        user.drop(desk.path("cudnn-11.8-linux-x64-v8.9.7.29.tgz"));
        QVERIFY(user.shows("cuDNN 8.9.7 comes from your file"));
        QVERIFY(user.click("Do not use") && user.shows("cuDNN 9.19.0"));
    }

    void runIsPressedDuringTheDownloadAndTheDesktopTellsOfTheEnd()
    {
        Desk desk;
        Notifications desktop;
        desk.server.fault = Fault::HoldHalfway;
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands() && user.click("Run") && user.shows("You can walk away now."));
        QVERIFY(user.click("Do not run") && user.waitFor("Run") && !user.text().contains("walk away"));
        QVERIFY(user.click("Run") && user.shows("You can walk away now.") && user.click("Pause"));
        QVERIFY(!QFile::exists(desk.prefix) && desktop.summaries.isEmpty());
        desk.server.fault = Fault::None;
        QVERIFY(user.click("Resume") && user.waitForVerdict());
        QTRY_COMPARE(desktop.summaries.size(), 1);
        VERIFY_CONTAINS(desktop.summaries.first(), "Not verified");
    }

    void aPausedDownloadSaysSoAndItsFiguresAgree()
    {
        Desk desk;
        desk.server.fault = Fault::HoldHalfway;
        WizardDriver user(desk.options());
        QVERIFY(user.goToVersions() && user.click(acceptTerms));
        const auto percent = [&] { return captured(R"(^(\d+)%$)", user.text()).toInt(); };
        QTRY_VERIFY(percent() > 0);
        QVERIFY(user.click("Pause") && user.shows("The download is paused"));
        QVERIFY(user.text().contains("\nPaused") && !user.text().contains("Downloading")
                && !user.text().contains(" left"));
        const int paused = percent();
        QVERIFY(user.click("Resume"));
        for (int look = 0; look < 10; ++look, QTest::qWait(40))
            QVERIFY(percent() >= paused && percent() < 100);

        QVERIFY(user.click("Back") && user.waitFor(acceptTerms));
        desk.server.fault = Fault::None;
        QVERIFY(user.click(acceptTerms) && user.shows("The download is complete"));
        QCOMPARE(percent(), 100);
    }

    void whatWasInstalledGoesIntoATerminalAndIntoTheShell()
    {
        const Desk desk;
        desk.write(".bashrc", "alias mine=true");
        desk.shadow(
            "xdg-terminal-exec",
            R"sh(echo 'command -v nvcc >~/found' | script -qec "$(bash -c 'printf "%q " "$@"' bash "$@")" /dev/null)sh");
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands() && user.clickAll({"Run", "Open a terminal there"}));
        QTRY_COMPARE_WITH_TIMEOUT(readText(desk.path("found")), desk.prefix + "/cuda/bin/nvcc\n", 30'000);

        QVERIFY(user.click("Add to my shell") && user.shows("tee -a " + desk.path(".bashrc")));
        QVERIFY(user.click("Run") && user.shows("Done.") && user.click("Finish")
                && user.shows("Every new terminal now starts with it."));
        QCOMPARE(readText(desk.path(".bashrc")).count('\n'), 2);
        QVERIFY(user.clickAll({"Start over", manage}) && user.clickOn("A line in " + desk.path(".bashrc"), "Remove")
                && user.clickAll({"Run", "Finish"}));
        QCOMPARE(readText(desk.path(".bashrc")), "alias mine=true\n");
    }

    void theCopiedCommandsInstallWhatTheWizardCanUninstall()
    {
        const Desk desk;
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands() && user.click("Copy"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.button("Pause"), 60'000);
        VERIFY_EXIT(run({"sh", "-ec", QGuiApplication::clipboard()->text()}), 0);
        VERIFY_EXIT(runWizard({"uninstall", "--cuda", "13", "--prefix", desk.prefix, "--yes"}), 0);
        QCOMPARE(snapshot(desk.prefix), QStringList());
    }

    void aFailedDownloadCanBeTriedAgain()
    {
        Desk desk;
        desk.server.fault = Fault::Corrupt;
        WizardDriver user(desk.options());
        QVERIFY(user.clickAll({"CUDA development", "Next", acceptTerms}) && user.shows("wrong checksum"));
        QVERIFY(!user.canClick("Next"));
        desk.server.fault = Fault::None;
        QVERIFY(user.clickAll({"Try again", "Next", "Run"}) && user.waitForVerdict());
    }

    void aBundleIsMadeAndInstalledWithNoNetwork()
    {
        Desk desk;
        desk.write("stick/readme");
        {
            WizardDriver user(desk.options());
            QVERIFY(user.clickAll(
                {"CUDA development", "Next", otherVersions, "Leave the static libraries out, to save space"}));
            QVERIFY(user.chooseAction("For other machines", "Save a stack file…") && user.pickFile(desk.path("saved")));
            user.screenshot("versions-fleet");
            VERIFY_CONTAINS(readText(desk.path("saved")), "no-static = yes");
            QVERIFY(user.chooseAction("For other machines", "Download a bundle, for one with no network…")
                    && user.pickFile(desk.path("stick")));
            QVERIFY(user.shows("cuDNN licence"));
            QCOMPARE(desk.server.takeRequests(), QStringList());
            QVERIFY(user.click("Accept and download") && user.shows("The bundle is ready."));
            user.screenshot("bundle");
        }
        QTRY_COMPARE(runWizard({"cache", "--clear"}).status, 0);

        WizardDriver user(optionsFor(MirrorServer(smallMirror()).url(), desk.prefix));
        QVERIFY(user.goToVersions() && user.shows("may be offline"));
        user.screenshot("offline");
        QVERIFY(user.click("Use a bundle…") && user.pickFile(desk.path("stick")));
        QVERIFY(user.clickAll({acceptTerms, "Next", "Run"}) && user.waitForVerdict());
        QCOMPARE(sh(R"(cd "$1/cuda/lib64" && echo *_static*)", {desk.prefix}), "libcudart_static.a\n");
    }

    void closingDuringADownloadLeavesNothingButTheCache()
    {
        Desk desk;
        desk.server.fault = Fault::HoldHalfway;
        {
            WizardDriver user(desk.options());
            QVERIFY(user.goToCommands() && user.shows("Downloading") && user.click("Close"));
            QVERIFY(!user.window.isVisible());
        }
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(desk.path("cache/cuda-wizard/staging")), 60'000);
        QVERIFY(!QFile::exists(desk.prefix));
    }

    void closingEndsTheProgramWhileAServerKeepsItWaiting()
    {
        const Sandbox sandbox;
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        QProcess wizard;
        wizard.start(program, {"--mirror", QString("http://127.0.0.1:%1").arg(silent.serverPort()), "--prefix",
                               sandbox.path("prefix")});
        QTRY_VERIFY_WITH_TIMEOUT((pressKeys("CUDA Wizard", {"alt+d", "alt+n"}),
                                  silent.waitForNewConnection(200) || silent.hasPendingConnections()),
                                 60'000);
        QVERIFY(pressKeys("CUDA Wizard", {"Escape"}));
        QVERIFY(wizard.waitForFinished(60'000));
        QVERIFY(wizard.exitStatus() == QProcess::NormalExit && wizard.exitCode() == 0);
    }

    void aFailedRunIsRolledBackAndPlannedAgain()
    {
        const Desk desk;
        desk.shadow("ln", "echo 'ln: No space left on device' >&2; exit 1");
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands() && user.click("Run") && user.shows("everything is as it was before"));
        user.screenshot("commands-failed");
        VERIFY_CONTAINS(user.text(), "No space left on device");
        QVERIFY(!QFile::exists(desk.prefix) && !user.canClick("Next"));

        QFile::remove(desk.path("bin/ln"));
        QVERIFY(user.clickAll({"Try again", acceptTerms, "Next", "Run"}) && user.waitForVerdict());
    }

    void aRunCanBeCancelled()
    {
        const Desk desk;
        desk.holdTheRun();
        WizardDriver user(desk.options());
        QVERIFY(user.goToCommands() && user.click("Run") && user.shows("held"));
        user.screenshot("commands-running");
        QVERIFY(!user.canClick("Back") && !user.canClick("Start over"));
        QVERIFY(user.clickAll({"Close", "Wait", "Cancel and roll back"}));
        desk.write("go");
        QVERIFY(user.shows("Cancelled. Everything is as it was before."));
        QVERIFY(!QFile::exists(desk.prefix));
    }

    void aRunGoesOnWhenTheWindowIsClosed()
    {
        const Desk desk;
        desk.holdTheRun();
        {
            WizardDriver user(desk.options());
            QVERIFY(user.goToCommands() && user.click("Run") && user.shows("held")
                    && user.clickAll({"Close", "Close anyway"}));
            QVERIFY(!user.window.isVisible());
        }
        WizardDriver next(desk.options());
        QVERIFY(next.shows("Another instance of the wizard is running") && !next.canClick("CUDA development"));
        desk.write("go");
        QTRY_VERIFY_WITH_TIMEOUT(!readSystemState({testCatalog()})->isBusy(), 60'000);
        QVERIFY(QFile::exists(desk.prefix + "/cuda/include/cudnn.h"));
        QVERIFY(next.clickAll({"Try again", "CUDA development"}));
    }
};

QTEST_MAIN(WizardTest)
#include "wizard_test.moc"
