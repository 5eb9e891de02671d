#include "core/plan/toolkit/toolkit.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"
#include "core/plan/search_paths.h"
#include "core/plan/toolkit/compiler_fix.h"

namespace cw {
namespace {

void clearHome(Plan& plan, const PrefixState& disk, const QString& home)
{
    const QString aside = asideOf(disk, home);
    plan.require(isAbsent(aside.isEmpty() ? home : aside));
    if (aside.isEmpty())
        return;
    plan.notes << Tr::tr("%1 exists but contains no toolkit. It will be renamed to %2.").arg(home, aside);
    plan.add({Tr::tr("Move the conflicting files aside"),
              {{"mv", "-T", home, aside}},
              {pipeline(R"([ ! -e "$1" ] || mv -T "$1" "$2")", {aside, home})}});
}

void addAlias(Plan& plan, const PrefixState& disk, const Install& toolkit)
{
    const QString alias = disk.records.aliasOf(toolkit);
    plan.notes
        << Tr::tr(
               "nvcc cannot run from a path that contains any of the characters $ \" ` \\ : ; so run it through %1, as the wizard's shell settings do.")
               .arg(alias);
    plan.addBookkeeping(Tr::tr("Create a symbolic link to the toolkit, from which nvcc can run"),
                        {{"ln", "-sfnT", toolkit.home, alias}}, {{{"rm", "-f", alias}}});
}

void draftFromArchives(Plan& plan, const PrefixState& disk, const Install& toolkit, QList<Download> archives)
{
    const QString staged = joinPath(disk.stagingFolder, "cuda");
    const QString draft = toolkitDraftAt(disk);
    for (Download& archive : archives) {
        archive.folder = archive.verbatim ? joinPath(staged, archive.component) : staged;
        // nvcc links the runtime's static library into every program.
        archive.withoutStatic = toolkit.withoutStatic && archive.component != "cuda_cudart";
    }
    plan.downloads += archives;
    plan.stagedFiles << staged + "/bin/nvcc" << staged + "/include/cuda_runtime.h";

    makeDraft(plan, staged, draft, toolkit.title());
    plan.addBookkeeping(Tr::tr("Make the libraries available under both lib and lib64"),
                        {{"ln", "-sT", "lib64", draft + "/lib"}});
}

} // namespace

QString asideOf(const PrefixState& disk, const QString& home)
{
    QString aside = home + ".kept";
    for (int number = 2; disk.entries.contains(aside); ++number)
        aside = home + ".kept-" + QString::number(number);
    return disk.entries.contains(home) ? aside : QString();
}

QString toolkitDraftAt(const PrefixState& disk)
{
    return joinPath(disk.prefix, ".cuda-wizard-toolkit");
}

void draftToolkit(Plan& plan, const PrefixState& disk, const Install& toolkit, const QList<Download>& files,
                  bool withSamples)
{
    if (files.first().isPlainFile)
        draftFromRunfile(plan, disk, toolkit, files, withSamples);
    else
        draftFromArchives(plan, disk, toolkit, files);
    plan.addBookkeeping(Tr::tr("Write the version file that other tools look for"),
                        stateVersion(toolkitDraftAt(disk), toolkit.version));
}

Command stateVersion(const QString& home, const Version& version)
{
    return {{"tee", home + "/version.json"},
            {QString(R"({"cuda": {"name": "CUDA SDK", "version": "%1"}})").arg(version.text())}};
}

void placeToolkit(Plan& plan, const PrefixState& disk, const Install& toolkit, const CompilerFix& fix)
{
    const QString draft = toolkitDraftAt(disk);
    fixDraft(plan, draft, toolkit.version, fix);
    listFiles(plan, disk, draft, toolkit);
    clearHome(plan, disk, toolkit.home);
    plan.add({Tr::tr("Put %1 in place").arg(toolkit.title()),
              {{"mv", "-T", draft, toolkit.home}},
              {takeOut(plan, disk, toolkit)}});
    plan.effects().writes << toolkit.home;
    checkWhole(plan, disk, toolkit, {"bin/nvcc"});
    writeRecord(plan, disk, toolkit);
    if (needsAlias(toolkit.home))
        addAlias(plan, disk, toolkit);
}

} // namespace cw
