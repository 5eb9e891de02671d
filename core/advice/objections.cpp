#include "core/advice/objections.h"

#include "core/advice/candidates.h"
#include "core/advice/compilers.h"
#include "core/advice/containers.h"
#include "core/advice/demands.h"
#include "core/advice/drivers.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

QString platformLimit(const Stack&, const SolverInput& input)
{
    const System& system = input.machine.system;
    if (input.wish.driver.only && !input.machine.driver && (system.vgpu || system.dgx))
        return whereDriverComesFrom(system);
    if (system.wsl != 1 || input.wish.driver.none)
        return {};
    return Tr::tr(
        "WSL1 has no access to the GPU. Convert this distribution by running \"wsl --set-version NAME 2\" in Windows, or install a toolkit only to build programs (--no-driver).");
}

QString knownOnlyFor(const QString& title, const QString& architecture, const SolverInput& input)
{
    return Tr::tr("The wizard can install %1 only on %2 processors, but this machine is %3.")
        .arg(title, architecture, input.machine.system.architecture);
}

/// Manifests and conda-forge say themselves what they have for a processor.
QString processorLimit(const Stack& stack, const SolverInput& input)
{
    const System& system = input.machine.system;
    const std::optional<FrameworkChoice>& framework = stack.framework;
    if (input.wish.driver.only && !input.machine.driver && !system.runs(input.catalog.driverArchitecture))
        return knownOnlyFor(Tr::tr("NVIDIA's driver"), input.catalog.driverArchitecture, input);
    if (framework && !framework->isInstalled && !input.available.conda && !system.runs(framework->build.architecture))
        return knownOnlyFor(framework->build.title, framework->build.architecture, input);
    const QString installer =
        stack.addsToolkit() && stack.route == Route::Runfile ? stack.cuda.runfiles.value(0).architecture : QString();
    return system.runs(installer)
               ? QString()
               : knownOnlyFor(Tr::tr("the runfile of CUDA %1").arg(stack.cuda.version.text()), installer, input);
}

QString cudaOnGpuLimit(const Stack& stack, const SolverInput& input)
{
    for (const Gpu& gpu : input.gpus) {
        const auto targetsIt = [&](const CudaRelease& cuda) { return bool(bestTarget(cuda.targets, gpu.capability)); };
        if (targetsIt(stack.cuda))
            continue;
        const QList<CudaRelease> able = filtered(input.catalog.cuda, targetsIt);
        if (able.isEmpty())
            return Tr::tr("No CUDA that the wizard knows can compile for the %1.").arg(titleOf(gpu));
        const bool tooNew = stack.cuda.version > able.first().version;
        return (tooNew ? Tr::tr("CUDA %1 cannot compile for the %2. The newest that can is %3.")
                       : Tr::tr("CUDA %1 cannot compile for the %2. The oldest that can is %3."))
            .arg(stack.cuda.version.series().text(), titleOf(gpu),
                 (tooNew ? able.first() : able.last()).version.series().text());
    }
    return {};
}

QString driverLimit(const Stack& stack, const SolverInput& input)
{
    if (stack.driver.fit != DriverFit::TooOld || input.wish.driver.none)
        return {};
    const Version needed = leastDriverFor(stack, input);
    const QString& least = needed.text();
    const std::optional<Driver>& present = input.machine.driver;
    const std::optional<DriverDemand> demanding = partThatOutdates(present, stack, input);
    const QString cuda = stack.cuda.version.series().text();
    if (input.managesDriver()) {
        const Result<DriverChoice> best = newDriverFor(input.gpus, input.catalog);
        if (!best)
            return best.error().summary;
        if (const int branch = input.wish.driver.branch; branch != 0 && input.availableDrivers.isEmpty())
            return Tr::tr("No driver of branch %1 that supports the GPU is available for this system.").arg(branch);
        if (Version{best->branch, INT_MAX} >= needed)
            return Tr::
                tr("That installation method offers no driver that supports both the GPU and CUDA %1. Driver %2 or later is needed.")
                    .arg(cuda, least);
        return Tr::tr("CUDA %1 needs driver %2 or later, and the last driver for this hardware is %3.")
            .arg(cuda, least, QString::number(best->branch));
    }
    const QString form = input.machine.system.wsl != 0
                             ? Tr::tr("%1 needs Windows driver %2 or later, and Windows has %3.")
                             : Tr::tr("%1 needs driver %2 or later, and this machine has %3.");
    return form.arg(demanding ? demanding->title : "CUDA " + cuda, least, present->version.text()) + ' '
           + whereDriverComesFrom(input.machine.system);
}

QString wheelOnGpuLimit(const Stack& stack, const SolverInput& input)
{
    if (!stack.framework)
        return {};
    const FrameworkChoice& framework = *stack.framework;
    const FrameworkBuild& build = framework.build;
    for (const Gpu& gpu : input.gpus) {
        if (framework.fromSource
            && (gpu.capability < build.sourceMinGpu || !bestTarget(framework.targets, gpu.capability)))
            return (input.wish.framework.fromSource
                        ? Tr::tr("%1 cannot be built for the %2.")
                        : Tr::tr("The wheel of %1 is not compatible, and it cannot be built from source for the %2."))
                .arg(framework.title(), titleOf(gpu));
        if (!framework.fromSource && !hasCodeFor(build, gpu))
            return Tr::tr("%1 (%2) was not compiled for the %3.").arg(framework.title(), build.variant, titleOf(gpu));
    }
    return {};
}

QString pythonLimit(const Stack& stack, const SolverInput& input)
{
    if (stack.framework && stack.framework->isOutsideEnvironments() && stack.framework->getsMore)
        return Tr::
            tr("%1 is not in a virtual environment, so the wizard adds no packages to it. Let the wizard create a new environment (leave out --python).")
                .arg(input.wish.framework.python);
    if (!stack.framework || stack.framework->isInstalled)
        return {};
    const FrameworkWish& wish = input.wish.framework;
    const Version& python = stack.framework->python;
    const VersionRange& supported = stack.framework->build.python;
    const Program* named = input.namedPython();
    // Whoever names a version takes another Python where that needs one.
    if (const Line line = wish.pythonVersion || wish.version ? Line() : lineAgainstPython(stack, input))
        return Tr::tr("%1 would use Python %2, which the project does not allow in %3")
            .arg(stack.framework->title(), python.text(), Conclusion{line}.shown().citation());
    if (supported.contains(python))
        return {};
    if (!named)
        return Tr::tr("%1 needs Python %2 to %3, but the chosen version is %4.")
            .arg(stack.framework->title(), supported.min.text(), supported.max.text(), python.text());
    return Tr::
        tr("%1 needs Python %2 to %3, but %4 is version %5. Let the wizard create a new environment with a compatible Python (leave out --python).")
            .arg(stack.framework->title(), supported.min.text(), supported.max.text(), named->path,
                 named->version.text());
}

/// The wheels of cuDNN and NCCL have the same files whichever CUDA they are for.
QString wheelsInEnvironmentLimit(const Stack& stack, const SolverInput& input)
{
    const Program* named = input.namedPython();
    if (!named || named->wheelCuda == 0 || !stack.framework || stack.framework->isInstalled
        || !stack.framework->bringsCuda() || stack.framework->build.cuda.major() == named->wheelCuda)
        return {};
    return Tr::
        tr("%1 has NVIDIA's wheels for CUDA %2. %3 needs the wheels for CUDA %4, which would overwrite their files. Let the wizard create a new environment (leave out --python).")
            .arg(named->environment, QString::number(named->wheelCuda), stack.framework->title(),
                 stack.framework->build.cuda.first(1).text());
}

QString addOnExistsLimit(const Stack& stack, const SolverInput& input, const QString& name)
{
    const Wish& wish = input.wish;
    const Version wished = wish.addOnVersion(name);
    if (stack.addOn(name) || wish.isOptional(name)
        || (stack.isInEnvironment(name) && stack.route != Route::Conda && !wished))
        return {};
    const QString cuda = stack.cuda.version.series().text();
    const QString title = (input.catalog.addOn(name).title + ' ' + wished.text()).trimmed();
    if (name == cudnnName && wish.cudnnFile) {
        return Tr::tr("The cuDNN %1 in %2 was not built for CUDA %3.")
            .arg(wish.cudnnFile->version.text(), wish.cudnnFile->path, cuda);
    }
    if (name != cudnnName && !stack.hasToolkit())
        return Tr::
            tr("%1 has to be installed into a toolkit, but this installation includes none. Choose another installation method.")
                .arg(title);
    if (stack.route == Route::Conda)
        return Tr::tr("conda-forge has no %1 for CUDA %2.").arg(title, cuda);
    if (stack.isInEnvironment(name) && (stack.framework->build.cudnnFixed || stack.framework->isInstalled))
        return Tr::tr("%1 includes its own cuDNN, which is not version %2.")
            .arg(stack.framework->title(), wished.text());
    return Tr::tr("No %1 for CUDA %2 is known.").arg(title, cuda);
}

QString cudnnForFrameworkLimit(const Stack& stack, const SolverInput& input, const QString& name)
{
    if (name != cudnnName || !stack.framework || !stack.framework->build.cudnn)
        return {};
    const FrameworkBuild& build = stack.framework->build;
    if (stack.cudnn() ? build.takesCudnn(stack.cudnn()->version) : input.wish.withCudnn())
        return {};
    return build.maxCudnn ? Tr::tr("%1 needs cuDNN %2, and aborts with any other.")
                                .arg(stack.framework->title(), build.maxCudnn.text())
                          : Tr::tr("%1 needs cuDNN %2, or a later %3.x.")
                                .arg(stack.framework->title(), build.cudnn.text(), build.cudnn.first(1).text());
}

QString addOnOnGpuLimit(const Stack& stack, const SolverInput& input, const QString& name)
{
    const AddOnChoice* chosen = stack.addOn(name);
    const Gpu* gpu = findIn(input.gpus, [&](const Gpu& any) { return chosen && !chosen->runsOn(any.capability); });
    if (!gpu)
        return {};
    const QString clash =
        Tr::tr("%1 for CUDA %2 does not support the %3.").arg(chosen->title(), chosen->cuda.text(), titleOf(*gpu));
    if (!stack.isInEnvironment(name) || !stack.framework || !stack.framework->isInstalled
        || !stack.framework->bringsCuda())
        return clash;
    const QString package = packagingOf(stack.framework->build).cudnnPackage;
    const AddOnBuild* last = findIn(input.catalog.addOnBuilds[name], [&](const AddOnBuild& any) {
        return any.cuda == chosen->cuda && any.version.major() == chosen->version.major()
               && any.runsOn(gpu->capability);
    });
    if (package.isEmpty() || !last)
        return clash;
    return clash + ' '
           + Tr::tr("In that environment, run: pip install \"%1==%2.*\"").arg(package, last->version.text());
}

/// Only a user who names the driver has chosen that.
QString driverHarmLimit(const Stack& stack, const SolverInput& input)
{
    const bool isNamed = input.wish.driver.branch != 0 || input.wish.driver.file;
    const QStringList stopped = isNamed ? QStringList() : stoppedByDriver(stack, input);
    if (stopped.isEmpty())
        return {};
    return stopped.join(' ') + ' '
           + Tr::tr("To change the driver anyway, choose its branch (--driver-branch %1).").arg(stack.driver.branch);
}

QString cudnnHarmLimit(const Stack& stack, const SolverInput& input, const QString& name)
{
    const bool isNamed = input.wish.addOnVersion(cudnnName) || input.wish.cudnnFile;
    const QStringList stopped = isNamed || name != cudnnName ? QStringList() : stoppedByCudnn(stack, input);
    if (stopped.isEmpty())
        return {};
    return stopped.join(' ') + ' '
           + Tr::tr("Install into another folder, or install that cuDNN anyway (--cudnn %1).")
                 .arg(stack.cudnn()->version.text());
}

QString buildLimit(const Stack& stack, const SolverInput& input)
{
    if (!stack.framework || !stack.framework->fromSource || input.wish.framework.fromSource)
        return {};
    // Naming the CUDA asks for the build, unless the wheel would run with another.
    const bool wheelRuns =
        std::ranges::all_of(input.gpus, [&](const Gpu& gpu) { return hasCodeFor(stack.framework->build, gpu); });
    const QString obstacle =
        input.wish.toolkit.version && !wheelRuns ? QString() : obstacleToBuilding(stack, input.machine, input.catalog);
    if (obstacle.isEmpty())
        return {};
    return Tr::tr("%1 would have to be built from source.").arg(stack.framework->title()) + ' ' + obstacle + ' '
           + Tr::tr("You can try that build anyway (--from-source).");
}

QString whyUnchecked(const Runfile& file, const QList<Runfile>& published)
{
    if (!file.sha256.isEmpty() && mapped(published, &Runfile::sha256).contains(file.sha256))
        return {};
    const bool isKnown = !published.isEmpty() && !mapped(published, &Runfile::sha256).contains(QString());
    return (isKnown ? Tr::tr(
                "The checksum of %1 does not match the file that NVIDIA published. It is damaged, or has been changed.")
                    : Tr::tr("The wizard knows no checksum for %1, so it cannot tell that this is NVIDIA's file."))
        .arg(file.url.fileName());
}

QString uncheckedLimit(const Stack& stack, const SolverInput& input)
{
    const QStringList doubts = input.wish.mayRunUnchecked() ? QStringList() : uncheckedRunfilesOf(stack, input);
    return doubts.isEmpty()
               ? QString()
               : doubts.join(' ') + ' ' + Tr::tr("If you trust where it came from, you can continue anyway (--force).");
}

QString addOnAvailableLimit(const Stack& stack, const SolverInput& input, const QString& name)
{
    const AddOnChoice* chosen = stack.addOn(name);
    if (!stack.adds(name) || chosen->packaged || (name == cudnnName && input.wish.cudnnFile))
        return {};
    if (!input.machine.system.runs(chosen->architecture))
        return knownOnlyFor(chosen->title(), chosen->architecture, input);
    if (!chosen->hasManifest && chosen->file.isEmpty()) {
        return Tr::
            tr("%1 for CUDA %2 is only available after logging in to NVIDIA's website. Download it there, and give the wizard the file.")
                .arg(chosen->title(), chosen->cuda.text());
    }
    if (const auto& wheels = input.available.wheels; !chosen->wheel.isEmpty()) {
        return !wheels.contains(chosen->wheel) || wheels[chosen->wheel].contains(chosen->version)
                   ? QString()
                   : Tr::tr("The package index has no %1 that suits this machine.")
                         .arg((chosen->wheel + ' ' + input.wish.addOnVersion(name).text()).trimmed());
    }
    if (input.releases.has(*chosen) || (!chosen->hasManifest && input.trustsInLooseFiles(stack.cuda)))
        return {};
    return Tr::tr("The server has no %1 that is compatible with CUDA %2.")
        .arg((chosen->label + ' ' + input.wish.addOnVersion(name).text()).trimmed(),
             stack.cuda.version.series().text());
}

QString cudaAvailableLimit(const Stack& stack, const SolverInput& input)
{
    if (!stack.addsToolkit() || stack.route == Route::Packages || !input.wish.toolkit.files.isEmpty()
        || input.releases.has(stack.cuda, stack.route)
        || (input.trustsInLooseFiles(stack.cuda) && !stack.cuda.runfiles.isEmpty()))
        return {};
    if (stack.framework && !input.wish.toolkit.version)
        return Tr::tr("The server has no CUDA %1, which %2 needs.")
            .arg(stack.cuda.version.series().text(), stack.framework->title());
    return Tr::tr("The server has no compatible %1.").arg(titleOf(Product::Cuda, input.wish.toolkit.version).trimmed());
}

constexpr std::array rules{
    std::pair(Limit::Platform, &platformLimit),
    std::pair(Limit::Platform, &processorLimit),
    std::pair(Limit::AddOnExists, &containerLimit),
    std::pair(Limit::CudaOnGpu, &cudaOnGpuLimit),
    std::pair(Limit::Driver, &driverLimit),
    std::pair(Limit::WheelOnGpu, &wheelOnGpuLimit),
    std::pair(Limit::Python, &pythonLimit),
    std::pair(Limit::Python, &wheelsInEnvironmentLimit),
    std::pair(Limit::StopsSomething, &driverHarmLimit),
    std::pair(Limit::BuildFails, &buildLimit),
    std::pair(Limit::Unchecked, &uncheckedLimit),
    std::pair(Limit::CudaAvailable, &cudaAvailableLimit),
};

constexpr std::array addOnRules{
    std::pair(Limit::AddOnExists, &addOnExistsLimit),
    std::pair(Limit::CudnnForFramework, &cudnnForFrameworkLimit),
    std::pair(Limit::AddOnOnGpu, &addOnOnGpuLimit),
    std::pair(Limit::StopsSomething, &cudnnHarmLimit),
    std::pair(Limit::AddOnAvailable, &addOnAvailableLimit),
};

QList<Objection> applyRules(const auto& table, const auto&... arguments)
{
    QList<Objection> objections;
    for (const auto& [limit, check] : table) {
        if (const QString text = check(arguments...); !text.isEmpty())
            objections.append({limit, text});
    }
    return objections;
}

} // namespace

bool hasBinariesFor(const FrameworkBuild& wheel, const Gpu& gpu)
{
    return gpu.capability >= wheel.minGpu && (wheel.binaries.isEmpty() || bestTarget(wheel.binaries, gpu.capability));
}

bool hasCodeFor(const FrameworkBuild& wheel, const Gpu& gpu)
{
    return hasBinariesFor(wheel, gpu) || (wheel.ptx && wheel.ptx <= gpu.capability);
}

QStringList uncheckedRunfilesOf(const Stack& stack, const SolverInput& input)
{
    const Wish& wish = input.wish;
    QStringList doubts;
    if (stack.addsToolkit() && stack.route == Route::Runfile && !wish.pins.contains(checksumPin + "installer")) {
        const QList<Runfile> published = input.catalog.cudaFacts(stack.cuda.version).runfiles;
        for (const Runfile& file : stack.cuda.runfiles)
            doubts << whyUnchecked(file, doubts.isEmpty() ? published.mid(0, 1) : published.mid(1));
    }
    if (const std::optional<Runfile>& file = wish.driver.file; file && stack.driver.changes()) {
        doubts << whyUnchecked(
            *file, filtered(mapped(input.catalog.drivers, &DriverBranch::runfile), [&](const Runfile& known) {
                return known.url.fileName().endsWith('-' + file->version.text() + ".run");
            }));
    }
    doubts.removeAll(QString());
    return doubts;
}

QList<Objection> objectionsTo(const Stack& stack, const SolverInput& input)
{
    QList<Objection> objections = applyRules(rules, stack, input) + objectionsToCompanions(stack, input);
    const QStringList names = input.addOnsFor(stack);
    // A framework objects to having none.
    if (stack.framework && !names.contains(cudnnName) && !input.wish.driver.only)
        objections << applyRules(std::array{std::pair(Limit::CudnnForFramework, &cudnnForFrameworkLimit)}, stack, input,
                                 cudnnName);
    for (const QString& name : names)
        objections << objectionsToAddOn(stack, input, name);
    std::ranges::stable_sort(objections, {}, &Objection::limit);
    return objections;
}

QList<Objection> objectionsToAddOn(const Stack& stack, const SolverInput& input, const QString& name)
{
    return applyRules(addOnRules, stack, input, name);
}

QString whyNoReleaseOf(const QString& name, const SolverInput& input)
{
    FrameworkWish wish = input.wish.framework;
    const FrameworkBuild entry = input.catalog.framework(name);
    const Line line =
        wish.project && !wish.versionOf(name) ? lineAgainst(entry, wish.project->requirements).line : Line();
    return line ? Tr::tr("The wizard knows no release of %1 that meets the project's requirement in %2")
                      .arg(entry.title, Conclusion{line}.shown().citation())
                : Tr::tr("The wizard knows no %1.").arg((entry.title + ' ' + wish.versionOf(name).text()).trimmed());
}

} // namespace cw
