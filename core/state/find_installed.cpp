#include "core/state/find_installed.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/machine/readers.h"
#include "core/scripts/functions.h"
#include "core/state/contents.h"
#include "core/state/driver_hold.h"
#include "core/state/package_actions.h"
#include "core/state/watch.h"

#include <QDirIterator>

namespace cw {
namespace {

/// Links count for nothing.
qint64 sizeOf(const SystemView& view, const QStringList& paths)
{
    qint64 size = 0;
    for (const QString& path : paths) {
        const QFileInfo file(view.linkTarget(path).isEmpty() ? view.hostPath(path) : QString());
        if (!file.isDir()) {
            size += file.size();
            continue;
        }
        for (QDirIterator inner(file.filePath(), QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                                QDirIterator::Subdirectories);
             inner.hasNext();)
            size += inner.nextFileInfo().size();
    }
    return size;
}

std::optional<InstalledItem> driverOn(const SystemState& state, const Packages& installed)
{
    const SystemView& view = state.view;
    const System& system = state.machine.system;
    const QString library =
        view.resolve(system.wsl != 0 ? "/usr/lib/wsl/lib/libcuda.so.1" : findSystemLibrary(view, "libcuda.so.1"));
    InstalledItem driver{Product::Driver, state.machine.driver.value_or(Driver()).version,
                         library.isEmpty() ? QString() : parentOf(library), systemPrefix};
    driver.packages = driverPackagesIn(installed);
    const QString* versioned =
        findIn(driver.packages, [&](const QString& name) { return branchOf(installed[name]) != 0; });
    // A driver that is half installed has packages and no library.
    if (!driver.version && versioned)
        driver.version = upstreamVersionOf(installed[*versioned]);

    const bool hasUninstaller = view.exists("/usr/bin/nvidia-uninstall");
    if (system.dgx || hasGridDriver(view) || (!hasUninstaller && !versioned && (system.wsl != 0 || system.container)))
        driver.origin = Origin::Host;
    else if (hasUninstaller)
        driver.origin = Origin::Runfile;
    else if (versioned)
        driver.origin = Origin::Packages;
    else if (library.isEmpty() && view.exists("/"))
        return std::nullopt; // It has been removed, and is loaded until the next restart.
    if (!versioned || driver.origin == Origin::Host)
        driver.packages.clear();
    driver.size = sizeOf(view, view.list(driver.place, "*.so." + driver.version.text())
                                   << "/lib/firmware/nvidia/" + driver.version.text());
    return driver.version ? std::optional(driver) : std::nullopt;
}

void addPackages(InstalledItem& toolkit, const Packages& installed)
{
    toolkit.packages = toolkitPackagesIn(installed, toolkit.version, toolkit.place);
    const QStringList rolling = rollingPackagesIn(installed);
    toolkit.isRolling = findIn(toolkit.packages, [&](const QString& name) { return rolling.contains(name); });
}

/// Packages of a series whose compiler is missing: half a toolkit, or only its run-time libraries.
QList<InstalledItem> partialToolkitsOn(const Machine& machine, const Packages& installed)
{
    QList<InstalledItem> all;
    for (const Version& series : packagedToolkitsIn(installed)) {
        InstalledItem item{.version = series,
                           .place = systemPrefix + "/cuda-" + series.text(),
                           .prefix = systemPrefix,
                           .origin = Origin::Packages,
                           .isPresent = false};
        addPackages(item, installed);
        if (!machine.toolkitAt(item.place))
            all << item;
    }
    return all;
}

InstalledItem itemOf(const Toolkit& toolkit, const SystemState& state, const Packages& installed)
{
    const SystemView& view = state.view;
    InstalledItem item{Product::Cuda, toolkit.version, toolkit.home, prefixOf(toolkit.home)};
    item.isDefault = toolkit.isDefault;
    addPackages(item, installed);
    item.uninstaller = findUninstaller(view, toolkit.home);
    if (!item.packages.isEmpty())
        item.origin = Origin::Packages;
    else if (!item.uninstaller.isEmpty())
        item.origin = Origin::Runfile;
    item.files = findCompilerPointers(view, toolkit.home);
    QStringList others{joinPath(toolkit.home, fetchedCompilerFolder)};
    for (const AddOn& addOn : state.catalog().addOns)
        others << view.list(toolkit.home + "/lib64", addOn.library.section('.', 0, 0) + '*');
    if (toolkit.home != debianToolkitHome)
        item.size = sizeOf(view, {view.resolve(toolkit.home)}) - sizeOf(view, others);
    return item;
}

/// Among the system's libraries, packages of another major version may lie beside it.
QStringList systemFilesOf(const AddOnCopy& cudnn, const AddOn& facts, const SystemView& view)
{
    const bool hasHeaders = readAddOnVersion(view, facts, "/usr/include") == cudnn.version;
    return addOnFilesIn(view, facts, hasHeaders ? "/usr/include" : "", parentOf(cudnn.library), cudnn.version.major());
}

/// Its user may have moved the framework on with pip.
void completeEnvironment(InstalledItem& own, const SystemState& state)
{
    const Framework* framework = findIn(
        state.machine.frameworks, [&](const Framework& any) { return any.byWizard && any.environment == own.place; });
    own.framework = own.install->framework;
    if (!own.install->contents.isEmpty()) {
        own.isPresent = mapped(state.machine.madeEnvironments, &MadeEnvironment::home).contains(own.place);
        return;
    }
    own.version = framework ? framework->version : own.version;
    own.isPresent = own.framework.isEmpty() ? state.view.exists(own.place + "/conda-meta") : framework != nullptr;
}

/// Those that have no record.
QList<InstalledItem> frameworksOn(const SystemState& state)
{
    return mapped(
        filtered(state.machine.frameworks, std::not_fn(&Framework::byWizard)), [&](const Framework& framework) {
            return InstalledItem{.product = Product::Environment,
                                 .version = framework.version,
                                 .place = framework.environment.isEmpty() ? framework.folder : framework.environment,
                                 .prefix = systemPrefix,
                                 .origin = Origin::Wheel,
                                 .framework = framework.name,
                                 .label = state.catalog().frameworkTitle(framework.name)};
        });
}

QList<InstalledItem> addOnsOn(const SystemState& state, const Packages& installed)
{
    const SystemView& view = state.view;
    const AddOn cudnn = state.catalog().addOn(cudnnName);
    QList<InstalledItem> all;
    for (const Version& version : packagedCudnnsIn(installed)) {
        const QString library = findSystemLibrary(view, cudnn.sonameOf(version));
        InstalledItem& item = all.emplace_back(itemOf(cudnn, version, library.isEmpty() ? "/usr" : parentOf(library)));
        item.origin = Origin::Packages;
        item.packages = cudnnPackagesIn(installed, version);
        item.size = sizeOf(view, systemFilesOf({version, library}, cudnn, view));
    }
    for (const AddOnCopy& copy : state.machine.addOns()) {
        const AddOn addOn = state.catalog().addOn(copy.name);
        InstalledItem item = itemOf(addOn, copy.version, parentOf(copy.library));
        if (addOn.name.isEmpty() || state.userRecords.find(Product::Environment, copy.environment))
            continue;
        if (copy.fromWheel) {
            item.origin = Origin::Wheel;
        } else if (!copy.toolkit.isEmpty()) {
            item.place = copy.toolkit;
            item.prefix = prefixOf(copy.toolkit);
            item.files =
                addOnFilesIn(view, addOn, copy.toolkit + "/include", copy.toolkit + "/lib64", copy.version.major());
        } else if (cudnnPackagesIn(installed, copy.version).isEmpty()) {
            item.files = systemFilesOf(copy, addOn, view);
            item.packages = filtered(addOn.debs + addOn.rpms + QStringList{addOn.name}, [&](const QString& name) {
                return copy.name != cudnnName && installed.contains(name);
            });
        } else {
            continue;
        }
        item.size = sizeOf(view, copy.fromWheel ? QStringList{item.place} : item.files);
        if (!item.packages.isEmpty()) {
            item.origin = Origin::Packages;
            item.files.clear();
        }
        all << item;
    }
    return all;
}

std::optional<InstalledItem> containerToolkitOn(const Machine& machine, const Packages& installed)
{
    InstalledItem item{Product::Containers, machine.containers.toolkit, containerToolkitFolder, systemPrefix};
    item.packages = filtered(installed.keys(), belongsToContainerToolkit);
    // It owns daemon.json, which would be purged with it.
    item.packages.removeAll("nvidia-docker2");
    item.origin = machine.system.bringsContainerToolkit() ? Origin::Host
                  : item.packages.isEmpty()               ? Origin::ByHand
                                                          : Origin::Packages;
    return machine.containers.hasToolkit ? std::optional(item) : std::nullopt;
}

QList<InstalledItem> itemsOf(const Watch& watch, const DriverHold& hold)
{
    QList<InstalledItem> items;
    if (watch.hasUnits)
        items.append({.product = Product::Watch, .place = watch.serviceUnit, .origin = Origin::Wizard});
    if (hold.isOn)
        items.append({.product = Product::DriverHold, .place = hold.file, .origin = Origin::Wizard});
    return items;
}

} // namespace

Result<Packages> installedPackages(const SystemState& state)
{
    const PackageTool tool = state.packageTool();
    if (!state.view.isLive() || tool == PackageTool::None)
        return parseDpkgStatus(state.view.text("/var/lib/dpkg/status"));
    const ProcessResult list = ask({"installed"}, {}, tool);
    if (!list.succeeded())
        return Error{Tr::tr("The installed packages cannot be listed."), list.errors.trimmed().section('\n', -12)};
    return parsePackageList(list.output);
}

QList<Damage> damageOn(const SystemState& state, const std::function<bool(const Install&)>& counts)
{
    QList<Damage> all;
    for (const Records& records : state.allRecords()) {
        for (const Install& install : filtered(records.installs, counts)) {
            // Somebody may have put another version in its place.
            const Toolkit* toolkit = install.product == Product::Cuda ? state.machine.toolkitAt(install.home) : nullptr;
            const AddOnCopy* copy = state.machine.addOnIn(install.home, install.addOn);
            // No download brings a compiler's files back.
            if (install.product != Product::Compiler && (!toolkit || toolkit->version.covers(install.version))
                && (!copy || copy->version.covers(install.version)))
                all << readDamage(state.view, records, install);
        }
    }
    return filtered(all, [](const Damage& damage) { return !damage.files.isEmpty(); });
}

QList<InstalledItem> installedItemsOn(const SystemState& state, const Packages& installed)
{
    QList<InstalledItem> all =
        mapped(state.machine.toolkits, [&](const Toolkit& toolkit) { return itemOf(toolkit, state, installed); });
    all += partialToolkitsOn(state.machine, installed) + addOnsOn(state, installed) + frameworksOn(state);
    for (const Records& records : state.allRecords()) {
        for (const Install& install : records.installs) {
            InstalledItem own = itemOf(install);
            const auto found =
                std::ranges::find_if(all, [&](const InstalledItem& other) { return other.isSameAs(own); });
            own.isPresent =
                found != all.end()
                || (install.product == Product::Compiler && state.view.exists(fetchedCompilerIn(install.home)));
            own.isDefault = found != all.end() && found->isDefault;
            own.inSystemRecords = records.root;
            own.size = recordedSize(state.view, records, install);
            if (install.product == Product::Environment)
                completeEnvironment(own, state);
            (found != all.end() ? *found : all.emplace_back()) = own;
        }
    }
    std::ranges::stable_sort(all, {}, [](const InstalledItem& item) { return std::tuple(item.place, item.product); });
    if (const std::optional<InstalledItem> toolkit = containerToolkitOn(state.machine, installed))
        all << *toolkit;
    all << itemsOf(readWatch(state.view), readDriverHold(state.view));
    if (const std::optional<InstalledItem> driver = driverOn(state, installed))
        all.prepend(*driver);
    // A saved machine has no files to tell by.
    for (InstalledItem& item : all) {
        if (!state.view.exists("/") && item.origin == Origin::ByHand)
            item.origin = Origin::Unknown;
    }
    return all;
}

} // namespace cw
