#include "core/advice/candidates.h"
#include "core/advice/demands.h"
#include "core/advice/describe.h"
#include "core/advice/explain.h"
#include "core/advice/objections.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

/// What counts against a set before its age does.
auto drawbacks(const Stack& stack, const Wish& wish)
{
    const bool fromSource = (stack.framework && stack.framework->fromSource)
                            || mapped(stack.companions, &FrameworkBuild::variant).contains(sourceVariant);
    const bool untested = (stack.cuda.untested && !stack.keepsToolkit)
                          || (stack.framework && stack.framework->build.untested && !stack.framework->isInstalled);
    const bool missesRoute = stack.addsToolkit() && stack.route != wish.toolkit.route.value_or(stack.route);
    return std::tuple(fromSource, untested, missesRoute, stack.driver.fit);
}

/// Sparing the driver, taking it by a better route, and then sparing a toolkit, is worth going back by one major
/// version of CUDA, and no further. No toolkit is worth an older framework.
Stack preferred(const QList<Stack>& fitting, const SolverInput& input)
{
    const Wish& wish = input.wish;
    const auto departs = [&](const Stack& stack) {
        return !missedHintOf(stack, input).value_or(CudaHint{.isWeak = true}).isWeak;
    };
    const auto age = [&](const Stack& stack) {
        return std::tuple(drawbacks(stack, wish), departs(stack), stack.keepsToolkit && !wish.isUpgrade);
    };
    const Stack newest = std::ranges::min(fitting, {}, age);
    const QList<Stack> recent = filtered(fitting, [&](const Stack& stack) {
        return drawbacks(stack, wish) == drawbacks(newest, wish)
               && stack.cuda.version.major() >= newest.cuda.version.major() - 1;
    });
    const auto versionsOf = [](const Stack& stack) {
        return std::pair(stack.lead().version, stack.builds().value(0).version);
    };
    const auto versions = mapped(recent, versionsOf);
    return std::ranges::min(recent, {}, [&](const Stack& stack) {
        const bool addsFramework = stack.framework && !stack.framework->isInstalled;
        const auto newer =
            std::ranges::count_if(versions, [own = versionsOf(stack)](const auto& other) { return other > own; });
        return std::tuple(stack.driver.changes(), stack.driver.route, addsFramework && !wish.isUpgrade, departs(stack),
                          newer, missedHintOf(stack, input).has_value(), stack.addsToolkit() && !wish.isUpgrade);
    });
}

QString whyNoCandidates(const SolverInput& input)
{
    const Wish& wish = input.wish;
    if (!wish.framework.name.isEmpty())
        return whyNoFrameworkCandidates(input);
    if (!wish.framework.others.isEmpty())
        return whyNoReleaseOf(wish.framework.others.firstKey(), input);
    if (wish.framework.project && !wish.framework.wantsToolkit)
        return Tr::tr(
            "The project's files list no package that is known to use an NVIDIA GPU. If the project needs a framework, choose one (--for).");
    if (input.namedPython())
        return Tr::
            tr("%1 has no PyTorch, TensorFlow or JAX to match the other versions to. Choose a framework to add (--for).")
                .arg(wish.framework.python);
    if (wish.toolkit.route == Route::Conda)
        return Tr::tr("conda-forge has no %1.").arg(titleOf(Product::Cuda, wish.toolkit.version).trimmed());
    return Tr::tr("The wizard knows no CUDA %1.").arg(wish.toolkit.version.text());
}

} // namespace

Solution solve(const SolverInput& input)
{
    struct Miss {
        Stack stack;
        QList<Objection> objections;
    };
    QList<Stack> fitting;
    QList<Miss> misses;
    for (const Stack& stack : candidatesFor(input)) {
        if (const QList<Objection> objections = objectionsTo(stack, input); objections.isEmpty())
            fitting.append(stack);
        else
            misses.append({stack, objections});
    }
    if (!fitting.isEmpty())
        return {preferred(fitting, input)};
    if (misses.isEmpty())
        return {std::nullopt, {whyNoCandidates(input)}};

    const auto closeness = [](const Miss& miss) { return miss.objections.first().limit; };
    const QList<Miss> forcible = filtered(
        misses, [](const Miss& miss) { return std::ranges::all_of(miss.objections, &Objection::canBeForced); });
    if (input.wish.consent.force && !forcible.isEmpty()) {
        const Miss forced = std::ranges::max(forcible, {}, closeness);
        // These have warnings of their own.
        const auto needsSaying = [](const Objection& objection) { return objection.limit < Limit::StopsSomething; };
        return {forced.stack, mapped(filtered(forced.objections, needsSaying), &Objection::text)};
    }

    const Miss closest = std::ranges::max(misses, {}, closeness);
    const Stack& stack = closest.stack;
    QStringList reasons{closest.objections.first().text};
    if (stack.framework && !stack.framework->fromSource && closeness(closest) <= Limit::Driver)
        reasons.prepend(Tr::tr("%1 needs CUDA %2.").arg(stack.framework->title(), stack.cuda.version.series().text()));
    if (stack.framework && stack.framework->build.sourceMinGpu && !stack.framework->isInstalled
        && stack.route != Route::Conda
        && (closeness(closest) == Limit::CudaOnGpu || closeness(closest) == Limit::WheelOnGpu)
        && !input.wish.toolkit.version)
        reasons << Tr::tr(
            "A build from source cannot change that. The options are another release, NVIDIA's TensorFlow container, or the CPU.");
    if (input.namedFramework())
        reasons << Tr::tr(
            "The wizard does not replace packages in your environment. Let it create a new environment (leave out --python).");
    return {std::nullopt, reasons};
}

Recommendation recommendAsWished(const Machine& machine, const Catalog& catalog, const Wish& wish,
                                 const Availability& available)
{
    const SolverInput input(machine, catalog, wish, available);
    const Solution solution = solve(input);
    return {.stack = solution.stack,
            .reasons = solution.stack ? reasonsFor(*solution.stack, input) : solution.objections,
            .warnings = solution.stack ? solution.objections + warningsFor(*solution.stack, input) : QStringList(),
            .workarounds = solution.stack ? workaroundsFor(*solution.stack, input) : QStringList(),
            .project = wish.framework.project,
            .conclusions = conclusionsOn(solution.stack, input),
            .gpus = input.gpus};
}

Recommendation recommend(const Machine& machine, const Catalog& catalog, const Wish& wish,
                         const Availability& available)
{
    Recommendation advice = recommendAsWished(machine, catalog, wish, available);
    if (!advice.stack)
        addNearest(advice, wish, {machine, catalog, wish, available});
    return advice;
}

QStringList obstaclesOn(const Machine& machine, const Catalog& catalog)
{
    const Recommendation advice = recommend(machine, catalog, {});
    if (!advice.stack)
        return advice.reasons;
    const SolverInput input(machine, catalog, {});
    QStringList obstacles = platformWarnings(*advice.stack, input);
    if (obstacles.isEmpty() && machine.gpus.isEmpty())
        obstacles << Tr::tr("No NVIDIA GPU was found.")
                  << Tr::tr("You can still install a toolkit, to build programs for other machines.");
    if (advice.stack->driver.changes()) {
        obstacles << (machine.driver ? Tr::tr("The installed NVIDIA driver has to be replaced.")
                                     : Tr::tr("No NVIDIA driver is installed."))
                  << Tr::tr("The next page says which one the wizard will install.");
    }
    return obstacles;
}

Error refusalOf(const Recommendation& recommendation)
{
    return refusal(Tr::tr("No compatible combination of versions was found."), recommendation.reasons.join('\n'),
                   recommendation.nearestOptions.isEmpty()
                       ? QString()
                       : Tr::tr("To use those versions, add: %1").arg(recommendation.nearestOptions));
}

} // namespace cw
