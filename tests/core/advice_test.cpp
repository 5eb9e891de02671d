#include "core/advice/describe.h"
#include "core/advice/drivers.h"
#include "core/base/lists.h"
#include "core/machine/gpu_table.h"
#include "tests/support/sandbox.h"
#include <QJsonArray>
#include <QtConcurrentMap>

using namespace cw;
using namespace cw::test;

namespace {

const QString pascal = "10de:1b06";
const QString ada = "10de:2684";
const QString blackwell = "10de:2b85";

Machine machineWith(const QStringList& gpus, const QString& driver = {})
{
    Machine machine{.gpus = mapped(gpus, [](const QString& id) { return testCatalog().gpus.identify(id); }),
                    .system = {.kernel = "6.8.0", .architecture = "x86_64", .glibc = {2, 35}},
                    .compilers = {{"gcc", {11}, "/usr/bin/g++", true}},
                    .pythons = {{"python", {3, 12}, "/usr/bin/python3", true}}};
    if (!driver.isEmpty())
        machine.driver = Driver{Version(driver), Version(driver)};
    return machine;
}

Recommendation advise(const Machine& machine, const Wish& wish = {})
{
    return recommend(machine, testCatalog(), wish);
}

Stack stackFor(const Machine& machine, const Wish& wish = {})
{
    return advise(machine, wish).stack.value_or(Stack());
}

QString sentencesOf(const Recommendation& advice)
{
    return (advice.reasons + advice.warnings).join('\n');
}

template <typename T>
T anyOf(QRandomGenerator& random, const QList<T>& items)
{
    return items[random.bounded(int(items.size()))];
}

std::pair<Machine, Wish> randomCase(QRandomGenerator& random)
{
    const Catalog& catalog = testCatalog();
    Machine machine =
        machineWith({}, anyOf<QString>(random, {"", "", "390.157", "470.256.02", "535.183.01", "580.95.05"}));
    for (int count = anyOf<int>(random, {0, 1, 1, 1, 2}); count > 0; --count)
        machine.gpus << anyOf(random, mapped(testCatalog().gpus.kinds, [](const GpuTable::Kind& kind) {
                                  return testCatalog().gpus.identify("10de:" + kind.names.lastKey());
                              }));
    machine.system.wsl = anyOf<int>(random, {0, 0, 0, 2});
    machine.system.container = random.bounded(6) == 0;
    Wish wish{.framework = {.name = anyOf(random, catalog.frameworkNames() + QStringList{"", "", ""})}};
    if (random.bounded(3) == 0)
        wish.toolkit.version = anyOf(random, catalog.cuda).version.first(random.bounded(1, 4));
    if (random.bounded(4) == 0)
        wish.versionOf(cudnnName) = anyOf(random, catalog.addOnBuilds[cudnnName]).version.first(random.bounded(1, 4));
    return {machine, wish};
}

/// The first limit of the catalog that the set for `wish` breaks, judged from the catalog's own rows.
QString brokenLimit(const Stack& stack, const Machine& machine, const Wish& wish)
{
    const Catalog& catalog = testCatalog();
    const Gpu& gpu = machine.gpus.first();
    const FrameworkChoice choice = stack.framework.value_or(FrameworkChoice());
    const FrameworkBuild* build = findIn(catalog.frameworks, [&](const FrameworkBuild& any) {
        return any.name == wish.framework.name && any.version == wish.framework.version
               && any.variant == choice.build.variant;
    });
    if (!build || choice.build.version != build->version)
        return "release";
    const auto hasCode = [&](const QList<ComputeCapability>& targets) {
        return std::ranges::any_of(targets, [&](const ComputeCapability& target) {
            return target.major == gpu.capability.major && target.minor <= gpu.capability.minor;
        });
    };
    const bool hasBinaries = gpu.capability >= build->minGpu && (build->binaries.isEmpty() || hasCode(build->binaries));
    const DriverChoice& driver = stack.driver;
    const Version& cuda = stack.cuda.version;
    const Version driverVersion =
        driver.changes() ? Version{driver.branch, 999} : machine.driver.value_or(Driver()).version;
    const AddOnBuild cudnn = stack.addOns.value(0);
    const QList<std::pair<QString, bool>> limits{
        {"CUDA on the GPU", hasCode(catalog.cudaFacts(cuda).targets)},
        {"driver for CUDA", driverVersion >= catalog.cudaFacts(cuda).leastDriver.onLinux},
        {"driver on the GPU",
         driver.branch >= gpu.firstBranch && (gpu.lastBranch == 0 || driver.branch <= gpu.lastBranch)},
        {"module", !driver.changes() || !gpu.module || driver.module == gpu.module},
        {"wheel on the GPU", choice.fromSource || hasBinaries || (build->ptx && build->ptx <= gpu.capability)},
        {"source on the GPU",
         !choice.fromSource
             || (build->sourceMinGpu && gpu.capability >= build->sourceMinGpu && hasCode(choice.targets))},
        {"framework's CUDA",
         choice.fromSource ? cuda.major() == build->cuda.major() && cuda >= build->cuda : build->cuda.covers(cuda)},
        {"toolkit", stack.hasToolkit() == (choice.fromSource || !build->bringsCuda)},
        {"Python", build->python.contains(choice.python)},
        {"framework's cuDNN",
         !build->cudnn || (cudnn.version >= build->cudnn && cudnn.version.major() == build->cudnn.major())},
        {"fixed cuDNN", choice.fromSource || !build->cudnnFixed || build->cudnn.covers(cudnn.version)},
        {"cuDNN's CUDA", cudnn.cuda.covers(cuda)},
        {"cuDNN on the GPU",
         !stack.cudnn()
             || (Version(gpu.capability.text()) >= cudnn.gpus.min && gpu.capability.major <= cudnn.gpus.max.major())},
    };
    const auto* broken = findIn(limits, [](const auto& limit) { return !limit.second; });
    return broken ? broken->first : QString();
}

QList<Wish> everyRelease(FrameworkBuild::Kind kind = FrameworkBuild::Kind::Framework)
{
    QList<Wish> wishes;
    for (const FrameworkBuild& build : testCatalog().frameworks) {
        if (build.kind == kind && (wishes.isEmpty() || wishes.last().framework.version != build.version))
            wishes.append({.framework = {.name = build.name, .version = build.version}});
    }
    return wishes;
}

} // namespace

class AdviceTest : public QObject
{
    Q_OBJECT

private slots:
    void anOldGpuGetsTheLastOfEverythingThatRunsIt()
    {
        const Recommendation advice = advise(machineWith({pascal}));
        const Stack stack = advice.stack.value_or(Stack());
        QCOMPARE(stack.cuda.version.series().text(), "12.9");
        QCOMPARE(stack.addOns.value(0).version.text(), "9.10.2");
        QCOMPARE(stack.driver.branch, 580);
        QVERIFY(stack.driver.module == KernelModule::Proprietary);
        VERIFY_CONTAINS(sentencesOf(advice), "the newest that can compile for the GeForce GTX 1080 Ti (Pascal)");
    }

    void aRefusalNamesTheClashAndTheNearestSet()
    {
        const Recommendation advice = advise(machineWith({pascal}), {.toolkit = {.version = {13}}});
        QVERIFY(!advice.stack);
        VERIFY_CONTAINS(sentencesOf(advice),
                        "cannot compile for the GeForce GTX 1080 Ti (Pascal). The newest that can is 12.9.");
        QCOMPARE(advice.nearestWish.toolkit.version.text(), "12.9");
    }

    void forceAcceptsAnUnfitSetWithAWarning()
    {
        const Recommendation advice =
            advise(machineWith({pascal}), {.toolkit = {.version = {13, 0}}, .consent = {.force = true}});
        QVERIFY(advice.stack);
        VERIFY_CONTAINS(advice.warnings.join('\n'), "cannot compile");
        QVERIFY(!advise(machineWith({ada}), {.toolkit = {.version = {99}}, .consent = {.force = true}}).stack);

        const Availability served{AvailableReleases{{{cudnnName, {{9, 19, 0}}}}}};
        const Recommendation fromMirror =
            recommend(machineWith({pascal}), testCatalog(),
                      {.toolkit = {.version = {13, 0}}, .consent = {.force = true}}, served);
        QCOMPARE(fromMirror.stack.value().cudnn()->version.text(), "9.19.0");
    }

    void aWorkingDriverAndToolkitStay()
    {
        Machine machine = machineWith({ada}, "550.127.05");
        QCOMPARE(stackFor(machine).driver.action, DriverAction::Keep);
        QCOMPARE(stackFor(machine).cuda.version.series().text(), "12.4");
        QCOMPARE(stackFor(machine, {.toolkit = {.version = {13, 0}}}).driver.action, DriverAction::Replace);

        machine.toolkits = {{{12, 2, 2}, "/usr/local/cuda-12.2", true}};
        QVERIFY(stackFor(machine).keepsToolkit && stackFor(machine).adds(cudnnName));
    }

    void twoGpusThatNoDriverRunsAreOfferedOneAtATime()
    {
        const Recommendation advice = advise(machineWith({pascal, blackwell}));
        VERIFY_CONTAINS(sentencesOf(advice), "No driver supports both GPUs");
        QCOMPARE(advice.nearestWish.gpus, QStringList{blackwell});
        QCOMPARE(obstaclesOn(machineWith({pascal, blackwell}), testCatalog()), advice.reasons);
    }

    void wheelsThatBringCudaNeedNoToolkit()
    {
        const Recommendation advice = advise(machineWith({ada}), {.framework = {.name = "pytorch"}});
        VERIFY_CONTAINS(sentencesOf(advice), "No CUDA Toolkit is needed");
        const Stack old = stackFor(machineWith({pascal}), {.framework = {.name = "tensorflow", .version = {1, 13}}});
        QCOMPARE(old.home, "/usr/local/cuda-10.0");
    }

    void wsl1IsRefusedUnlessTheDriverIsLeftOut()
    {
        Machine machine = machineWith({});
        machine.system.wsl = 1;
        VERIFY_CONTAINS(sentencesOf(advise(machine)), "wsl --set-version");
        QVERIFY(advise(machine, {.driver = {.none = true}}).stack);
    }

    void whatCanBeWorkedAroundIsOnlyAWarning()
    {
        Machine machine = machineWith({"10de:7fff"});
        machine.compilers = {{"gcc", {99}, "/usr/bin/g++", true}, {"gcc", {12}, "/usr/bin/g++-12"}};
        const Recommendation advice = advise(machine);
        QCOMPARE(advice.warnings.size(), 1);
        VERIFY_CONTAINS(advice.warnings.first(), "10de:7fff is not in the catalog");
        VERIFY_CONTAINS(advice.workarounds.join(' '), "nvcc will use /usr/bin/g++-12");
        QCOMPARE(toJson(advice)["warnings"].toArray().size(), 2);
    }

    void aServersNewerSeriesIsOfferedButNotChosen()
    {
        const Availability served{AvailableReleases{{{cudaName, {{13, 9, 0}, {13, 0, 9}}}}}};
        const auto chosen = [&](const Wish& wish) {
            return recommend(machineWith({ada}), testCatalog(), wish, served);
        };
        QCOMPARE(chosen({}).stack.value_or(Stack()).cuda.version.text(), "13.0.9");
        VERIFY_CONTAINS(sentencesOf(chosen({.toolkit = {.version = {13, 9}}})), "CUDA 13.9.0 is untested");
        VERIFY_CONTAINS(sentencesOf(chosen({.toolkit = {.version = {12, 9}}})),
                        "The server has no compatible CUDA 12.9.");
    }

    void theCatalogSpansWhatIsPromised()
    {
        const Catalog& catalog = testCatalog();
        QCOMPARE(catalog.cuda.last().version.series().text(), "8.0");
        QCOMPARE(catalog.cuda.first().version.series().text(), "13.5");
        QVERIFY(std::ranges::is_sorted(catalog.cuda, std::greater(), &CudaRelease::version));
        QVERIFY(std::ranges::is_sorted(catalog.addOnBuilds[cudnnName], std::greater(), &AddOnBuild::version));
        for (const CudaRelease& release : catalog.cuda)
            QVERIFY2(release.fullDriver.onLinux >= release.leastDriver.onLinux && !release.targets.isEmpty(),
                     qPrintable(release.version.text()));
        for (const AddOnBuild& build : catalog.addOnBuilds[cudnnName])
            QVERIFY2(build.file.isEmpty() == build.checksums.isEmpty(), qPrintable(build.file));
    }

    void anAlternativeIsEnabledExactlyWhenItFits()
    {
        const Machine machine = machineWith({pascal});
        for (const Alternative& alternative : alternatives(machine, testCatalog(), {}, cudaName))
            QCOMPARE(alternative.objection.isEmpty(),
                     advise(machine, {.toolkit = {.version = alternative.version}}).stack.has_value());
    }

    void tensorFlowIsBuiltOnlyWhereNoWheelFitsAndABuildCan()
    {
        const Wish old{.framework = {.name = "tensorflow", .version = {1, 5}}};
        const auto variantFor = [](const Machine& machine, const Wish& wish) {
            return stackFor(machine, wish).framework.value_or(FrameworkChoice()).variant();
        };
        Wish onOtherCuda = old;
        onOtherCuda.toolkit.version = {9, 2};
        QCOMPARE(variantFor(machineWith({pascal}), old), "gpu");
        QCOMPARE(variantFor(machineWith({pascal}), onOtherCuda), "source");
        VERIFY_CONTAINS(sentencesOf(advise(machineWith({pascal}), onOtherCuda)), "takes hours");
        QCOMPARE(variantFor(machineWith({"10de:1180"}), old), "source");
        QVERIFY(!advise(machineWith({ada}), old).stack);
        VERIFY_CONTAINS(sentencesOf(advise(machineWith({ada}), old)), "NVIDIA's TensorFlow container, or the CPU");
    }

    void everyFrameworkOnEveryGpuAndDriverKeepsEveryLimit()
    {
        const QStringList drivers =
            mapped(testCatalog().drivers, [](const DriverBranch& branch) { return branch.newest.text(); }) << "";
        QList<Machine> machines;
        QMap<QString, QList<Gpu>> architectures;
        for (const Gpu& gpu : mapped(testCatalog().gpus.kinds, [](const GpuTable::Kind& kind) {
                 return testCatalog().gpus.identify("10de:" + kind.names.lastKey());
             }))
            architectures[gpu.architecture] << gpu;
        // The kinds of one architecture take turns.
        for (const QList<Gpu>& kinds : std::as_const(architectures)) {
            for (const QString& driver : drivers) {
                machines << machineWith({}, driver);
                machines.last().gpus = {kinds[machines.size() % kinds.size()]};
            }
        }
        std::atomic<int> answered = 0;
        const auto faultsOn = [&](const Machine& machine) {
            QStringList faults;
            for (const Wish& wish : everyRelease()) {
                const Recommendation advice = recommendAsWished(machine, testCatalog(), wish);
                const QString broken = advice.stack ? brokenLimit(*advice.stack, machine, wish) : QString();
                answered += advice.stack.has_value();
                if (!broken.isEmpty() || advice.reasons.value(0).isEmpty() || sentencesOf(advice).contains('%'))
                    faults << QStringList{broken, machine.gpus.first().name,
                                          machine.driver.value_or(Driver()).version.text(), sentencesOf(advice)}
                                  .join(" | ");
            }
            return faults.join('\n');
        };
        QCOMPARE(filtered(QtConcurrent::blockingMapped(machines, faultsOn), std::not_fn(&QString::isEmpty)).value(0),
                 "");
        qInfo("%d of %d cases have a set.", answered.load(), int(machines.size() * everyRelease().size()));
        QVERIFY(answered > machines.size() * everyRelease().size() / 4);
    }

    void everyApplicationFitsItsGpuAndWhatItRunsOn()
    {
        int answered = 0;
        for (const QString gpu : {"10de:1b06", "10de:1db4", "10de:2204", "10de:2b85"}) {
            const Machine machine = machineWith({gpu}, {});
            for (const Wish& wish : everyRelease(FrameworkBuild::Kind::Application)) {
                const Recommendation advice = recommendAsWished(machine, testCatalog(), wish);
                const QByteArray context = sentencesOf(advice).toUtf8();
                QVERIFY2(!advice.reasons.isEmpty() && !context.contains('%'), context);
                if (!advice.stack)
                    continue;
                ++answered;
                const Stack& stack = *advice.stack;
                QCOMPARE(stack.lead().version, wish.framework.version);
                QVERIFY2(stack.hasToolkit() || !stack.needsNvcc(), context);
                for (const FrameworkBuild& build : stack.builds()) {
                    QVERIFY2(build.minGpu <= machine.gpus.first().capability, context);
                    QVERIFY2(build.cuda.major() == stack.cuda.version.major(), context);
                    QVERIFY2(build.host.isEmpty() || build.hostVersions.contains(stack.framework->build.version),
                             context);
                    QVERIFY2(!stack.framework || build.python.contains(stack.framework->python), context);
                }
            }
        }
        QVERIFY(answered > 100);
    }

    void everyAnswerKeepsEveryLimit()
    {
        QRandomGenerator random(5);
        int answered = 0;
        for (int round = 0; round < 200; ++round) {
            const auto [machine, wish] = randomCase(random);
            const Recommendation advice = advise(machine, wish);
            const QByteArray context = QByteArray::number(round) + ": " + sentencesOf(advice).toUtf8();
            QVERIFY2(!advice.reasons.isEmpty() && !advice.reasons.contains("") && !context.contains('%'), context);
            if (advice.nearest)
                QCOMPARE(titleOf(stackFor(machine, advice.nearestWish)), titleOf(*advice.nearest));
            if (!advice.stack)
                continue;

            ++answered;
            const Stack& stack = *advice.stack;
            const DriverChoice& driver = stack.driver;
            const bool mayTouchDriver = machine.system.wsl == 0 && !machine.system.container && !machine.gpus.isEmpty();
            QVERIFY2(mayTouchDriver == (driver.action != DriverAction::None), context);
            QVERIFY2(!mayTouchDriver || driver.branch >= stack.cuda.leastDriver.onLinux.major(), context);
            QVERIFY2(wish.toolkit.version.first(stack.hasToolkit() ? 3 : 2).covers(stack.cuda.version), context);
            QVERIFY2(!stack.cudnn()
                         || (wish.addOnVersion(cudnnName).covers(stack.cudnn()->version)
                             && stack.cudnn()->cuda.covers(stack.cuda.version)),
                     context);
            for (const Gpu& gpu : advice.gpus) {
                QVERIFY2(bool(bestTarget(stack.cuda.targets, gpu.capability)), context);
                QVERIFY2(!stack.cudnn() || stack.cudnn()->runsOn(gpu.capability), context);
                QVERIFY2(!mayTouchDriver || whyDriverFails({{driver.branch}, {}, driver.module}, {gpu}).isEmpty(),
                         context);
            }
        }
        QVERIFY(answered > 50);
    }
};

QTEST_GUILESS_MAIN(AdviceTest)
#include "advice_test.moc"
