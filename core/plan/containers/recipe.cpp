#include "core/plan/containers/recipe.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"

namespace cw {
namespace {

void addToolkitPackages(Plan& plan, const ContainerChange& change, const PrefixState& disk)
{
    Transaction packages(plan, disk, change, "packages-containers");
    packages.prepare();
    // The packages' scripts write these and leave them behind, as a downgrade leaves the last.
    packages.change({.title = Tr::tr("Change the packages"),
                     .paths = {parentOf(containerSettingsFile), containerSettingsFile, parentOf(bootCdiFile),
                               bootCdiFile, parentOf(cdiServiceFile), cdiServiceFile}});
    packages.check();
}

Plan& partFor(const ContainerEngine& engine, ContainerPlan& plans)
{
    return engine.kind == ContainerEngine::Kind::RootlessDocker ? plans.user : plans.system;
}

} // namespace

Result<ContainerPlan> planContainers(const ContainerChange& change, const Machine& machine, const PrefixState& disk,
                                     bool driverChanges)
{
    const Containers& containers = machine.containers;
    const bool changesPackages = !change.request.isEmpty();
    ContainerPlan plans{emptyPlan(disk), emptyPlan(change.usersDisk)};
    Plan& plan = plans.system;
    if (changesPackages) {
        plan.begin(Tr::tr("Install %1").arg(titleOf(Product::Containers, change.toolkit)));
        addToolkitPackages(plan, change, disk);
    }
    addCdi(plan, change, containers, !driverChanges && machine.runsItsDriver());

    for (const ContainerEngine& docker : filtered(containers.engines, &ContainerEngine::hasOwnDaemon)) {
        if (!docker.settings.fault.isEmpty())
            return refusal(Tr::tr("%1 is not valid JSON, so Docker cannot start with it.").arg(docker.settings.file),
                           docker.settings.fault, Tr::tr("Correct that file, and try again."));
        plans.dockerKeys << configureDocker(partFor(docker, plans), docker, change.system, disk.records,
                                            changesPackages && !containers.hasHook, !driverChanges);
    }
    return plans;
}

ContainerPlan planCdiForNewDriver(const Containers& containers, const PackageSystem& system, const PrefixState& disk)
{
    Plan plan = emptyPlan(disk);
    if (containers.hasToolkit && !containers.cdiFiles.isEmpty())
        addCdi(plan, {{system}, containers.toolkit}, containers, false);
    return {plan};
}

ContainerPlan planContainerRemoval(const Containers& containers, const PackageSystem& system, const PrefixState& disk)
{
    ContainerPlan plans{emptyPlan(disk), {.stateFolder = disk.records.folder}};
    for (const ContainerEngine& docker : filtered(containers.engines, &ContainerEngine::hasOwnDaemon))
        unconfigureDocker(partFor(docker, plans), docker, system, disk.records);
    plans.system.require(
        {plans.system.call("no_default_runtime_option", {}),
         Tr::tr(
             "Docker would not start without the toolkit, because these files make nvidia its default runtime. Remove that option first.")});
    plans.system.displaces.paths << runtimeUsers;
    plans.system.begin(Tr::tr("Delete the files that the toolkit has generated"));
    removeCdi(plans.system, containers);
    removeFiles(plans.system, {containerSettingsFile}, Tr::tr("Delete the toolkit's settings"));
    plans.system
        .addBookkeeping(
            Tr::tr("Delete their folders if they are empty"),
            plans.system.call("delete_empty", {}, {parentOf(containerSettingsFile), parentOf(lastingCdiFile)}))
        .undo = {{{"mkdir", "-p", parentOf(containerSettingsFile), parentOf(lastingCdiFile)}}};
    return plans;
}

} // namespace cw
