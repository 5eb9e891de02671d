#include "tests/support/mirror_folder.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

namespace {

const QString savedMachine = SOURCE_FOLDER "/tests/fixtures/format-1/machine.json";

} // namespace

/// The commands that change nothing.
class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void withNoDisplayItSaysHowToGoOn()
    {
        const Sandbox sandbox;
        for (const QString display : {"DISPLAY=", "QT_QPA_PLATFORM=no-such-platform"}) {
            const ProcessResult result = run({"env", "DISPLAY=", "WAYLAND_DISPLAY=", "QT_QPA_PLATFORM=", display,
                                              program, "--machine", savedMachine});
            VERIFY_EXIT(result, 0);
            VERIFY_CONTAINS(result.output, "GeForce GTX 1080 Ti (Pascal), compute capability 6.1");
            VERIFY_CONTAINS(result.output, "Keep 535");
            VERIFY_CONTAINS(result.output, "cuda-wizard plan --machine");
        }
    }

    void recommendHasThePromisedFields()
    {
        const Sandbox sandbox;
        const QJsonDocument json =
            jsonOf(runWizard({"--json", "--for", " PyTorch=2.7", "recommend", "--machine", savedMachine}));
        QCOMPARE(json["possible"], true);
        QCOMPARE(json["system_toolkit"], false);
        QCOMPARE(
            json["driver"].toObject(),
            QJsonObject({{"action", "keep"}, {"branch", 535}, {"module", "proprietary"}, {"route", QJsonValue()}}));
        QCOMPARE(json["framework"].toObject(),
                 QJsonObject({{"name", "pytorch"}, {"version", "2.7.1"}, {"variant", "cu126"}, {"python", "3.12"}}));
        QVERIFY(json["cuda"].isString() && json["cudnn"].isString() && json["reasons"][0].isString()
                && json["warnings"].isArray());
    }

    void planHasThePromisedFields()
    {
        const Sandbox sandbox;
        const QJsonDocument json =
            jsonOf(runWizard({"plan", "--json", "--cuda", "11", "--machine", savedMachine, "--mirror", smallMirror()}));
        const QJsonValue download = json["downloads"][0];
        const QString archive = QUrl(download["url"].toString()).toLocalFile();
        QCOMPARE(download["size"].toInteger(), QFileInfo(archive).size());
        QCOMPARE(download["sha256"].toString(), sh(R"(sha256sum <"$1")", {archive}).left(64));
        QCOMPARE(json["steps"][0]["root"], true);
        QCOMPARE(json["steps"][0]["argv"],
                 QJsonArray({"mkdir", "-p", "/var/lib/cuda-wizard/installs", "/var/lib/cuda-wizard/change-1"}));
        QVERIFY(json["steps"][0]["title"].isString());
        QJsonArray ofOperations;
        for (const QJsonValue operation : json["operations"].toArray()) {
            for (const QJsonValue step : operation["steps"].toArray())
                ofOperations << step;
        }
        QCOMPARE(ofOperations, json["steps"].toArray());
        QCOMPARE(json["operations"][0]["effects"]["writes"][0], "/usr/local/cuda-11.8");
        QCOMPARE(snapshot(sandbox.path()), QStringList());
    }

    void aDetectedMachineCanBeReplayed()
    {
        const Sandbox sandbox;
        const ProcessResult detected = runWizard({"detect", "--json"});
        const QString file =
            sandbox.write(awkwardName, "\xef\xbb\xbf" + detected.output.toUtf8().replace("\n", "\r\n"));
        QVERIFY(jsonOf(detected)["system"]["kernel"].isString());
        QCOMPARE(runWizard({"detect", "--json", "--machine", file}).output, detected.output);
    }

    void aFailureIsOneJsonObjectWithItsCause_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* arguments, int status, const char* words) {
            QTest::newRow(arguments) << status << words;
        };
        row("instal", 2, "no command \"instal\"");
        row("detect --frobnicate", 2, "frobnicate");
        row("recommend --cuda twelve", 2, "--cuda takes a version");
        row("recommend --for caffe", 2, "pytorch");
        row("recommend --gpu 8086:a780", 2, "NVIDIA PCI id");
        row("recommend --components most", 2, "minimal, standard, full");
        row("recommend --mirror ftp://127.0.0.1", 2, "neither a folder");
        row("recommend --prefix /dev/null/x", 2, "/dev/null is a file");
        row("plan --machine MACHINE --mirror SANDBOX", 2, "contains no releases");
        row("detect --root=", 2, "empty value");
        row("detect --machine /dev/null", 2, "not valid JSON");
        row("recommend --machine MACHINE --cuda 13", 3, "cannot compile");
        row("install --machine MACHINE --yes", 3, "the wizard is read-only");
        row("uninstall --root SANDBOX --cuda 13 --yes", 3, "the wizard is read-only");
        row("uninstall --prefix SANDBOX", 2, "Say what to uninstall");
        row("uninstall --prefix SANDBOX --all --cuda 13", 2, "use --all on its own");
        row("install --prefix SANDBOX --all", 2, "Only uninstall takes --all");
        row("use --prefix SANDBOX", 2, "use command needs the version");
        row("use --prefix SANDBOX 12.4 13", 2, "was not expected after 12.4");
        row("plan --root SANDBOX --route ftp", 2, "archives, packages, runfile");
        row("plan --root SANDBOX --driver-branch new", 2, "a number such as 580");
        row("plan --route packages --prefix SANDBOX", 2, "a different --prefix");
        row("plan --root SANDBOX --file a.tgz --file b.tgz", 2, "at most one driver");
        row("uninstall --prefix SANDBOX --cuda 13 --yes", 3, "no record");
        row("undo --prefix SANDBOX --yes", 3, "nothing to undo");
        row("env --prefix SANDBOX", 3, "No such CUDA Toolkit");
        row("recommend --file MACHINE", 3, "cannot be used as cuDNN");
    }

    void aFailureIsOneJsonObjectWithItsCause()
    {
        QFETCH(int, status);
        QFETCH(QString, words);
        const Sandbox sandbox;
        QStringList arguments = QString(QTest::currentDataTag()).split(' ') << "--json";
        const ProcessResult result =
            runWizard(arguments.replaceInStrings("MACHINE", savedMachine).replaceInStrings("SANDBOX", sandbox.path()));
        VERIFY_EXIT(result, status);
        VERIFY_CONTAINS(result.errors, words);
        QVERIFY(!jsonOf(result)["error"]["summary"].toString().isEmpty());
    }

    void withNoGpuVerifyGivesNoFigures()
    {
        const Sandbox sandbox;
        const ProcessResult result = runWizard({"verify", "--json"});
        VERIFY_EXIT(result, 4);
        QCOMPARE(jsonOf(result)["status"], "no-gpu");
        QCOMPARE(jsonOf(result)["benchmark"], QJsonArray());
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
