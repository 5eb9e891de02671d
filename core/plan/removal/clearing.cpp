#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"
#include "core/plan/removal/uninstall.h"
#include "core/plan/search_paths.h"
#include "core/plan/toolkit/compiler_fix.h"
#include "core/plan/toolkit/default_link.h"

namespace cw {
namespace {

const InstalledItem* toolkitGoingAt(const Clearing& clearing, const QString& home)
{
    return findIn(clearing.items,
                  [&](const InstalledItem& item) { return item.product == Product::Cuda && item.place == home; });
}

/// `target`, or if that is a toolkit that goes, what the link said before that one, and so on.
QString firstStayingDefault(const Clearing& clearing, QString target)
{
    for (qsizetype left = clearing.items.size(); left > 0 && !target.isEmpty(); --left) {
        const InstalledItem* going =
            toolkitGoingAt(clearing, QDir::cleanPath(QDir(clearing.disk.prefix).absoluteFilePath(target)));
        if (going && going->install)
            target = going->install->previousDefault;
    }
    return target;
}

Error cannotTell(const PrefixState& disk, const Install& install)
{
    const bool isListed = disk.files.contents.value(install.id()).isListed;
    return refusal(
        Tr::tr("The wizard cannot tell which files in %1 belong to %2.").arg(install.home, install.title()),
        isListed ? Tr::tr(
            "An earlier version of the wizard recorded only their sizes and timestamps, and the timestamps have changed.")
                 : Tr::tr("The list of its installed files, %1, is missing.").arg(disk.records.inventoryOf(install)),
        isListed ? Tr::tr("The wizard can identify the files by size alone instead (--force).")
                 : Tr::tr("Delete the files yourself, then uninstall again. To keep them, delete the record %1.")
                       .arg(disk.records.recordOf(install)));
}

void deleteInstall(Plan& plan, const PrefixState& disk, const Install& install, const QList<InstalledItem>& going,
                   bool bySize)
{
    const Contents contents = disk.files.contents.value(install.id());
    const QString inventory = disk.records.inventoryOf(install);
    const QString list = inventory + ".going";
    const auto pathOf = [&](const QString& name) { return joinPath(install.home, name); };
    const auto goesOtherwise = [&](const QString& name) {
        return findIn(going, [&](const InstalledItem& other) { return other.files.contains(pathOf(name)); }) != nullptr;
    };
    noteWhatStays(plan, install.home,
                  filtered(contents.changed + contents.added + (bySize ? QStringList() : contents.unsure),
                           std::not_fn(goesOtherwise)));
    if (contents.isAway || (!disk.entries.contains(install.home) && install.home != debianToolkitHome)) {
        plan.notes +=
            Tr::tr(
                "%1 does not exist, so only the record of %2 is deleted. If it is on a disk that is not mounted, mount the disk first.")
                .arg(install.home, install.title());
    }
    plan.require({plan.call("can_delete", {install.home, inventory}),
                  Tr::tr("Some folders in %1 cannot be written to. Make them writable first.").arg(install.home)});

    const QStringList files = mapped(contents.same + (bySize ? contents.unsure : QStringList()), pathOf);
    plan.effects().removes << install.home;
    plan.effects().files << files;
    plan.displaces.paths << (liesInToolkit(install.product) ? files : QStringList{install.home + '/'});
    removeAddedPackages(plan, disk, install.home, contents.addedPackages);
    plan.addBookkeeping(Tr::tr("List the files that are still as they were installed"),
                        plan.call("choose_files", QStringList{install.home, inventory, list}
                                                      + (bySize ? QStringList{"by-size"} : QStringList())));
    plan.add({Tr::tr("Delete those files"), {{"xargs", "-rd", R"(\n)", "-a", list, "rm", "-f", "--"}}});
    plan.addCheck(Tr::tr("Check that they are gone"), plan.call("check_deleted", {list}));
    plan.addBookkeeping(Tr::tr("Delete their folders if they are empty"),
                        plan.call("delete_folders", {install.home, inventory}));
    if (!install.kernel.isEmpty()) {
        plan.effects().removes << install.kernel;
        plan.add({.title = Tr::tr("Remove its Jupyter kernel"),
                  .command = {{"rm", "-f", install.kernel}},
                  .onlyIf = pipeline(R"(case $(readlink "$1") in "$2"/*) ;; *) false ;; esac)",
                                     {install.kernel, install.home})});
    }
    plan.addBookkeeping(Tr::tr("Delete its record"),
                        {{"rm", "-f", disk.records.recordOf(install), disk.records.aliasOf(install),
                          disk.records.activationOf(install), inventory, list}});
}

void runUninstaller(Plan& plan, const InstalledItem& toolkit)
{
    if (plan.root) {
        plan.require(
            {pipeline(R"(! find "$1" "${1%/*}" "$2" -maxdepth 0 ! -user 0 -o -perm -o=w | grep .)",
                      {toolkit.uninstaller, toolkit.place}),
             Tr::tr("The wizard does not run %1 as root, because other users can change it. Run it as its owner.")
                 .arg(toolkit.uninstaller)});
    }
    // The older one is a Perl script that looks for its module in the working folder.
    plan.add({.title = Tr::tr("Run the uninstaller that came with %1").arg(toolkit.title()),
              .command = {{"env", "PERL5LIB=" + parentOf(toolkit.uninstaller), toolkit.uninstaller, "--silent"}},
              .onlyIf = {{"test", "-e", toolkit.uninstaller}}});
    plan.effects().removes << toolkit.place;
    plan.addCheck(Tr::tr("Check that its compiler is gone"), plan.call("check_absent", {toolkit.place + "/bin/nvcc"}));
}

/// The innermost come first. An add-on may have folders of headers below the toolkit's.
QStringList ownFoldersOf(const InstalledItem& item)
{
    if (item.product == Product::Cuda)
        return mapped(item.files.mid(0, 1), parentOf);
    QStringList folders;
    for (const QString& file : item.files) {
        for (QString folder = parentOf(file); folder.contains("/include/" + item.addOn); folder = parentOf(folder))
            folders << folder;
    }
    folders.removeDuplicates();
    std::ranges::sort(folders, std::greater());
    return folders;
}

void deleteOthers(Plan& plan, const InstalledItem& item)
{
    if (!item.files.isEmpty()) {
        const QString form = item.product == Product::AddOn
                                 ? Tr::tr("Delete the files of %1, which were copied by hand")
                                 : Tr::tr("Delete the files that select the compiler for %1");
        removeFiles(plan, item.files, form.arg(item.title()));
        plan.addCheck(Tr::tr("Check that they are gone"), plan.call("check_absent", item.files));
    }
    if (const QStringList folders = ownFoldersOf(item); !folders.isEmpty())
        plan.addBookkeeping(Tr::tr("Delete their folders if they are empty"), plan.call("delete_empty", {}, folders));
    if (!item.uninstaller.isEmpty())
        runUninstaller(plan, item);
    for (Step& step : plan.operations.last().steps)
        step.mayFail = true;
}

/// What a going toolkit took the link over from passes to the one that took it over next.
void handOnPreviousDefaults(Plan& plan, const Clearing& clearing, const QList<Install>& staying)
{
    for (Install record : staying) {
        const QString earlier = firstStayingDefault(clearing, record.previousDefault);
        if (parentOf(record.home) == clearing.disk.prefix && earlier != record.previousDefault) {
            record.previousDefault = earlier;
            rewriteRecord(plan, clearing.disk, record);
        }
    }
}

} // namespace

void noteWhatStays(Plan& plan, const QString& home, const QStringList& names)
{
    constexpr qsizetype shown = 5;
    if (names.isEmpty())
        return;
    plan.notes << Tr::tr("%n file(s) that were added or changed will be kept in %1: %2", nullptr, int(names.size()))
                      .arg(home, names.mid(0, shown).join(", ") + (names.size() > shown ? ", …" : ""));
}

QString defaultTargetAfter(const Clearing& clearing, const Machine& machine)
{
    const PrefixState& disk = clearing.disk;
    const auto goes = [&](const QString& target) {
        return toolkitGoingAt(clearing, QDir::cleanPath(QDir(disk.prefix).absoluteFilePath(target)));
    };
    // The link may reach its toolkit through others, as through /etc/alternatives.
    const InstalledItem* current = findIn(
        clearing.items, [](const InstalledItem& item) { return item.product == Product::Cuda && item.isDefault; });
    current = current ? current : goes(disk.link.target);
    if (!current || disk.link.target.isEmpty())
        return disk.link.target;

    const QString previous =
        firstStayingDefault(clearing, current->install ? current->install->previousDefault : QString());
    // A link of the user's own comes back even if it leads nowhere just now.
    const bool wasUsers = !previous.isEmpty() && !fileNameOf(previous).startsWith("cuda");
    if (disk.link.earlierTargets.contains(previous) ? !goes(previous) && !goes(disk.link.earlierTargets[previous])
                                                    : wasUsers)
        return previous;
    const Toolkit* newest = findIn(machine.toolkits, [&](const Toolkit& toolkit) {
        const Install* record = disk.records.find(Product::Cuda, toolkit.home);
        return parentOf(toolkit.home) == disk.prefix && !goes(toolkit.home) && !(record && record->forFramework);
    });
    return newest ? fileNameOf(newest->home) : QString();
}

Result<Plan> planClearing(const Clearing& clearing, const Machine& machine, bool goesBySize)
{
    const PrefixState& disk = clearing.disk;
    QList<InstalledItem> going = clearing.items;
    std::stable_partition(going.begin(), going.end(),
                          [](const InstalledItem& item) { return liesInToolkit(item.product); });
    const QList<Install> staying = filtered(disk.records.installs, [&](const Install& install) {
        return !findIn(going,
                       [&](const InstalledItem& item) { return item.install && item.install->id() == install.id(); });
    });

    Plan plan = emptyPlan(disk);
    const QString target = defaultTargetAfter(clearing, machine);
    const bool takesOwnToolkit =
        findIn(going, [](const InstalledItem& item) { return item.install && item.product == Product::Cuda; });
    const bool leavesOwnToolkit = findIn(staying, [&](const Install& install) {
        return install.product == Product::Cuda && parentOf(install.home) == disk.prefix;
    });
    plan.begin(Tr::tr("Update the search paths and the default toolkit"));
    updateSearchPaths(plan, disk, staying,
                      hasDefaultPaths(disk) && !target.isEmpty() && (leavesOwnToolkit || !takesOwnToolkit));
    if (target != disk.link.target)
        setDefaultLink(plan, disk, target);

    const qsizetype reversible = plan.operations.last().steps.isEmpty() ? 0 : 1;
    plan.operations.resize(reversible);
    for (const InstalledItem& item : std::as_const(going)) {
        if (item.product == Product::Containers)
            continue;
        plan.displaces.usesGpu |= item.isPresent;
        if (!item.install)
            plan.displaces.paths << (item.product == Product::Cuda ? QStringList{item.place + '/'}
                                     : item.files.isEmpty()        ? QStringList{item.place + "/lib" + item.addOn}
                                                                   : item.files);
        if (!item.install && item.files.isEmpty() && item.uninstaller.isEmpty())
            continue;
        plan.begin(Tr::tr("Uninstall %1").arg(item.title()));
        if (!item.install) {
            deleteOthers(plan, item);
            continue;
        }
        const Contents contents = disk.files.contents.value(item.install->id());
        if (!contents.isListed || (!contents.canBeTold() && !goesBySize))
            return cannotTell(disk, *item.install);
        if (item.product == Product::Compiler && !toolkitGoingAt(clearing, item.place))
            plan.add(unwrapNvcc(item.place)).mayFail = true;
        deleteInstall(plan, disk, *item.install, going, goesBySize);
    }
    if (takesOwnToolkit)
        handOnPreviousDefaults(plan, clearing, staying);
    plan.makeFinalFrom(reversible);
    return plan;
}

} // namespace cw
