#include "core/plan/removal/uninstall.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/containers/recipe.h"
#include "core/plan/driver/recipe.h"
#include "core/plan/driver_hold.h"
#include "core/plan/file_steps.h"
#include "core/plan/recording.h"
#include "core/plan/search_paths.h"
#include "core/plan/start_up_line.h"
#include "core/plan/toolkit/default_link.h"
#include "core/plan/watch.h"

namespace cw {
namespace {

void erasePackages(Plan& plan, const Teardown& teardown)
{
    const QStringList& names = teardown.packages;
    if (names.isEmpty() && teardown.systemFiles.isEmpty())
        return;
    plan.begin(names.isEmpty() ? Tr::tr("Remove the repositories") : Tr::tr("Remove the packages"));
    if (!names.isEmpty()) {
        plan.packageTool = teardown.system.family.tool;
        plan.effects().packages = mapped(names, [](const QString& name) { return PackageAction{"remove", name}; });
        plan.addBookkeeping(Tr::tr("Wait for any other package manager to finish"), plan.call("wait_for_lock"));
        plan.add(
            {.title = Tr::tr("Remove the packages, by their exact names"),
             .command = eraseCommand(names, teardown.system.family.tool),
             .onlyIf = teardown.system.family.tool == PackageTool::Apt ? Command() : plan.call("any_installed", names),
             .mayFail = true});
        plan.addCheck(Tr::tr("Check that they are gone"), plan.call("check_erased", names)).mayFail = true;
    }
    if (!teardown.systemFiles.isEmpty())
        removeFiles(plan, teardown.systemFiles,
                    Tr::tr("Delete the repositories, keys and settings that were added for them"));
}

/// Packages and uninstallers leave empty folders behind, and move the default link as they please.
Plan planTidying(const Clearing& clearing, const Machine& machine)
{
    const PrefixState& disk = clearing.disk;
    Plan plan = emptyPlan(disk);
    for (const InstalledItem& toolkit : clearing.items) {
        if (toolkit.product == Product::Cuda && !toolkit.install)
            plan.addBookkeeping(Tr::tr("Delete the folders of %1 if they are empty").arg(toolkit.title()),
                                pipeline(R"([ ! -d "$1" ] || find "$1" -type d -empty -delete)", {toolkit.place}));
        if (toolkit.product == Product::Cuda && disk.link.hasAlternatives) {
            plan.add({.title = Tr::tr("Remove %1 from update-alternatives").arg(toolkit.title()),
                      .command = {{"update-alternatives", "--remove", "cuda", toolkit.place}},
                      .onlyIf = {{"test", "-L", "/etc/alternatives/cuda"}}});
        }
    }
    if (plan.isEmpty() || disk.defaultIsFolder())
        return plan;
    const QString target = defaultTargetAfter(clearing, machine);
    if (const QString home = joinPath(disk.prefix, target); machine.toolkitAt(home))
        plan.operations.last().steps << tellAlternatives(disk, home);
    plan.add({Tr::tr("Update the link to the default toolkit"), pointDefaultLink(disk, target)});
    for (Step& step : plan.operations.last().steps)
        step.mayFail = true;
    return plan;
}

Plan planForgetting(const Teardown& teardown, const PrefixState& disk)
{
    Plan plan = emptyPlan(disk);
    QStringList paths;
    for (const Change& change : teardown.forgotten) {
        if (isInside(change.folder, disk.records.folder) || isInside(change.file, disk.records.folder))
            paths << change.file << change.folder;
    }
    paths.removeAll(QString());
    if (!paths.isEmpty())
        plan.addBookkeeping(Tr::tr("Delete the undo data for earlier changes to it"),
                            {QStringList{"rm", "-rf"} + paths});
    return plan;
}

/// Its steps join the plan's last operation.
void append(Plan& plan, Plan part)
{
    if (plan.isEmpty() || !plan.operations.last().isFinal())
        plan.begin(plan.title);
    const qsizetype count = plan.operations.size();
    part.makeFinalFrom(0);
    plan.append(std::move(part));
    while (plan.operations.size() > count)
        plan.operations[count - 1].steps << plan.operations.takeAt(count).steps;
}

void finish(Plan& plan, const Teardown& teardown, const Machine& machine)
{
    const PrefixState& main = teardown.clearings.first().disk;
    for (const Clearing& clearing : teardown.clearings)
        append(plan, planTidying(clearing, machine));
    if (findIn(teardown.clearings, [](const Clearing& clearing) { return clearing.disk.isSystemWide(); }))
        plan.add({Tr::tr("Update the shared library cache"), refreshLoaderCache()}).final = true;

    QStringList allRecords;
    for (const Clearing& clearing : teardown.clearings) {
        const PrefixState& disk = clearing.disk;
        if (allRecords.contains(disk.records.folder))
            continue;
        allRecords << disk.records.folder;
        Plan own = planForgetting(teardown, disk);
        const Part part = &disk == &main ? Part::Owners : Part::Users;
        const bool changesPaths = findIn(plan.steps(), [&](const Step& step) {
            return !step.final && (plan.root && step.asUser) == (part == Part::Users);
        });
        if (changesPaths) {
            backUpPaths(plan, disk, part);
            own.addBookkeeping(Tr::tr("Delete the backups"), {{"rm", "-rf", disk.changeFolder}});
        }
        append(plan, own);
    }
    if (!teardown.isTotal && !teardown.isUndo)
        recordFinalChange(plan, main);
    if (!teardown.caches.isEmpty()) {
        Plan own;
        own.add({Tr::tr("Delete the downloads, the package lists, unfinished builds and past benchmarks"),
                 deleteFolders(teardown.caches)});
        append(plan, own);
        plan.effects().removes << teardown.caches;
    }
    plan.operations.removeIf([](const Operation& operation) { return operation.steps.isEmpty(); });
}

QStringList notesOnCudnnsThatStay(const QList<InstalledItem>& going, const Machine& machine)
{
    QStringList notes;
    if (!findIn(going,
                [](const InstalledItem& item) { return item.product == Product::Cuda && item.prefix == systemPrefix; }))
        return notes;
    for (const AddOnCopy& cudnn : machine.cudnns) {
        const QString place = parentOf(cudnn.library);
        if (cudnn.isAmongSystemLibraries() && !findIn(going, [&](const InstalledItem& item) {
                return item.place == place && item.addOn == cudnnName;
            }))
            notes +=
                Tr::tr(
                    "cuDNN %1 in %2 is not part of a toolkit, so it stays installed. You can uninstall it separately (cuda-wizard uninstall --cudnn %1).")
                    .arg(cudnn.version.text(), place);
    }
    return notes;
}

QStringList notesOnToolkitsThatStay(const QList<InstalledItem>& going, const Machine& machine)
{
    QStringList notes;
    for (const InstalledItem& item : going) {
        const Toolkit* toolkit = machine.toolkitAt(item.install.value_or(Install()).toolkit);
        if (toolkit && !findIn(going, [&](const InstalledItem& other) { return other.place == toolkit->home; }))
            notes
                << Tr::tr(
                       "%1 used CUDA %2 in %3, which stays installed. You can uninstall it separately (cuda-wizard uninstall --cuda %2).")
                       .arg(item.title(), toolkit->version.text(), toolkit->home);
    }
    return notes;
}

QList<InstalledItem> allThatGoes(const Teardown& teardown)
{
    QList<InstalledItem> going;
    if (teardown.driver)
        going << *teardown.driver;
    for (const Clearing& clearing : teardown.clearings)
        going += clearing.items;
    std::stable_partition(going.begin(), going.end(),
                          [](const InstalledItem& item) { return !liesInToolkit(item.product); });
    return going;
}

} // namespace

Result<Plan> planUninstall(const Teardown& teardown, const Machine& machine, const Catalog& catalog)
{
    const PrefixState& main = teardown.clearings.first().disk;
    const QList<InstalledItem> going = allThatGoes(teardown);
    Plan plan = newPlan(main, [&] {
        return teardown.isTotal ? Tr::tr("Remove everything")
                                : Tr::tr("Uninstall %1").arg(mapped(going, &InstalledItem::title).join(", "));
    });
    plan.warnings = removalWarnings(going, machine, catalog);
    plan.notes = notesOnCudnnsThatStay(going, machine) + notesOnToolkitsThatStay(going, machine);
    plan.notes << teardown.notes;
    plan.listsLeftovers = teardown.isTotal;
    for (const InstalledItem& item : going)
        plan.frees += item.size;
    if (machine.driver && !teardown.driver)
        plan.keeps << titleOf(Product::Driver, machine.driver->version);
    for (const Toolkit& toolkit : machine.toolkits) {
        if (!findIn(going, [&](const InstalledItem& item) {
                return item.product == Product::Cuda && item.place == toolkit.home;
            }))
            plan.keeps << titleOf(Product::Cuda, toolkit.version);
    }

    if (!teardown.packages.isEmpty()) {
        plan.require({plan.call("can_erase",
                                teardown.packages
                                    + namesRemovedBy(teardown.driverChange.actions.value_or(QList<PackageAction>()))),
                      Tr::tr("Other packages depend on the ones that would be removed, so the wizard stops.")});
    }
    if (!teardown.anchors.command.argv.isEmpty()) {
        plan.begin(Tr::tr("Protect the remaining packages from removal"));
        markAsWanted(plan, teardown.anchors);
    }
    if (teardown.driver) {
        removeDriver(plan, main, teardown.driverChange, Tr::tr("Uninstall %1").arg(teardown.driver->title()));
        const Change change{.concerns = {driverConcern}, .bootId = teardown.system.bootId, .removesDriver = true};
        if (going.size() == 1 && !teardown.isTotal && teardown.driverChange.lost.isEmpty()) {
            recordChange(plan, main, change);
            return plan;
        }
    }
    for (const Clearing& clearing : teardown.clearings) {
        const Result<Plan> part = planClearing(clearing, machine, teardown.goesBySize);
        if (!part)
            return part.error();
        plan.append(*part);
    }
    const ContainerPlan containers = teardown.removesContainerToolkit
                                         ? planContainerRemoval(machine.containers, teardown.system, main)
                                         : ContainerPlan();
    plan.append(containers.system);
    std::stable_partition(plan.operations.begin(), plan.operations.end(), std::not_fn(&Operation::isFinal));
    const qsizetype count = plan.operations.size();
    erasePackages(plan, teardown);
    if (teardown.driverHold)
        releaseDriver(plan, *teardown.driverHold);
    plan.append(containers.user);
    Plan shells{.stateFolder = plan.stateFolder};
    if (teardown.watch)
        removeWatch(shells, *teardown.watch);
    for (const StartUpLine& line : teardown.startUpLines)
        removeStartUpLine(shells, line);
    plan.append(shells);
    plan.makeFinalFrom(count);
    finish(plan, teardown, machine);
    return plan;
}

} // namespace cw
