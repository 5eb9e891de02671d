#include "core/advice/compilers.h"
#include "core/advice/containers.h"
#include "core/advice/demands.h"
#include "core/advice/drivers.h"
#include "core/advice/explain.h"
#include "core/advice/objections.h"
#include "core/advice/solver_input.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

QStringList gpuWarnings(const Stack& stack, const SolverInput& input)
{
    QStringList warnings;
    for (const Gpu& gpu : input.gpus) {
        const ComputeCapability target = bestTarget(stack.cuda.targets, gpu.capability);
        if (!gpu.known) {
            warnings
                << Tr::tr(
                       "The GPU %1 is not in the catalog, so it is treated as one of the newest. Verify will show whether these versions work on it.")
                       .arg(gpu.id);
        } else if (target && target != gpu.capability && stack.hasToolkit()) {
            warnings
                << Tr::tr(
                       "CUDA %1 is older than the %2. Compile for compute capability %3: that code runs on this GPU, but cannot use its newest features.")
                       .arg(stack.cuda.version.series().text(), titleOf(gpu), target.text());
        }
    }
    const QStringList counted = mapped(input.gpus, &Gpu::id);
    const QStringList working = mapped(workingGpus(input.machine), &Gpu::id);
    for (const Gpu& gpu : input.wish.gpus.isEmpty() ? QList<Gpu>() : input.machine.gpus) {
        if (counted.contains(gpu.id))
            continue;
        const bool isLost = stack.driver.changes() && working.contains(gpu.id)
                            && !gpu.runsWith(stack.driver.branch, stack.driver.module);
        warnings << (isLost
                         ? Tr::tr("The %1 works now, but the new driver does not support it.")
                         : Tr::tr(
                             "The %1 was not considered when these versions were chosen, and may not work with them."))
                        .arg(titleOf(gpu));
    }
    return warnings;
}

QStringList newKernelRemarks(const Stack& stack, const SolverInput& input)
{
    const Version kernel(captured(R"(^(\d+\.\d+))", input.machine.system.kernel));
    const DriverBranch* branch = input.catalog.branchFacts(stack.driver.branch);
    if (!stack.driver.changes() || !branch || !branch->newestKernel || kernel <= branch->newestKernel)
        return {};
    const QString form =
        stack.driver.route == DriverRoute::Distro
            ? Tr::tr(
                "Driver %1 is known to build on kernels up to %2, and this one is %3. Distributions usually patch it for their kernels. If it does not build, the wizard rolls the change back.")
            : Tr::tr(
                "Driver %1 is known to build on kernels up to %2, and this one is %3. It may fail to build. Choose a newer driver if there is one, or boot an older kernel.");
    return {form.arg(QString::number(branch->number), branch->newestKernel.text(), kernel.text())};
}

QStringList driverWarnings(const Stack& stack, const SolverInput& input)
{
    QStringList warnings;
    const QString cuda = stack.cuda.version.series().text();
    if (stack.driver.fit == DriverFit::Limited) {
        warnings
            << Tr::tr(
                   "The driver supports CUDA %1 only in part: it cannot load PTX code, so compile machine code for your GPU. Driver %2 has no such limit.")
                   .arg(cuda, input.needed(stack.cuda.fullDriver).text());
    } else if (stack.driver.fit == DriverFit::TooOld && input.wish.driver.none) {
        warnings << Tr::tr("Programs built with CUDA %1 will not run here until the driver is %2 or later.")
                        .arg(cuda, leastDriverFor(stack, input).text());
    }
    return warnings;
}

QStringList untestedWarnings(const Stack& stack, const SolverInput&)
{
    QStringList titles;
    if (stack.cuda.untested)
        titles << titleOf(Product::Cuda, stack.cuda.version);
    titles << mapped(filtered(stack.newAddOns(), &AddOnChoice::untested), &AddOnChoice::title);
    if (stack.framework && stack.framework->build.untested)
        titles << stack.framework->title();
    return mapped(titles, [](const QString& title) {
        return Tr::tr("%1 is untested: it is a preview, has a known defect, or is newer than the wizard's catalog.")
            .arg(title);
    });
}

QStringList addOnWarnings(const Stack& stack, const SolverInput& input)
{
    const auto isLost = [&](const QString& name) {
        return stack.hasToolkit() && input.wish.isOptional(name) && !stack.addOn(name);
    };
    return mapped(filtered(input.wish.addOns.keys(), isLost), [&](const QString& name) {
        return Tr::tr("No %1 is available for these versions, so it stays only in the toolkit that has it now.")
            .arg(input.catalog.addOn(name).title);
    });
}

QStringList patchWarnings(const Stack& stack, const SolverInput& input)
{
    const QList<Runfile> known = input.catalog.cudaFacts(stack.cuda.version).runfiles;
    if (!stack.addsToolkit() || stack.route != Route::Runfile || stack.cuda.runfiles.size() >= known.size())
        return {};
    const auto namesFrom = [&](qsizetype first) {
        return mapped(known.mid(first), [](const Runfile& patch) { return patch.url.fileName(); }).join(", ");
    };
    return {input.wish.toolkit.files.isEmpty()
                ? Tr::tr("These patches are left out, as the wizard knows no checksum for them: %1")
                      .arg(namesFrom(stack.cuda.runfiles.size()))
                : Tr::tr("This release has patches, and not all of them are in the same folder as your file: %1")
                      .arg(namesFrom(1))};
}

} // namespace

QStringList platformWarnings(const Stack&, const SolverInput& input)
{
    const System& system = input.machine.system;
    if (system.jetson)
        return {Tr::tr(
            "This is a Jetson, which needs the CUDA and the wheels from its JetPack. The versions shown here are for other machines.")};
    if (!input.machine.driver && (system.vgpu || system.dgx))
        return {Tr::tr("No NVIDIA driver is installed.") + ' ' + whereDriverComesFrom(system)};
    if (system.architecture != "x86_64")
        return {Tr::tr("The wizard's catalog describes x86_64. Some releases are not available on %1.")
                    .arg(system.architecture)};
    if (system.wsl == 2 && input.machine.gpus.isEmpty())
        return {Tr::tr("WSL2 shows no NVIDIA GPU. If the computer has one, install NVIDIA's driver in Windows.")};
    return {};
}

QStringList workaroundsFor(const Stack& stack, const SolverInput& input)
{
    return (stack.driver.route == DriverRoute::Distro ? newKernelRemarks(stack, input) : QStringList())
           + frameworkWorkarounds(stack, input) + compilerWorkarounds(stack, input);
}

QStringList warningsFor(const Stack& stack, const SolverInput& input)
{
    QStringList warnings;
    for (const auto rule : {platformWarnings, gpuWarnings, driverWarnings, stoppedByDriver, stoppedByCudnn,
                            compilerWarnings, glibcWarnings, frameworkWarnings, projectWarnings, untestedWarnings,
                            uncheckedRunfilesOf, patchWarnings, addOnWarnings, containerWarnings})
        warnings += rule(stack, input);
    if (stack.driver.route != DriverRoute::Distro)
        warnings += newKernelRemarks(stack, input);
    warnings.removeDuplicates();
    return warnings;
}

} // namespace cw
