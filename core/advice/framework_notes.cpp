#include "core/advice/compilers.h"
#include "core/advice/demands.h"
#include "core/advice/describe.h"
#include "core/advice/explain.h"
#include "core/advice/objections.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

QString releaseReason(const Stack& stack, const SolverInput& input)
{
    const FrameworkChoice& framework = *stack.framework;
    if (framework.isInstalled) {
        return Tr::tr("%1 is already installed in %2 and is kept. The other versions are chosen to match it.")
            .arg(framework.title(),
                 framework.environment.isEmpty() ? input.wish.framework.python : framework.environment);
    }
    if (framework.fromSource && input.wish.framework.fromSource)
        return Tr::tr("%1 is built from source, as you asked.").arg(framework.title());
    if (framework.fromSource) {
        return Tr::tr("%1 has to be built from source: its wheel, made for CUDA %2, is not compatible.")
            .arg(framework.title(), framework.build.cuda.text());
    }
    if (stack.route == Route::Conda)
        return Tr::tr("%1 is the newest compatible CUDA build on conda-forge.").arg(framework.title());
    const QString form =
        input.wish.framework.version
                || !linesAbout(framework.build, input.linesFor(framework.python, stack.extra)).isEmpty()
            ? Tr::tr("%1 (%2) is the most suitable build of the requested version.")
        : stack.driver.changes() || input.gpus.isEmpty()
            ? Tr::tr("%1 (%2) is the newest build that fits.")
            : Tr::tr("%1 (%2) is the newest build that supports the GPU and its current driver.");
    return form.arg(framework.title(), framework.variant());
}

QString pythonReason(const Stack& stack)
{
    const FrameworkChoice& framework = *stack.framework;
    if (framework.isInstalled || stack.route == Route::Conda)
        return {};
    if (!framework.environment.isEmpty())
        return Tr::tr("It is added to %1, without changing anything already installed there.")
            .arg(framework.environment);
    return framework.interpreter.isEmpty()
               ? Tr::tr("It gets an environment of its own, with its own Python %1.").arg(framework.python.text())
               : Tr::tr("It gets its own environment, created with %1.").arg(framework.interpreter);
}

QStringList lackingGpuCode(const FrameworkChoice& framework, const SolverInput& input)
{
    const QList<Gpu> lacking =
        filtered(input.gpus, [&](const Gpu& gpu) { return !hasBinariesFor(framework.build, gpu); });
    return mapped(lacking, [&](const Gpu& gpu) {
        return (framework.fromSource
                    ? Tr::tr("The wheel of %1 was not compiled for the %2.")
                    : Tr::tr(
                        "%1 has no precompiled code for the %2. The driver has to compile it on first use, which takes minutes and may fail."))
            .arg(framework.title(), titleOf(gpu));
    });
}

QStringList defectsOf(const FrameworkChoice& framework)
{
    return framework.isMakersWheel() ? packagingOf(framework.build).defects : QStringList();
}

QStringList releaseWarnings(const FrameworkChoice& framework, const SolverInput& input)
{
    QStringList warnings = framework.fromSource ? QStringList() : lackingGpuCode(framework, input);
    const Gpu* blackwell = findIn(input.gpus, [](const Gpu& gpu) { return gpu.capability.major >= 10; });
    if (defectsOf(framework).contains("fails-on-blackwell") && blackwell)
        warnings << Tr::tr("%1 is known to fail on the %2. Use a newer release, or NVIDIA's container.")
                        .arg(framework.title(), titleOf(*blackwell));
    if (const Framework* named = input.namedFramework(); named && !framework.isInstalled)
        warnings << Tr::tr("The %1 %2 in %3 is not used, and stays as it is.")
                        .arg(framework.build.title, named->version.text(), named->folder);
    return warnings;
}

QStringList sourceWarnings(const Stack& stack, const SolverInput& input)
{
    const FrameworkChoice& framework = *stack.framework;
    QStringList warnings{
        Tr::tr(
            "Building %1 from source takes hours, and about %2 of disk space. An interrupted build resumes where it stopped.")
            .arg(framework.title(), sizeText(sourceBuildSize))};
    if (input.gpus.isEmpty())
        warnings
            << Tr::tr(
                   "No GPU was found, so the build targets compute capability %1. You can choose another GPU (--gpu).")
                   .arg(framework.targets.first().text());
    const Program* compiler = sourceCompilerFor(stack, input.machine, input.catalog);
    if (const QString obstacle = obstacleToBuilding(stack, input.machine, input.catalog); !obstacle.isEmpty())
        warnings
            << obstacle + ' '
                   + Tr::tr(
                       "The build is planned only because you asked for it. It is more likely to succeed in a container with an older distribution.");
    if (const Program* named = input.namedPython(); named && !named->environment.isEmpty())
        warnings +=
            Tr::tr(
                "It gets an environment of its own, and %1 stays as it is. The wheel is kept, so you can install it there too.")
                .arg(named->environment);
    if (framework.hermetic && (!compiler || compiler->name != "clang"))
        warnings +=
            Tr::tr(
                "The developers of %1 build it with clang, but no compatible clang is installed. With gcc the build may fail.")
                .arg(framework.title());
    return warnings;
}

} // namespace

QStringList frameworkReasons(const Stack& stack, const SolverInput& input)
{
    QStringList reasons =
        stack.framework ? QStringList{releaseReason(stack, input), pythonReason(stack)} : QStringList();
    for (const FrameworkBuild& build : stack.companions) {
        if (build.recipe == FrameworkBuild::Recipe::Driver)
            reasons << Tr::tr("%1 includes its own CUDA, so it needs only the driver.").arg(build.title);
        else if (build.program.isEmpty() && !stack.framework->isInstalled)
            reasons << Tr::tr("%1 is the newest allowed release that works with %2 on this GPU.")
                           .arg(build.fullTitle(), stack.framework->title());
        if (!build.program.isEmpty())
            reasons << whereToGet(build);
    }
    if (!stack.extra.isEmpty())
        reasons << Tr::tr("The project offers several GPU variants, and %1 was chosen.").arg(stack.extra);
    return reasons;
}

QStringList frameworkWorkarounds(const Stack& stack, const SolverInput& input)
{
    if (!stack.framework)
        return {};
    const FrameworkChoice& framework = *stack.framework;
    const QStringList defects = framework.isInstalled ? QStringList() : defectsOf(framework);
    QStringList sentences = framework.fromSource ? lackingGpuCode(framework, input) : QStringList();
    if (defects.contains("withdrawn-tensorrt"))
        sentences
            << Tr::tr(
                   "%1 requires a TensorRT version that pip cannot install, so the wizard installs TensorFlow's corrected release, post1.")
                   .arg(framework.title());
    if (defects.contains("hidden-libraries") && framework.build.bringsCuda)
        sentences << Tr::tr(
                         "%1 does not find its own CUDA libraries, so the wizard links them into TensorFlow's folder.")
                         .arg(framework.title());

    const VersionRange& supported = framework.build.python;
    const QString source = input.machine.tool("uv") && framework.python >= oldestPythonForUv ? "uv" : "conda-forge";
    if (framework.needsPython() && stack.route != Route::Conda
        && !findIn(input.machine.pythons, [&](const Program& python) { return supported.contains(python.version); }))
        sentences
            << Tr::tr(
                   "%1 needs Python %2 to %3, and none of those is installed. The wizard installs %4 with %5, and leaves the system's Python unchanged.")
                   .arg(framework.title(), supported.min.text(), supported.max.text(), framework.python.text(), source);
    return sentences;
}

QStringList frameworkWarnings(const Stack& stack, const SolverInput& input)
{
    if (stack.route == Route::Conda && stack.cuda.version.major() < 12
        && (!stack.framework || input.wish.framework.wantsToolkit))
        return {Tr::tr(
            "For CUDA older than 12, conda-forge has the libraries but not nvcc. To compile CUDA code, install the toolkit another way.")};
    if (!stack.framework)
        return {};
    QStringList warnings;
    for (const FrameworkBuild& build : stack.companions) {
        if (build.variant == sourceVariant && !stack.framework->isInstalled)
            warnings << Tr::tr("%1 has no wheel for %2, so it is compiled here. That can take hours.")
                            .arg(build.fullTitle(), stack.framework->title());
    }
    if (!input.wish.withCudnn() && stack.cudnn() && stack.framework->bringsCuda())
        warnings << Tr::tr("%1 includes its own cuDNN, which cannot be left out.").arg(stack.framework->title());
    return warnings + releaseWarnings(*stack.framework, input)
           + (stack.framework->fromSource ? sourceWarnings(stack, input) : QStringList());
}

QString whyNoFrameworkCandidates(const SolverInput& input)
{
    const Wish& wish = input.wish;
    const QString title =
        (input.catalog.frameworkTitle(wish.framework.name) + ' ' + wish.framework.version.text()).trimmed();
    if (const Framework* named = input.namedFramework()) {
        const QString form =
            named->isCpuOnly()
                ? Tr::tr("%1 in %2 is a CPU-only build. It cannot use the GPU with any driver or toolkit.")
                : Tr::tr("The %1 in %2 is not compatible with the versions that you asked for.");
        return form.arg(input.catalog.titleOf(*named), named->folder) + ' '
               + Tr::tr(
                   "The wizard does not replace packages in your environment. Uninstall it there yourself, or let the wizard create a new environment (leave out --python).");
    }
    if (wish.toolkit.route == Route::Conda)
        return wish.toolkit.version
                   ? Tr::tr("conda-forge has no build of %1 for CUDA %2.").arg(title, wish.toolkit.version.text())
                   : Tr::tr("conda-forge has no build of %1 for CUDA.").arg(title);

    const auto isWanted = [&](const FrameworkBuild& build) {
        return build.name == wish.framework.name && wish.framework.version.covers(build.version);
    };
    return wish.toolkit.version && findIn(input.catalog.frameworks, isWanted)
               ? Tr::tr("There is no build of %1 for CUDA %2.").arg(title, wish.toolkit.version.text())
               : whyNoReleaseOf(wish.framework.name, input);
}

} // namespace cw
