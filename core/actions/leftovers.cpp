#include "core/actions/environments.h"
#include "core/actions/uninstall.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/state/find_installed.h"

namespace cw {
namespace {

QStringList settingsNamingCuda(const SystemView& view)
{
    QStringList files{"/etc/environment", "/etc/profile", "/etc/bash.bashrc", "/etc/ld.so.conf",
                      "/etc/apt/sources.list"};
    for (const char* folder : {"/etc/profile.d", "/etc/ld.so.conf.d", "/etc/apt/sources.list.d",
                               "/etc/apt/preferences.d", "/etc/yum.repos.d", "/etc/zypp/repos.d"})
        files << view.list(folder);
    for (const char* name : {".bashrc", ".bash_profile", ".profile", ".zshrc", ".config/fish/config.fish"})
        files << joinPath(view.variable("HOME"), name);
    return filtered(files, [&](const QString& file) {
        return !captured(R"(^[^#\n]*(/cuda\b|NVIDIA CUDA))", view.text(file)).isEmpty();
    });
}

} // namespace

QStringList leftoversOn(const SystemState& state, const QString& prefix)
{
    const SystemView& view = state.view;
    const Result<Packages> listed = installedPackages(state);
    const Packages installed = listed ? *listed : Packages();
    const QList<InstalledItem> items = filtered(installedItemsOn(state, installed), [&](const InstalledItem& item) {
        return prefix.isEmpty() || isInside(item.place, prefix);
    });

    QStringList left = mapped(items, [](const InstalledItem& item) {
        return Tr::tr("%1 in %2 (%3). %4")
            .arg(item.title(), item.place, item.originText(), item.whyItStays())
            .trimmed();
    });
    for (const QString& folder : view.list(prefix.isEmpty() ? systemPrefix : prefix, "cuda*")) {
        if (view.linkTarget(folder).isEmpty() && !state.machine.toolkitAt(folder))
            left << Tr::tr("%1, which contains files that no installer recorded.").arg(folder);
        else if (!view.exists(folder))
            left << Tr::tr("%1, a broken symbolic link.").arg(folder);
    }
    for (const QString& folder :
         readKeptWheels(view, environmentFolderFor(state, prefix.isEmpty() ? systemPrefix : prefix)))
        left << Tr::tr("%1, with a wheel that was built from source.").arg(folder);
    if (prefix.isEmpty()) {
        if (const QStringList packages = allCudaPackagesIn(installed); !packages.isEmpty())
            left << Tr::tr("These packages: %1").arg(packages.join(", "));

        for (const QString& file : settingsNamingCuda(view))
            left << Tr::tr("Lines in %1 that mention CUDA.").arg(file);
    }
    for (const Records& records : state.allRecords()) {
        if (view.exists(records.logFile()) && (prefix.isEmpty() || records.folder == state.recordsFor(prefix).folder))
            left << Tr::tr("The wizard's log, %1.").arg(records.logFile());
    }
    return left;
}

} // namespace cw
