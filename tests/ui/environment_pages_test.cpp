#include "core/base/lists.h"
#include "core/base/text.h"
#include "tests/support/python_place.h"
#include "tests/ui/desk.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QProgressBar>

using namespace cw;
using namespace cw::test;

namespace {

/// Has no uv of its own, and a mirror with the pinned one.
struct PythonDesk : Desk {
    explicit PythonDesk(const QString& folder = wheelIndex())
        : index(folder)
    {
        isolatePythonTools(*this);
        sh(R"(mkdir -p "$1/files" && ln -s "$2"/conda-forge/linux-64/uv-* "$1/files")",
           {path("mirror"), realThing("channel")});
    }

    Wizard::Options optionsOn(const QString& gpu) const
    {
        Wizard::Options options = optionsFor(path("mirror"), prefix);
        options.wish.framework.index = index.url();
        options.wish.gpus = {gpu};
        return options;
    }

    MirrorServer index;
};

} // namespace

/// Frameworks, applications and projects, through the window.
class EnvironmentPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (wheelIndex().isEmpty())
            QSKIP("These tests need micromamba on the PATH when ./dev test runs.");
    }

    void takesAFrameworkFromWelcomeToItsActivation()
    {
        const PythonDesk desk;
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        Wizard::Options options = desk.optionsOn("10de:1b06");
        options.wish.framework.name = "jax";
        options.wish.framework.version = {0, 10};
        WizardDriver user(options);
        QVERIFY(user.clickAll({"Next", "Next"}) && user.shows("Comes with JAX\nIncluded"));
        user.screenshot("versions-framework");
        QVERIFY(user.clickAll({otherVersions, "Register it as a Jupyter kernel"}) && user.choose("Python", "3.11"));
        QTest::keyClicks(user.field<QLineEdit>("Extra packages"), "six");
        QVERIFY(!user.canClick("Next") && user.waitFor("Next"));
        user.screenshot("versions-framework-form");
        QVERIFY(user.clickAll({"Next", "Next", "Run"}) && user.shows("Verified: the software in the environment"));
        user.screenshot("verify-framework");
        const QString home = desk.prefix + "/jax-0.10.2";
        QVERIFY(user.click("Or type these lines yourself") && user.shows(". " + home + "/bin/activate"));
        QVERIFY(user.click("Copy Python's path"));
        QCOMPARE(QGuiApplication::clipboard()->text(), home + "/bin/python");
        VERIFY_CONTAINS(packagesIn(home), QRegularExpression("(?s)ipykernel.*six"));

        QVERIFY(user.clickAll({"Start over", manage}));
        QVERIFY(!user.actionsOn("JAX 0.10.2", home).filter("Upgrade to").isEmpty());
        QVERIFY(user.actionsOn("JAX 0.10.2", home).contains("Open a terminal"));
        user.screenshot("manage-framework");
        desk.shadow(
            "xdg-terminal-exec",
            R"sh(echo 'command -v python >~/found' | script -qec "$(bash -c 'printf "%q " "$@"' bash "$@")" /dev/null)sh");
        QVERIFY(user.clickOn("JAX 0.10.2", "Open a terminal"));
        QTRY_COMPARE_WITH_TIMEOUT(readText(desk.path("found")), home + "/bin/python\n", 30'000);
        QVERIFY(user.clickOn("JAX 0.10.2", "Uninstall") && user.clickAll({"Run", "Finish"}));
        QCOMPARE(snapshot(desk.prefix), QStringList());
    }

    void anApplicationIsChosenByItsName()
    {
        const PythonDesk desk;
        WizardDriver user(desk.optionsOn("10de:1b06"));
        QVERIFY(user.goToVersions("vLLM") && user.shows("vLLM") && user.click("Choose something else"));
        QVERIFY(user.goToVersions("faster-whisper") && user.shows("CTranslate2") && user.waitFor("Next"));
        user.screenshot("versions-application");
    }

    void aDroppedProjectIsInstalledWithTrueSizes()
    {
        PythonDesk desk(qEnvironmentVariable("CUDA_WIZARD_TEST_INDEX", wheelIndex()));
        desk.write("empty/readme");
        desk.write("my app/requirements.txt", "torch==2.3.1\r\n<b>what?\r\n");
        WizardDriver user(desk.optionsOn("10de:2b85"));
        QVERIFY(user.click("A project") && user.pickFile(desk.path("empty")) && user.shows("has no file that lists"));
        user.drop(desk.path("my app"));
        QVERIFY(user.click("Next") && user.waitFor("Use the nearest versions"));
        QVERIFY(user.shows("requirements.txt:2: <b>what?"));
        user.screenshot("versions-project-refused");

        desk.write("my app/requirements.txt", "torch==2.14.1\ntorchvision\nnumpy\n");
        const QJsonDocument plan =
            jsonOf(runWizard({"plan", "--json", "--no-driver", "--gpu", "10de:2b85", "--project", desk.path("my app"),
                              "--index-url", desk.index.url(), "--mirror", desk.path("mirror")}));
        qint64 size = 0;
        for (const QJsonValue download : plan["downloads"].toArray())
            size += download["size"].toInteger();
        QVERIFY(user.clickAll({"Back", "Back"}) && user.waitFor("A project"));
        user.drop(desk.path("my app"));
        QVERIFY(user.click("Next") && user.shows(sizeText(size) + "\nto download"));
        user.screenshot("versions-project");

        desk.index.fault = MirrorServer::Fault::HoldHalfway;
        QVERIFY(user.click("Next") && user.shows("torchvision") && user.shows("Downloading"));
        user.screenshot("download-project");
        QVERIFY(user.click("Pause") && user.shows("Paused"));
        desk.index.fault = MirrorServer::Fault::None;
        QVERIFY(user.clickAll({"Resume", "Next", "Run"}) && user.waitForVerdict());
        user.screenshot("commands-project");
        VERIFY_CONTAINS(packagesIn(desk.prefix + "/my-app"), "torch==2.14.1+cu130");
    }
};

QTEST_MAIN(EnvironmentPagesTest)
#include "environment_pages_test.moc"
