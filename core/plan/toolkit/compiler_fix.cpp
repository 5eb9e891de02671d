#include "core/plan/toolkit/compiler_fix.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"

namespace cw {
namespace {

struct Edit {
    QString title;
    QString file;
    QString sign;   ///< The file has this in it once it has been edited.
    QString script; ///< For sed.
};

QList<Edit> editsFor(const Version& cuda, const CompilerFix& fix)
{
    const QString mark = "CUDA Wizard";
    QList<Edit> edits;
    if (!fix.compiler.isEmpty())
        edits.append({Tr::tr("Point nvcc at %1").arg(fix.compiler), "bin/nvcc.profile", "compiler-bindir",
                      "$a compiler-bindir = $(_HERE_)/../host-compiler"});
    // The option does no more than define this, and a profile cannot hold options.
    if (fix.allowsUnsupported) {
        const QString macro = "__NV_NO_HOST_COMPILER_CHECK";
        edits.append({Tr::tr("Make -allow-unsupported-compiler nvcc's default"), "bin/nvcc.profile", macro,
                      "$a INCLUDES += -D" + macro + "=1 $(_SPACE_)"});
    }
    if (fix.disablesCheck) {
        edits.append({Tr::tr("Disable the check of gcc's version"),
                      cuda.major() <= 8 ? "include/host_config.h" : "include/crt/host_config.h", mark,
                      "s|^#error.*unsupported GNU version.*|/* " + mark + ": & */|"});
    }
    if (!fix.mathFunctions.isEmpty()) {
        edits.append({Tr::tr("Declare these functions as glibc does: %1").arg(fix.mathFunctions.join(", ")),
                      "include/crt/math_functions.h", mark,
                      R"(s,^(extern .* ()" + fix.mathFunctions.join('|')
                          + R"()f?\((double|float) x\));,\1 __THROW; /* )" + mark + " */,"});
    }
    return edits;
}

bool needsLinks(const Edit& edit)
{
    return edit.sign == "compiler-bindir";
}

QList<Edit> pendingEdits(const Site& site, const Stack& stack)
{
    if (stack.addsToolkit() && stack.route != Route::Packages)
        return {};
    return filtered(editsFor(stack.cuda.version, stack.compilerFix), [&](const Edit& edit) {
        const auto text = site.toolkitFiles.find(joinPath(stack.home, edit.file));
        const QString linked = site.toolkitFiles.value(joinPath(stack.home, compilerLinks.last()));
        const bool isOutdated = needsLinks(edit) && !linked.isEmpty() && linked != stack.compilerFix.compiler;
        return stack.addsToolkit() || isOutdated || (text != site.toolkitFiles.end() && !text->contains(edit.sign));
    });
}

/// In a draft there is nothing to back up.
void addEdit(Plan& plan, const Site* site, const Edit& edit, const QString& home, const QString& compiler)
{
    const auto addStep = [&](const QString& title, const Command& command, const QString& path) -> Step& {
        if (site && !plan.effects().writes.contains(path))
            plan.effects().writes << path;
        return plan.add({.title = title, .command = command, .paths = site ? QStringList{path} : QStringList()});
    };
    if (needsLinks(edit)) {
        const QString title = Tr::tr("Give %1 the names that nvcc looks for").arg(compiler);
        const QString folder = joinPath(home, parentOf(compilerLinks.first()));
        addStep(title, {{"mkdir", "-p", folder}}, folder);
        for (const QString& link : compilerLinks) {
            const QString target = joinPath(parentOf(compiler), fileNameOf(compiler).replace("g++", fileNameOf(link)));
            addStep(title, {{"ln", "-sfT", target, joinPath(home, link)}}, joinPath(home, link));
        }
    }
    const QString file = site ? site->realPathOf(joinPath(home, edit.file)) : joinPath(home, edit.file);
    addStep(edit.title, {{"sed", "-E", "-i", "--follow-symlinks", "-e", edit.script, file}}, file).onlyIf =
        pipeline(R"([ -e "$1" ] && ! grep -qF "$2" "$1")", {file, edit.sign});
}

} // namespace

QStringList filesToFix(const Stack& stack)
{
    return mapped(editsFor(stack.cuda.version, stack.compilerFix), &Edit::file);
}

void fixDraft(Plan& plan, const QString& draft, const Version& cuda, const CompilerFix& fix)
{
    for (const Edit& edit : editsFor(cuda, fix))
        addEdit(plan, nullptr, edit, draft, fix.compiler);
}

bool needsFixInPlace(const Site& site, const Stack& stack)
{
    return !pendingEdits(site, stack).isEmpty();
}

void fixInPlace(Plan& plan, const Site& site, const Stack& stack)
{
    const QList<Edit> edits = pendingEdits(site, stack);
    if (edits.isEmpty())
        return;
    plan.begin(Tr::tr("Get %1 ready to compile").arg(titleOf(Product::Cuda, stack.cuda.version)));
    QStringList changed = mapped(edits, &Edit::file);
    for (const Edit& edit : edits) {
        addEdit(plan, &site, edit, stack.home, stack.compilerFix.compiler);
        if (needsLinks(edit))
            changed << compilerLinks << parentOf(compilerLinks.first());
    }
    if (const Install* own = site.ledger.find(Product::Cuda, stack.home))
        listAgain(plan, site, *own, changed);
    for (const Edit& edit : edits) {
        plan.addCheck(Tr::tr("Check that the edit is there"),
                      pipeline(R"([ ! -e "$1" ] || grep -qF "$2" "$1")", {joinPath(stack.home, edit.file), edit.sign}));
    }
}

} // namespace cw
