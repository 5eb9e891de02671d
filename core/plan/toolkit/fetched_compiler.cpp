#include "core/plan/toolkit/compiler_fix.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/environment/conda.h"
#include "core/plan/file_steps.h"

namespace cw {
namespace {

constexpr qint64 compilerSize = 700'000'000;

/// The first steps of the operation. Into `staged`, as the user: root neither reaches the network nor unpacks.
void fetch(Plan& plan, const QString& staged, const InstallInput& input)
{
    const CompilerFix& fix = input.stack.compilerFix;
    const QString scratch = staged + "-packages";
    const QString folder = joinPath(staged, fetchedCompilerFolder);
    const Command discard = deleteFolders({staged, scratch});
    plan.addBookkeeping(Tr::tr("Delete the temporary files"), discard, {discard});
    plan.addBookkeeping(Tr::tr("Create a folder for temporary files"), {{"mkdir", "-p", staged, scratch}});
    const QStringList create = condaCreateCommand(plan, input, scratch, compilerFetcher);
    plan.addLong(Tr::tr("Get g++ %1 from conda-forge, with the headers of glibc %2")
                     .arg(QString::number(fix.fetchedGcc), fix.sysroot.text()),
                 {create + QStringList{"--quiet", "--copy", "--prefix", folder}
                  + condaChannelOptions(input.wish.condaChannel())
                  + QStringList{"gxx_impl_linux-64=" + QString::number(fix.fetchedGcc),
                                "sysroot_linux-64=" + fix.sysroot.text()}});
    plan.add(
        {Tr::tr("Configure the compiler to find the system's libraries too, and not to embed its own path in programs"),
         plan.call("write_compiler_specs", {fetchedCompilerIn(staged)})});
    plan.addCheck(Tr::tr("Check that it builds a program that runs here"),
                  plan.call("check_compiler", {fetchedCompilerIn(staged), scratch}));
    for (Step& step : plan.operations.last().steps)
        step.asUser = true;
}

} // namespace

Install addFetchedCompiler(Plan& plan, const PrefixState& disk, const InstallInput& input)
{
    const Stack& stack = input.stack;
    Install compiler{.product = Product::Compiler, .version = {stack.compilerFix.fetchedGcc}, .home = stack.home};
    const QString staged = joinPath(disk.stagingFolder, "compiler");
    const QString draft = joinPath(disk.prefix, ".cuda-wizard-compiler");
    const QString place = joinPath(stack.home, fetchedCompilerFolder);

    plan.begin(Tr::tr("Install %1 for nvcc").arg(compiler.title()));
    plan.effects().writes << place;
    plan.effects().size = compilerSize;
    plan.effects().fetched = compilerSize / 4;
    plan.afterFailure = Tr::tr("You can also continue without a compiler for nvcc (--no-compiler).");
    plan.require(isAbsent(place));
    fetch(plan, staged, input);
    makeDraft(plan, staged, draft, compiler.title());
    listFiles(plan, disk, draft, compiler);
    plan.add({Tr::tr("Put %1 in place").arg(compiler.title()),
              {{"mv", "-T", joinPath(draft, fetchedCompilerFolder), place}},
              {takeOut(plan, disk, compiler)}});
    checkWhole(plan, disk, compiler, {fetchedCompilerIn(".")});
    plan.addBookkeeping(Tr::tr("Remove the emptied folders"), {{"rmdir", draft}});
    plan.addBookkeeping(Tr::tr("Delete the temporary files"), deleteFolders({staged, staged + "-packages"})).asUser =
        true;
    writeRecord(plan, disk, compiler);
    return compiler;
}

} // namespace cw
