// What else would fit: the nearest set after a refusal, and the other versions of one part.

#include "core/advice/candidates.h"
#include "core/advice/demands.h"
#include "core/advice/describe.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

QList<Version> knownVersions(const Catalog& catalog, const QString& framework, const QString& part)
{
    const auto isWished = [&](const FrameworkBuild& build) { return build.name == framework; };
    QList<Version> versions = part == cudaName ? mapped(catalog.cuda, &CudaRelease::version)
                              : part != frameworkPart
                                  ? mapped(catalog.addOnBuilds[part], &AddOnBuild::version)
                                  : mapped(filtered(catalog.frameworks, isWished), &FrameworkBuild::version);
    versions.erase(std::unique(versions.begin(), versions.end()), versions.end());
    return versions;
}

QList<Version> byDistance(const QList<Version>& versions, const Version& wanted)
{
    const auto position = [&](const Version& version) {
        return std::ranges::count_if(versions, [&](const Version& other) { return other > version; });
    };
    QList<Version> sorted = versions;
    std::ranges::stable_sort(sorted, {},
                             [&](const Version& any) { return std::abs(position(any) - position(wanted)); });
    return sorted;
}

/// `wish` with `part` moved as little as it takes to fit.
std::optional<Wish> nearestBy(Wish wish, const QString& part, const SolverInput& input)
{
    const Version wanted = std::exchange(wish.versionOf(part), {});
    if (!wanted || (!wish.framework.project && !solve(input.with(wish)).stack))
        return std::nullopt;
    for (const Version& version : byDistance(knownVersions(input.catalog, wish.framework.name, part), wanted)) {
        // The newest patch release of that series, unless only the patch release was wrong.
        wish.versionOf(part) = version.series();
        if (solve(input.with(wish)).stack)
            return wish;
    }
    return std::nullopt;
}

/// `wish` with the nearest version of `name` that fits, in the place of the project's or of the one that it has.
std::optional<Wish> nearestPart(Wish wish, const QString& name, const SolverInput& input)
{
    const QList<Version> versions = knownVersions(input.catalog, name, frameworkPart);
    const QList<Requirement> lines = input.wish.framework.project.value_or(Project()).requirements;
    const FrameworkBuild* allowed = findIn(input.catalog.frameworks, [&](const FrameworkBuild& any) {
        return any.name == name && lineAgainst(any, lines).name.isEmpty();
    });
    const Version own = wish.framework.versionOf(name);
    const Version wanted = own       ? own
                           : allowed ? allowed->version
                                     : linesAbout(input.catalog.framework(name), lines).value(0).pinned();
    for (const Version& version : byDistance(versions, wanted)) {
        wish.framework.versionOf(name) = version == wanted ? version : version.series();
        if (solve(input.with(wish)).stack)
            return wish;
    }
    return std::nullopt;
}

/// By one of its frameworks and applications, or else by the base with all others left free.
std::optional<Wish> nearestOfSeveral(const Wish& wish, const SolverInput& input)
{
    const QStringList names = input.wish.framework.names();
    for (const QString& name : names) {
        if (const std::optional<Wish> moved = nearestPart(wish, name, input))
            return moved;
    }
    Wish open = wish;
    for (const QString& name : names.mid(1)) {
        open.framework.versionOf(name) = {};
        if (open.framework.project)
            open.framework.project->requirements.removeIf(
                [&](const Requirement& line) { return input.catalog.framework(name).packages.contains(line.name); });
    }
    std::optional<Wish> moved = names.size() > 1 ? nearestPart(open, names.first(), input) : std::nullopt;
    if (!moved)
        return std::nullopt;
    for (const FrameworkBuild& build : solve(input.with(*moved)).stack.value_or(Stack()).companions)
        moved->framework.versionOf(build.name) = build.version;
    moved->framework.project = wish.framework.project;
    return moved;
}

QString optionsThatDiffer(Wish nearest, Wish wish)
{
    QStringList options;
    for (const QString& name : nearest.framework.names()) {
        if (const Version version = nearest.framework.versionOf(name); version != wish.framework.versionOf(name))
            options << "--for " + name + '=' + version.text();
    }
    if (nearest.toolkit.version != wish.toolkit.version && nearest.toolkit.version)
        options << "--cuda " + nearest.toolkit.version.text();
    if (nearest.addOnVersion(cudnnName) != wish.addOnVersion(cudnnName) && nearest.addOnVersion(cudnnName))
        options << "--cudnn " + nearest.addOnVersion(cudnnName).text();
    return options.join(' ');
}

} // namespace

void addNearest(Recommendation& refusal, const Wish& wish, const SolverInput& input)
{
    const auto take = [&](const std::optional<Wish>& other) {
        refusal.nearestWish = other.value_or(wish);
        refusal.nearest = other ? solve(input.with(*other)).stack : std::nullopt;
        return refusal.nearest.has_value();
    };
    Wish open = wish;
    // A project's image may have given the version.
    open.toolkit.version = input.wish.toolkit.version;
    if (wish.framework.project && open.addOns.value(cudnnName).isImplied && input.wish.addOnVersion(cudnnName))
        open.addOns[cudnnName] = {input.catalog.addOnBuilds[cudnnName].first().version.first(1)};
    const Wish stated = open;
    const QStringList parts = open.addOns.keys() << cudaName << frameworkPart;
    for (const QString& part : parts)
        open.versionOf(part) = {};
    if (std::ranges::any_of(parts, [&](const QString& part) { return take(nearestBy(stated, part, input)); })
        || (!input.wish.framework.purpose.isEmpty() && take(nearestOfSeveral(wish, input))) || take(open)) {
        refusal.reasons << Tr::tr("The closest compatible versions are %1.").arg(titleOf(*refusal.nearest));
        refusal.nearestOptions = wish.framework.project ? optionsThatDiffer(refusal.nearestWish, wish) : QString();
        return;
    }

    QList<Gpu> gpus = input.gpus;
    std::ranges::stable_sort(gpus, std::greater(), &Gpu::capability);
    for (const Gpu& gpu : std::as_const(gpus)) {
        open.gpus = {gpu.id};
        if (take(open)) {
            refusal.reasons << Tr::tr("If you use only the %1 (--gpu %2), you can install %3.")
                                   .arg(titleOf(gpu), gpu.id, titleOf(*refusal.nearest));
            return;
        }
    }
}

QList<Alternative> alternatives(const Machine& machine, const Catalog& catalog, const Wish& wish, const QString& part,
                                const Availability& available)
{
    const SolverInput input(machine, catalog, wish, available);
    return mapped(knownVersions(input.catalog, wish.framework.name, part), [&](const Version& version) {
        Wish other = wish;
        other.versionOf(part) = version;
        const Solution solution = solve(input.with(other));
        return Alternative{version, solution.stack ? QString() : solution.objections.join(' ')};
    });
}

} // namespace cw
