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
    QString script; ///< For sed. Empty for the wrapper, which is written whole.
};

/// nvcc.profile can name a compiler too, but nvcc asks the gcc on the PATH for its version before it reads that file.
QStringList wrapperFor(const CompilerFix& fix)
{
    // One within the toolkit is still found when the toolkit is moved.
    const QString compiler = fix.sysroot ? '"' + fetchedCompilerIn("$bin/..") + '"' : shellQuoted(fix.compiler);
    return {"#!/bin/sh",
            writtenBy + " NVIDIA's nvcc is beside this file.",
            R"sh(if [ -L "$0" ]; then bin=$(readlink -f "$0"); else bin=$0; fi)sh",
            R"(bin=${bin%/*})",
            "compiler=" + compiler,
            R"(case " $* ${NVCC_PREPEND_FLAGS-} ${NVCC_APPEND_FLAGS-}" in)",
            R"(*" -ccbin"* | *" --compiler-bindir"*) ;;)",
            R"(*) set -- -ccbin "${NVCC_CCBIN:-$compiler}" "$@" ;;)",
            "esac",
            R"(exec "$bin/nvcc.real" "$@")"};
}

QList<Edit> editsFor(const Version& cuda, const CompilerFix& fix)
{
    const QString mark = "CUDA Wizard";
    QList<Edit> edits;
    if (!fix.compiler.isEmpty())
        edits.append(
            {Tr::tr("Point nvcc at %1").arg(fix.compiler), "bin/nvcc", wrapperFor(fix).filter("compiler=").first()});
    // The option does no more than define this, and a profile cannot hold options.
    if (fix.allowsUnsupported) {
        const QString macro = "__NV_NO_HOST_COMPILER_CHECK";
        edits.append({Tr::tr("Make -allow-unsupported-compiler nvcc's default"), "bin/nvcc.profile", macro,
                      "$a INCLUDES += -D" + macro + "=1 $(_SPACE_)"});
    }
    if (fix.disablesCheck) {
        edits.append({Tr::tr("Disable the gcc version check"),
                      cuda.major() <= 8 ? "include/host_config.h" : "include/crt/host_config.h", mark,
                      "s|^#error.*unsupported GNU version.*|/* " + mark + ": & */|"});
    }
    if (!fix.mathFunctions.isEmpty()) {
        edits.append(
            {Tr::tr("Change the declarations of these functions to match glibc: %1").arg(fix.mathFunctions.join(", ")),
             "include/crt/math_functions.h", mark,
             R"(s,^(extern .* ()" + fix.mathFunctions.join('|') + R"()f?\((double|float) x\));,\1 __THROW; /* )" + mark
                 + " */,"});
    }
    return edits;
}

QList<Edit> pendingEdits(const PrefixState& disk, const Stack& stack)
{
    if (stack.addsToolkit() && stack.route != Route::Packages)
        return {};
    return filtered(editsFor(stack.cuda.version, stack.compilerFix), [&](const Edit& edit) {
        const auto text = disk.files.toFix.find(joinPath(stack.home, edit.file));
        return stack.addsToolkit() || (text != disk.files.toFix.end() && !text->contains(edit.sign));
    });
}

Command isWrapped(const QString& home)
{
    return {{"grep", "-qsF", writtenBy, home + "/bin/nvcc"}};
}

/// In a draft there is nothing to back up.
void addEdit(Plan& plan, const PrefixState* disk, const Edit& edit, const QString& home, const CompilerFix& fix)
{
    const auto addStep = [&](const QString& title, const Command& command, const QStringList& paths) -> Step& {
        if (disk)
            plan.effects().writes << filtered(
                paths, [&](const QString& path) { return !plan.effects().writes.contains(path); });
        return plan.add({.title = title, .command = command, .paths = disk ? paths : QStringList()});
    };
    const QString file = joinPath(home, edit.file);
    if (edit.script.isEmpty()) {
        const QString real = joinPath(home, wrappedNvcc);
        addStep(Tr::tr("Rename NVIDIA's nvcc"), {{"mv", "-fT", file, real}}, {file, real}).onlyIf =
            pipeline(R"(! "$@")", isWrapped(home).argv);
        addStep(edit.title, {{"install", "-m", "755", "/dev/stdin", file}, wrapperFor(fix)}, {file});
        return;
    }
    const QString real = disk ? disk->realPathOf(file) : file;
    addStep(edit.title, {{"sed", "-E", "-i", "--follow-symlinks", "-e", edit.script, real}}, {real}).onlyIf =
        pipeline(R"([ -e "$1" ] && ! grep -qF "$2" "$1")", {real, edit.sign});
}

} // namespace

QStringList filesToFix(const Stack& stack)
{
    return mapped(editsFor(stack.cuda.version, stack.compilerFix), &Edit::file);
}

Step unwrapNvcc(const QString& home)
{
    return {.title = Tr::tr("Point nvcc at the system's compiler again"),
            .command = {{"mv", "-fT", joinPath(home, wrappedNvcc), home + "/bin/nvcc"}},
            .onlyIf = isWrapped(home)};
}

void fixDraft(Plan& plan, const QString& draft, const Version& cuda, const CompilerFix& fix)
{
    for (const Edit& edit : editsFor(cuda, fix))
        addEdit(plan, nullptr, edit, draft, fix);
}

bool needsFixInPlace(const PrefixState& disk, const Stack& stack)
{
    return !pendingEdits(disk, stack).isEmpty();
}

void fixInPlace(Plan& plan, const PrefixState& disk, const Stack& stack)
{
    const QList<Edit> edits = pendingEdits(disk, stack);
    if (edits.isEmpty())
        return;
    plan.begin(Tr::tr("Get %1 ready to compile").arg(titleOf(Product::Cuda, stack.cuda.version)));
    QStringList changed = mapped(edits, &Edit::file);
    for (const Edit& edit : edits) {
        addEdit(plan, &disk, edit, stack.home, stack.compilerFix);
        if (edit.script.isEmpty())
            changed << wrappedNvcc;
    }
    if (const Install* own = disk.records.find(Product::Cuda, stack.home))
        listAgain(plan, disk, *own, changed);
    for (const Edit& edit : edits) {
        plan.addCheck(Tr::tr("Check that the edit is there"),
                      pipeline(R"([ ! -e "$1" ] || grep -qF "$2" "$1")", {joinPath(stack.home, edit.file), edit.sign}));
    }
}

} // namespace cw
