#include "core/plan/packages/repositories.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/catalog/catalog.h"
#include "core/plan/file_steps.h"

#include <QRegularExpression>

namespace cw {
namespace {

const QString driverGlobs = "*nvidia* cuda-drivers* libcuda* libnv* libxnvctrl*";

/// The components that Debian's own suites lack, under the same addresses and keys.
QStringList missingComponents(const PackageSystem& system, const QStringList& wanted)
{
    const QString codename = system.os.distribution.codename;
    const QStringList suites{codename,
                             codename + "-updates",
                             codename + "-security",
                             "stable",
                             "stable-updates",
                             "stable-security",
                             "testing",
                             "unstable",
                             "sid"};
    QList<AptSource> known = system.aptSources;
    QStringList lines;
    for (const AptSource& source : system.aptSources) {
        // Other makers' repositories also have a "main" under Debian's names for suites.
        const bool isDebians = source.uri.contains(QRegularExpression("/debian(-security)?(\\.list)?/?$"))
                               && (source.signedBy.isEmpty() || source.signedBy.contains("debian-archive"));
        if (!isDebians || !suites.contains(source.suite) || !source.components.contains("main"))
            continue;
        const QStringList missing = filtered(wanted, [&](const QString& component) {
            return !findIn(known, [&](const AptSource& other) {
                return other.suite == source.suite && other.uri == source.uri && other.components.contains(component);
            });
        });
        if (missing.isEmpty())
            continue;
        known.append({source.uri, source.suite, missing});
        lines << QStringList{"", "Types: deb", "URIs: " + source.uri, "Suites: " + source.suite}
              << "Components: " + missing.join(' ');
        if (!source.signedBy.isEmpty())
            lines << "Signed-By: " + source.signedBy;
    }
    return lines;
}

QString addressOf(const QUrl& url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded);
}

void addAptLogin(Repositories& added, const QUrl& folder, const QString& name = "cuda-wizard")
{
    if (folder.userName().isEmpty())
        return;
    // apt gives a password to a plain http address only where the scheme is named.
    const QString machine = addressOf(folder).remove("https://");
    added.login = {"/etc/apt/auth.conf.d/" + name + ".conf",
                   {QString("machine %1 login %2 password ").arg(machine, folder.userName())},
                   folder.password()};
}

QStringList holdingNvidiasDriversBack()
{
    return {writtenBy, "Package: " + driverGlobs + " dkms", "Pin: release l=NVIDIA CUDA", "Pin-Priority: 100"};
}

/// False where it is there already.
bool addNvidiaSource(Repositories& added, const PackageSystem& system, const Mirror& mirror)
{
    const DistributionFacts facts = system.release;
    // WSL has a folder of its own.
    const QRegularExpression same("/cuda/repos/(" + facts.repository + "|wsl-ubuntu)");
    if (findIn(system.aptSources, [&](const AptSource& source) { return source.uri.contains(same); }))
        return false;
    const QUrl folder = mirror.repository(facts.repository);
    added.files["/etc/apt/sources.list.d/cuda-wizard-nvidia.sources"] = {
        writtenBy, "Types: deb", "URIs: " + addressOf(folder), "Suites: /", "Signed-By: " + nvidiaKeyFile};
    addAptLogin(added, folder);
    const bool isKnown = mirror.isNvidia() && !facts.keyringChecksum.isEmpty();
    added.keyring = {.component = "cuda-keyring",
                     .url = folder.resolved(QUrl("cuda-keyring_1.1-1_all.deb")),
                     .checksums = isKnown ? QStringList{facts.keyringChecksum} : QStringList(),
                     .isPlainFile = true};
    return true;
}

void addForApt(Repositories& added, const AvailableDriver& driver, const PackageSystem& system, const Mirror& mirror)
{
    QStringList components{"contrib", "non-free", "non-free-firmware"};
    if (Version(system.os.distribution.version) && Version(system.os.distribution.version) < Version{12})
        components.removeLast();
    const QStringList lines =
        missingComponents(system, driver.route == DriverRoute::Distro ? components : components.first(1));
    if (system.family.drivers == DriverNaming::Debian && !lines.isEmpty())
        added.files["/etc/apt/sources.list.d/cuda-wizard-components.sources"] = QStringList{writtenBy} + lines;
    if (driver.route != DriverRoute::Nvidia) {
        if (system.pinsBranch)
            added.files[driverPinFile] = holdingNvidiasDriversBack();
        return;
    }

    // From 590 on the packages have no branch in their names, so only a pin keeps an upgrade from leaving it.
    added.files[driverPinFile] = {writtenBy, "Package: " + driverGlobs, QString("Pin: version %1.*").arg(driver.branch),
                                  "Pin-Priority: 1000"};
    addNvidiaSource(added, system, mirror);
}

QStringList rpmRepository(const QString& id, const QString& address, const QString& key)
{
    return {writtenBy, '[' + id + ']', "name=" + id, address, "enabled=1", "gpgcheck=1", "gpgkey=" + key};
}

/// Globs for the versions of every later branch, of those to come too.
QString laterBranches(int branch)
{
    QStringList globs;
    const QString digits = QString::number(branch);
    for (qsizetype place = 0; place < digits.size(); ++place) {
        if (const int next = digits[place].digitValue() + 1; next <= 9)
            globs << QString("*-%1[%2-9]%3.*")
                         .arg(digits.left(place), QString::number(next),
                              QString("[0-9]").repeated(digits.size() - place - 1));
    }
    return globs.join(',');
}

QString rpmFolderOf(const PackageSystem& system)
{
    return system.family.tool == PackageTool::Zypper ? "/etc/zypp/repos.d/" : "/etc/yum.repos.d/";
}

QStringList& addRpmRepository(Repositories& added, const PackageSystem& system, const QString& id, const QUrl& folder,
                              const QString& key)
{
    const bool hasLogin = !folder.userName().isEmpty();
    const bool isSuse = system.family.tool == PackageTool::Zypper;
    QStringList& lines = added.files[rpmFolderOf(system) + id + ".repo"] =
        rpmRepository(id, "baseurl=" + addressOf(folder) + (hasLogin && isSuse ? "?credentials=cuda-wizard" : ""),
                      addressOf(folder.resolved(QUrl(key))));
    if (hasLogin && isSuse) {
        added.login = {
            "/etc/zypp/credentials.d/cuda-wizard", {"username=" + folder.userName(), "password="}, folder.password()};
    } else if (hasLogin) {
        added.login = {"/etc/dnf/vars/cuda_wizard_password", {""}, folder.password()};
        lines << "username=" + folder.userName() << "password=$cuda_wizard_password";
    }
    return lines;
}

QStringList& addNvidiaRpms(Repositories& added, const PackageSystem& system, const Mirror& mirror)
{
    const DistributionFacts facts = system.release;
    return addRpmRepository(added, system, "cuda-wizard-nvidia", mirror.repository(facts.repository),
                            facts.key + ".pub");
}

void addForRpm(Repositories& added, const AvailableDriver& driver, const PackageSystem& system, const Mirror& mirror)
{
    const Distribution& distribution = system.os.distribution;
    if (driver.route == DriverRoute::Nvidia) {
        QStringList& lines = addNvidiaRpms(added, system, mirror);
        // RHEL 8 and 9 would hide packages that belong to a module stream that is not enabled.
        if (system.family.tool != PackageTool::Zypper)
            lines << "module_hotfixes=1"
                  << "excludepkgs=" + laterBranches(driver.branch);
        // The user's own entry has every branch. dnf takes a name only from the repository that ranks first.
        if (system.family.tool != PackageTool::Zypper
            && system.rpmRepositories.contains(QRegularExpression(R"((?m)^\[(?!cuda-wizard)[^\[]*/cuda/repos/)")))
            lines << "priority=1"
                  << "includepkgs=" + QString(driverGlobs).replace(' ', ',');
    }
    if (system.family.tool == PackageTool::Zypper && driver.route == DriverRoute::Distro
        && !system.rpmRepositories.contains("nvidia.com/opensuse")) {
        const QString release = distribution.id.contains("leap") ? "leap/" + distribution.version : "tumbleweed";
        addRpmRepository(added, system, "cuda-wizard-opensuse", mirror.openSuseRepository(release),
                         "repodata/repomd.xml.key");
    }
    if (system.family.needsEpel && driver.route != DriverRoute::Distro && !system.rpmRepositories.contains("[epel]")) {
        const QString major = distribution.version.section('.', 0, 0);
        added.files[rpmFolderOf(system) + "cuda-wizard-epel.repo"] =
            rpmRepository("cuda-wizard-epel",
                          "metalink=https://mirrors.fedoraproject.org/metalink?repo=epel-" + major + "&arch=$basearch",
                          "https://dl.fedoraproject.org/pub/epel/RPM-GPG-KEY-EPEL-" + major)
            << "includepkgs=dkms";
    }
}

} // namespace

Repositories repositoriesFor(const AvailableDriver& driver, const PackageSystem& system, const Mirror& mirror)
{
    Repositories added;
    if (system.family.tool == PackageTool::Apt && driver.route != DriverRoute::Runfile)
        addForApt(added, driver, system, mirror);
    else if (system.family.tool == PackageTool::Dnf || system.family.tool == PackageTool::Zypper)
        addForRpm(added, driver, system, mirror);
    return added;
}

Repositories toolkitRepositories(const PackageSystem& system, const Mirror& mirror)
{
    Repositories added;
    if (system.release.repository.isEmpty())
        return added;
    if (system.family.tool != PackageTool::Apt) {
        if (!system.rpmRepositories.contains("/cuda/repos/"))
            addNvidiaRpms(added, system, mirror) << "priority=200";
    } else if (addNvidiaSource(added, system, mirror)) {
        added.files[driverPinFile] = holdingNvidiasDriversBack();
    }
    return added;
}

Repositories containerRepositories(const PackageSystem& system, const QUrl& folder, const QString& fingerprint)
{
    const PackageTool tool = system.family.tool;
    const QString known = system.rpmRepositories + mapped(system.aptSources, &AptSource::uri).join('\n');
    if (tool == PackageTool::Pacman
        || known.contains(QRegularExpression("(?m)^[^#\n]*libnvidia-container/stable/(deb|rpm)/")))
        return {};

    Repositories added{
        .keyring = {{.component = "container-key", .url = folder.resolved(QUrl("gpgkey")), .isPlainFile = true}},
        .fingerprint = fingerprint,
        .keyFile = tool == PackageTool::Apt ? containerAptKeyFile : containerRpmKeyFile};
    const QString& processor = system.os.architecture;
    if (tool == PackageTool::Apt) {
        const QUrl packages = folder.resolved(QUrl(processor == "aarch64" ? "stable/deb/arm64" : "stable/deb/amd64"));
        added.files["/etc/apt/sources.list.d/" + containerRepositoryName + ".sources"] = {
            writtenBy, "Types: deb", "URIs: " + addressOf(packages), "Suites: /", "Signed-By: " + added.keyFile};
        addAptLogin(added, folder, containerRepositoryName);
        return added;
    }
    QStringList& lines =
        addRpmRepository(added, system, containerRepositoryName, folder.resolved(QUrl("stable/rpm/" + processor)),
                         addressOfFile(added.keyFile));
    // It is the list of packages that NVIDIA signs there, with the checksum of each.
    lines.replaceInStrings("gpgcheck=1", "gpgcheck=0") << "repo_gpgcheck=1";
    return added;
}

QStringList pinOf(const QStringList& packages, const QString& version)
{
    return {writtenBy, "Package: " + packages.join(' '), "Pin: version " + version, "Pin-Priority: 1001"};
}

} // namespace cw
