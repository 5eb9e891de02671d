#include "core/advice/objections.h"

#include "core/advice/frameworks.h"
#include "core/advice/solver_input.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"

namespace cw {
namespace {

QList<Framework> gpuFrameworksOn(const SolverInput& input)
{
    return filtered(input.machine.frameworks, [&](const Framework& framework) {
        return !framework.isCpuOnly() && input.catalog.frameworkNames().contains(framework.name);
    });
}

/// Releases after 9.19 have optional parts. A wheel's cuDNN that lacks one takes the loader's, and then fails.
QStringList mixedWithWheels(const Stack& stack, const SolverInput& input)
{
    const auto hasOptionalParts = [](const Version& cudnn) { return cudnn.series() > Version{9, 19}; };
    if (!stack.adds(cudnnName) || input.wish.prefix != systemPrefix || stack.framework
        || !hasOptionalParts(stack.cudnn()->version))
        return {};
    const Version& version = stack.cudnn()->version;
    const QList<AddOnCopy> endangered = filtered(input.machine.cudnns, [&](const AddOnCopy& cudnn) {
        return cudnn.fromWheel && cudnn.version.major() == version.major() && cudnn.version != version
               && hasOptionalParts(cudnn.version);
    });
    return mapped(endangered, [&](const AddOnCopy& cudnn) {
        return Tr::tr("The framework that uses cuDNN %1 from %2 may load parts of a system-wide cuDNN %3 and fail.")
            .arg(cudnn.version.text(), parentOf(cudnn.library), version.text());
    });
}

} // namespace

QStringList stoppedByDriver(const Stack& stack, const SolverInput& input)
{
    const Machine& machine = input.machine;
    const QList<Gpu> before = stack.driver.changes() ? workingGpus(machine) : QList<Gpu>();
    if (before.isEmpty())
        return {};
    const QList<Gpu> after = filtered(machine.gpus, [&](const Gpu& gpu) {
        return gpu.boundTo != "vfio-pci" && gpu.runsWith(stack.driver.branch, stack.driver.module);
    });
    const auto stops = [&](const Version& cuda, const auto& hasCodeFor) {
        const Version least = input.catalog.cudaFacts(cuda).leastDriver.onLinux;
        return machine.driver->version >= least && findIn(before, hasCodeFor)
               && (Version{stack.driver.branch, INT_MAX} < least || !findIn(after, hasCodeFor));
    };

    const QString branch = QString::number(stack.driver.branch);
    QStringList sentences;
    for (const Framework& framework : gpuFrameworksOn(input)) {
        const FrameworkBuild build = factsOf(framework, input.catalog);
        if (stops(build.cuda, [&](const Gpu& gpu) { return hasCodeFor(build, gpu); }))
            sentences << Tr::tr("%1 in %2 works now, but would stop working with driver %3.")
                             .arg(input.catalog.titleOf(framework), framework.folder, branch);
    }
    for (const Toolkit& toolkit : machine.toolkits) {
        const QList<ComputeCapability> targets = input.catalog.cudaFacts(toolkit.version).targets;
        if (stops(toolkit.version, [&](const Gpu& gpu) { return bool(bestTarget(targets, gpu.capability)); }))
            sentences << Tr::tr("Programs built with CUDA %1 in %2 will not run on driver %3.")
                             .arg(toolkit.version.text(), toolkit.home, branch);
    }
    return sentences;
}

QStringList stoppedByCudnn(const Stack& stack, const SolverInput& input)
{
    const AddOnCopy* old = stack.keepsToolkit && stack.adds(cudnnName) ? input.machine.cudnnIn(stack.home) : nullptr;
    QStringList sentences = mixedWithWheels(stack, input);
    for (const Framework& framework : old ? gpuFrameworksOn(input) : QList<Framework>()) {
        const FrameworkBuild build = factsOf(framework, input.catalog);
        if (!build.bringsCuda && canLoad(build, stack.cuda.version) && build.takesCudnn(old->version)
            && !build.takesCudnn(stack.cudnn()->version))
            sentences << Tr::tr("%1 in %2 works with the cuDNN %3 in %4, but would stop working with %5.")
                             .arg(input.catalog.titleOf(framework), framework.folder, old->version.text(), stack.home,
                                  stack.cudnn()->version.text());
    }
    return sentences;
}

} // namespace cw
