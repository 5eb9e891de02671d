#include "core/plan/install.h"

#include "core/advice/describe.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/removal/uninstall.h"
#include "core/plan/toolkit/toolkit.h"

namespace cw {

QStringList notesOnTheRest(const InstallInput& input, const PrefixState& disk)
{
    const auto& [stack, wish, machine, resolved] = input;
    QStringList notes;
    if (stack.driver.changes() && !resolved.driver) {
        notes +=
            Tr::tr(
                "This plan changes nothing outside its folder, so it leaves the driver out. Install the driver separately (cuda-wizard install --driver --cuda %1).")
                .arg(stack.cuda.version.series().text());
    }
    if (stack.framework && stack.framework->fromSource && wish.prefix != systemPrefix)
        notes << Tr::tr(
            "This plan installs no packages. The build needs git, pkg-config, zip, unzip, g++, patchelf, and the headers of zlib and Python.");
    for (const FrameworkBuild& build : stack.companions) {
        if (!build.program.isEmpty())
            notes << whereToGet(build);
    }
    if (stack.needsNvcc() && stack.framework && wish.prefix != systemPrefix
        && parentOf(stack.framework->interpreter) == "/usr/bin")
        notes << Tr::tr("This plan installs no packages. Compiling kernels needs g++ and the headers of Python.");
    if (stack.framework && stack.addsToolkit() && !isForLoader(stack, disk, resolved.environments.disk.records))
        notes << Tr::tr("The toolkit is activated with the environment, and the machine's default stays as it is.");
    if (wish.toolkit.withoutStatic && stack.addsToolkit() && stack.route != Route::Archives)
        notes << Tr::tr(
            "Static libraries can be left out only when installing from archives, so this toolkit includes them.");
    if (wish.toolkit.wantsSamples && stack.addsToolkit() && stack.route != Route::Archives
        && runfileHasSamples(stack.cuda.version))
        notes << Tr::tr("The samples will be in %1. Copy that folder to build them.").arg(stack.home + "/samples");
    else if (wish.toolkit.wantsSamples)
        notes << Tr::tr(
            "This plan does not include the samples. NVIDIA publishes them at https://github.com/NVIDIA/cuda-samples.");
    if (wish.toolkit.wantsSamples && wish.prefix != systemPrefix)
        notes << Tr::tr("The graphics samples need the development packages of freeglut, GLU, Xmu and Xi.");
    if (disk.wsl.hasCopies && !disk.wsl.hasLink)
        notes << Tr::tr(
            "On this system, ldconfig warns that libcuda.so.1 is not a symbolic link. The wizard can fix that (cuda-wizard repair-wsl).");
    return notes;
}

bool isForLoader(const Stack& stack, const PrefixState& disk, const Records& environments)
{
    const std::optional<FrameworkChoice>& framework = stack.framework;
    return !framework || (framework->isOutsideEnvironments() && !framework->bringsCuda())
           || (disk.isSystemWide() && framework->isInstalled && !framework->bringsCuda()
               && !environments.find(Product::Environment, framework->environment));
}

void tellOfOtherCudnns(Plan& plan, const InstallInput& input, const PrefixState& disk)
{
    const auto& [stack, wish, machine, resolved] = input;
    const PackageChange& packages = resolved.packages;
    const AddOn cudnn = resolved.catalog.addOn(cudnnName);
    const Version& version = stack.cudnn()->version;
    QList<InstalledItem> lost;
    for (const AddOnCopy& old : machine.cudnns) {
        const bool goes = stack.keepsToolkit && disk.files.replaced[cudnnName].contains(old.library);
        if (goes && old.version.major() != version.major())
            lost << itemOf(cudnn, old.version);
        if (!goes && old.isAmongSystemLibraries() && !stack.packagedCudnn() && old.version.major() == version.major()
            && disk.isSystemWide())
            plan.notes +=
                Tr::tr(
                    "cuDNN %1 stays in %2, so programs may load either that version or the new one. You can uninstall it (cuda-wizard uninstall --cudnn %1).")
                    .arg(old.version.text(), parentOf(old.library));
    }
    // A package of the same major version is lost too, if it was built for another CUDA.
    const Packages& installed = packages.system.installed;
    for (const PackageAction& action : packages.actions.value_or(QList<PackageAction>())) {
        const InstalledItem old = itemOf(cudnn, upstreamVersionOf(installed.value(action.name)).first(3));
        const bool isLost =
            action.verb == "remove"
            || (action.verb == "change" && action.version.section('+', 1) != installed[action.name].section('+', 1));
        if (belongsToCudnn(action.name) && isLost && !action.name.contains("-dev") && !action.name.contains("-headers")
            && !findIn(lost, [&](const InstalledItem& other) { return other.isSameAs(old); }))
            lost << old;
    }
    plan.warnings << removalWarnings(lost, machine, resolved.catalog);
}

} // namespace cw
