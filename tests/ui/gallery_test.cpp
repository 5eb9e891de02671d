#include "core/actions/advise.h"
#include "core/base/language.h"
#include "core/verify/probe.h"
#include "tests/support/appearance.h"
#include "tests/support/translations.h"
#include "tests/ui/desk.h"
#include "ui/widgets/benchmark_chart.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

using namespace cw;
using namespace cw::test;

namespace {

/// What the wizard takes of a screen of 1024 by 600.
constexpr QSize smallWindow(921, 540);

/// Looks at each page that it is shown, in one language and palette.
struct Visitor : WizardDriver {
    explicit Visitor(const Wizard::Options& options)
        : WizardDriver(options)
    {
        window.resize(smallWindow);
    }

    void look(const QString& name, bool isAtEnd = false)
    {
        QTest::qWait(50);
        if (auto* area = window.currentPage()->findChild<QScrollArea*>(); area && isAtEnd)
            area->ensureVisible(0, area->widget()->height());
        screenshot(QTest::currentDataTag() + ('-' + name));
        // A page that has just been filled is laid out a moment later.
        QStringList flaws;
        std::ignore = QTest::qWaitFor([&] { return (flaws = flawsOf(front())).isEmpty(); }, 2000);
        if (window.size() != smallWindow)
            flaws << QString("needs %1 by %2").arg(window.width()).arg(window.height());
        // The commands write records, whose titles are in English.
        const QString shown = text().remove(QRegularExpression(R"("title":.*)"));
        for (const Message& message : messagesOf(currentLanguage())) {
            const QString piece = longestPieceOf(message.source);
            if (piece.size() > 24 && shown.contains(piece) && !message.translation.contains(piece))
                flaws << "untranslated: " + piece;
        }
        for (const QLabel* label : window.findChildren<QLabel*>()) {
            if (label->isVisible()
                && label->text().contains(
                    QRegularExpression(R"(cuda-wizard [a-z]|[ (]--(no-|for|driver|python|cuda|gpu))")))
                flaws << "a command in the place of a control: " + label->text();
        }
        if (!flaws.isEmpty())
            QTest::qFail(qPrintable(name + ": " + flaws.join("\n")), __FILE__, __LINE__);
    }
};

} // namespace

/// Every page and state on the smallest screen. `./dev screenshots` saves them.
class GalleryTest : public QObject
{
    Q_OBJECT

private:
    static void addLooks()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("isDark");
        const bool isPhotographed = qEnvironmentVariableIsSet("CUDA_WIZARD_SCREENSHOTS");
        for (const Language& language : languages()) {
            QTest::newRow(qPrintable(language.code + "-light")) << language.code << false;
            if (isPhotographed)
                QTest::newRow(qPrintable(language.code + "-dark")) << language.code << true;
        }
    }

    static void takeLook()
    {
        QFETCH(QString, language);
        QFETCH(bool, isDark);
        useLanguage(language);
        if (isDark)
            QApplication::setPalette(darkPalette());
    }

    QPalette m_light = QApplication::palette();

private slots:
    void installing_data() { addLooks(); }
    void installing()
    {
        takeLook();
        Desk desk;
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        desk.server.fault = MirrorServer::Fault::HoldHalfway;
        desk.shadow("ln", "echo 'ln: No space left on device' >&2; exit 1");
        Visitor user(desk.options());
        QVERIFY(user.shows("No NVIDIA GPU found") && user.shows("You can build CUDA programs here, but not run them"));
        user.look("welcome-no-gpu");
        QVERIFY(user.goToVersions() && user.click(acceptTerms) && user.shows("Downloading"));
        user.look("download");
        QVERIFY(user.click("Pause"));
        user.look("download-paused");
        QVERIFY(user.clickAll({"Next", "Run"}) && user.shows("You can walk away now.") && user.click("Pause"));
        user.look("commands-waiting");
        desk.server.fault = MirrorServer::Fault::None;
        QVERIFY(user.click("Resume") && user.shows("No space left on device") && user.waitFor("Try again"));
        user.look("commands-failed");

        QFile::remove(desk.path("bin/ln"));
        desk.holdTheRun();
        QVERIFY(user.clickAll({"Back", acceptTerms, "Next", "Run"}) && user.shows("held"));
        user.look("commands-running");
        desk.write("go");
        QVERIFY(user.shows("Testing the GPU. This takes up to half a minute…"));
        user.screenshot(QTest::currentDataTag() + QString("-verify-busy"));
        QVERIFY(user.waitForVerdict());
        user.look("verify-double");

        QVERIFY(user.clickAll({"Start over", manage}) && user.waitFor("Undo"));
        user.look("manage");
        QVERIFY(user.clickOn("CUDA 13.0.2", "Uninstall") && user.waitFor("Run"));
        user.look("uninstall");
        QVERIFY(user.click("Run") && user.shows("Done."));
        user.look("uninstall-done");
    }

    void choosing_data() { addLooks(); }
    void choosing()
    {
        takeLook();
        const Desk desk;
        Wizard::Options options = desk.options();
        options.sources.machineFile = SOURCE_FOLDER "/tests/fixtures/format-1/machine.json";
        options.wish = {.toolkit = {.version = {13}}};
        // The manual has these pictures, so the paths are usual ones. A saved machine writes nothing there.
        qputenv("HOME", "/home/user");
        qunsetenv("XDG_CACHE_HOME");
        Visitor user(options);
        QVERIFY(user.click("Next") && user.shows("Secure Boot"));
        user.look("hardware");
        QVERIFY(user.click("Next") && user.waitFor("Use the nearest versions"));
        user.look("versions-refused");
        QVERIFY(user.click("Use the nearest versions") && user.waitFor(acceptTerms) && user.click(otherVersions));
        user.look("versions-form", true);
        QVERIFY(user.clickAll({acceptTerms, "Next"}));
        user.look("commands");
        user.look("commands-cards", true);

        options.wish = {};
        Visitor other(options);
        QVERIFY(other.goToVersions("PyTorch") && other.waitFor("Why these versions"));
        other.look("versions");

        options.wish = *withProject({}, SOURCE_FOLDER "/tests/fixtures/projects/speech");
        Visitor cloner(options);
        QVERIFY(cloner.clickAll({"Next", "Next"}) && cloner.waitFor("Why these versions"));
        cloner.look("versions-project");
        QVERIFY(cloner.click(otherVersions));
        cloner.look("versions-project-form", true);

        const Desk home;
        Visitor offline(optionsFor(MirrorServer(smallMirror()).url(), home.prefix));
        QVERIFY(offline.goToVersions() && offline.waitFor("Use a bundle…") && offline.click(otherVersions));
        offline.look("offline");
    }

    void checking_data() { addLooks(); }
    void checking()
    {
        takeLook();
        const Desk desk;
        Wizard::Options options = desk.options();
        options.sources.root = desk.path("root");
        sh(R"("$@")", {SOURCE_FOLDER "/tests/doctor/machines", options.sources.root, "trip_driver_version_mismatch",
                       "trip_library_shadowed"});
        Visitor user(options);
        QVERIFY(user.waitFor("Restart…"));
        user.look("welcome-broken");
        QVERIFY(user.clickAll({"Check this machine", "Which library is loaded"}));
        user.look("check");

        options.wish = {};
        options.sources.root = desk.path("wsl");
        sh(R"("$@")", {SOURCE_FOLDER "/tests/doctor/machines", options.sources.root, "trip_wsl_libcuda_not_link"});
        Visitor inWsl(options);
        QVERIFY(inWsl.goToVersions() && inWsl.click("Repair libcuda in WSL2") && inWsl.waitFor("Copy for PowerShell"));
        inWsl.look("wsl");

        options.sources.root = desk.path("healthy");
        sh(R"("$@")", {SOURCE_FOLDER "/tests/doctor/machines", options.sources.root, "healthy"});
        Visitor owner(options);
        QVERIFY(owner.shows("No problem was found"));
        owner.look("welcome");

        options.sources.root = desk.path("bare");
        sh(R"("$@")", {SOURCE_FOLDER "/tests/doctor/machines", options.sources.root, "nothing_installed"});
        Visitor beginner(options);
        QVERIFY(beginner.shows("Nothing is installed yet") && !beginner.button(manage));
        beginner.look("welcome-empty");
        QVERIFY(beginner.goToVersions("PyTorch") && beginner.waitFor(acceptTerms));
        beginner.look("versions-new-driver");
    }

    void containers_data() { addLooks(); }
    void containers()
    {
        takeLook();
        const Desk desk;
        Wizard::Options options = desk.options();
        options.wish = {};
        options.sources.root = desk.path("root");
        sh(R"("$@")", {SOURCE_FOLDER "/tests/doctor/machines", options.sources.root, "old_toolkit_for_two_engines"});
        Visitor user(options);
        QVERIFY(user.goToVersions("Containers") && user.shows("Docker 27.5.1, Podman 4.9.3")
                && user.waitFor("Why these versions"));
        user.look("versions-containers");
        QVERIFY(user.clickAll({"Next", "Next"}) && user.shows("systemctl restart docker"));
        user.look("commands-containers", true);

        Visitor owner(options);
        QVERIFY(owner.click(manage) && owner.shows("NVIDIA Container Toolkit 1.17.8")
                && owner.shows("Keep it working"));
        owner.look("manage-containers", true);
    }

    /// The manual has this picture, so its figures are those that a real GPU gave.
    void charting_data() { addLooks(); }
    void charting()
    {
        takeLook();
        const ProbeFindings h100 =
            interpretProbe({.output = readText(SOURCE_FOLDER "/tests/fixtures/h100-probe.txt")}, testCatalog().peaks);
        QWidget page;
        FlatStyle::install();
        deriveColours(page);
        auto* chart = new BenchmarkChart;
        (new QVBoxLayout(&page))->addWidget(chart);
        chart->setReport({.benchmark = h100.results});
        page.setFixedWidth(740);
        page.show();
        QVERIFY(QTest::qWaitForWindowExposed(&page));
        QCOMPARE(flawsOf(page), QStringList());
        if (const QString folder = qEnvironmentVariable("CUDA_WIZARD_SCREENSHOTS"); !folder.isEmpty())
            page.grab().save(folder + '/' + QTest::currentDataTag() + "-chart.png");
    }

    void restarting_data() { addLooks(); }
    void restarting()
    {
        takeLook();
        const Desk desk;
        Wizard::Options options = desk.options();
        options.sources.root = desk.path("root");
        desk.write("root/run/cuda-wizard/enrolment-password", "40715293");
        desk.write("root/var/lib/cuda-wizard/last-change.json",
                   readText(SOURCE_FOLDER "/tests/fixtures/format-1/change-with-script.json")
                       .replace("true", "false")
                       .toUtf8());
        Visitor user(options);
        QVERIFY(user.click("Restart…") && user.shows("40715293"));
        user.look("restart");
        (new PasswordDialog("Password:", &user.front()))->open();
        user.look("password");
    }

    void bundling_data() { addLooks(); }
    void bundling()
    {
        takeLook();
        const Desk desk;
        desk.write("stick/readme");
        Visitor user(desk.options());
        QVERIFY(user.goToVersions()
                && user.chooseAction("For other machines", "Download a bundle, for one with no network…")
                && user.pickFile(desk.path("stick")) && user.waitFor("Accept and download"));
        user.look("bundle");
    }

    void exampleMachines_data()
    {
        QTest::addColumn<QString>("file");
        const QFileInfoList machines = QDir(SOURCE_FOLDER "/../shared/machines").entryInfoList({"*.json"});
        if (machines.isEmpty())
            QSKIP("The folder of shared examples is not beside the checkout.");
        for (const QFileInfo& machine : machines)
            QTest::newRow(qPrintable(machine.baseName())) << machine.filePath();
    }
    void exampleMachines()
    {
        QFETCH(QString, file);
        const Sandbox sandbox;
        const QString root = sandbox.path("root");
        sh(R"("$1/tools/machines" build "$2" "$3")", {SOURCE_FOLDER "/../shared", file, root});
        Visitor user({.sources = {.catalog = testCatalog(),
                                  .root = root,
                                  .mirror = *Mirror::at(SOURCE_FOLDER "/../shared/manifests")}});
        QTRY_VERIFY_WITH_TIMEOUT(!user.text().contains("Looking at"), 60'000);
        user.look("welcome");
        QVERIFY(user.click("CUDA development"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.text().contains("Looking for"), 60'000);
        user.look("hardware");
        QVERIFY(user.click("Next"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.text().contains("Looking up"), 60'000);
        user.look("versions");
    }

    void cleanup()
    {
        useLanguage(english);
        QApplication::setPalette(m_light);
    }
};

QTEST_MAIN(GalleryTest)
#include "gallery_test.moc"
