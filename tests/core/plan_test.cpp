#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/plan/install.h"
#include "core/plan/removal/uninstall.h"
#include "core/run/script.h"
#include "core/state/contents.h"
#include "core/state/prefix_state.h"
#include "tests/support/mirror_folder.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

namespace {

Manifest manifestOf(const QString& product, const QString& version)
{
    return {*readJsonObject(smallMirror() + '/' + product + "/redist/redistrib_" + version + ".json"), "the manifest"};
}

PrefixState prefixAt(const QString& prefix)
{
    const bool root = prefix == systemPrefix;
    return {.prefix = prefix,
            .records = {root ? "/var/lib/cuda-wizard" : "/home/a/state", root},
            .stagingFolder = "/home/a/staging"};
}

Result<Plan> planAt(const PrefixState& disk, Machine machine = {})
{
    machine.system.architecture = "x86_64";
    const Wish wish{.toolkit = {.version = {13, 0, 2}}, .addOns = {{cudnnName, {{9, 19, 0}}}}, .prefix = disk.prefix};
    const Stack stack = recommend(machine, testCatalog(), wish).stack.value_or(Stack());
    return planInstall(
        {stack,
         wish,
         machine,
         {testCatalog(), {}, {{cudaName, manifestOf("cuda", "13.0.2")}, {cudnnName, manifestOf("cudnn", "9.19.0")}}}},
        disk);
}

QStringList componentsOf(const Manifest& manifest, ComponentSet set)
{
    return mapped(*manifest.toolkit(testCatalog().components, set, "x86_64"), &Archive::component);
}

} // namespace

class PlanTest : public QObject
{
    Q_OBJECT

private slots:
    void aComponentSetIsWhatTheManifestHasOfIt()
    {
        const Manifest manifest = manifestOf("cuda", "13.0.2");
        const QStringList minimal{"cuda_nvcc", "cuda_crt", "libnvvm", "cuda_cudart", "libcublas"};
        QCOMPARE(componentsOf(manifest, ComponentSet::Minimal), minimal);
        QCOMPARE(componentsOf(manifest, ComponentSet::Full), minimal + QStringList({"libcufft", "nsight_systems"}));
    }

    void aMissingCompilerOrRuntimeIsAnError()
    {
        for (const QString part : {"cuda_nvcc", "libnvvm", "cuda_cudart"}) {
            Manifest manifest = manifestOf("cuda", "13.0.2");
            manifest.json.remove(part);
            VERIFY_CONTAINS(failureOf(manifest.toolkit(testCatalog().components, ComponentSet::Minimal, "x86_64")),
                            "has no " + part);
        }
        VERIFY_CONTAINS(failureOf(manifestOf("cudnn", "9.19.0").addOn("cudnn", {12, 9}, "x86_64")), "cuda12");
    }

    void aManifestCannotPointElsewhere()
    {
        QRandomGenerator random(6);
        QStringList paths{"../x.tar.xz", "/x.tar.xz", "a/../../x", "https://127.0.0.1/x", "a/-x"};
        while (paths.size() < 3000)
            paths << randomText(random, 5);
        for (const QString& path : std::as_const(paths)) {
            const QJsonObject entry{{"relative_path", path}, {"sha256", QString(64, 'a')}, {"size", "1"}};
            const Manifest manifest{{{"cudnn", QJsonObject{{"linux-x86_64", QJsonObject{{"cuda13", entry}}}}}}};
            if (manifest.addOn("cudnn", {13}, "x86_64")) {
                QCOMPARE(Mirror().redist(cudnnName, path).adjusted(QUrl::NormalizePathSegments).toString(),
                         "https://developer.download.nvidia.com/compute/cudnn/redist/" + path);
                QCOMPARE(shellQuoted(path), path);
            }
        }
    }

    void aSystemInstallCopiesAndSetsThePaths()
    {
        const Result<Plan> plan = planAt(prefixAt(systemPrefix));
        VERIFY_OK(plan);
        const QString commands = plan->commandLines().join('\n');
        VERIFY_CONTAINS(commands, "sudo cp -RPT");
        VERIFY_CONTAINS(commands, "sudo tee /etc/profile.d/cuda-wizard.sh");
        VERIFY_CONTAINS(commands, "sudo ldconfig");
        QVERIFY(!commands.contains("LD_LIBRARY_PATH") && !commands.contains("zlib")
                && !commands.contains("mv -T /home"));
        QCOMPARE(plan->pointOfNoReturn(), plan->steps().size());
    }

    void anotherPrefixChangesNothingOutsideItButTheRecord()
    {
        const Result<Plan> plan =
            planAt(prefixAt("/home/a/prefix"), {.system = {.distribution = {"debian"}, .hasZlib = false}});
        VERIFY_OK(plan);
        QVERIFY(!plan->root);
        VERIFY_CONTAINS(plan->warnings.join(' '), "needs zlib");
        for (const Step& step : plan->steps()) {
            for (const QString& word : step.command.argv)
                QVERIFY2(!word.startsWith('/') || word.contains(QRegularExpression("^/home/a/(prefix|state|staging)")),
                         qPrintable(word));
        }
    }

    void zlibComesFromTheDistribution()
    {
        const Result<Plan> plan = planAt(prefixAt(systemPrefix),
                                         {.system = {.distribution = {"pop", {"ubuntu", "debian"}}, .hasZlib = false}});
        VERIFY_CONTAINS(plan->commandLines().join('\n'), "sudo apt-get install --yes zlib1g");
    }

    void anotherPatchReleaseGoesBesideTheOneThatIsThere()
    {
        const Machine machine{.toolkits = {{{13, 0, 1}, "/usr/local/cuda-13.0"}}};
        VERIFY_CONTAINS(planAt(prefixAt(systemPrefix), machine)->commandLines().join('\n'),
                        "mv -T /usr/local/.cuda-wizard-toolkit /usr/local/cuda-13.0.2");
    }

    void anUninstallDoesWhatCanBeUndoneFirst()
    {
        PrefixState disk = prefixAt(systemPrefix);
        disk.records.installs = {{Product::Cuda, {13, 0, 2}, "/usr/local/cuda-13.0", {}, "cuda-12.4"}};
        disk.link.target = "cuda-13.0";
        disk.link.earlierTargets = {{"cuda-12.4", "/usr/local/cuda-12.4"}};
        const InstalledItem toolkit{.version = {13, 0, 2},
                                    .place = "/usr/local/cuda-13.0",
                                    .origin = Origin::Wizard,
                                    .install = disk.records.installs.first()};
        const Plan plan = *planUninstall({{{disk, {toolkit}}}}, {}, testCatalog());
        const QStringList work =
            mapped(filtered(plan.steps(), [](const Step& step) { return step.role == Step::Role::Work; }),
                   [&](const Step& step) { return plan.textOf(step); });
        QCOMPARE(work.first(), "sudo ln -sfnT -- cuda-12.4 /usr/local/cuda");
        QVERIFY(std::ranges::is_partitioned(plan.steps(), std::not_fn(&Step::final)));
        QVERIFY(!work.join('\n').contains(QRegularExpression(R"(\*|rm -r)")));
    }

    void theScriptsPassShellcheck()
    {
        const Sandbox sandbox;
        const Plan plan = *planAt(prefixAt(systemPrefix));
        for (const QString& script : {runScript(plan), standaloneScript(plan)})
            VERIFY_EXIT(
                run({"shellcheck", "--shell=sh", "--severity=warning", sandbox.write("script", script.toUtf8())}), 0);
    }

    void storedRecordsOpenWhole()
    {
        const SystemView view = SystemView::folder(SOURCE_FOLDER "/tests/fixtures/format-1");
        const Records records = readRecords(view, testCatalog(), "/state", true);
        QVERIFY(records.problems.isEmpty());
        const Install install = records.installs.value(0);
        QJsonObject stored = *readJsonObject(view.hostPath(records.recordOf(install)));
        stored["format"] = 2;
        QCOMPARE(toJson(install), stored);
        QCOMPARE(records.lastChange().added, QStringList{install.id()});
        QCOMPARE(recordedSize(view, records, install), 1024);

        const QJsonObject change = *readJsonObject(view.hostPath("/change-with-script.json"));
        const QJsonObject written = toJson(*changeFromJson(change, {}));
        for (const QString& key : change.keys()) {
            if (key != "format" && key != "undo_script")
                QCOMPARE(written[key], change[key]);
        }
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "plan_test.moc"
