#include "core/actions/upgrade.h"

#include "core/actions/environments.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"

namespace cw {
namespace {

Wish keepingTraitsOf(const InstalledItem& toolkit, const Machine& machine, Wish wish)
{
    wish.isUpgrade = true;
    wish.toolkit.makesDefault = wish.toolkit.home.isEmpty();
    if (toolkit.install && !wish.toolkit.components)
        wish.toolkit.components = toolkit.install->components;
    wish.toolkit.withoutStatic |= toolkit.install && toolkit.install->withoutStatic;
    if (toolkit.origin == Origin::Packages && !wish.toolkit.route && wish.toolkit.home.isEmpty())
        wish.toolkit.route = Route::Packages;
    return withAddOnsOf({toolkit.version, toolkit.place}, machine, wish);
}

/// The new one goes beside it, by the same route.
Wish keepingTraitsOf(const Install& environment, Wish wish)
{
    wish.isUpgrade = true;
    wish.framework.name = environment.framework;
    wish.framework.upgraded = environment.home;
    wish.framework.packages << environment.packages;
    wish.framework.wantsKernel |= !environment.kernel.isEmpty();
    for (const auto& [name, version] : environment.parts()) {
        if (name != environment.framework)
            wish.framework.others[name] = wish.framework.others.value(name);
    }
    // An application gets a toolkit by itself where it needs one.
    wish.framework.wantsToolkit |= environment.components
                                   || (!environment.toolkit.isEmpty() && environment.contents.isEmpty()
                                       && environment.variant != sourceVariant && environment.variant != "gpu");
    if (!wish.toolkit.components)
        wish.toolkit.components = environment.components;
    if (!wish.toolkit.route && environment.variant == condaVariant)
        wish.toolkit.route = Route::Conda;
    return wish;
}

Version upgradeFor(const InstalledItem& item, const SystemState& state, const Availability& available, const Wish& base)
{
    const std::optional<Wish> wish = upgradeOf(item, state, base);
    if (const Version& newest = state.catalog().containerToolkit.newest; item.product == Product::Containers)
        return wish && item.version < newest ? newest : Version();
    const std::optional<Stack> stack =
        wish ? recommendAsWished(state.machine, state.catalog(), *wish, available).stack : std::nullopt;
    if (!stack)
        return {};
    Version newest;
    if (item.product == Product::Driver && stack->driver.changes())
        newest = {stack->driver.branch};
    else if (item.product == Product::Cuda && stack->addsToolkit())
        newest = stack->cuda.version;
    else if (stack->adds(item.addOn))
        newest = stack->addOn(item.addOn)->version;
    else if (item.product == Product::Environment)
        newest = stack->framework ? stack->lead().version : stack->cuda.version;
    return newest > item.version ? newest : Version();
}

} // namespace

Wish withAddOnsOf(const Toolkit& toolkit, const Machine& machine, Wish wish)
{
    const QStringList named = wish.namedAddOns();
    // A change of some add-ons leaves the others alone.
    const bool takesAll = !wish.isUpgrade || wish.toolkit.home.isEmpty();
    QStringList present;
    for (const AddOnCopy& copy : takesAll ? machine.addOns() : QList<AddOnCopy>()) {
        const bool followsPackages = copy.name == cudnnName || wish.toolkit.route == Route::Packages;
        if (copy.toolkit == toolkit.home
            || (followsPackages && copy.isAmongSystemLibraries() && prefixOf(toolkit.home) == systemPrefix))
            present << copy.name;
    }
    if (!present.removeAll(cudnnName) && !named.contains(cudnnName) && wish.framework.name.isEmpty())
        wish.addOns.remove(cudnnName);
    for (const QString& name : std::as_const(present))
        wish.addOns[name] = wish.addOns.value(name, {.isImplied = true});
    return wish;
}

Result<Wish> asUpgrade(const SystemState& state, Wish wish)
{
    const auto nothing = [](const QString& summary) {
        return refusal(summary, {}, Tr::tr("Install something first (cuda-wizard install)."));
    };
    const bool namesToolkit = wish.toolkit.version || !wish.toolkit.files.isEmpty() || !wish.framework.name.isEmpty();
    const QStringList named = wish.namedAddOns();
    wish.isUpgrade = true;
    if (wish.containers.isWanted && !namesToolkit && named.isEmpty() && !wish.framework.project) {
        wish.containers.isPurpose = wish.driver.none = true;
        return state.machine.containers.hasToolkit
                   ? Result(wish)
                   : nothing(Tr::tr("There is no NVIDIA Container Toolkit to upgrade."));
    }
    wish.driver.only |= (wish.driver.branch != 0 || wish.driver.file) && !namesToolkit && named.isEmpty();
    if (wish.driver.only)
        return state.machine.driver ? Result(wish) : nothing(Tr::tr("There is no driver to upgrade."));

    const QString folder = environmentFolderFor(state, wish.prefix);
    if (wish.framework.project)
        return wish;
    QList<Install> installs = state.userRecords.installs;
    std::ranges::stable_sort(installs, std::greater(), &Install::version);
    const Install* environment = findIn(installs, [&](const Install& install) {
        return install.product == Product::Environment && install.framework == wish.framework.name
               && parentOf(install.home) == folder
               && (!wish.framework.name.isEmpty() || wish.toolkit.route == Route::Conda);
    });
    if (environment)
        return keepingTraitsOf(*environment, wish);
    if (!wish.framework.name.isEmpty() && !state.machine.mainToolkitIn(wish.prefix))
        return nothing(Tr::tr("There is no %1 in %2 that the wizard can upgrade.")
                           .arg(state.catalog().frameworkTitle(wish.framework.name), folder));

    const Toolkit* current = state.machine.mainToolkitIn(wish.prefix);
    if (!current)
        return nothing(Tr::tr("There is no toolkit in %1 to upgrade.").arg(wish.prefix));
    const Result<Packages> installed = installedPackages(state);
    if (!installed)
        return installed.error();
    const QList<InstalledItem> items = installedItemsOn(state, *installed);
    if (!named.isEmpty() && !namesToolkit) {
        wish.toolkit.home = current->home;
        const auto isNamedPackage = [&](const InstalledItem& item) {
            return item.origin == Origin::Packages && named.contains(item.addOn)
                   && !state.machine.addOnIn(wish.toolkit.home, item.addOn);
        };
        if (!wish.toolkit.route && wish.prefix == systemPrefix && findIn(items, isNamedPackage))
            wish.toolkit.route = Route::Packages;
    }
    const InstalledItem* toolkit = findIn(items, [&](const InstalledItem& item) {
        return item.isSameAs({Product::Cuda, current->version, current->home});
    });
    return keepingTraitsOf(*toolkit, state.machine, wish);
}

std::optional<Wish> upgradeOf(const InstalledItem& item, const SystemState& state, const Wish& wish)
{
    Wish upgrade{.driver = {.none = wish.driver.none || item.prefix != systemPrefix},
                 .gpus = wish.gpus,
                 .prefix = item.prefix,
                 .isUpgrade = true};
    if (!item.isPresent || item.origin == Origin::Wheel || item.origin == Origin::Host
        || item.framework == projectPurpose || item.product == Product::Watch || item.product == Product::DriverHold)
        return std::nullopt;
    if (item.product == Product::Containers)
        return Wish{.driver = {.none = true}, .isUpgrade = true, .containers = {true, true, wish.containers.key}};
    if (item.product == Product::Environment) {
        if (item.prefix == environmentFolderFor(state, systemPrefix))
            upgrade = {.driver = {.none = wish.driver.none}, .gpus = wish.gpus};
        upgrade.framework = wish.framework.sources();
        return keepingTraitsOf(item.install.value_or(Install()), upgrade);
    }
    if (item.product == Product::Driver)
        return Wish{.driver = {.only = true}, .gpus = wish.gpus, .isUpgrade = true};
    if (item.product == Product::Cuda)
        return keepingTraitsOf(item, state.machine, upgrade);

    const bool isPackaged = item.origin == Origin::Packages;
    const Toolkit* around = state.machine.toolkitAt(item.place);
    const Toolkit* toolkit = around ? around : state.machine.mainToolkitIn(systemPrefix);
    if (!toolkit)
        return std::nullopt;
    upgrade.toolkit.home = toolkit->home;
    upgrade.addOns.clear();
    readAddOns(state.catalog(), upgrade, item.addOn);
    upgrade.framework = wish.framework.sources();
    upgrade.toolkit.withoutStatic = item.install && item.install->withoutStatic;
    upgrade.driver.none = true;
    if (isPackaged) {
        upgrade.toolkit.route = Route::Packages;
        upgrade.toolkit.keepsRolling = true;
    }
    return upgrade;
}

Wish pinningOf(const InstalledItem& item)
{
    return {.toolkit = {.home = item.place, .route = Route::Packages},
            .addOns = {},
            .driver = {.none = true},
            .compiler = {.none = true}};
}

Result<QList<InstalledItem>> listInstalled(const SystemState& state, const Wish& wish, const std::stop_token& stop)
{
    const Result<Packages> installed = installedPackages(state);
    if (!installed)
        return installed.error();
    // What is installed can be listed while the mirror is away.
    const Result<Availability> available = askMirror(state, mapped(state.machine.otherAddOns, &AddOnCopy::name), stop);
    QList<InstalledItem> items = installedItemsOn(state, *installed);
    // A compiler is a part of its toolkit, and neither is upgraded nor goes by itself.
    const auto isCompiler = [](const InstalledItem& item) { return item.product == Product::Compiler; };
    const QList<InstalledItem> compilers = filtered(items, isCompiler);
    items.removeIf(isCompiler);
    const QList<Damage> damage = damageOn(state);
    for (InstalledItem& item : items) {
        for (const InstalledItem& compiler : compilers)
            item.size += item.product == Product::Cuda && item.place == compiler.place ? compiler.size : 0;
        item.upgrade = upgradeFor(item, state, available ? *available : Availability(), wish);
        if (const Damage* own = findIn(
                damage, [&](const Damage& any) { return item.install && any.install.id() == item.install->id(); }))
            item.damagedFiles = own->files;
    }
    return items;
}

} // namespace cw
