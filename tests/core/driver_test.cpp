#include "core/actions/autostart.h"
#include "core/advice/recommendation.h"
#include "core/base/lists.h"
#include "core/machine/gpu_table.h"
#include "core/plan/driver/recipe.h"
#include "core/run/script.h"
#include "tests/support/mirror_folder.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

namespace {

const Distribution noble{"ubuntu", {"debian"}, "24.04", "noble"};
const Distribution bookworm{"debian", {}, "12", "bookworm"};
const Distribution rocky{"rocky", {"rhel", "fedora"}, "9.6"};

QString choiceFor(const Distribution& distribution, const QString& gpu, const Wish& wish = {})
{
    const Machine machine{.gpus = {testCatalog().gpus.identify(gpu)},
                          .system = {.distribution = distribution, .architecture = "x86_64"}};
    const Recommendation advice = recommend(machine, testCatalog(), wish);
    if (!advice.stack)
        return advice.reasons.first();
    const DriverChoice& driver = advice.stack->driver;
    return QString("%1 %2 %3")
        .arg(nameOf(driver.route), QString::number(driver.branch), nameOf(driver.module.value_or(KernelModule::Open)));
}

PackageSystem systemOf(const Distribution& distribution, const QString& kernel = {})
{
    return {.os = {.distribution = distribution, .kernel = kernel},
            .family = testCatalog().familyOf(distribution),
            .release = testCatalog().factsAbout({distribution})};
}

QString sourcesText(const QList<AptSource>& sources)
{
    return mapped(sources,
                  [](const AptSource& s) {
                      return QStringList{s.uri, s.suite, s.components.join(','), s.signedBy}.join('|');
                  })
        .join('\n');
}

/// The commands that the real program plans for an Ubuntu 24.04 in a folder, with these files and `arguments`.
QString plannedFor(const QMap<QString, QByteArray>& files, const QStringList& arguments = {})
{
    const Sandbox root;
    root.write("etc/os-release", "ID=ubuntu\nVERSION_CODENAME=noble\n");
    root.write("proc/sys/kernel/osrelease", "6.8.0-64-generic\n");
    root.write("usr/bin/systemctl");
    for (const auto& [name, content] : files.asKeyValueRange())
        root.write(name, content);
    const ProcessResult result = runWizard(QStringList{"plan", "--driver", "--json", "--gpu", "10de:2330", "--root",
                                                       root.path(), "--mirror", smallMirror()}
                                           + arguments);
    QString commands = result.errors;
    for (const QJsonValue step : jsonOf(result)["steps"].toArray())
        commands += step["argv"].toVariant().toStringList().join(' ') + '\n';
    return commands;
}

} // namespace

class DriverTest : public QObject
{
    Q_OBJECT

private slots:
    void theDistributionComesFirstAndTheRunfileLast()
    {
        QCOMPARE(choiceFor(noble, "10de:2b85"), "distro 595 open");
        QCOMPARE(choiceFor(noble, "10de:1b06"), "distro 580 proprietary");
        QCOMPARE(choiceFor(bookworm, "10de:2684"), "distro 535 proprietary");
        QCOMPARE(choiceFor(bookworm, "10de:2b85"), "nvidia 620 open");
        QCOMPARE(choiceFor(bookworm, "10de:2684", {.toolkit = {.version = {13, 0}}}), "nvidia 620 open");
        QCOMPARE(choiceFor(rocky, "10de:1b06"), "nvidia 580 proprietary");
        QCOMPARE(choiceFor({"slackware"}, "10de:2684"), "runfile 620 open");
        QCOMPARE(choiceFor(noble, "10de:2684", {.driver = {.route = DriverRoute::Runfile}}), "runfile 620 open");
        VERIFY_CONTAINS(choiceFor(bookworm, "10de:2b85", {.driver = {.route = DriverRoute::Distro}}),
                        "That installation method offers no driver");
    }

    void ubuntuHasDriver470OnlyForServers()
    {
        QCOMPARE(choiceFor(noble, "10de:1187"), "distro 470 proprietary");
        const QList<DriverPackages> ways = packagesFor({DriverRoute::Distro, 470}, systemOf(noble, "6.8.0-64-generic"));
        QVERIFY(!ways.isEmpty());
        for (const DriverPackages& way : ways)
            VERIFY_CONTAINS(way.names().first(), "470-server");
    }

    void amazonLinuxGetsTheExtraModulesOfItsKernel()
    {
        const Distribution amazon{"amzn", {"fedora"}, "2023"};
        QCOMPARE(choiceFor(amazon, "10de:2237"), "nvidia 620 open");
        const auto namesFor = [&](const QString& kernel) {
            return packagesFor({DriverRoute::Nvidia, 580}, systemOf(amazon, kernel + ".amzn2023.x86_64"))
                .first()
                .names();
        };
        QVERIFY(namesFor("6.1.141-155.222").contains("kernel-modules-extra"));
        QVERIFY(namesFor("6.12.31-35.92").contains("kernel6.12-modules-extra"));
    }

    void ubuntuTriesSignedModulesForEachLineOfKernels()
    {
        PackageSystem system = systemOf(noble, "6.14.0-27-generic");
        system.installed = {{"linux-image-6.14.0-27-generic", ""}, {"linux-image-generic-hwe-24.04", ""}};
        const QList<DriverPackages> ways = packagesFor({DriverRoute::Distro, 580}, system);
        QVERIFY(ways[0].isSigned && !ways[1].isSigned);
        QCOMPARE(ways[0].names(),
                 QStringList({"nvidia-driver-580-open", "linux-modules-nvidia-580-open-generic-hwe-24.04",
                              "linux-image-generic-hwe-24.04"}));
        QCOMPARE(ways[1].wherePresent,
                 QStringList({"linux-headers-generic-hwe-24.04", "linux-headers-6.14.0-27-generic"}));
    }

    void bothFormatsOfSourcesReadAsPeopleSaveThem()
    {
        const QString expected = "http://h/debian|bookworm|main,contrib|/k.gpg";
        QCOMPARE(
            sourcesText(parseAptSources(
                "#deb http://x a b\r\n deb\t[arch=amd64 signed-by=/k.gpg]  http://h/debian bookworm main contrib # why\r\ndeb-src http://x a b",
                "a.list")),
            expected);
        QCOMPARE(
            sourcesText(parseAptSources(
                "types: deb-src deb\r\n# why\r\nURIs:http://h/debian\r\nSuites: bookworm\r\nComponents: main\r\n contrib\r\nSigned-by: /k.gpg\r\n\r\n"
                "Types: deb\nURIs: http://x\nSuites: a\nEnabled: No\n",
                "a.sources")),
            expected);
        QRandomGenerator random(9);
        for (int round = 0; round < 2000; ++round) {
            const bool isDeb822 = round % 2;
            for (const AptSource& source :
                 parseAptSources((isDeb822 ? "Types: deb\nSuites: a\nURIs:" : "deb ") + randomText(random, 30),
                                 isDeb822 ? "a.sources" : "a.list"))
                QVERIFY(!source.uri.isEmpty()
                        && !(source.uri + source.suite + source.components.join("") + source.signedBy)
                                .contains(QRegularExpression(R"(\s)")));
        }
    }

    void onlyDebiansOwnSourcesGetTheirMissingComponents()
    {
        PackageSystem system = systemOf(bookworm);
        system.aptSources = {{"http://h/debian",
                              "bookworm",
                              {"main", "non-free-firmware"},
                              "/usr/share/keyrings/debian-archive-keyring.gpg"},
                             {"http://other/linux/debian", "bookworm", {"main"}, "/etc/apt/keyrings/other.gpg"}};
        const QList<AptSource> added = parseAptSources(
            repositoriesFor({DriverRoute::Distro, 535}, system, {}).files.first().join('\n'), "a.sources");
        QCOMPARE(sourcesText(added),
                 "http://h/debian|bookworm|contrib,non-free|/usr/share/keyrings/debian-archive-keyring.gpg");
        system.aptSources += added;
        QVERIFY(repositoriesFor({DriverRoute::Distro, 535}, system, {}).files.isEmpty());
    }

    void nvidiasRepositoryIsNotAddedTwice()
    {
        PackageSystem system = systemOf(noble);
        QCOMPARE(repositoriesFor({DriverRoute::Nvidia, 595}, system, {})
                     .keyring.value_or(Download())
                     .checksums.value(0)
                     .left(8),
                 "d2a6b11c");
        system.aptSources = {{"https://h/compute/cuda/repos/ubuntu2404/x86_64/", "/"}};
        QCOMPARE(repositoriesFor({DriverRoute::Nvidia, 595}, system, {}).files.keys(),
                 QStringList{"/etc/apt/preferences.d/cuda-wizard-driver"});
    }

    void dnfIsKeptFromEveryLaterBranch()
    {
        const QStringList lines = repositoriesFor({DriverRoute::Nvidia, 580}, systemOf(rocky), {})
                                      .files["/etc/yum.repos.d/cuda-wizard-nvidia.repo"];
        const QStringList globs = lines.last().section('=', 1).split(',');
        for (int branch = 390; branch < 999; ++branch)
            QCOMPARE(QDir::match(globs, QString("nvidia-open-%1.95.05").arg(branch)), branch > 580);
    }

    void onlyADriversPackagesMayBeRemoved()
    {
        for (const QString name : {"nvidia-driver-535", "libnvidia-gl-535:i386", "linux-modules-nvidia-535-generic",
                                   "cuda-drivers-535", "libcuda1"})
            VERIFY_OK(checkRemovals({{"remove", name}}));
        for (const QString name : {"ubuntu-desktop", "network-manager", "linux-image-6.8.0-1013-nvidia",
                                   "nvidia-container-toolkit", "nvidia-gpu-firmware", "ubuntu-drivers-common"})
            VERIFY_CONTAINS(failureOf(checkRemovals({{"add", "x"}, {"remove", name}})), name);
        const QMap<QString, QString> installed{{"nvidia-utils-535", "535.1-0"},
                                               {"nvidia-driver", "3:535.1"},
                                               {"nvidia-prime", "0.8"},
                                               {"nvidia-settings", "510.47"}};
        QCOMPARE(leftOfOldDriver(installed, 580, {{"change", "nvidia-driver"}}), QStringList{"nvidia-utils-535"});
    }

    void aDriverAndPyTorchFitOnAPage()
    {
        const Sandbox root;
        root.write("etc/os-release", "ID=ubuntu\nVERSION_CODENAME=noble\n");
        root.write("proc/sys/kernel/osrelease", "6.8.0-64-generic\n");
        for (const char* program : {"bin/systemctl", "bin/python3.12", "sbin/update-initramfs"})
            root.write(QString("usr/") + program);
        QStringList arguments{"plan", "--for", "pytorch", "--gpu", "10de:2684", "--root", root.path()};
        arguments << "--mirror" << smallMirror();
        const QString shown = runWizard(arguments).output;
        QVERIFY2(shown.count('\n') <= 70, qPrintable(shown));
        VERIFY_CONTAINS(
            shown,
            QRegularExpression(
                R"((?s)A restart is needed afterwards.*1\. Install driver.*\$ sudo update-initramfs.*2\. .*PyTorch)"));
        QVERIFY(!shown.contains("functions.sh"));
        VERIFY_CONTAINS(runWizard(arguments << "--verbose").output, QRegularExpression("undo: .*functions.sh restore"));
    }

    void aMirrorsPasswordIsOnlyInTheLogin()
    {
        const Mirror mirror = *Mirror::at("http://me:s3cret@127.0.0.1:9/nvidia");
        for (const Distribution& distribution : {noble, rocky, Distribution{"opensuse-leap", {"suse"}, "16.0"}}) {
            const Repositories added = repositoriesFor({DriverRoute::Nvidia, 580}, systemOf(distribution), mirror);
            QCOMPARE(added.login.value_or(Login()).password, "s3cret");
            QCOMPARE(added.login.value_or(Login()).lines.filter("s3cret"), QStringList());
            for (const QStringList& lines : added.files)
                QCOMPARE(lines.filter("s3cret"), QStringList());
        }
    }

    void hardwareAddsItsSteps()
    {
        const QString device = "sys/bus/pci/devices/0000:05:00.0/";
        QVERIFY(!plannedFor({}).contains(QRegularExpression("fabric|prime|xorg|mokutil")));
        const QString server = plannedFor({{device + "vendor", "0x10de"}, {device + "class", "0x068000"}});
        VERIFY_CONTAINS(server, "nvidia-driver-595-server-open nvidia-fabricmanager-595");
        VERIFY_CONTAINS(server, "systemctl enable nvidia-fabricmanager");
        VERIFY_CONTAINS(plannedFor({{device + "vendor", "0x8086"}, {device + "boot_vga", "1"}}),
                        "prime-select on-demand");
    }

    void nouveauIsBlockedOnlyAfterTheProof()
    {
        VERIFY_CONTAINS(plannedFor({}, {"--driver-route", "runfile"}), "GRUB and systemd");
        VERIFY_CONTAINS(
            plannedFor({{"etc/default/grub", ""}, {"usr/sbin/update-initramfs", ""}}, {"--driver-route", "runfile"}),
            QRegularExpression(
                "(?s)systemctl enable.*sha256sum.*multi-user.target.*--dkms --tmpdir /usr/local/.*-type=open.*check_module 620 open.*modprobe.d.*update-initramfs"));
    }

    void cudnn8InWsl2GetsItsNameForLibcuda()
    {
        const Sandbox root;
        root.write("dev/dxg");
        root.write("usr/lib/wsl/lib/libcuda.so.1");
        const auto planFor = [&](const char* cuda) {
            return runWizard({"plan", "--cuda", cuda, "--root", root.path(), "--mirror", smallMirror()}).output;
        };
        VERIFY_CONTAINS(planFor("11.8"),
                        "ln -sT /usr/lib/wsl/lib/libcuda.so.1 /usr/local/.cuda-wizard-cudnn/lib64/libcuda.so");
        QVERIFY(!planFor("13").contains("/usr/lib/wsl"));
    }

    void aPathSurvivesTheAutostartEntry()
    {
        QCOMPARE(desktopQuoted("/a b/\"$x\\100%"), "\"/a b/\\\\\"\\\\$x\\\\\\\\100%%\"");
    }
};

QTEST_GUILESS_MAIN(DriverTest)
#include "driver_test.moc"
