#include "core/actions/install.h"

#include "core/actions/check.h"
#include "core/actions/environments.h"
#include "core/advice/frameworks.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/fetch/cache.h"
#include "core/fetch/releases.h"
#include "core/fetch/space.h"
#include "core/machine/readers.h"
#include "core/plan/install.h"
#include "core/plan/pins.h"
#include "core/plan/toolkit/compiler_fix.h"
#include "core/plan/toolkit/default_link.h"
#include "core/resolve/index.h"
#include "core/resolve/resolve.h"
#include "core/state/find_installed.h"
#include "core/state/prefix_state.h"

namespace cw {
namespace {

/// With the wizard's toolkits and add-ons that have lost the very files by which they are found.
SystemState withDamagedInstalls(SystemState state, const Wish& wish)
{
    Machine& machine = state.machine;
    for (const Install& install : state.installs()) {
        const bool isMeant = state.view.exists(install.home)
                             || (wish.toolkit.version && wish.toolkit.version.covers(install.version))
                             || wish.toolkit.home == install.home;
        if (isAway(state.view, install.home))
            continue;
        if (install.product == Product::Cuda && isMeant && !machine.toolkitAt(install.home)) {
            const QString target = state.view.linkTarget(joinPath(parentOf(install.home), "cuda"));
            machine.toolkits.append({install.version, install.home, fileNameOf(target) == fileNameOf(install.home)});
        } else if (install.product == Product::AddOn && machine.toolkitAt(install.home)
                   && !machine.addOnIn(install.home, install.addOn)) {
            const QString library =
                install.home + "/lib64/" + state.catalog().addOn(install.addOn).sonameOf(install.version);
            (install.addOn == cudnnName ? machine.cudnns : machine.otherAddOns)
                .append(
                    {.version = install.version, .library = library, .toolkit = install.home, .name = install.addOn});
        }
    }
    std::ranges::stable_sort(machine.toolkits, std::greater(), &Toolkit::version);
    return state;
}

void readFilesToFix(PrefixState& disk, const SystemView& view, const Stack& stack)
{
    for (const QString& name : filesToFix(stack)) {
        if (const QString path = joinPath(stack.home, name); view.exists(path)) {
            disk.files.toFix[path] = view.text(path);
            disk.files.realPaths[path] = view.resolve(path);
        }
    }
}

/// Those of the version that the toolkit at `home` has, and any of the new one's major version.
QStringList filesReplacedBy(const AddOnBuild& build, const QString& home, const SystemState& state,
                            const Records& records)
{
    const SystemView& view = state.view;
    const AddOn addOn = state.catalog().addOn(build.name);
    QStringList files = view.list(home + "/licenses/" + addOn.component);
    QList<int> majors{build.version.major()};
    if (const AddOnCopy* found = state.machine.addOnIn(home, addOn.name))
        majors << found->version.major();
    if (const Install* own = records.find(Product::AddOn, home, addOn.name))
        files << filtered(listedFilesOf(view, records, *own), [&](const QString& path) { return view.isTaken(path); });
    for (const int major : majors)
        files << addOnFilesIn(view, addOn, home + "/include", home + "/lib64", major);
    // The new one brings the name that the linker looks for, whichever version that leads to now.
    files << view.list(home + "/lib64", addOn.library);
    files.removeDuplicates();
    return files;
}

/// Those that were copied among the system's libraries by hand, where a change of that add-on alone is wished for.
QStringList looseFilesReplacedBy(const AddOnBuild& build, const Wish& wish, const SystemState& state)
{
    if (wish.prefix != systemPrefix || wish.toolkit.home.isEmpty())
        return {};
    // Where the packages cannot be listed, nothing is known to be loose.
    const Result<Packages> installed = installedPackages(state);
    QStringList files;
    for (const InstalledItem& item : installed ? installedItemsOn(state, *installed) : QList<InstalledItem>()) {
        if (item.addOn == build.name && item.origin == Origin::ByHand && !state.machine.toolkitAt(item.place)
            && item.version.major() == build.version.major())
            files << item.files;
    }
    return files;
}

Result<Plan> planFor(const SystemState& state, const Wish& wish, const Stack& stack, const AvailableReleases& releases,
                     ResolvedSources& resolved, const std::stop_token& stop)
{
    const Records& records = state.recordsFor(wish.prefix, stack.home);
    PrefixState disk = state.prefixAt(wish.prefix, records);
    const Cache cache(downloadCache());
    // Looking at another machine writes nothing.
    const QString manifestCache = state.view.isLive() || releases.isFromCache ? cache.folder() : QString();
    if (state.view.isLive() && !records.root && stack.hasToolkit())
        disk.stagingFolder = stagingFolderFor(wish.prefix, disk.stagingFolder);
    if (stack.hasToolkit())
        readFilesToFix(disk, state.view, stack);
    for (const AddOnChoice& addOn : stack.keepsToolkit ? stack.newAddOns() : QList<AddOnChoice>())
        disk.files.replaced[addOn.name] =
            filesReplacedBy(addOn, stack.home, state, records) + looseFilesReplacedBy(addOn, wish, state);
    if (const Result<> ready = state.checkReady(records); !ready)
        return ready.error();
    if (stack.hasEnvironment() || stack.containers) {
        if (const Result<> ready = state.checkReady(state.userRecords); !ready)
            return ready.error();
    }
    if (stack.hasEnvironment()) {
        resolved.environments = readEnvironmentFolder(state, wish.framework.environmentFolder);
        resolved.environments.disk.stagingFolder = disk.stagingFolder;
    }
    const InstallInput input{stack, wish, state.machine, resolved};
    if (const Result<> installable = checkInstallable(input, disk); !installable)
        return installable.error();

    if (stack.framework
        && (!stack.framework->isInstalled || stack.framework->getsMore
            || resolved.damageOf(nameOf(Product::Environment)))) {
        const Result<ResolvedWheels> wheels = resolveWheels(state, wish, stack, stop);
        if (!wheels)
            return wheels.error();
        resolved.wheels = *wheels;
    }
    const Result<QMap<QString, Manifest>> manifests =
        fetchManifests(stack, wish, resolved, releases, manifestCache, stop);
    if (!manifests)
        return manifests.error();
    resolved.manifests = *manifests;
    for (const AddOnChoice& addOn : stack.addOns) {
        if (addOn.wheel.isEmpty() || addOn.packaged || (!stack.adds(addOn.name) && !resolved.damageOf(addOn.name)))
            continue;
        const Result<Download> wheel = resolveAddOnWheel(state, wish, addOn, stop);
        if (!wheel)
            return wheel.error();
        resolved.addOnWheels[addOn.name] = *wheel;
    }
    Result<Plan> plan = planInstall(input, disk);
    plan = plan ? heldToPins(*plan, stack, wish, state.catalog(), state.machine) : plan;
    if (!plan)
        return plan;
    if (const Download* bazel = findIn(plan->downloads, [](const Download& any) { return any.component == "bazel"; });
        bazel && bazel->checksums.isEmpty() && !wish.mayRunUnchecked()) {
        return refusal(
            Tr::tr("The wizard will not run %1, because it has no checksum to verify the file with.")
                .arg(bazel->url.fileName()),
            {},
            Tr::tr(
                "Choose the latest patch release of that TensorFlow version, or accept the unverified file (--force)."));
    }
    plan->cacheFolder = parentOf(cache.folder());
    for (Download& download : plan->downloads)
        download.isCached = cache.has(download);
    if (releases.isFromCache)
        plan->notesBeforeRun << Tr::tr(
            "The server cannot be reached, so only the releases in the cache are available.");
    return plan;
}

/// With nothing to install, the framework's environment may still be broken. Then it is repaired, or the plan refused.
Result<Plan> unlessBroken(const Plan& empty, SystemState state, const FrameworkChoice& framework,
                          const std::stop_token& stop)
{
    lookAtEnvironment(state, framework.environment);
    const Findings errors = errorsOfEnvironment({examine(state, stop), state.catalog()});
    if (errors.isEmpty())
        return empty;
    if (state.view.isLive() && std::ranges::all_of(errors, [](const Finding& error) { return bool(error.repair); }))
        return proposeRepair(state, Diagnosis{errors}.repair());
    return refusal(Tr::tr("%1 is installed, but its environment is broken.").arg(framework.title()),
                   mapped(errors, &Finding::message).join('\n'),
                   mapped(errors, [](const Finding& error) { return error.fix.text; }).join('\n'));
}

/// Gives `wish` what the user has added to the environment that it upgrades. Returns those that no index has.
QStringList carryAddedPackages(Wish& wish, const SystemState& state)
{
    const Install* old = state.userRecords.find(Product::Environment, wish.framework.upgraded);
    const QList<PythonPackage> added =
        old ? readContents(state.view, state.userRecords, *old).addedPackages : QList<PythonPackage>();
    QStringList lost;
    for (const PythonPackage& package : added) {
        // What others have brought along comes with them again, and what the user has only updated comes anyway.
        const auto needsIt = [&](const PythonPackage& other) {
            return other.needs.contains(package.name) && !package.needs.contains(other.name);
        };
        const auto isIt = [&](const FrameworkBuild& entry) {
            return entry.name == old->parts().value(0).first
                   && (entry.packages + entry.impliedBy).contains(package.name);
        };
        if (package.isCondas || state.view.exists(parentOf(package.list) + "/direct_url.json"))
            lost << package.name;
        else if (!findIn(added, needsIt) && package.name != "pip" && !findIn(state.catalog().newestBuilds(), isIt))
            wish.framework.carried << package.requirement();
    }
    return lost;
}

InstallProposal proposeAmong(const std::optional<AvailableReleases>& cached, const SystemState& found, Wish wish,
                             const std::stop_token& stop)
{
    const SystemState state = withDamagedInstalls(found, wish);
    wish.framework.environmentFolder = environmentFolderFor(state, wish.prefix);
    const QStringList lost = carryAddedPackages(wish, state);
    auto [advice, available, sources] = resolve(state, wish, cached, stop);
    advice = withCatalogAge(advice, state.catalog());
    if (!sources)
        return {advice, sources.error(), available};
    const Stack& stack = *advice.stack;
    Result<Plan> plan = planFor(state, wish, stack, available.releases.value_or(AvailableReleases()), *sources, stop);
    if (plan && !plan->isEmpty() && !lost.isEmpty())
        plan->notes
            << Tr::tr(
                   "These packages did not come from a package index, so they are not carried over from the old environment: %1")
                   .arg(lost.join(", "));
    return {advice,
            plan && plan->isEmpty() && stack.framework ? unlessBroken(*plan, state, *stack.framework, stop) : plan,
            available, *sources};
}

} // namespace

InstallProposal proposeInstall(const SystemState& state, const Wish& stated, const std::stop_token& stop)
{
    InstallProposal proposal = proposeAmong({}, state, stated, stop);
    // What is in the cache cannot tell whether there is an upgrade.
    if (proposal.plan || proposal.plan.error().outcome != Outcome::Failed || stated.isUpgrade || stop.stop_requested())
        return proposal;
    // A server that has listed its releases can be reached. A sign-in page lists none.
    const auto cached = Cache(downloadCache()).releasesOf(state.sources.mirror, state.catalog().addOns);
    if (!cached || (proposal.available.releases && !proposal.available.releases->versions.isEmpty()))
        return proposal;
    const InstallProposal offline = proposeAmong(cached, state, stated, stop);
    return offline.plan ? offline : proposal;
}

Result<Plan> proposeReinstall(const SystemState& state, const QString& home, const Wish& base,
                              const std::stop_token& stop)
{
    const Catalog& catalog = state.catalog();
    Wish wish{.framework = base.framework.sources(), .driver = {.none = true}, .prefix = prefixOf(home)};
    wish.framework.environmentFolder = parentOf(home);
    ResolvedSources resolved{.catalog = catalog,
                             .mirror = state.sources.mirror,
                             .damage = damageOn(state, [&](const Install& any) { return any.home == home; })};
    Stack stack{.keepsToolkit = true};
    if (const Framework* framework =
            findIn(state.machine.frameworks, [&](const Framework& any) { return any.environment == home; })) {
        stack = {.framework = {{.build = factsOf(*framework, catalog),
                                .python = framework->python,
                                .environment = home,
                                .isInstalled = true}}};
        return planFor(state, wish, stack, {}, resolved, stop);
    }

    if (const MadeEnvironment* made =
            findIn(state.machine.madeEnvironments, [&](const MadeEnvironment& any) { return any.home == home; })) {
        const auto [name, version] = state.userRecords.find(Product::Environment, home)->parts().value(0);
        stack = {.framework = {{.build = catalog.frameworkFacts(name, version).value(0),
                                .python = made->python,
                                .environment = home,
                                .isInstalled = true}}};
        return planFor(state, wish, stack, {}, resolved, stop);
    }

    const Toolkit* toolkit = state.machine.toolkitAt(home);
    const Damage* ofToolkit = resolved.damageOf(cudaName);
    stack.home = home;
    stack.cuda = catalog.cudaFacts(ofToolkit ? ofToolkit->install.version : toolkit ? toolkit->version : Version());
    for (const Damage& damage : resolved.damageInToolkit()) {
        if (const auto facts = catalog.addOnFacts(damage.install.addOn, damage.install.version, stack.cuda.version))
            stack.addOns.append({*facts, true});
    }
    resolved.damage.removeIf(
        [&](const Damage& any) { return any.install.product != Product::Cuda && !stack.addOn(any.install.addOn); });
    const Result<AvailableReleases> releases =
        fetchReleases(resolved.mirror, mapped(stack.addOns, &AddOnChoice::name), stop);
    const std::optional<AvailableReleases> cached = Cache(downloadCache()).releasesOf(resolved.mirror, catalog.addOns);
    return releases || cached ? planFor(state, wish, stack, releases ? *releases : *cached, resolved, stop)
                              : releases.error();
}

Result<Plan> proposeUse(const SystemState& state, const Toolkit& toolkit)
{
    const QString prefix = prefixOf(toolkit.home);
    const Records& records = state.recordsFor(prefix);
    const Result<> ready = state.checkReady(records);
    return ready ? planUse(toolkit, state.prefixAt(prefix, records)) : ready.error();
}

} // namespace cw
