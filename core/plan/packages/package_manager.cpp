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
    const QStringList options{"--with-source=" + index, "-oDir::Etc::SourceList=/dev/null",
                              "-oDir::Etc::SourceParts=/dev/null"};
    return (index.isEmpty() ? QStringList() : options) + install
           + mapped(remove, [](const QString& name) { return name + '-'; });
}

Step updateStep(PackageTool tool)
{
    switch (tool) {
    case PackageTool::Apt:
        return {.command = {{"apt-get", "update", "-qq"}}, .harmlessStatuses = {aptFailed}};
    case PackageTool::Dnf:
        return {.command = {dnf + QStringList{"makecache"}}};
    case PackageTool::Zypper:
        return {.command = {zypper + QStringList{"--gpg-auto-import-keys", "refresh"}},
                .harmlessStatuses = {zyppFailed, zypperSkippedRepositories}};
    case PackageTool::Pacman: // New lists without a whole upgrade would break the system.
    case PackageTool::None:
        break;
    }
    return {};
}

QList<Step> stepsFor(const PackageRequest& request, PackageTool tool)
{
    const auto apart = [&](const QStringList& remove, const QStringList& install) {
        return (request.remove.isEmpty() ? QList<Step>() : QList<Step>{{.command = {remove + request.remove}}})
               + (request.install.isEmpty() ? QList<Step>() : QList<Step>{{.command = {install + request.install}}});
    };
    switch (tool) {
    case PackageTool::Apt:
        return {{.command = {unattended
                             + QStringList{"NEEDRESTART_SUSPEND=1", "apt-get", "install", "--yes", "--allow-downgrades",
                                           "-o", "DPkg::Lock::Timeout=600", "-o", "DPkg::Options::=--force-confold",
                                           "-o", "Dpkg::Use-Pty=0", "-o", "APT::Status-Fd=1"}
                             + request.words()}}};
    case PackageTool::Dnf:
        return apart(dnf + QStringList{"remove", "--noautoremove"},
                     dnf + QStringList{"install", "--allowerasing", "--best", "--setopt=installonly_limit=0"});
    case PackageTool::Zypper:
        return {{.command = {zypper + QStringList{"install", "--auto-agree-with-licenses", "--"} + request.install
                             + mapped(request.remove, [](const QString& name) { return '-' + name; })},
                 .harmlessStatuses = {zypperSkippedRepositories}}};
    case PackageTool::Pacman:
        return apart({"pacman", "-Rdd", "--noconfirm"}, {"pacman", "-S", "--needed", "--noconfirm"});
    case PackageTool::None:
        break;
    }
    return {};
}

Command eraseCommand(const QStringList& names, PackageTool tool)
{
    switch (tool) {
    case PackageTool::Apt:
        return {unattended + QStringList{"dpkg", "--purge", "--force-remove-reinstreq"} + names};
    case PackageTool::Dnf:
    case PackageTool::Zypper:
        return {QStringList{"rpm", "--erase"} + names};
    case PackageTool::Pacman:
        return {QStringList{"pacman", "-Rn", "--noconfirm"} + names};
    case PackageTool::None:
        break;
    }
    return {};
}

} // namespace cw
