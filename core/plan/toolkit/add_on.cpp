#include "core/plan/toolkit/add_on.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"
#include "core/plan/wsl.h"

namespace cw {

void setAddOnAside(Plan& plan, const PrefixState& disk, const QString& home, const AddOn& addOn)
{
    QStringList files = disk.files.replaced[addOn.name];
    if (const Install* own = disk.records.find(Product::AddOn, home, addOn.name))
        files << disk.records.inventoryOf(*own) << disk.records.recordOf(*own);
    if (files.isEmpty())
        return;
    plan.notes << Tr::tr("The replaced %1 is kept in %2, so that you can undo this change.")
                      .arg(addOn.title, joinPath(disk.changeFolder, addOnArchive(addOn.name)));
    plan.displaces.paths << disk.files.replaced[addOn.name];
    plan.displaces.usesGpu = true;
    removeFiles(plan, files, Tr::tr("Delete the existing %1, so that no part of it can be loaded").arg(addOn.title))
        .archive = addOnArchive(addOn.name);
}

QString draftAddOn(Plan& plan, const PrefixState& disk, const Install& install, const AddOn& addOn, Download archive)
{
    const QString staged = joinPath(disk.stagingFolder, addOn.name);
    const QString draft = joinPath(disk.prefix, ".cuda-wizard-" + addOn.name);
    archive.folder = staged;
    archive.withoutStatic = install.withoutStatic;
    plan.downloads << archive;
    plan.stagedFiles << staged + "/include/" + addOn.headers.first()
                     << QDir::cleanPath(staged + "/lib64/" + archive.libraryFolder + '/'
                                        + addOn.sonameOf(install.version));
    makeDraft(plan, staged, draft, install.title());
    if (!archive.libraryFolder.isEmpty())
        plan.add({Tr::tr("Keep only the libraries for this version of CUDA"), chooseLibraries(archive, draft)});
    // A wheel can hold no links.
    if (!archive.wheelFolder.isEmpty())
        plan.add({Tr::tr("Add the name by which the linker finds %1").arg(addOn.title),
                  {{"ln", "-sfT", addOn.sonameOf(install.version), draft + "/lib64/" + addOn.library}}});
    return draft;
}

void addAddOn(Plan& plan, const PrefixState& disk, const Install& install, const AddOn& addOn, const Download& archive)
{
    const QString draft = draftAddOn(plan, disk, install, addOn, archive);
    if (disk.wsl.hasCopies && addOn.name == cudnnName && install.version.major() == 8)
        plan.add(linkWslLibcuda(draft + "/lib64"));
    setAddOnAside(plan, disk, install.home, addOn);
    plan.addCheck(Tr::tr("Check that the new files overwrite nothing"),
                  plan.call("check_no_clash", {draft, install.home}));
    listFiles(plan, disk, draft, install);
    // A toolkit's include and lib64 may be links, and other folders may be there already.
    plan.add(
        {Tr::tr("Move the headers and libraries of %1 into the toolkit").arg(install.title()),
         pipeline(
             R"(cd "$1" && find . ! -type d | while read -r f; do mkdir -p "$2/${f%/*}" && mv -T "$f" "$2/$f" || exit; done)",
             {draft, install.home}),
         {takeOut(plan, disk, install)}});
    plan.effects().writes << install.home + "/include" << install.home + "/lib64";
    plan.effects().size = unpackedSizeOf({archive});
    checkWhole(plan, disk, install, {"include/" + addOn.headers.first(), "lib64/" + addOn.sonameOf(install.version)});
    plan.addBookkeeping(Tr::tr("Remove the emptied folders"), {{"rm", "-rf", draft}});
    writeRecord(plan, disk, install);
}

Command chooseLibraries(const Download& archive, const QString& folder)
{
    return pipeline(R"(cd "$1/lib64" && mv "$2"/* . && rm -r [0-9]*)", {folder, archive.libraryFolder});
}

void addZlib(Plan& plan, const PrefixState& disk, const Family& family)
{
    const QString& name = family.zlib;
    const Command removeRpm = pipeline(R"(! rpm -q "$1" || rpm -e "$1")", {name});
    const QMap<PackageTool, std::pair<Command, Command>> commands{
        {PackageTool::Apt, {{{"apt-get", "install", "--yes", name}}, {{"dpkg", "--remove", name}}}},
        {PackageTool::Dnf, {{{"dnf", "install", "--assumeyes", name}}, removeRpm}},
        {PackageTool::Zypper, {{{"zypper", "--non-interactive", "install", name}}, removeRpm}},
        {PackageTool::Pacman,
         {{{"pacman", "-S", "--noconfirm", name}},
          pipeline(R"(! pacman -Q "$1" || pacman -R --noconfirm "$1")", {name})}}};
    if (!commands.contains(family.tool) || !disk.isSystemWide()) {
        plan.warnings << Tr::tr("cuDNN needs zlib, which this system lacks. Install it with the package manager.");
        return;
    }
    const auto [install, remove] = commands[family.tool];
    plan.effects().packages.append({"add", name});
    plan.add({Tr::tr("Install zlib, which cuDNN loads at run time. It stays after an undo"), install, {remove}});
}

} // namespace cw
