#include "core/actions/fleet.h"

#include "core/actions/environments.h"
#include "core/actions/upgrade.h"
#include "core/base/tr.h"
#include "core/plan/environment/wheel_request.h"
#include "core/plan/pins.h"

namespace cw {
namespace {

/// As a saved machine, with its GPUs, its driver and its system, and nothing of CUDA.
SystemState bareCopyOf(const SystemState& state)
{
    SystemState bare{.sources = {.catalog = state.catalog(), .mirror = state.sources.mirror},
                     .machine = state.machine,
                     .systemRecords = {state.systemRecords.folder, true},
                     .userRecords = {state.userRecords.folder}};
    bare.isTemplate = true;
    bare.machine.madeEnvironments.clear();
    bare.machine.toolkits.clear();
    bare.machine.cudnns.clear();
    bare.machine.otherAddOns.clear();
    bare.machine.frameworks.clear();
    bare.machine.namedPython.reset();
    bare.machine.containers = {.engines = state.machine.containers.engines};
    return bare;
}

/// `wish` with the versions of what the machine has and would keep, each cut to `parts` numbers.
Wish withInstalled(Wish wish, const SystemState& state, int parts)
{
    wish.framework.environmentFolder = environmentFolderFor(state, wish.prefix);
    const Stack stack = recommendAsWished(state.machine, state.catalog(), wish).stack.value_or(Stack());
    const auto fix = [&](Version& wished, const Version& installed) {
        wished = wished.size() < parts ? installed.first(parts) : wished;
    };
    if (stack.keepsToolkit || (stack.framework && stack.framework->isInstalled))
        fix(wish.toolkit.version, stack.cuda.version);
    for (const AddOnChoice& addOn : stack.addOns) {
        if (stack.keeps(addOn.name))
            fix(wish.versionOf(addOn.name), addOn.version);
    }
    if (stack.framework && stack.framework->isInstalled) {
        for (const FrameworkBuild& build : stack.builds())
            fix(wish.framework.versionOf(build.name), build.version);
        wish.framework.fromSource |= stack.framework->variant() == sourceVariant;
        wish.toolkit.route = stack.framework->variant() == condaVariant ? Route::Conda : wish.toolkit.route;
    }
    for (const Install& install : state.installs()) {
        if (stack.keepsToolkit && install.home == stack.home && install.product == Product::Cuda) {
            wish.toolkit.components = wish.toolkit.components ? wish.toolkit.components : install.components;
            wish.toolkit.withoutStatic |= install.withoutStatic;
        }
    }
    wish.toolkit.home.clear();
    wish.framework.python.clear();
    wish.consent.isUnattended = false;
    return wish;
}

Wish pinnedTo(Wish wish, const Stack& stack, const Plan& plan, const Machine& machine)
{
    // Only conda and the package manager know which patch releases they have.
    const bool isExact = stack.hasToolkit() && stack.route != Route::Packages;
    wish.toolkit.version = isExact ? stack.cuda.version
                           : wish.toolkit.version.size() > 1 || wish.isOnlyForContainers()
                               ? wish.toolkit.version
                               : stack.cuda.version.series();
    for (const AddOnChoice& addOn : isExact ? stack.newAddOns() : QList<AddOnChoice>())
        wish.versionOf(addOn.name) = addOn.version;
    wish.addOns.removeIf([&](const auto& any) { return any.key() != cudnnName && !stack.addOn(any.key()); });
    if (stack.hasToolkit())
        wish.toolkit.route = stack.route;
    if (stack.hasToolkit() && stack.route == Route::Archives)
        wish.toolkit.components = wish.toolkit.components.value_or(ComponentSet::Standard);
    if (wish.framework.name.isEmpty() && stack.framework)
        wish.framework.name = stack.framework->build.name;
    for (const FrameworkBuild& build : stack.builds())
        wish.framework.versionOf(build.name) = build.version;
    wish.framework.others.remove(wish.framework.name);
    wish.pins = checksumPinsOf(plan.downloads);
    wish.pins.insert(filePinsOf(wheelPin, filtered(plan.downloads, [](const Download& any) {
                                    return any.keepsName && any.url.path().endsWith(".whl");
                                })));
    if (stack.framework) {
        wish.framework.fromSource = stack.framework->fromSource;
        wish.framework.wantsToolkit |= stack.compilesProject;
        wish.toolkit.route = stack.route == Route::Conda ? stack.route : wish.toolkit.route;
        if (!wish.pinsOf(wheelPin).isEmpty() || !stack.contents.isEmpty())
            wish.framework.pythonVersion = stack.framework->python.series();
    } else if (wish.framework.project && !stack.cudnn()) {
        wish.addOns.remove(cudnnName);
    }
    if (!wish.pins.isEmpty())
        wish.pins[architecturePin] = {machine.system.architecture};
    return wish;
}

} // namespace

Wish asInstalled(const SystemState& state, Wish wish)
{
    const Toolkit* toolkit = state.machine.mainToolkitIn(wish.prefix);
    if (!toolkit || wish.toolkit.version || !wish.framework.isEmpty() || wish.toolkit.route == Route::Conda
        || wish.isOnlyForContainers())
        return wish;
    wish.toolkit.home = toolkit->home;
    return withAddOnsOf(*toolkit, state.machine, wish);
}

Result<PinnedSet> pinSet(const SystemState& state, const Wish& wish, const std::stop_token& stop)
{
    if (wish.driver.only || wish.cudnnFile || wish.driver.file || !wish.toolkit.files.isEmpty())
        return refusal(Tr::tr(
            "An export or bundle for other machines cannot contain only the driver, or include your own local files."));
    const SystemState bare = bareCopyOf(state);
    const Wish exact = withInstalled(wish, state, 3);
    Wish taken = exact;
    InstallProposal proposal = proposeInstall(bare, taken, stop);
    QStringList warnings;
    if (!proposal.recommendation.stack
        && (exact.toolkit.version != wish.toolkit.version || exact.addOns != wish.addOns)) {
        taken = withInstalled(wish, state, 1);
        proposal = proposeInstall(bare, taken, stop);
        warnings << Tr::tr(
            "The exact releases that are installed are not available, so others with the same major versions are used.");
    }
    if (!proposal.plan)
        return proposal.plan.error();
    const Stack stack = proposal.recommendation.stack.value_or(Stack());
    if (needsWheels(stack, taken) && !proposal.resolved.wheels.files)
        warnings << Tr::tr("The wheels could not be listed, so they are not pinned.");
    return PinnedSet{
        pinnedTo(taken, stack, *proposal.plan, bare.machine), stack, *proposal.plan, proposal.resolved, bare.machine,
        warnings + proposal.recommendation.warnings};
}

} // namespace cw
