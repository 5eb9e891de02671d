#include "core/actions/fleet.h"
#include "core/base/lists.h"
#include "core/fleet/stack_file.h"
#include "tests/app/place.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

const QString savedMachine = SOURCE_FOLDER "/tests/fixtures/format-1/machine.json";

/// With a stack file that has been exported there.
struct StackPlace : Place {
    explicit StackPlace(const QString& words = {})
        : text(ask(("export " + words).trimmed()).output)
    {
    }

    ProcessResult install(const QString& stack) const
    {
        return change("install --no-verify --json --stack " + write("stack", stack.toUtf8()));
    }
    QString lineOf(const QString& start) const
    {
        return "line " + QString::number(text.left(text.indexOf('\n' + start)).count('\n') + 2) + ':';
    }

    QString text;
};

} // namespace

class FleetTest : public QObject
{
    Q_OBJECT

private slots:
    void aStackFileReproducesWhatIsInstalled()
    {
        const Place first;
        VERIFY_EXIT(first.change("install --cuda 11.8 --components minimal --no-static --no-verify"), 0);
        const QString text = first.ask("export").output;

        const StackPlace second;
        QCOMPARE(jsonOf(second.install(text))["changed"], true);
        QCOMPARE(snapshot(second.prefix), snapshot(first.prefix));
        QCOMPARE(jsonOf(second.install(text))["changed"], false);
        QCOMPARE(second.ask("export").output, text);

        // A machine that has gone on to another default is brought back.
        VERIFY_EXIT(second.install(second.text), 0);
        QCOMPARE(jsonOf(second.install(text))["changed"], true);
        QCOMPARE(QFileInfo(second.prefix + "/cuda").canonicalFilePath(), second.prefix + "/cuda-11.8");
    }

    void whatIsInstalledIsHeldToTheStackFile()
    {
        const StackPlace place;
        VERIFY_EXIT(place.change("install --cudnn none --no-static --no-verify"), 0);
        const QString own = place.ask("export").output;
        VERIFY_CONTAINS(own, "cudnn = none");
        QCOMPARE(jsonOf(place.install(own))["changed"], false);
        VERIFY_CONTAINS(place.install(place.text).output, "does not include the static libraries");
        VERIFY_CONTAINS(place.install(QString(own).replace("sha256.libcufft", "sha256.libcuft")).output,
                        "different checksums");
    }

    void aBundleHoldsWhatInstallWouldChoose()
    {
        const Sandbox sandbox;
        // Its toolkit is too old to be kept.
        const QString machine = sandbox.write("machine", readText(savedMachine).replace("10.1", "9.0").toUtf8());
        const QStringList common{"--machine", machine, "--mirror", smallMirror(), "--json", "--accept-licenses"};
        const QString cuda = jsonOf(runWizard(common + QStringList{"recommend"}))["cuda"].toString();
        VERIFY_EXIT(runWizard(common + QStringList{"bundle", sandbox.path("bundle")}), 0);
        QVERIFY(QFile::exists(sandbox.path("bundle/cuda-" + cuda + ".stack")));
    }

    void aBundleOfOneSetNeedsNoOptions()
    {
        Place place;
        const QString bundle = "bundle " + place.path("bundle") + " --cuda 13 --gpu=10de:1b06 --force";
        VERIFY_CONTAINS(place.change(bundle + " --components minimal").output, "cannot compile for");
        place.gpu = "10de:1b06";
        place.options = {"--mirror", place.path("bundle")};
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        QVERIFY(QFile::exists(place.prefix + "/cuda-13.0/bin/nvcc"));

        const QString first = readText(place.path("bundle/cuda-13.0.2.stack"));
        place.options.clear();
        VERIFY_CONTAINS(place.change(bundle + " --components standard").output, "cuda-13.0.2-2.stack");
        QCOMPARE(readText(place.path("bundle/cuda-13.0.2.stack")), first);
    }

    void aTypingErrorIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("status");
        const auto row = [](const char* start, const QString& typed, int status) {
            QTest::newRow(qPrintable(typed)) << start << typed << status;
        };
        row("cudnn", "cudn = 9.19.0", 2);
        row("cudnn", "cudnn 9.19.0", 2);
        row("cudnn", "cuda = 13.0.2", 2);
        row("cuda", "cuda = 13,0", 2);
        row("for", "for = pytroch", 2);
        row("components", "components = standrad", 2);
        row("driver", "driver = 58", 2);
        row("format", "format = 2", 2);
        row("sha256.cudnn", "sha256.cudnn = abc", 2);
        row("sha256.cudnn", "sha256.cudnn = " + QString(64, 'a'), 3);
        row("sha256.libcufft", "sha256.libcuff = " + QString(64, 'a'), 3);
        row("architecture", "architecture = aarch64", 3);
    }
    void aTypingErrorIsNamedWithItsLine()
    {
        QFETCH(QString, start);
        QFETCH(QString, typed);
        QFETCH(int, status);
        StackPlace place;
        const ProcessResult result =
            place.install(QString(place.text).replace(QRegularExpression("(?m)^" + start + " =.*"), typed));
        VERIFY_EXIT(result, status);
        const QString summary = jsonOf(result)["error"]["summary"].toString();
        VERIFY_CONTAINS(summary, place.lineOf(start + " =").chopped(1));
        QVERIFY2(summary.endsWith(": " + typed), qPrintable(summary));
        QCOMPARE(place.server.takeRequests(), QStringList());
    }

    void aStackThatIsCutShortOrNotOnOfferIsRefused()
    {
        const StackPlace place;
        VERIFY_CONTAINS(place.install(place.text.section('\n', 0, -3)).output, "has no checksum for libnvvm");
        VERIFY_CONTAINS(place.install(QString(place.text).replace("13.0.2", "13.0.9")).output,
                        "requires: cuda = 13.0.9");
        VERIFY_CONTAINS(place.install({}).output, "no line for format");
        VERIFY_CONTAINS(place.install(QString(400'000, '#')).output, "larger than the limit");
        VERIFY_EXIT(place.ask("plan --cuda 13 --stack " + place.write("good", place.text.toUtf8())), 2);
        QVERIFY(!QFile::exists(place.prefix));
    }

    void aStackFileReadsTheSameHoweverItIsSaved()
    {
        const QString text = readText(SOURCE_FOLDER "/tests/fixtures/format-1/tensorflow.stack");
        QCOMPARE(stackFileText(testCatalog(), *withStack(testCatalog(), {}, text.toUtf8(), "stack")), text);
        QRandomGenerator random(5);
        const auto pick = [&](const QStringList& list) { return list[random.bounded(int(list.size()))]; };
        for (int round = 0; round < 200; ++round) {
            QStringList lines = text.split('\n', Qt::SkipEmptyParts).mid(1);
            std::shuffle(lines.begin(), lines.end(), random);
            const QString end = pick({"\n", "\r\n", "\n\n"});
            QString saved = pick({"", "\uFEFF"});
            for (const QString& line : std::as_const(lines)) {
                const QString quote = pick({"", "", "\"", "'"});
                const QString typed = line.section(" = ", 0, 0) + pick({"=", " = ", "\t=\t", ": ", "\u00a0= "}) + quote
                                      + line.section(" = ", 1) + quote;
                saved += pick({"", "  "}) + pick({typed, typed.toUpper()}) + pick({"", " ", " # why"}) + end;
            }
            const Result<Wish> wish = withStack(testCatalog(), {}, saved.toUtf8(), "stack");
            VERIFY_OK(wish);
            QCOMPARE(stackFileText(testCatalog(), *wish), text);
        }
    }

    void aPinnedFrameworkIsTheOneThatWasRecommended()
    {
        const Sandbox sandbox;
        const SystemState state = *readSystemState(
            {.catalog = testCatalog(), .machineFile = savedMachine, .mirror = *Mirror::at(smallMirror())});
        int pinned = 0;
        for (const FrameworkBuild& build : testCatalog().frameworks) {
            const Wish wish{.framework = {.name = build.name, .version = build.version},
                            .toolkit = {.version = build.cuda.series()},
                            .gpus = {"10de:2684"}};
            const Result<PinnedSet> set = pinSet(state, wish);
            if (!set)
                continue;
            const Result<Wish> read = withStack(testCatalog(), {.gpus = wish.gpus},
                                                stackFileText(testCatalog(), set->wish).toUtf8(), "stack");
            VERIFY_OK(read);
            const Result<PinnedSet> again = pinSet(state, *read);
            VERIFY_OK(again);
            QCOMPARE(again->stack.framework->variant(), set->stack.framework->variant());
            QCOMPARE(stackFileText(testCatalog(), again->wish), stackFileText(testCatalog(), set->wish));
            ++pinned;
        }
        QCOMPARE_GE(pinned, 20);
    }

    void aBundleTakesSeveralSetsAndInstallsEach()
    {
        Place place;
        const QString folder = place.path(awkwardName);
        const auto bundle = [&](const QString& words) {
            return runWizard(place.argumentsFor(words) << "bundle" << folder);
        };
        VERIFY_EXIT(bundle("--cuda 13"), 3);
        QCOMPARE(place.server.takeRequests(), QStringList());
        VERIFY_EXIT(bundle("--accept-licenses --cuda 13"), 0);
        const ProcessResult old = bundle("--accept-licenses --cuda 11.8 --components minimal --json");
        VERIFY_EXIT(old, 0);
        QVERIFY(!QFile::exists(place.prefix));

        place.options = {"--mirror", folder};
        VERIFY_CONTAINS(place.change("install --cuda 11.8").errors, "its stack file (--stack)");
        VERIFY_EXIT(runWizard(place.argumentsFor("--yes --accept-licenses")
                              + jsonOf(old)["install"].toVariant().toStringList().mid(1)),
                    0);
        VERIFY_EXIT(place.change("install --cuda 13"), 0);
        QVERIFY(QFile::exists(place.prefix + "/cuda-11.8/lib64/libcudnn.so.8"));
        QVERIFY(QFile::exists(place.prefix + "/cuda-13.0/lib64/libcudnn.so.9"));
    }

    void aBundleForASavedMachineNamesWhatElseItNeeds()
    {
        const Sandbox sandbox;
        sh(R"("$@")", {SOURCE_FOLDER "/tests/doctor/machines", sandbox.path("root"), "unloaded", "no_driver"});
        sandbox.write("root/usr/bin/python3.11");
        sandbox.write("root/usr/lib/python3.11/ensurepip/__init__.py");
        const QString machine =
            sandbox.write("machine", runWizard({"detect", "--json", "--root", sandbox.path("root")}).output.toUtf8());
        const ProcessResult bundled = runWizard({"bundle", sandbox.path("bundle"), "--machine", machine, "--mirror",
                                                 smallMirror(), "--for", "tensorflow=2.13", "--accept-licenses"});
        VERIFY_EXIT(bundled, 0);
        const QString needs = bundled.output.section("still needs", 1);
        for (const QString part : {"nvidia-driver-", "tensorflow==2.13"})
            VERIFY_CONTAINS(needs, part);
        QVERIFY(QFile::exists(sandbox.path("bundle/cudnn/redist/redistrib_8.6.0.json")));
    }

    void aBundleThatWasCutOffOffersNothing()
    {
        Place place;
        place.server.fault = MirrorServer::Fault::Corrupt;
        VERIFY_EXIT(place.change("bundle " + place.path("bundle")), 1);
        QCOMPARE(sh(R"(find "$1" -path '*/bundle/*.json')", {place.path()}), "");
        VERIFY_EXIT(place.change("bundle " + place.write("file")), 3);
        VERIFY_EXIT(place.change("bundle"), 2);
    }

    void noExportHoldsAPassword()
    {
        Place place;
        place.options = {"--mirror", place.server.url().replace("//", "//ada:secret@")};
        for (const QString format : {"stack", "dockerfile", "ansible"}) {
            const ProcessResult exported = place.ask("export --format " + format);
            VERIFY_EXIT(exported, 0);
            VERIFY_CONTAINS(exported.output, QRegularExpression("[0-9a-f]{64}"));
            QVERIFY(!exported.output.contains("secret"));
            QCOMPARE(exported.errors.contains("password are left out"), format != "stack");
        }
        VERIFY_EXIT(place.ask("export --format markdown"), 2);
        VERIFY_EXIT(place.ask("export --format dockerfile --route conda"), 3);
    }
};

QTEST_GUILESS_MAIN(FleetTest)
#include "fleet_test.moc"
