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
    plan.notes << Tr::tr("%1 exists but holds no toolkit. It is kept as %2.").arg(home, aside);
    plan.add({Tr::tr("Move the files that are in the way aside"),
              {{"mv", "-T", home, aside}},
              {pipeline(R"([ ! -e "$1" ] || mv -T "$1" "$2")", {aside, home})}});
}

void addAlias(Plan& plan, const PrefixState& disk, const Install& toolkit)
{
    const QString alias = disk.records.aliasOf(toolkit);
    plan.notes
        << Tr::tr(
               "nvcc cannot run from a path that has one of $ \" ` \\ : ; in it. Call it through %1, as the wizard's settings for your shell do.")
               .arg(alias);
    plan.addBookkeeping(Tr::tr("Give the toolkit a second path, from which nvcc can run"),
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
    plan.addBookkeeping(Tr::tr("Let the libraries be found under both usual names"),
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
    plan.addBookkeeping(Tr::tr("State the version where tools look for it"),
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
