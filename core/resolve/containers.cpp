#include "core/resolve/containers.h"

#include "core/base/tr.h"
#include "core/resolve/package_lists.h"
#include "core/state/find_installed.h"
#include "core/state/folders.h"

namespace cw {
namespace {

/// NVIDIA's packages need one another in exactly the same version. A distribution may have fewer, and revise each
/// alone.
QStringList atOneVersion(const QString& main, const Packages& offered, const ContainerToolkitFacts& facts,
                         PackageTool tool)
{
    const QStringList names =
        main == facts.alternative
            ? QStringList{main}
            : filtered(facts.packages, [&](const QString& name) { return offered.contains(name); });
    return mapped(names, [&](const QString& name) {
        const bool isAlike = upstreamVersionOf(offered[name]) == upstreamVersionOf(offered[main]);
        return tool == PackageTool::Pacman
                   ? name
                   : name + (tool == PackageTool::Dnf ? '-' : '=') + offered[isAlike ? name : main];
    });
}

Result<> checkToolkitChanges(const QList<PackageAction>& actions, const PackageLists& lists)
{
    const QList<PackageAction> victims = filtered(actions, [](const PackageAction& action) {
        return touchesDriver(action) || (action.verb == "remove" && !belongsToContainerToolkit(action.name));
    });
    if (!victims.isEmpty())
        return refusal(
            Tr::tr("The package manager would change the driver, or remove other packages, so the wizard stops."),
            describe(victims).join('\n'));
    return lists.checkUndoable(actions,
                               Tr::tr("Uninstall it first (%1).").arg("cuda-wizard uninstall --with containers"));
}

/// From the system's repositories and those of `change`.
Result<ContainerChange> askForToolkit(ContainerChange change, const Request& request)
{
    const ContainerToolkitFacts& facts = request.state.catalog().containerToolkit;
    const PackageTool tool = change.system.family.tool;
    const PackageLists lists(tool, tool == PackageTool::Pacman ? QString() : packageListFolder() + "/containers",
                             request.stop);
    const Result<QStringList> dead = tool == PackageTool::Pacman ? QStringList() : lists.refresh(change.repositories);
    const Result<Packages> offered =
        dead ? lists.versionsOf(facts.packages + QStringList{facts.alternative}) : dead.error();
    if (!offered)
        return offered.error();
    change.deadSources = *dead;

    const QString& main = std::ranges::max(facts.packages.first(), facts.alternative, {}, [&](const QString& name) {
        return upstreamVersionOf(offered->value(name));
    });
    change.toolkit = upstreamVersionOf(offered->value(main));
    if (change.toolkit < facts.oldestSafe) {
        if (const QStringList own = dead->filter("container"); !own.isEmpty())
            return deadSourcesError(own);
        return refusal(Tr::tr("No repository of this system has %1 or later, and earlier releases have security flaws.")
                           .arg(titleOf(Product::Containers, facts.oldestSafe)),
                       change.toolkit ? Tr::tr("The newest on offer is %1.").arg(change.toolkit.text()) : QString(),
                       Tr::tr("Update the system or the mirror, and remove any pin that holds the toolkit back."));
    }

    change.request.install = atOneVersion(main, *offered, facts, tool);
    // It has the same files.
    if (main != facts.alternative && change.system.installed.contains(facts.alternative))
        change.request.remove << facts.alternative;
    const Result<QList<PackageAction>> actions = lists.simulate(change.request);
    if (const Result<> safe = actions ? checkToolkitChanges(*actions, lists) : actions.error(); !safe)
        return safe.error();
    change.actions = *actions;
    change.sizes = lists.sizesOf(*actions);
    if (actions->isEmpty())
        change.request = {};
    return change;
}

Result<ContainerChange> withPackages(ContainerChange change, const Request& request)
{
    const ContainerToolkitFacts& facts = request.state.catalog().containerToolkit;
    const PackageSystem& system = change.system;
    if (system.family.tool == PackageTool::None || system.isImmutable)
        return refusal(Tr::tr("The wizard cannot install packages on this system."), {},
                       Tr::tr("Install the NVIDIA Container Toolkit as your system's documentation describes."));
    const QString& key = request.wish.containers.key;
    const Repositories nvidias = containerRepositories(
        system, request.state.sources.mirror.containerRepository(facts.repository), key.isEmpty() ? facts.key : key);
    const bool canUseNvidias = system.family.tool != PackageTool::Pacman;
    if (!request.canAskPackageManager()) {
        change.bringsCdiService = canUseNvidias;
        change.repositories = nvidias;
        change.request.install = canUseNvidias ? facts.packages : facts.packages.first(1);
        change.toolkit = facts.newest;
        return change;
    }

    const Result<Packages> installed = installedPackages(request.state);
    if (!installed)
        return installed.error();
    change.system.installed = *installed;
    change.bringsCdiService = canUseNvidias && nvidias.files.isEmpty();
    Result<ContainerChange> own = askForToolkit(change, request);
    change.repositories = nvidias;
    change.bringsCdiService = true;
    return own || nvidias.files.isEmpty() ? own : askForToolkit(change, request);
}

} // namespace

Result<std::optional<ContainerChange>> resolveContainers(const Request& request, const Stack& stack)
{
    if (!stack.containers || stack.containers->action == ContainerChoice::Action::None)
        return std::optional<ContainerChange>();
    const SystemState& state = request.state;
    const ContainerChange kept{
        {request.system}, stack.containers->version, state.prefixAt(systemPrefix, state.userRecords)};
    const Result<ContainerChange> change = stack.containers->changes() ? withPackages(kept, request) : kept;
    if (change)
        return std::optional(*change);
    // What the package lists suggest is for toolkits and drivers.
    Error error = change.error();
    if (error.nextStep.contains("--route"))
        error.nextStep = Tr::tr("Fix that problem, and try again.");
    return error;
}

} // namespace cw
