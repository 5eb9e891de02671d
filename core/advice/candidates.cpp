#include "core/advice/candidates.h"

#include "core/advice/compilers.h"
#include "core/advice/containers.h"
#include "core/advice/drivers.h"
#include "core/advice/frameworks.h"
#include "core/base/lists.h"
#include "core/base/paths.h"

namespace cw {
namespace {

/// A patch release goes beside one of its series that is there, so that the old one stays.
QString homeFor(const Version& version, const SolverInput& input)
{
    const QString usual = joinPath(input.wish.prefix, "cuda-" + version.series().text());
    const Toolkit* present = input.machine.toolkitAt(usual);
    return present && present->version != version ? joinPath(input.wish.prefix, "cuda-" + version.text()) : usual;
}

QList<Stack> newToolkits(const SolverInput& input)
{
    const Wish& wish = input.wish;
    if (!wish.toolkit.files.isEmpty()) {
        CudaRelease release = input.catalog.cudaFacts(wish.toolkit.files.first().version);
        release.runfiles = wish.toolkit.files;
        return {{.cuda = release, .home = homeFor(release.version, input), .route = Route::Runfile}};
    }
    QList<Stack> stacks;
    for (const PackagedToolkit& packaged : input.packages.toolkits) {
        const QString home = packaged.package == debianToolkitPackage
                                 ? debianToolkitHome
                                 : joinPath(systemPrefix, "cuda-" + packaged.version.series().text());
        if (!input.machine.toolkitAt(home))
            stacks.append({.cuda = input.catalog.cudaFacts(packaged.version),
                           .home = home,
                           .route = Route::Packages,
                           .toolkitPackage = packaged.package});
    }
    for (CudaRelease release : input.catalog.cuda) {
        // The toolkit works without its patches.
        for (qsizetype patch = 1; patch < release.runfiles.size(); ++patch) {
            if (release.runfiles[patch].sha256.isEmpty() && !wish.mayRunUnchecked()
                && !wish.pins.contains(checksumPin + "patch-" + QString::number(patch)))
                release.runfiles.resize(patch);
        }
        const bool takesRunfile =
            !release.hasArchives()
            || (wish.toolkit.route == Route::Runfile && input.releases.has(release, Route::Runfile));
        stacks.append({.cuda = release,
                       .home = homeFor(release.version, input),
                       .route = takesRunfile ? Route::Runfile : Route::Archives});
    }
    return stacks;
}

/// The toolkits in the prefix, then every release that could go there. For an upgrade, the newest first.
QList<Stack> toolkitCandidates(const SolverInput& input)
{
    const Wish& wish = input.wish;
    QList<Stack> stacks;
    for (const Toolkit& toolkit : input.machine.toolkits) {
        const bool counts =
            wish.toolkit.home.isEmpty() ? prefixOf(toolkit.home) == wish.prefix : toolkit.home == wish.toolkit.home;
        if (!counts || (!wish.toolkit.files.isEmpty() && wish.toolkit.files.first().version != toolkit.version))
            continue;
        const Stack kept{.cuda = input.catalog.cudaFacts(toolkit.version), .home = toolkit.home, .keepsToolkit = true};
        stacks.insert(toolkit.isDefault ? 0 : stacks.size(), kept);
    }
    if (wish.toolkit.home.isEmpty())
        stacks += newToolkits(input);
    if (wish.isUpgrade)
        std::ranges::stable_sort(stacks, std::greater(), [](const Stack& stack) { return stack.cuda.version; });

    const Toolkit* current = input.machine.mainToolkitIn(wish.prefix);
    const bool goesOnlyUp = wish.isUpgrade && current && !wish.driver.only && !wish.toolkit.version
                            && wish.framework.name.isEmpty() && wish.toolkit.home.isEmpty()
                            && wish.toolkit.files.isEmpty();
    return filtered(stacks, [&](const Stack& stack) {
        return wish.toolkit.version.covers(stack.cuda.version)
               && (!goesOnlyUp || stack.cuda.version >= current->version);
    });
}

} // namespace

QList<Stack> candidatesFor(const SolverInput& input)
{
    const std::optional<ContainerChoice> containers = chooseForContainers(input);
    const Wish& wish = input.wish;
    const QList<Stack> toolkits = toolkitCandidates(input);
    QList<Stack> bare = toolkits;
    if (!wish.framework.name.isEmpty())
        bare = frameworkCandidates(input, wish.toolkit.route == Route::Conda ? QList<Stack>() : toolkits);
    else if (!wish.framework.others.isEmpty())
        bare = driverOnlyCandidates(input);
    else if (input.namedPython() || (wish.framework.project && !wish.framework.wantsToolkit))
        bare.clear();
    else if (wish.toolkit.route == Route::Conda)
        bare = condaCandidates(input);

    QList<Stack> stacks;
    for (Stack& stack : bare) {
        for (const QString& name : input.addOnsFor(stack))
            stack = withBestAddOn(input, stack, name);
        stacks << (stack.framework && !wish.framework.purpose.isEmpty() ? withCompanions(stack, input, toolkits)
                                                                        : QList{stack});
    }
    for (Stack& stack : stacks) {
        if (stack.framework)
            stack.framework->getsMore |=
                stack.framework->isInstalled && (!wish.framework.packages.isEmpty() || wish.framework.wantsKernel);
        stack.driver = chooseDriver(input, stack);
        if (wish.driver.only)
            stack = {
                .driver = stack.driver, .cuda = stack.cuda, .companions = stack.companions, .purpose = stack.purpose};
        stack.compilerFix = chooseCompilerFix(stack, input);
        stack.containers = containers;
    }
    return stacks;
}

} // namespace cw
