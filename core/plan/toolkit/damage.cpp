#include "core/plan/toolkit/toolkit.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"
#include "core/plan/toolkit/add_on.h"
#include "core/plan/toolkit/compiler_fix.h"

namespace cw {

Result<> restoreFiles(Plan& plan, const PrefixState& disk, const Damage& damage, const InstallInput& input)
{
    const Stack& stack = input.stack;
    const Install& install = damage.install;
    plan.begin(Tr::tr("Repair %1").arg(install.title()));
    QString draft = toolkitDraftAt(disk);
    if (install.product == Product::AddOn) {
        const Result<Download> file = input.addOnFile(*stack.addOn(install.addOn));
        if (!file)
            return file.error();
        draft = draftAddOn(plan, disk, install, input.resolved.catalog.addOn(install.addOn), *file);
    } else {
        const Result<QList<Download>> files = input.toolkitFiles(install.components.value_or(ComponentSet::Standard));
        if (!files)
            return files.error();
        draftToolkit(plan, disk, install, *files,
                     findIn(damage.files, [](const QString& name) { return isInside(name, "samples"); }));
        if (damage.files.contains(wrappedNvcc)) {
            plan.addBookkeeping(Tr::tr("Rename NVIDIA's nvcc"),
                                {{"cp", "-p", draft + "/bin/nvcc", joinPath(draft, wrappedNvcc)}});
        }
        if (findIn(filesToFix(stack), [&](const QString& name) { return damage.files.contains(name); }))
            fixDraft(plan, draft, install.version, stack.compilerFix);
    }

    const QStringList paths = mapped(damage.files, [&](const QString& name) { return joinPath(install.home, name); });
    constexpr qsizetype mostNamed = 8;
    plan.effects().writes << (paths.size() <= mostNamed ? paths : QStringList{install.home});
    plan.addBookkeeping(Tr::tr("Create the folder to install into"), {{"mkdir", "-p", install.home}});
    plan.add({.title = Tr::tr("Copy only the missing or damaged files"),
              .command = {{"env", "-C", draft, "xargs", "-d", R"(\n)", "cp", "-P", "--parents", "--preserve=timestamps",
                           "--reflink=auto", "--remove-destination", "-t", install.home, "--"},
                          damage.files},
              .paths = paths});
    listAgain(plan, disk, install, damage.files);
    checkWhole(plan, disk, install, {});
    plan.addBookkeeping(Tr::tr("Delete the temporary files"), {{"rm", "-rf", draft}});
    return {};
}

} // namespace cw
