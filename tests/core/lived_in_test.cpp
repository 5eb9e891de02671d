#include "core/advice/describe.h"
#include "core/advice/frameworks.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/machine/gpu_table.h"
#include "core/machine/readers.h"
#include "tests/support/sandbox.h"

#include <QRandomGenerator>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

Gpu card(const QString& id, const QString& boundTo = "nvidia")
{
    Gpu gpu = testCatalog().gpus.identify("10de:" + id);
    gpu.boundTo = boundTo;
    return gpu;
}

Machine machineWith(const QList<Gpu>& gpus, const QString& driver = "580.126.09")
{
    return {.gpus = gpus,
            .driver = driver.isEmpty()
                          ? std::nullopt
                          : std::optional(Driver{Version(driver), Version(driver), KernelModule::Proprietary}),
            .system = {.kernel = "6.8.0", .architecture = "x86_64", .glibc = {2, 35}},
            .compilers = {{"gcc", {11}, "/usr/bin/g++", true}},
            .pythons = {{"python", {3, 12}, "/usr/bin/python3", true}}};
}

Framework installed(const FrameworkBuild& build)
{
    return {build.name, build.version, "/envs/" + build.name, build.variant, build.cuda, build.bringsCuda, "/envs"};
}

Framework installed(const QString& name, const Version& version)
{
    return installed(testCatalog().frameworkFacts(name, version).first());
}

Recommendation advise(const Machine& machine, const Wish& wish = {})
{
    return recommend(machine, testCatalog(), wish);
}

Stack stackFor(const Machine& machine, const Wish& wish = {})
{
    return advise(machine, wish).stack.value_or(Stack());
}

QString said(const Machine& machine, const Wish& wish = {})
{
    const Recommendation advice = advise(machine, wish);
    return (advice.reasons + advice.workarounds + advice.warnings).join('\n');
}

template <typename T>
T anyOf(QRandomGenerator& random, const QList<T>& items)
{
    return items[random.bounded(int(items.size()))];
}

/// What a machine has of the things that a build needs.
struct Setup {
    Version driver;
    std::optional<KernelModule> module;
    QList<AddOnCopy> cudnns;
};

/// From the catalog's rows alone.
bool works(const FrameworkBuild& build, const Machine& machine, const Setup& setup)
{
    const auto runsIt = [&](const Gpu& gpu) {
        const int branch = setup.driver.major();
        const bool hasCode =
            (gpu.capability >= build.minGpu && (build.binaries.isEmpty() || bestTarget(build.binaries, gpu.capability)))
            || (build.ptx && build.ptx <= gpu.capability);
        return gpu.boundTo != "vfio-pci" && branch >= gpu.firstBranch
               && (gpu.lastBranch == 0 || branch <= gpu.lastBranch)
               && gpu.module.value_or(*setup.module) == *setup.module && hasCode;
    };
    const bool hasCudnn = build.bringsCuda || findIn(setup.cudnns, [&](const AddOnCopy& cudnn) {
                              return build.cuda.covers(machine.toolkitAt(cudnn.toolkit)->version)
                                     && cudnn.version.major() == build.cudnn.major() && cudnn.version >= build.cudnn
                                     && (!build.maxCudnn || build.maxCudnn.covers(cudnn.version));
                          });
    return setup.driver >= testCatalog().cudaFacts(build.cuda).leastDriver.onLinux && findIn(machine.gpus, runsIt)
           && hasCudnn;
}

Setup setupAfter(const Stack& stack, Setup setup)
{
    if (stack.driver.changes())
        setup = {{stack.driver.branch, 999}, stack.driver.module, setup.cudnns};
    for (AddOnCopy& cudnn : setup.cudnns)
        cudnn.version = stack.adds(cudnnName) && cudnn.toolkit == stack.home ? stack.cudnn()->version : cudnn.version;
    return setup;
}

} // namespace

/// The advice for machines that already have something working.
class LivedInTest : public QObject
{
    Q_OBJECT

private slots:
    void anOldCardBesideAWorkingOneDoesNotDecide()
    {
        Machine machine = machineWith({card("128b", ""), card("2204")});
        QCOMPARE(stackFor(machine).driver.action, DriverAction::Keep);
        QCOMPARE(stackFor(machine).cuda.version.major(), 13);
        VERIFY_CONTAINS(said(machine), "The GeForce GT 710 (Kepler) was left out");
        QCOMPARE(stackFor(machine, {.gpus = {allGpus}}).driver.branch, 470);
        QCOMPARE(stackFor(machine, {.gpus = {"10de:128b", "10de:2204"}}).driver.branch, 470);

        machine.driver->loaded = {};
        QCOMPARE(stackFor(machine).driver.action, DriverAction::Keep);
        // With no driver yet, nothing says which card is meant.
        QCOMPARE(stackFor(machineWith({card("128b", ""), card("2204", "")}, {})).driver.branch, 470);
    }

    void aCardForAVirtualMachineDoesNotDecide()
    {
        const Machine machine = machineWith({card("1b06", "vfio-pci"), card("2b85", "")}, {});
        QCOMPARE(stackFor(machine).cuda.version.major(), 13);
        VERIFY_CONTAINS(said(machine), "reserved for a virtual machine");
        QCOMPARE(stackFor(machineWith({card("1b06", "vfio-pci")}, {})).driver.action, DriverAction::None);
    }

    void aDriverThatStopsAFrameworkHasToBeAskedFor()
    {
        Machine machine = machineWith({card("128b", ""), card("2204")});
        machine.frameworks = {installed("pytorch", {2, 8, 0}), installed("jax", {0, 6, 2}),
                              installed("pytorch", {2, 0, 1})};
        for (const Wish& wish : {Wish{.gpus = {allGpus}}, Wish{.driver = {.branch = 470}, .gpus = {allGpus}},
                                 Wish{.gpus = {allGpus}, .consent = {.force = true}}}) {
            QCOMPARE(advise(machine, wish).stack.has_value(), wish.driver.branch != 0 || wish.consent.force);
            VERIFY_CONTAINS(said(machine, wish),
                            "PyTorch 2.8.0 in /envs/pytorch works now, but would stop working with driver 470");
            VERIFY_CONTAINS(said(machine, wish), "JAX 0.6.2");
            QVERIFY(!said(machine, wish).contains("PyTorch 2.0.1"));
        }
    }

    void aSystemWideCudnnSuitsTheWheelsThatProbeForItsParts()
    {
        Machine machine = machineWith({card("2204")});
        machine.cudnns = {{{9, 10, 2}, "/a/libcudnn.so.9", {}, true}};
        QCOMPARE(stackFor(machine).cudnn()->version, testCatalog().addOnBuilds[cudnnName].first().version);
        machine.cudnns.append({{9, 24, 0}, "/b/libcudnn.so.9", {}, true});
        QCOMPARE(stackFor(machine).cudnn()->version.text(), "9.24.0");
        machine.cudnns.append({{9, 20, 0}, "/c/libcudnn.so.9", {}, true});
        QCOMPARE(stackFor(machine).cudnn()->version.series().text(), "9.19");
    }

    void noDefaultStopsWhatWorks()
    {
        const QList<FrameworkBuild> frameworks = filtered(testCatalog().frameworks, [](const FrameworkBuild& any) {
            return any.kind == FrameworkBuild::Kind::Framework;
        });
        const Catalog& catalog = testCatalog();
        QRandomGenerator random(14);
        int atRisk = 0;
        for (int round = 0; round < 1500; ++round) {
            Machine machine = machineWith({}, anyOf<QString>(random, {"390.157", "418.39", "470.256.02", "535.183.01",
                                                                      "580.95.05", "595.104.02"}));
            machine.driver->module = machine.driver->version.major() > 500 && random.bounded(2) == 0
                                         ? KernelModule::Open
                                         : KernelModule::Proprietary;
            for (int count = random.bounded(1, 4); count > 0; --count) {
                machine.gpus << anyOf(random, mapped(testCatalog().gpus.kinds, [](const GpuTable::Kind& kind) {
                                          return testCatalog().gpus.identify("10de:" + kind.names.lastKey());
                                      }));
                machine.gpus.last().boundTo = random.bounded(8) == 0 ? "vfio-pci" : "";
            }
            const QList<FrameworkBuild> builds{anyOf(random, frameworks), anyOf(random, frameworks),
                                               anyOf(random, frameworks)};
            for (const FrameworkBuild& build : builds) {
                machine.frameworks << installed(build);
                const QString home = "/usr/local/cuda-" + build.cuda.text();
                if (!build.bringsCuda && !machine.toolkitAt(home)) {
                    machine.toolkits.append({build.cuda, home});
                    machine.cudnns.append({build.cudnn, home + "/lib64/libcudnn.so", home});
                }
            }
            const FrameworkBuild wanted = anyOf(random, frameworks);
            const Wish wish =
                anyOf<Wish>(random, {{},
                                     {.framework = {.name = wanted.name}},
                                     {.framework = {.name = wanted.name, .version = wanted.version}},
                                     {.toolkit = {.version = anyOf(random, catalog.cuda).version.series()}},
                                     {.driver = {.only = true}},
                                     {.driver = {.only = true}, .isUpgrade = true},
                                     {.isUpgrade = true},
                                     {.gpus = {allGpus}},
                                     {.gpus = {anyOf(random, machine.gpus).id}}});
            const Recommendation advice = recommendAsWished(machine, catalog, wish);
            const Setup before{machine.driver->version, machine.driver->module, machine.cudnns};
            for (const FrameworkBuild& build : advice.stack ? builds : QList<FrameworkBuild>()) {
                if (!works(build, machine, before))
                    continue;
                atRisk +=
                    advice.stack->driver.changes() || (advice.stack->keepsToolkit && advice.stack->adds(cudnnName));
                QVERIFY2(works(build, machine, setupAfter(*advice.stack, before)),
                         qPrintable(QString("%1: %2 %3: ").arg(round).arg(build.title, build.version.text())
                                    + said(machine, wish)));
            }
        }
        qInfo("In %d cases the driver or the cuDNN changed under a framework that works.", atRisk);
        QVERIFY(atRisk > 50);
    }

    void aPlatformsDriverIsNeverPlanned_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("words");
        const QString device = "cd sys/bus/pci/devices/a && ";
        QTest::newRow("a profile") << device + "echo 0x27b8 >device && echo 0x1735 >subsystem_device"
                                   << "host's administrator";
        QTest::newRow("Azure") << "echo 7783-7084-3265-9085-8269-3286-77 >sys/class/dmi/id/chassis_asset_tag"
                               << "learn.microsoft.com";
        QTest::newRow("GRID on AWS") << "echo Amazon EC2 >sys/class/dmi/id/sys_vendor && touch usr/bin/nvidia-gridd"
                                     << "docs.aws.amazon.com";
        QTest::newRow("DGX OS") << "touch etc/dgx-release"
                                << "DGX Dashboard";
        QTest::newRow("a whole card on AWS") << "echo Amazon EC2 >sys/class/dmi/id/sys_vendor"
                                             << "";
        QTest::newRow("Hyper-V at home") << "echo Microsoft Corporation >sys/class/dmi/id/sys_vendor"
                                         << "";
    }

    void aPlatformsDriverIsNeverPlanned()
    {
        QFETCH(QString, script);
        QFETCH(QString, words);
        const Sandbox sandbox;
        sh(R"(cd "$1" && mkdir -p etc usr/bin sys/class/dmi/id sys/bus/pci/devices/a && (cd sys/bus/pci/devices/a &&
              echo 0x10de >vendor && echo 0x2236 >device && echo 0x1482 >subsystem_device && echo 0x030200 >class) && eval "$2")",
           {sandbox.path(), script});
        const Machine machine = readMachine(SystemView::folder(sandbox.path()), testCatalog());
        QCOMPARE(stackFor(machine, {.framework = {.name = "pytorch"}}).driver.changes(), words.isEmpty());
        QCOMPARE(advise(machine, {.driver = {.only = true}}).stack.has_value(), words.isEmpty());
        VERIFY_CONTAINS(said(machine), words);
    }

    void aToolkitThatIsThereCostsNoReleaseOfTheFramework()
    {
        Machine machine = machineWith({card("2204")}, "535.261.03");
        const Wish wish{.framework = {.name = "pytorch", .wantsToolkit = true}};
        const Version newest = stackFor(machine, wish).framework.value().build.version;
        machine.toolkits = {{{12, 2, 2}, "/usr/local/cuda-12.2", true}};
        QCOMPARE(stackFor(machine, wish).framework.value().build.version, newest);
        machine.toolkits = {{{12, 8, 1}, "/usr/local/cuda-12.8", true}};
        QVERIFY(stackFor(machine, wish).keepsToolkit);
    }

    void aBuildThatWouldFailIsOnlyAChoice()
    {
        Machine machine = machineWith({card("1b06")});
        Wish wish{.framework = {.name = "tensorflow", .version = {1, 5}},
                  .toolkit = {.version = {9, 1}},
                  .prefix = "/opt/mine"};
        const Recommendation refusal = advise(machine, wish);
        QVERIFY(!refusal.stack && !refusal.nearest.value().framework.value().fromSource);
        VERIFY_CONTAINS(
            said(machine, wish),
            "CUDA 9.1 needs gcc 6 or older, which is not available on this system. You can try that build anyway (--from-source)");
        wish.framework.fromSource = true;
        VERIFY_CONTAINS(said(machine, wish), "only because you asked for it");

        // 1.15 has a function that glibc has had too since 2.30.
        wish = {.framework = {.name = "tensorflow", .version = {1, 15}}, .toolkit = {.version = {10, 2}}};
        machine.compilers.append({"gcc", {8}, "/usr/bin/g++-8"});
        QCOMPARE(stackFor(machine, wish).compilerFix.sysroot.text(), "2.28");
        wish.compiler.none = true;
        VERIFY_CONTAINS(said(machine, wish), "The build needs glibc 2.29 or older");
        QVERIFY(!advise(machine, wish).stack);
    }

    void aRunfileNeedsAPublishedChecksum()
    {
        const Machine machine = machineWith({card("1b06", "")}, {});
        const Runfile toolkit = testCatalog().cudaFacts({10, 1, 243}).runfiles.first();
        const Runfile driver = testCatalog().branchFacts(550)->runfile;
        const auto verdict = [&](const Runfile& file, const Version& version, const QString& checksum,
                                 bool force = false) {
            const Runfile own{version, file.url, checksum};
            const Wish wish = version.major() < 100 ? Wish{.toolkit = {.files = {own}}, .consent = {.force = force}}
                                                    : Wish{.driver = {.file = own}, .consent = {.force = force}};
            return (advise(machine, wish).stack ? "taken: " : "refused: ")
                   + captured("(does not match|knows no checksum)", said(machine, wish));
        };
        QCOMPARE(verdict(toolkit, {10, 1, 243}, toolkit.sha256), "taken: ");
        QCOMPARE(verdict(toolkit, {10, 1, 243}, "00"), "refused: does not match");
        QCOMPARE(verdict(toolkit, {10, 1, 243}, "00", true), "taken: does not match");
        QCOMPARE(verdict(driver, Version("550.163.01"), driver.sha256), "taken: ");
        QCOMPARE(verdict(driver, Version("550.163.01"), "00"), "refused: does not match");
        QCOMPARE(verdict(driver, Version("550.54.14"), "00"), "refused: knows no checksum");

        const Machine newer = machineWith({card("2684", "")}, {});
        QVERIFY(!advise(newer, {.toolkit = {.version = {13, 4, 2}, .route = Route::Runfile}}).stack);
        QVERIFY(!stackFor(newer, {.toolkit = {.route = Route::Runfile}}).cuda.runfiles.value(0).sha256.isEmpty());
        QCOMPARE(stackFor(machine, {.toolkit = {.version = {10, 2}}}).cuda.runfiles.size(), 1);
        QCOMPARE(stackFor(machine, {.toolkit = {.version = {10, 2}}, .consent = {.force = true}}).cuda.runfiles.size(),
                 3);
        for (const FrameworkBuild& build : testCatalog().frameworks)
            QVERIFY2(!build.sourceMinGpu || testCatalog().bazels[packagingOf(build).bazel.text()].sha256.size() == 64,
                     qPrintable(build.version.text()));
    }

    void oldTensorFlowsGetTheVeryLibrariesThatTheyLoad()
    {
        Machine machine = machineWith({card("1b06")});
        machine.toolkits = {{{11, 8, 0}, "/usr/local/cuda-11.8"}, {{10, 0, 130}, "/usr/local/cuda-10.0"}};
        machine.cudnns = {{{7, 4, 2}, "/usr/local/cuda-10.0/lib64/libcudnn.so.7", "/usr/local/cuda-10.0"}};
        const auto setFor = [&](const Version& version) {
            return titleOf(stackFor(machine, {.framework = {.name = "tensorflow", .version = version}}));
        };
        QCOMPARE(setFor({1, 7}), "TensorFlow 1.7.1 (gpu), CUDA 9.0.176, cuDNN 7.0.5");
        QCOMPARE(setFor({1, 14}), "TensorFlow 1.14.0 (gpu), CUDA 10.0.130, cuDNN 7.4.2");
        QCOMPARE(setFor({2, 0}), "TensorFlow 2.0.4 (gpu), CUDA 10.0.130, cuDNN 7.6.5");
        VERIFY_CONTAINS(setFor({2, 4}), "TensorFlow 2.4.4 (gpu), CUDA 11.0.3");
        VERIFY_CONTAINS(setFor({2, 5}), "TensorFlow 2.5.3 (gpu), CUDA 11.8.0");
    }

    void jaxChangesWithinASeries()
    {
        const auto factsFor = [](const Version& version) {
            return testCatalog().frameworkFacts("jax", version).first();
        };
        QVERIFY(!factsFor({0, 4, 38}).untested && factsFor({0, 4, 35}).untested);
        QVERIFY(!testCatalog().frameworkFacts("pytorch", {2, 9, 0}).first().untested);
        QCOMPARE(factsFor({0, 4, 27}).variant, "cuda12");
        QCOMPARE(factsFor({0, 4, 29}).cudnn.major(), 9);
        QVERIFY(!factsFor({0, 4, 14}).python.contains({3, 12}) && factsFor({0, 4, 20}).python.contains({3, 12}));
        QVERIFY(!factsFor({0, 7, 0}).python.contains({3, 14}) && factsFor({0, 7, 1}).python.contains({3, 14}));
        QVERIFY(packagingOf(factsFor({0, 4, 23})).pins.contains("scipy<1.13"));
        QVERIFY(!packagingOf(factsFor({0, 4, 24})).pins.contains("scipy<1.13"));
    }

    void condaForgeHasGpuListsOfItsOwn()
    {
        const auto fits = [](const QString& gpu, const QString& name, const Version& version) {
            const AvailableConda conda{{{12, 9, 1}}, {{{9, 10, 2}, {12}}}, {{version, {12, 9}, {9, 10}, {3, 12}}}};
            return recommend(machineWith({card(gpu)}), testCatalog(),
                             {.framework = {.name = name}, .toolkit = {.route = Route::Conda}}, {.conda = conda})
                .stack.has_value();
        };
        QVERIFY(fits("1b06", "pytorch", {2, 10, 0}));
        QVERIFY(fits("1b06", "jax", {0, 9, 2}));
        QVERIFY(!fits("13c0", "jax", {0, 9, 2}));
    }

    void cudnnHasAMinimumDriverOfItsOwn()
    {
        const Machine machine = machineWith({card("1b06")}, "450.51.06");
        QCOMPARE(stackFor(machine, {.toolkit = {.version = {11, 0}}, .addOns = {}}).driver.action, DriverAction::Keep);
        QCOMPARE(stackFor(machine, {.toolkit = {.version = {11, 0}}}).driver.action, DriverAction::Replace);
        VERIFY_CONTAINS(said(machine, {.toolkit = {.version = {11, 0}}}), "which needs 450.80.02");
    }
};

QTEST_GUILESS_MAIN(LivedInTest)
#include "lived_in_test.moc"
