#include "core/actions/check.h"
#include "core/advice/recommendation.h"
#include "core/doctor/images.h"
#include "core/machine/machine_json.h"
#include "core/plan/containers/recipe.h"
#include "core/resolve/index.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

namespace {

using Kind = ContainerEngine::Kind;

Machine workstation(const QString& gpu = "10de:2684", const Version& driver = {580, 95, 5})
{
    return {.gpus = {testCatalog().gpus.identify(gpu)},
            .driver = Driver{driver, driver},
            .system = {.distribution = {"debian", {}, "12", "bookworm"}, .architecture = "x86_64"}};
}

/// From words such as "docker=27.5".
QList<ContainerEngine> enginesIn(const QString& words)
{
    return mapped(wordsOf(words), [](const QString& word) {
        return ContainerEngine{.kind = fromName<Kind>(word.section('=', 0, 0)).value(),
                               .version = Version(word.section('=', 1)),
                               .socket = "/run/docker.sock",
                               .isRunning = true,
                               .settings = {.file = "/settings/" + word.section('=', 0, 0)}};
    });
}

} // namespace

class ContainersTest : public QObject
{
    Q_OBJECT

private slots:
    void eachEngineGetsWhatSuitsIt_data()
    {
        QTest::addColumn<QString>("engines");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Docker without CDI") << "docker=24.0"
                                            << "install runtime restart";
        QTest::newRow("with old CDI") << "docker=25.0"
                                      << "install old-form cdi-file runtime cdi-on restart";
        QTest::newRow("with CDI off") << "docker=28.1"
                                      << "install cdi-file runtime cdi-on restart";
        QTest::newRow("with CDI on") << "docker=28.2"
                                     << "install cdi-file runtime restart";
        QTest::newRow("rootless") << "rootless-docker=27.5"
                                  << "install cdi-file cdi-on user-restart";
        QTest::newRow("old rootless") << "rootless-docker=24.0"
                                      << "install too-old";
        QTest::newRow("old Podman beside new Docker") << "podman=4.9.3 docker=29.2"
                                                      << "install old-form cdi-file runtime restart";
        QTest::newRow("new Podman") << "podman=5.1"
                                    << "install cdi-file";
        QTest::newRow("the snap") << "snap-docker=29.2"
                                  << "none snap";
        QTest::newRow("the snap beside Podman") << "snap-docker=29.2 podman=5.4"
                                                << "none snap left-out";
        QTest::newRow("Desktop") << "docker-desktop-windows"
                                 << "none desktop";
        QTest::newRow("Desktop for Linux") << "docker-desktop-linux"
                                           << "none no-gpu";
        QTest::newRow("none") << ""
                              << "install get-one";
    }
    void eachEngineGetsWhatSuitsIt()
    {
        QFETCH(QString, engines);
        QFETCH(QString, expected);
        Machine machine = workstation();
        machine.containers.engines = enginesIn(engines);
        Wish wish;
        QVERIFY(readPurpose(testCatalog(), wish, "containers"));
        const Recommendation advice = recommend(machine, testCatalog(), wish);
        const Stack stack = advice.stack.value();
        QVERIFY(!stack.hasToolkit() && stack.addOns.isEmpty() && !stack.driver.changes());

        QStringList text = advice.reasons + advice.warnings;
        if (stack.containers->changes()) {
            const ContainerChange change{{.request = {testCatalog().containerToolkit.packages}}, {1, 20, 2}, {}, true};
            const Result<ContainerPlan> plans = planContainers(change, machine, {}, false);
            VERIFY_OK(plans);
            text << plans->system.commandLines() << plans->user.commandLines();
        }
        const QList<std::pair<QString, QString>> signs{
            {"old-form", "FLAGS=" + oldCdiFlag},     {"cdi-file", "restart nvidia-cdi-refresh"},
            {"runtime", "+runtimes.nvidia"},         {"cdi-on", "+features.cdi"},
            {"restart", "systemctl restart docker"}, {"user-restart", "--user restart docker"},
            {"too-old", "too old to pass"},          {"snap", "--runtime nvidia"},
            {"left-out", "so it is left out"},       {"desktop", "passes the GPU on by itself"},
            {"no-gpu", "which has no GPU"},          {"get-one", "Neither Docker nor Podman"}};
        QStringList found{nameOf(stack.containers->action)};
        for (const auto& [name, sign] : signs) {
            if (!text.filter(sign).isEmpty())
                found << name;
        }
        QCOMPARE(found.join(' '), expected);
    }

    void withoutSystemdTheCdiFileLasts()
    {
        Machine machine = workstation();
        machine.containers = {.engines = enginesIn("podman=4.3 docker=27.5"),
                              .hasToolkit = true,
                              .toolkit = {1, 20},
                              .hasCdiService = true};
        const QString commands = planContainers({{.system = {.bootsWithSystemd = false}}, {1, 20}}, machine, {}, false)
                                     ->system.commandLines()
                                     .join('\n');
        VERIFY_CONTAINS(commands, "cdi generate --output=/etc/cdi/nvidia.yaml --feature-flag " + oldCdiFlag);
        VERIFY_CONTAINS(commands, "service docker restart");
    }

    void aNewDriverLeavesTheRestartToTheBoot()
    {
        Machine machine = workstation();
        machine.containers.engines = enginesIn("docker=28.2");
        const Plan plan =
            planContainers({{.request = {testCatalog().containerToolkit.packages}}, {1, 20}}, machine, {}, true)
                ->system;
        QCOMPARE(plan.commandLines().filter("systemctl restart"), QStringList());
        QVERIFY(!plan.displaces);
    }

    void aStackFileKeepsTheWishForContainers()
    {
        const Sandbox sandbox;
        Machine machine = workstation();
        machine.containers.engines = enginesIn("podman=5.4");
        const QString saved = sandbox.write("machine.json", QJsonDocument(toJson(machine)).toJson());
        const ProcessResult stack =
            runWizard({"export", "--for", "Containers", "--machine", saved, "--mirror", sandbox.path()});
        VERIFY_CONTAINS(stack.output + stack.errors, "for = containers\n");
        const ProcessResult plan = runWizard({"plan", "--stack", sandbox.write("lab.stack", stack.output.toUtf8()),
                                              "--machine", saved, "--mirror", sandbox.path()});
        VERIFY_CONTAINS(plan.output + plan.errors, "Install NVIDIA Container Toolkit");
        VERIFY_CONTAINS(
            runWizard({"recommend", "--with", "containers", "--prefix", sandbox.path(), "--machine", saved}).errors,
            "comes as system packages");
    }

    void anExportForContainersPinsNoCuda()
    {
        const Sandbox sandbox;
        const auto saved = [&](const QString& gpu) {
            return sandbox.write(gpu, QJsonDocument(toJson(workstation(gpu, {535, 183}))).toJson());
        };
        const QStringList options{"--mirror", sandbox.path(), "--machine"};
        const ProcessResult stack =
            runWizard(QStringList{"export", "--for", "containers"} + options << saved("10de:2684"));
        VERIFY_EXIT(stack, 0);
        QVERIFY(!stack.output.contains("cuda ="));
        const QString file = sandbox.write("containers.stack", stack.output.toUtf8());
        const ProcessResult advice =
            runWizard(QStringList{"recommend", "--json", "--stack", file} + options << saved("10de:1b06"));
        VERIFY_EXIT(advice, 0);
        QCOMPARE(jsonOf(advice)["driver"]["action"].toString(), "keep");
        VERIFY_CONTAINS(
            runWizard({"recommend", "--for", "containers", "--cuda", "12.4", "--machine", saved("10de:2684")}).output,
            "too old for CUDA 12.4, which needs 550");
    }

    void anEarlierSavedMachineKeepsWhatItKnewOfContainers()
    {
        const Result<Machine> machine = parseSavedMachine(
            R"({"format": 1, "gpus": [], "system": {}, "clues": {"packaging": {"docker": "/snap/bin/docker", "container_toolkit": true, "cdi_files": [{"path": "/etc/cdi/a.yaml", "groups": true}]}}})",
            "old");
        VERIFY_OK(machine);
        QVERIFY(machine->containers.engine(Kind::SnapDocker) && machine->containers.hasToolkit
                && machine->containers.cdiFiles.value(0).hasGroups);
    }

    void aDockerfilesImageIsHeldAgainstTheMachine_data()
    {
        QTest::addColumn<QString>("image");
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<QString>("expected");
        QTest::newRow("fits") << "nvidia/cuda:12.2.2-runtime-ubuntu22.04"
                              << "10de:2684"
                              << "note: .*runs on this driver";
        QTest::newRow("a later minor") << "nvcr.io/nvidia/cuda:12.8.0-devel-ubuntu24.04"
                                       << "10de:2684"
                                       << "warning: .*12.8.*up to 12.2.*GeForce.*refuses";
        QTest::newRow("in a data centre") << "nvidia/cuda:12.8.0-base-ubuntu24.04"
                                          << "10de:20b0"
                                          << "warning: .*may still run";
        QTest::newRow("a later major") << "nvidia/cuda:13.0.1-base-ubuntu24.04"
                                       << "10de:2684"
                                       << "warning: .*cannot run on this driver";
        QTest::newRow("an old GPU") << "nvidia/cuda:13.0.1-base-ubuntu24.04"
                                    << "10de:1b06"
                                    << "warning: .*no code for the GeForce GTX 1080 Ti";
        QTest::newRow("without the test") << "pytorch/pytorch:2.5.1-cuda12.4-cudnn9-runtime"
                                          << "10de:2684"
                                          << "note: .*It runs, but";
        QTest::newRow("a new GPU") << "pytorch/pytorch:2.5.1-cuda12.1-cudnn9-runtime"
                                   << "10de:2b85"
                                   << "warning: .*no code for";
        QTest::newRow("unknown") << "vllm/vllm-openai:latest"
                                 << "10de:2684"
                                 << "note: .*was not checked";
        QTest::newRow("unknown, but for its tag") << "example/tool:2-cuda13.0"
                                                  << "10de:2684"
                                                  << "warning: .*cannot run on this driver";
        QTest::newRow("no version") << "nvcr.io/nvidia/pytorch:25.01-py3"
                                    << "10de:2684"
                                    << "note: .*was not checked";
    }
    void aDockerfilesImageIsHeldAgainstTheMachine()
    {
        QFETCH(QString, image);
        QFETCH(QString, gpu);
        QFETCH(QString, expected);
        const Sandbox sandbox;
        const Result<Project> project =
            readProject(SystemView::live(), sandbox.write("Dockerfile", "FROM " + image.toUtf8() + " AS base\r\n"));
        VERIFY_OK(project);
        const Findings findings = findingsOnImages(*project, {workstation(gpu, {535, 183}), testCatalog()});
        QCOMPARE(findings.size(), 1);
        VERIFY_CONTAINS(nameOf(findings[0].severity) + ": " + findings[0].message, QRegularExpression('^' + expected));
    }

    void theImageThatRunsIsTheOneThatCounts()
    {
        const QString early = "nvidia/cuda:12.1.1-devel-ubuntu22.04";
        const QString late = "nvidia/cuda:13.0.1-base-ubuntu24.04";
        const QList<std::pair<QString, QString>> cases{
            {"FROM " + late + " AS gpu\nFROM " + early + " AS legacy\nFROM gpu AS final\nFROM final", "CUDA 13.0"},
            {"ARG N=12\nFROM " + early + " AS cu12\nFROM " + late + " AS cu13\nFROM cu${N}", "CUDA 12.1"},
            {"FROM " + early + " AS build\nFROM example/app:cuda13.0", "CUDA 13.0"},
            {"FROM " + late + " AS build\nFROM pytorch/pytorch:2.4.0-cuda12.1-cudnn9-runtime", "CUDA 12.1"},
            {"FROM " + late + " AS build\nFROM ubuntu:24.04\nCOPY --from=build /app /app", "CUDA 13.0"},
            {"ARG V=13.0.1\nFROM python:3.11\nARG V=12.1.1\nFROM nvidia/cuda:$V-base-ubuntu22.04", "CUDA 13.0"},
            {"ARG REGISTRY=\nFROM ${REGISTRY}" + late, "CUDA 13.0"},
            {"FROM example/app:cuda13.0\nRUN python3 <<'END'\nfrom torch import cuda\nEND", "Dockerfile.prod:1"},
            {"FROM python\nRUN echo $((1 <<BITS))\nFROM " + late, "CUDA 13.0"}};
        const Sandbox sandbox;
        for (const auto& [text, expected] : cases) {
            sandbox.write("project/Dockerfile.prod", text.toUtf8());
            const Result<Project> project = readProject(SystemView::live(), sandbox.path("project"));
            VERIFY_OK(project);
            const Findings findings = findingsOnImages(*project, {workstation("10de:2684", {535, 183}), testCatalog()});
            QCOMPARE(findings.size(), 1);
            VERIFY_CONTAINS(findings[0].message + findings[0].evidence.join(' '), expected);
        }
    }

    void aProjectThatIsOnlyAnUnknownImageIsNoError()
    {
        const Sandbox sandbox;
        sh(R"("$1" "$2" healthy >/dev/null)", {SOURCE_FOLDER "/tests/doctor/machines", sandbox.path("root")});
        const QString file = sandbox.write("Dockerfile", "FROM python:3.11 AS base\nFROM base\n");
        const ProcessResult said = runWizard({"doctor", "--project", file, "--root", sandbox.path("root")});
        VERIFY_EXIT(said, 0);
        VERIFY_CONTAINS(said.output, "FROM python:3.11");
    }

    void anIndexPageGivesOnlyTheWheelsThatRunHere()
    {
        const auto link = [](const QString& rest, const QString& more = {}) {
            return QString("<A class='x' HREF='../f/nvidia_nccl_cu13-%1.whl#sha256=%2'%3>it</a>")
                .arg(rest, QString(64, 'a'), more);
        };
        const QStringList links{link("2.28.9-py3-none-manylinux_2_18_x86_64"),
                                link("2.29.3-py3-none-manylinux_2_18_aarch64"),
                                link("2.30.7-py3-none-manylinux_2_18_x86_64", R"( data-yanked="")"),
                                link("2.31.0rc1-py3-none-manylinux_2_18_x86_64"),
                                link("2.32.3-py3-none-manylinux_2_39_x86_64"),
                                "<a href='file:///etc/nvidia_nccl_cu13-2.1.0-py3-none-linux_x86_64.whl'>"};
        QRandomGenerator random(18);
        for (int round = 0; round < 200; ++round) {
            const QString page = mapped(links, [&](const QString& any) -> QString {
                                     return any + randomText(random, 10).remove('<');
                                 }).join('\n');
            const QMap<Version, Download> wheels =
                parseWheelLinks(page, QUrl("http://127.0.0.1/simple/it/"), "nvidia-nccl-cu13",
                                {.architecture = "x86_64", .glibc = {2, 36}});
            QCOMPARE(wheels.keys(), (QList<Version>{{2, 28, 9}}));
            QCOMPARE(wheels.first().url.toString(),
                     "http://127.0.0.1/simple/f/nvidia_nccl_cu13-2.28.9-py3-none-manylinux_2_18_x86_64.whl");
            QCOMPARE(wheels.first().checksums, {QString(64, 'a')});
        }
    }

    void severalSavedMachinesMakeOneTable()
    {
        const Sandbox sandbox;
        const auto save = [&](const QString& name, const QString& fault) {
            sh(R"("$1" "$2" "$3" >/dev/null)", {SOURCE_FOLDER "/tests/doctor/machines", sandbox.path(fault), fault});
            return sandbox.write("lab/" + name + ".json",
                                 runWizard({"detect", "--json", "--root", sandbox.path(fault)}).output.toUtf8());
        };
        const QStringList files{save("ada", "healthy"), save("bob 漢", "miss_wsl1"),
                                save("cy", "trip_driver_version_mismatch"), save("di", "miss_cdi_missing")};
        const ProcessResult table = runWizard(QStringList{"doctor", "--machine"} + files);
        VERIFY_EXIT(table, 4);
        VERIFY_CONTAINS(table.output,
                        QRegularExpression(R"(\nada +GeForce.* 550.90.07 +12.4.* No problem was found\n)"));
        VERIFY_CONTAINS(table.output, QRegularExpression(R"(\ncy .*Error: driver-version-mismatch\n)"));

        const QString bare = sandbox.write("bare.json", QJsonDocument(toJson(Machine())).toJson());
        const QJsonValue pair = jsonOf(runWizard({"doctor", "--json", "--machine", bare, files[0]}))["machines"];
        QVERIFY(pair[0]["differs"].toArray().contains("driver") && !pair[1]["differs"].toArray().contains("driver"));

        sandbox.write("lab/README.md", "Our machines");
        VERIFY_EXIT(runWizard({"doctor", "--machine", sandbox.path("lab")}), 4);
        sandbox.write("empty/README.md", "None yet");
        VERIFY_CONTAINS(runWizard({"doctor", "--machine", sandbox.path("empty")}).errors, "no saved machine");
        sandbox.write("lab/notes.json", "{}");
        const ProcessResult json = runWizard({"doctor", "--json", "--machine", sandbox.path("lab")});
        VERIFY_EXIT(json, 2);
        const QJsonValue machines = jsonOf(json)["machines"];
        QCOMPARE(machines[0]["differs"], QJsonArray());
        QVERIFY(machines[1]["differs"].toArray().contains("driver"));
        VERIFY_CONTAINS(machines[4]["error"].toString(), "notes.json");
        VERIFY_EXIT(runWizard({"doctor", "--fix", "--machine", files[0], "--machine", files[1]}), 2);
    }
};

QTEST_GUILESS_MAIN(ContainersTest)
#include "containers_test.moc"
