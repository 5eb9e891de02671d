// From a set for the base alone to one with all that shares its environment, on a Python that suits them all.

#include "core/advice/candidates.h"
#include "core/advice/demands.h"
#include "core/advice/frameworks.h"
#include "core/advice/objections.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

/// A version that the user names comes before the project's.
bool isWished(const FrameworkBuild& build, const Stack& stack, const SolverInput& input)
{
    const FrameworkWish& wish = input.wish.framework;
    if (const Version named = build.name == wish.name ? wish.version : wish.others[build.name]; named)
        return named.covers(build.version);
    // The user will get the newest.
    if (!build.program.isEmpty())
        return build.version == input.catalog.framework(build.name).version;
    return !stack.framework || lineAgainst(build, input.linesFor(stack.framework->python, stack.extra)).name.isEmpty();
}

QList<FrameworkBuild> wishedBuildsOf(const QString& name, const Stack& stack, const SolverInput& input)
{
    return filtered(input.catalog.frameworks,
                    [&](const FrameworkBuild& any) { return any.name == name && isWished(any, stack, input); });
}

/// Not those that only another of the project's extras has.
QStringList companionsFor(const Stack& stack, const SolverInput& input)
{
    const QList<Requirement> all = input.wish.framework.project.value_or(Project()).requirements;
    return filtered(input.wish.framework.others.keys(), [&](const QString& name) {
        const auto asks = [entry = input.catalog.framework(name)](const Requirement& line) {
            return asksFor(line, entry);
        };
        return !stack.framework || !findIn(all, asks)
               || findIn(input.linesFor(stack.framework->python, stack.extra), asks);
    });
}

QString whyNotOnGpus(const FrameworkBuild& build, const SolverInput& input)
{
    const QList<ComputeCapability> targets = input.catalog.cudaFacts(build.cuda).targets;
    const Gpu* gpu = findIn(
        input.gpus, [&](const Gpu& any) { return !hasCodeFor(build, any) || !bestTarget(targets, any.capability); });
    if (!gpu)
        return {};
    const ComputeCapability floor = std::ranges::min(
        mapped(filtered(input.catalog.frameworks, [&](const FrameworkBuild& any) { return any.name == build.name; }),
               &FrameworkBuild::minGpu));
    if (gpu->capability < floor)
        return Tr::tr("No release of %1 runs on the %2. It needs compute capability %3 or later, and this GPU has %4.")
            .arg(build.title, titleOf(*gpu), floor.text(), gpu->capability.text());
    return Tr::tr("%1 (%2) was not compiled for the %3.").arg(build.fullTitle(), build.variant, titleOf(*gpu));
}

QString whyNotTogether(const FrameworkBuild& build, const Stack& stack, const SolverInput& input)
{
    if (!stack.framework || build.recipe == FrameworkBuild::Recipe::Driver)
        return {};
    const FrameworkChoice& base = *stack.framework;
    const QList<FrameworkBuild> all = stack.builds();
    const FrameworkBuild* host = findIn(all, [&](const FrameworkBuild& any) { return any.name == build.host; });
    if (host && !build.hostVersions.contains(host->version))
        return Tr::tr("%1 does not run on %2.").arg(build.fullTitle(), host->fullTitle());
    if (build.recipe == FrameworkBuild::Recipe::Conda
        || (build.kind == FrameworkBuild::Kind::Framework && !build.bringsCuda))
        return Tr::tr("%1 needs an environment of its own, and cannot share one with %2.")
            .arg(build.fullTitle(), base.title());
    if (build.cuda.major() != stack.cuda.version.major())
        return Tr::tr("%1 needs CUDA %2, and %3 has CUDA %4.")
            .arg(build.fullTitle(), build.cuda.first(1).text(), base.title(), stack.cuda.version.series().text());
    if (build.cudnn && !(stack.cudnn() && build.takesCudnn(stack.cudnn()->version)))
        return Tr::tr("%1 needs cuDNN %2, which %3 does not include.")
            .arg(build.fullTitle(), build.cudnn.text(), base.title());
    if (!build.python.contains(base.python) && !input.wish.driver.only)
        return Tr::tr("%1 needs Python %2 to %3, but the chosen version is %4.")
            .arg(build.fullTitle(), build.python.min.text(), build.python.max.text(), base.python.text());
    return {};
}

QList<Objection> objectionsToCompanion(const FrameworkBuild& build, const Stack& stack, const SolverInput& input)
{
    return filtered(QList<Objection>{{Limit::WheelOnGpu, whyNotOnGpus(build, input)},
                                     {Limit::Together, whyNotTogether(build, stack, input)}},
                    [](const Objection& any) { return !any.text.isEmpty(); });
}

/// With the newest build that fits, or else with the closest.
Stack withBestCompanion(Stack stack, const QString& name, const SolverInput& input)
{
    const auto rank = [&](const FrameworkBuild& build) {
        const QList<Objection> objections = objectionsToCompanion(build, stack, input);
        return objections.isEmpty() ? std::pair(0, int(build.variant == sourceVariant))
                                    : std::pair(int(objections.size()), -int(objections.first().limit));
    };
    QList<FrameworkBuild> builds = wishedBuildsOf(name, stack, input);
    if (builds.isEmpty())
        return stack;
    // A release that its guests cannot run on would only hide the real clash.
    for (const QString& other : input.wish.framework.others.keys()) {
        const QList<FrameworkBuild> guests =
            input.catalog.framework(other).host == name ? wishedBuildsOf(other, stack, input) : QList<FrameworkBuild>();
        const QList<FrameworkBuild> hosts = filtered(builds, [&](const FrameworkBuild& host) {
            return findIn(guests,
                          [&](const FrameworkBuild& guest) { return guest.hostVersions.contains(host.version); });
        });
        builds = hosts.isEmpty() ? builds : hosts;
    }
    const auto ranks = mapped(builds, rank);
    FrameworkBuild& best = stack.companions.emplace_back(builds[std::ranges::min_element(ranks) - ranks.begin()]);
    // The project has a wheel of it.
    if (stack.framework
        && findIn(linesAbout(best, input.linesFor(stack.framework->python, stack.extra)),
                  [&](const Requirement& any) { return isWheelFor(any, stack); })) {
        best.variant = "cu" + best.cuda.first(1).text();
        best.needsNvcc = false;
    }
    return stack;
}

/// The installed ones first. Among the others, a project's packages are likeliest to have wheels for a middling one.
QList<Version> pythonsFor(const Stack& bare, const SolverInput& input)
{
    const FrameworkChoice& base = *bare.framework;
    if (base.isInstalled || input.namedPython() || input.wish.framework.pythonVersion || base.variant() == condaVariant)
        return {base.python};
    QList<Version> all;
    for (int minor = base.build.python.min.minor(); minor <= base.build.python.max.minor(); ++minor)
        all.append({3, minor});
    std::ranges::stable_sort(all, {}, [&](const Version& version) {
        const Program* own = findIn(input.machine.pythons, [&](const Program& any) { return any.version == version; });
        return std::tuple(!own, !own || !own->isDefault, std::abs(version.minor() - 12));
    });
    // On a Python that the project rules out, its lines for the others would not count.
    const QList<Version> admitted = filtered(all, [&](const Version& python) {
        return !lineAgainstPython({.framework = FrameworkChoice{.python = python}, .extra = bare.extra}, input);
    });
    return admitted.isEmpty() || input.wish.framework.version ? all : admitted;
}

std::optional<Stack> completed(const Stack& bare, const SolverInput& input)
{
    std::optional<Stack> closest;
    for (const Version& python : pythonsFor(bare, input)) {
        Stack stack = bare;
        if (python != bare.framework->python)
            stack.framework = onPython(*bare.framework, python, input);
        const bool isWishedOnlyHere = !input.wish.framework.version && lineAgainstPython(stack, input)
                                      && lineAgainst(stack.framework->build, input.linesFor({}, stack.extra)).line;
        if (!isWished(stack.framework->build, stack, input) || isWishedOnlyHere)
            continue;
        // Those that others run on come first.
        QStringList names = companionsFor(stack, input);
        std::stable_partition(names.begin(), names.end(),
                              [&](const QString& name) { return input.catalog.framework(name).host.isEmpty(); });
        for (const QString& name : std::as_const(names))
            stack = withBestCompanion(stack, name, input);
        const bool fits = objectionsToCompanions(stack, input).isEmpty();
        if (fits && !lineAgainstPython(stack, input))
            return stack;
        if (!closest || (fits && !objectionsToCompanions(*closest, input).isEmpty()))
            closest = stack;
    }
    return closest;
}

Stack withToolkitOf(const Stack& toolkit, Stack stack)
{
    stack.cuda = toolkit.cuda;
    stack.home = toolkit.home;
    stack.keepsToolkit = toolkit.keepsToolkit;
    stack.route = toolkit.route;
    stack.toolkitPackage = toolkit.toolkitPackage;
    return stack;
}

/// Marks it as installed where the wizard has made the very same before.
void identify(Stack& stack, const SolverInput& input)
{
    const FrameworkWish& wish = input.wish.framework;
    FrameworkChoice& base = *stack.framework;
    QStringList words =
        mapped(stack.builds(), [](const FrameworkBuild& any) { return any.name + '=' + any.version.text(); });
    words << stack.purpose << base.variant() << stack.cuda.version.series().text();
    if (wish.project)
        words << wish.project->name << wish.project->digest;
    stack.contents = words.join(' ').trimmed();
    const MadeEnvironment* made = findIn(input.machine.madeEnvironments, [&](const MadeEnvironment& any) {
        return any.contents == stack.contents && wish.pythonVersion.covers(any.python)
               && (wish.environmentFolder.isEmpty() || parentOf(any.home) == wish.environmentFolder);
    });
    base.getsMore |= base.isInstalled;
    if (made && !input.namedPython())
        base = {.build = base.build, .python = made->python, .environment = made->home, .isInstalled = true};
}

} // namespace

Line lineAgainstPython(const Stack& stack, const SolverInput& input)
{
    const Version& python = stack.framework->python;
    const Requirement* line = findIn(input.linesFor(python, stack.extra), [&](const Requirement& any) {
        return any.name == pythonName && !any.admitsSome(python);
    });
    return line ? line->line : Line();
}

QList<Objection> objectionsToCompanions(const Stack& stack, const SolverInput& input)
{
    QList<Objection> objections;
    for (const QString& name : companionsFor(stack, input)) {
        if (const FrameworkBuild* build =
                findIn(stack.companions, [&](const FrameworkBuild& any) { return any.name == name; }))
            objections << objectionsToCompanion(*build, stack, input);
        else
            objections.append({Limit::AddOnExists, whyNoReleaseOf(name, input)});
    }
    return objections;
}

QList<Stack> withCompanions(const Stack& bare, const SolverInput& input, const QList<Stack>& toolkits)
{
    const QStringList extras = input.wish.framework.project.value_or(Project()).extras;
    QList<Stack> stacks;
    for (const QString& extra : extras.isEmpty() ? QStringList{QString()} : extras) {
        Stack begun = bare;
        begun.extra = extra;
        begun.compilesProject = input.wish.framework.project && input.wish.framework.wantsToolkit;
        begun.purpose = input.wish.framework.purpose;
        std::optional<Stack> stack = completed(begun, input);
        if (!stack)
            continue;
        identify(*stack, input);
        if (!stack->needsNvcc() || stack->hasToolkit() || stack->route == Route::Conda) {
            stacks << *stack;
            continue;
        }
        // What nvcc builds is loaded beside the wheels' own libraries.
        for (const Stack& toolkit : toolkits) {
            if (toolkit.cuda.version.series() == stack->framework->build.cuda.series())
                stacks << withToolkitOf(toolkit, *stack);
        }
    }
    return stacks;
}

QList<Stack> driverOnlyCandidates(const SolverInput& input)
{
    QList<Stack> stacks;
    for (const FrameworkBuild& build : input.catalog.frameworks) {
        if (input.wish.framework.others.contains(build.name) && isWished(build, {}, input))
            stacks.append({.cuda = input.catalog.cudaFacts(build.cuda), .companions = {build}, .purpose = build.name});
    }
    return stacks;
}

} // namespace cw
