#include "core/advice/recommendation.h"
#include "core/base/lists.h"
#include "core/machine/gpu_table.h"
#include "core/plan/packages/repositories.h"
#include "core/state/package_actions.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

namespace {

const Packages rolling101 = parsePackageList(R"(cuda 10.1.105-1
cuda-10-1 10.1.105-1
cuda-runtime-10-1 10.1.105-1
cuda-toolkit-10-1 10.1.105-1
cuda-nvcc-10-1 10.1.105-1
cuda-toolkit-10-0 10.0.130-1
cuda-nvcc-10-0 10.0.130-1
cuda-cublas-dev-10-0 10.0.130-1
cuda-drivers 418.39-1
nvidia-driver-418 418.39-0ubuntu1
libnvidia-compute-418 418.39-0ubuntu1
libxnvctrl0 418.39-0ubuntu1
libcudnn7 7.6.5.32-1+cuda10.1
libcudnn7-dev 7.6.5.32-1+cuda10.1
libcudnn9-cuda-12 9.10.2.21-1
cuda-repo-ubuntu1804 10.1.105-1
nvidia-machine-learning-repo-ubuntu1804 1.0.0-1
nvidia-container-toolkit 1.17.0-1
python3-pycuda 2017.1.1-2
python3-cudnn 1.0
barracuda-10-1 10.1.1
cudatext 1.200
nvidia-cg-toolkit 3.1.0013-2
)");

Machine ubuntu(const QString& codename, const QString& gpu = "10de:1e04")
{
    return {.gpus = {testCatalog().gpus.identify(gpu)},
            .system = {.distribution = {"ubuntu", {}, {}, codename}, .architecture = "x86_64"}};
}

Recommendation advice(const Machine& machine, Wish wish, const std::optional<AvailablePackages>& packages = {})
{
    wish.driver.none = true;
    return recommend(machine, testCatalog(), wish, {.packages = packages});
}

} // namespace

/// Toolkits and cuDNNs as packages, and the choice of a route.
class PackagesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachPartIsPickedByExactNames()
    {
        const auto sorted = [](QStringList names) {
            names.sort();
            return names.join(' ');
        };
        QCOMPARE(sorted(toolkitPackagesIn(rolling101, {10, 1, 105}, "/usr/local/cuda-10.1")),
                 "cuda cuda-10-1 cuda-nvcc-10-1 cuda-runtime-10-1 cuda-toolkit-10-1");
        QCOMPARE(sorted(toolkitPackagesIn(rolling101, {10, 0}, "/usr/local/cuda-10.0")),
                 "cuda-cublas-dev-10-0 cuda-nvcc-10-0 cuda-toolkit-10-0");
        QCOMPARE(sorted(toolkitPackagesIn(rolling101, {10, 0}, "/home/a/cuda-10.0")), "");
        QCOMPARE(sorted(cudnnPackagesIn(rolling101, {7, 6, 5})), "libcudnn7 libcudnn7-dev");
        QCOMPARE(packagedCudnnsIn(rolling101), QList<Version>({{7, 6, 5}, {9, 10, 2}}));
        QCOMPARE(sorted(driverPackagesIn(rolling101)), "cuda-drivers libnvidia-compute-418 nvidia-driver-418");
        QCOMPARE(sorted(rollingPackagesIn(rolling101)), "cuda");
        QCOMPARE(sorted(rollingPackagesIn({{"cuda", "13.0.2-1"}})), "");
        QCOMPARE(sorted(anchorsWithout(rolling101, {"cuda", "cuda-toolkit-10-1"})),
                 "cuda-drivers cuda-toolkit-10-0 nvidia-driver-418");
        QCOMPARE(sorted(anchorsWithout(rolling101, {"libcudnn7"})), "");

        const QStringList all = allCudaPackagesIn(rolling101) + driverPackagesIn(rolling101);
        QCOMPARE(
            sorted(filtered(rolling101.keys(), [&](const QString& name) { return !all.contains(name); })),
            "barracuda-10-1 cudatext libxnvctrl0 nvidia-cg-toolkit nvidia-container-toolkit python3-cudnn python3-pycuda");
    }

    void theCublasOfTwoToolkitsGoesWithTheLastOfThem()
    {
        Packages installed{
            {"cuda-license-10-1", "10.1.243-1"}, {"cuda-nvcc-10-1", "10.1.243-1"}, {"libcublas10", "10.2.1.243-1"}};
        QCOMPARE(toolkitPackagesIn(installed, {10, 1}, "/usr/local/cuda-10.1"), installed.keys());
        installed["cuda-nvcc-10-2"] = "10.2.89-1";
        QCOMPARE(toolkitPackagesIn(installed, {10, 1}, "/usr/local/cuda-10.1"), QStringList{"cuda-nvcc-10-1"});
    }

    void aPackageListReadsBackWhateverElseIsInIt()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 300; ++round) {
            const QString noise = randomText(random, 30).simplified();
            const QString version = QString("8.%1.%2").arg(random.bounded(10)).arg(random.bounded(10));
            const QString full = version + ".25-1+cuda11.8";
            const QList<PackagedAddOn> cudnns = parseCudnnPackages(noise + "\nlibcudnn8 " + full + '\n' + noise);
            QCOMPARE(mapped(cudnns, &PackagedAddOn::version), {Version(version)});
            QCOMPARE(cudnns.first().packageVersion, full);
            QCOMPARE(parseDpkgStatus("Package: a\nStatus: hold ok half-configured\nDescription: " + noise
                                     + "\nVersion: " + full
                                     + "\n\nPackage: b\nStatus: deinstall ok config-files\nVersion: 1\n"),
                     Packages({{"a", full}}));
        }
        QCOMPARE(
            parseCudnnPackages("libcudnn9-cuda-12 9.10.2.21-1\nlibcudnn9-headers-cuda-12 9.10.2.21-1").first().packages,
            QStringList({"libcudnn9-cuda-12", "libcudnn9-dev-cuda-12", "libcudnn9-headers-cuda-12"}));
        QCOMPARE(releaseOfToolkitPackage("11.8.89~11.8.0-5~deb12u1").text(), "11.8.0");
        QCOMPARE(releaseOfToolkitPackage("10.0.130-1").text(), "10.0.130");
    }

    void aVersionThatTheRepositoryLacksTakesAnotherRouteAndSaysSo_data()
    {
        QTest::addColumn<QString>("cuda");
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("words");
        QTest::newRow("there") << "12.6"
                               << "packages"
                               << "cuda-toolkit-12-6";
        QTest::newRow("archives") << "12.4"
                                  << "archives"
                                  << "in any repository for this release";
        QTest::newRow("runfile") << "10.1"
                                 << "runfile"
                                 << "in any repository for this release";
    }

    void aVersionThatTheRepositoryLacksTakesAnotherRouteAndSaysSo()
    {
        QFETCH(QString, cuda);
        QFETCH(QString, route);
        QFETCH(QString, words);
        const Recommendation found =
            advice(ubuntu("noble"), {.toolkit = {.version = Version(cuda), .route = Route::Packages}});
        QCOMPARE(nameOf(found.stack.value().route), route);
        VERIFY_CONTAINS(found.reasons.join(' '), words);
    }

    void debiansOwnToolkitIsTakenWhenItFits()
    {
        const AvailablePackages packages{{{{13, 0, 2}, "cuda-toolkit-13-0"}, {{11, 8, 0}, debianToolkitPackage}}};
        const Wish wish{.toolkit = {.route = Route::Packages}};
        QCOMPARE(advice(ubuntu("noble"), wish, packages).stack.value().toolkitPackage, "cuda-toolkit-13-0");
        QCOMPARE(advice(ubuntu("noble", "10de:1b06"), wish, packages).stack.value().home, debianToolkitHome);
        QCOMPARE(advice(ubuntu("noble", "10de:1b06"), {}, packages).stack.value().route, Route::Archives);
    }

    void nvidiasRepositoryIsNotAddedTwice()
    {
        PackageSystem system{.os = ubuntu("noble").system,
                             .family = testCatalog().families.first(),
                             .release = testCatalog().factsAbout(ubuntu("noble").system)};
        QVERIFY(toolkitRepositories(system, {}).keyring);
        system.aptSources = parseAptSources(
            "deb [signed-by=/etc/own.gpg] https://127.0.0.1/compute/cuda/repos/ubuntu2404/x86_64/ /", "a.list");
        QVERIFY(toolkitRepositories(system, {}).files.isEmpty());
    }

    void anUpgradeNeverGoesDownAndAlwaysFits()
    {
        QRandomGenerator random(8);
        const QList<Gpu> gpus = mapped(testCatalog().gpus.kinds, [](const GpuTable::Kind& kind) {
            return testCatalog().gpus.identify("10de:" + kind.names.lastKey());
        });
        const Catalog& catalog = testCatalog();
        for (int round = 0; round < 60; ++round) {
            Machine machine = ubuntu("noble");
            machine.gpus = {gpus[random.bounded(int(gpus.size()))]};
            const Version present = catalog.cuda[random.bounded(int(catalog.cuda.size()))].version;
            machine.toolkits = {{present, "/usr/local/cuda-" + present.series().text(), true}};
            if (const std::optional<Stack> stack = advice(machine, {.addOns = {}, .isUpgrade = true}).stack) {
                QVERIFY(stack->cuda.version >= present);
                QCOMPARE(stack->keepsToolkit, stack->cuda.version == present);
                QCOMPARE(stack->keepsToolkit, stack->home == machine.toolkits.first().home);
                QVERIFY(bestTarget(stack->cuda.targets, machine.gpus.first().capability));
            }
        }
    }

    void aDriverGoesUpOrToTheBranchThatIsNamed()
    {
        Machine machine = ubuntu("noble");
        machine.driver = {{570, 86}, {}, KernelModule::Open};
        machine.toolkits = {{{12, 8}, "/usr/local/cuda-12.8"}};
        const auto adviceFor = [&](int branch) {
            return recommend(machine, testCatalog(), {.driver = {.only = true, .branch = branch}, .isUpgrade = true});
        };
        QCOMPARE(adviceFor(0).stack.value().driver.branch, 595);
        QCOMPARE(adviceFor(570).stack.value().driver.action, DriverAction::Keep);
        QCOMPARE(adviceFor(470).stack.value().driver.branch, 470);
        VERIFY_CONTAINS(adviceFor(470).warnings.join(' '),
                        "CUDA 12.8 in /usr/local/cuda-12.8 will not run on driver 470");
        VERIFY_CONTAINS(adviceFor(391).reasons.join(' '), "No driver of branch 391");
    }
};

QTEST_GUILESS_MAIN(PackagesTest)
#include "packages_test.moc"
