#include "core/plan/packages/package_manager.h"

#include "core/base/lists.h"

namespace cw {
namespace {

const QStringList zypper{"env", "ZYPP_LOCK_TIMEOUT=600", "zypper", "--non-interactive"};
const QStringList dnf{"dnf", "--assumeyes", "--setopt=*.skip_if_unavailable=1"};
const QStringList unattended{"env", "DEBIAN_FRONTEND=noninteractive"};

constexpr int aptFailed = 100;
constexpr int zyppFailed = 4;
constexpr int zypperSkippedRepositories = 106;

} // namespace

QStringList PackageRequest::words() const
{
    return install + mapped(remove, [](const QString& name) { return name + '-'; });
}

Step updateStep(Family family)
{
    if (family <= Family::Debian)
        return {.command = {{"apt-get", "update", "-qq"}}, .harmlessStatuses = {aptFailed}};
    if (family == Family::Suse)
        return {.command = {zypper + QStringList{"--gpg-auto-import-keys", "refresh"}},
                .harmlessStatuses = {zyppFailed, zypperSkippedRepositories}};
    // On Arch, new lists without a whole upgrade would break the system.
    return {.command = family == Family::Arch ? Command() : Command{dnf + QStringList{"makecache"}}};
}

QList<Step> stepsFor(const PackageRequest& request, Family family)
{
    if (family <= Family::Debian) {
        return {{.command = {unattended
                             + QStringList{"NEEDRESTART_SUSPEND=1", "apt-get", "install", "--yes", "--allow-downgrades",
                                           "-o", "DPkg::Lock::Timeout=600", "-o", "DPkg::Options::=--force-confold",
                                           "-o", "Dpkg::Use-Pty=0"}
                             + request.words()}}};
    }
    if (family == Family::Suse) {
        return {{.command = {zypper + QStringList{"install", "--auto-agree-with-licenses", "--"} + request.install
                             + mapped(request.remove, [](const QString& name) { return '-' + name; })},
                 .harmlessStatuses = {zypperSkippedRepositories}}};
    }
    const bool isArch = family == Family::Arch;
    QList<Step> steps;
    if (!request.remove.isEmpty())
        steps.append({.command = {(isArch ? QStringList{"pacman", "-Rdd", "--noconfirm"}
                                          : dnf + QStringList{"remove", "--noautoremove"})
                                  + request.remove}});
    if (!request.install.isEmpty()) {
        steps.append(
            {.command = {
                 (isArch ? QStringList{"pacman", "-S", "--needed", "--noconfirm"}
                         : dnf + QStringList{"install", "--allowerasing", "--best", "--setopt=installonly_limit=0"})
                 + request.install}});
    }
    return steps;
}

Command eraseCommand(const QStringList& names, Family family)
{
    if (family <= Family::Debian)
        return {unattended + QStringList{"dpkg", "--purge", "--force-remove-reinstreq"} + names};
    return {(family == Family::Arch ? QStringList{"pacman", "-Rn", "--noconfirm"} : QStringList{"rpm", "--erase"})
            + names};
}

} // namespace cw
