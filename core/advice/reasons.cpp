#include "core/advice/compilers.h"
#include "core/advice/containers.h"
#include "core/advice/drivers.h"
#include "core/advice/explain.h"
#include "core/advice/objections.h"
#include "core/advice/solver_input.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

QString whyNoDriver(const SolverInput& input)
{
    const System& system = input.machine.system;
    if (input.gpus.isEmpty() && system.wsl == 0 && !system.jetson)
        return Tr::tr(
            "The wizard does not install a driver: there is no NVIDIA GPU, and you can build programs without a driver.");
    if (!system.ownsDriver())
        return Tr::tr("The wizard does not install a driver.") + ' ' + whereDriverComesFrom(system);
    if (!system.runs(input.catalog.driverArchitecture) && !input.wish.driver.none)
        return Tr::tr("The wizard installs drivers only on %1. On this machine, install your distribution's driver.")
            .arg(input.catalog.driverArchitecture);
    return input.wish.driver.none ? Tr::tr("The driver is left alone, as you asked.") : QString();
}

QStringList driverReasons(const Stack& stack, const SolverInput& input)
{
    const std::optional<Driver>& present = input.machine.driver;
    const QString cuda = stack.cuda.version.series().text();
    if (stack.driver.action == DriverAction::None)
        return {whyNoDriver(input)};
    if (stack.driver.action == DriverAction::Keep)
        return {Tr::tr("Driver %1 stays: it supports CUDA %2.").arg(present->version.text(), cuda)};

    QStringList reasons;
    if (present) {
        reasons << whyDriverFails(*present, input.gpus);
        const Wish& wish = input.wish;
        if (reasons.last().isEmpty() && !wish.driver.file && wish.driver.branch == 0
            && !(wish.isUpgrade && wish.driver.only)) {
            const Version full = (wish.driver.only ? stack.cuda.fullDriver : fullNeedOf(stack)).onLinux;
            const std::optional<DriverDemand> demanding = partThatOutdates(present, stack, input);
            reasons << Tr::tr("Driver %1 is too old for %2, which needs %3.")
                           .arg(present->version.text(), demanding ? demanding->title : "CUDA " + cuda,
                                (demanding ? demanding->need.onLinux : full).text());
        }
    }
    const QString branch = QString::number(stack.driver.branch);
    const QString module = titleOf(*stack.driver.module);
    if (input.wish.driver.file)
        return reasons << Tr::tr("Driver %1 with the %2 comes from your file.").arg(branch, module);
    const std::array sources{
        Tr::tr("Driver %1 with the %2 comes from the distribution, which keeps it in step with the kernel."),
        Tr::tr("Driver %1 with the %2 comes from NVIDIA's repository."),
        Tr::tr("Driver %1 with the %2 comes from NVIDIA's own installer, which runs in text mode.")};
    reasons << sources.at(size_t(stack.driver.route)).arg(branch, module);
    if (stack.driver.route != DriverRoute::Distro && !input.wish.driver.route)
        reasons << Tr::tr("The distribution has no compatible driver.");
    if (const Gpu* last = findIn(input.gpus, [&](const Gpu& gpu) { return gpu.lastBranch == stack.driver.branch; }))
        reasons << Tr::tr("It is the last branch that supports the %1.").arg(titleOf(*last));
    return reasons;
}

/// What rules out the next newer CUDA, which is why this one is the newest.
QString whyNotNewerCuda(const Stack& stack, const SolverInput& input)
{
    const QList<CudaRelease> newer = filtered(input.catalog.cuda, [&](const CudaRelease& release) {
        return release.version > stack.cuda.version && !release.untested && input.releases.has(release);
    });
    if (newer.isEmpty())
        return Tr::tr("CUDA %1 is the newest release available.").arg(stack.cuda.version.text());
    const QString cuda = stack.cuda.version.text();
    const CudaRelease& next = newer.last();
    if (const Gpu* gpu = findIn(input.gpus, [&](const Gpu& g) { return !bestTarget(next.targets, g.capability); }))
        return Tr::tr("CUDA %1 is the newest that can compile for the %2.").arg(cuda, titleOf(*gpu));

    const DriverChoice nextDriver = chooseDriver(input, {.cuda = next, .home = stack.home});
    if (nextDriver.fit > stack.driver.fit || nextDriver.changes() != stack.driver.changes()
        || nextDriver.route != stack.driver.route) {
        return Tr::tr("CUDA %1 is the newest that the driver fully supports: %2 needs driver %3.")
            .arg(cuda, next.version.text(), input.needed(next.fullDriver).text());
    }
    return Tr::tr("CUDA %1 is the newest that has a compatible %2.")
        .arg(cuda, stack.addOns.isEmpty() ? "cuDNN" : mapped(stack.addOns, &AddOnChoice::label).join(", "));
}

QString toolkitReason(const Stack& stack, const SolverInput& input)
{
    const QString cuda = stack.cuda.version.text();
    if (stack.route == Route::Conda)
        return Tr::
            tr("CUDA %1 is installed from conda-forge into one of your environments. No separate toolkit is needed.")
                .arg(cuda);
    if (!stack.hasToolkit() && stack.framework->build.kind != FrameworkBuild::Kind::Framework)
        return Tr::tr("No CUDA Toolkit is needed: NVIDIA's wheels include the CUDA %1 libraries.")
            .arg(stack.cuda.version.first(1).text());
    if (!stack.hasToolkit())
        return Tr::tr("No CUDA Toolkit is needed: the wheels of %1 include CUDA %2 and cuDNN.")
            .arg(stack.framework->title(), cuda);
    if (const FrameworkBuild* compiling = findIn(stack.companions, std::mem_fn(&FrameworkBuild::needsNvcc));
        compiling && stack.addsToolkit())
        return Tr::tr("CUDA %1 is added because %2 compiles kernels with nvcc.").arg(cuda, compiling->title);
    if (stack.addsToolkit() && stack.hasCudnnInEnvironment())
        return Tr::
            tr("CUDA %1 is added for building extensions, and matches the CUDA version of the wheels. %2 itself does not need it.")
                .arg(cuda, stack.framework->title());
    if (stack.keepsToolkit)
        return Tr::tr("CUDA %1 stays: it is already in %2, and it is compatible.").arg(cuda, stack.home);
    if (!input.wish.toolkit.files.isEmpty())
        return Tr::tr("CUDA %1 comes from your file.").arg(cuda);
    if (stack.framework && !stack.framework->fromSource)
        return Tr::tr("CUDA %1 is chosen because the wheel of %2 works only with that release series.")
            .arg(cuda, stack.framework->title());
    if (input.wish.toolkit.version)
        return Tr::tr("CUDA %1 matches the version that you asked for.").arg(cuda);
    if (stack.framework)
        return Tr::tr("CUDA %1 is the compatible release closest to the one that %2 was made for.")
            .arg(cuda, stack.framework->title());
    if (stack.route == input.wish.toolkit.route && stack.route != Route::Archives)
        return Tr::tr("CUDA %1 is the newest compatible release for that installation method.").arg(cuda);
    return whyNotNewerCuda(stack, input);
}

QString routeReason(const Stack& stack, const Wish& wish)
{
    if (!stack.addsToolkit())
        return {};
    if (stack.toolkitPackage == debianToolkitPackage)
        return Tr::tr("It comes as the distribution's own package, %1.").arg(stack.toolkitPackage);
    if (stack.route == Route::Packages)
        return Tr::
            tr("It comes as NVIDIA's package %1, which never upgrades to another release series and includes no driver.")
                .arg(stack.toolkitPackage);
    QStringList sentences;
    if (wish.toolkit.route == Route::Packages)
        sentences << Tr::tr(
            "It is not available as an installable package in any repository for this release of your distribution.");
    else if (wish.toolkit.route == Route::Runfile && stack.route != Route::Runfile)
        sentences << Tr::tr("Its runfile is not available.");
    if (stack.route == Route::Runfile)
        sentences << Tr::tr("It comes from NVIDIA's runfile. The driver in that runfile is not installed.");
    else if (!sentences.isEmpty())
        sentences << Tr::tr("It comes from NVIDIA's archives.");
    return sentences.join(' ');
}

QString addOnReason(const Stack& stack, const SolverInput& input, const AddOnChoice& chosen)
{
    const QString title = chosen.title();
    const bool isCudnn = chosen.name == cudnnName;
    if (isCudnn && stack.framework && stack.framework->bringsCuda()
        && (stack.framework->build.cudnnFixed || chosen.isKept))
        return {};
    if (chosen.isKept)
        return Tr::tr("%1 stays: it is already in that toolkit, and it is compatible.").arg(title);
    if (isCudnn && input.wish.cudnnFile)
        return Tr::tr("%1 comes from your file.").arg(title);
    if (chosen.packaged)
        return Tr::tr("%1 comes as NVIDIA's packages, which are pinned to that version.").arg(title);
    if (input.wish.addOnVersion(chosen.name))
        return Tr::tr("%1 matches the version that you asked for.").arg(title);

    const QList<AddOnBuild> newer = filtered(input.catalog.addOnBuilds[chosen.name], [&](const AddOnBuild& build) {
        return build.version > chosen.version && build.serves(stack.cuda.version);
    });
    for (const Gpu& gpu : input.gpus) {
        if (!newer.isEmpty() && !newer.last().runsOn(gpu.capability))
            return Tr::tr("%1 is the last version that supports the %2.").arg(title, titleOf(gpu));
    }
    Stack next = stack;
    next.addOns = {{newer.value(newer.size() - 1, chosen)}};
    if (!stoppedByCudnn(next, input).isEmpty())
        return Tr::tr("%1 is the newest version that does not break the installed frameworks.").arg(title);
    if (isCudnn && stack.framework)
        return Tr::tr("%1 is the newest available version that %2 can load.").arg(title, stack.framework->title());
    return Tr::tr("%1 is the newest available version for CUDA %2.").arg(title, chosen.cuda.text());
}

QStringList addOnReasons(const Stack& stack, const SolverInput& input)
{
    QStringList reasons = mapped(stack.addOns, [&](const AddOnChoice& any) { return addOnReason(stack, input, any); });
    if (!stack.cudnn() && !stack.framework && input.wish.toolkit.home.isEmpty())
        reasons.prepend(input.wish.isUpgrade ? Tr::tr("No cuDNN is added. To install one, specify its version.")
                                             : Tr::tr("cuDNN is left out, as you asked."));
    return reasons;
}

} // namespace

QStringList reasonsFor(const Stack& stack, const SolverInput& input)
{
    QStringList reasons = driverReasons(stack, input);
    for (const Gpu& gpu : input.wish.gpus.isEmpty() ? input.machine.gpus : QList<Gpu>()) {
        if (const QString why = whyLeftOut(gpu, input.machine); !why.isEmpty())
            reasons << why + ' ' + Tr::tr("You can choose it yourself (--gpu %1).").arg(gpu.id);
    }
    if (!input.wish.driver.only)
        reasons << toolkitReason(stack, input) << routeReason(stack, input.wish) << addOnReasons(stack, input);
    reasons << frameworkReasons(stack, input) << containerReasons(stack, input);
    reasons.removeAll(QString());
    reasons.removeDuplicates();
    return reasons;
}

} // namespace cw
