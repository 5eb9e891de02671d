#include "core/resolve/resolve.h"

#include "core/advice/demands.h"
#include "core/base/tr.h"
#include "core/fetch/releases.h"
#include "core/plan/pins.h"
#include "core/resolve/containers.h"
#include "core/resolve/driver.h"
#include "core/resolve/index.h"
#include "core/resolve/packages.h"
#include "core/resolve/question.h"
#include "core/state/find_installed.h"

namespace cw {
namespace {

/// The damage to what `stack` keeps.
QList<Damage> damageTo(const Stack& stack, const SystemState& state)
{
    return damageOn(state, [&](const Install& install) {
        if (install.product == Product::Environment)
            return stack.framework && stack.framework->isInstalled && stack.framework->environment == install.home;
        return install.home == stack.home
               && (install.product == Product::Cuda ? stack.keepsToolkit : stack.keeps(install.addOn));
    });
}

QList<AddOnChoice> addOnsFromManifests(const Stack& stack, const Wish& wish, const ResolvedSources& sources)
{
    return filtered(stack.addOns, [&](const AddOnChoice& any) {
        return (stack.adds(any.name) || sources.damageOf(any.name)) && any.hasManifest && any.wheel.isEmpty()
               && !any.packaged && (any.name != cudnnName || !wish.cudnnFile);
    });
}

bool needsServer(const std::optional<Stack>& stack, const Wish& wish, const SystemState& state)
{
    const ToolkitWish& toolkit = wish.toolkit;
    if (toolkit.route == Route::Conda)
        return false;
    // The server may have a release that the catalog does not know.
    if (!stack
        || (wish.isUpgrade && !wish.driver.only && !toolkit.route && !toolkit.version && !wish.cudnnFile
            && !stack->framework))
        return true;
    const ResolvedSources damaged{.damage = damageTo(*stack, state)};
    return (((stack->addsToolkit() && stack->route != Route::Packages) || damaged.damageOf(cudaName))
            && toolkit.files.isEmpty())
           || !addOnsFromManifests(*stack, wish, damaged).isEmpty();
}

Answer askServer(const Request& request, const std::optional<AvailableReleases>& cached, const Recommendation& advice,
                 Availability known)
{
    if (known.releases || !needsServer(advice.stack, request.wish, request.state))
        return {};
    const Result<AvailableReleases> releases =
        cached ? *cached : fetchReleases(request.state.sources.mirror, request.wish.addOns.keys(), request.stop);
    // A refusal stands without the server.
    if (!releases && advice.stack)
        return releases.error();
    known.releases = releases ? *releases : AvailableReleases();
    return {known};
}

/// No package manager is asked while a run is under way or unfinished.
Answer checkReady(const Request& request)
{
    const Result<> ready = request.state.checkReady(request.state.recordsFor(request.wish.prefix));
    return ready ? Answer() : ready.error();
}

} // namespace

Resolution resolve(const SystemState& state, const Wish& wish, const std::optional<AvailableReleases>& cached,
                   const std::stop_token& stop)
{
    const Wish based = withBase(wish, state.catalog());
    const Request request{state, based, state.packageSystem(), stop};
    DriverInquiry driver(request);
    PackageInquiry packages(request);
    // The first source that has news answers, as that may change the advice which the later ones are asked about.
    const auto askNext = [&](const Recommendation& advice, const Availability& known) {
        const QList<std::function<Answer()>> questions{[&] { return askConda(request, known); },
                                                       [&] { return askIndex(request, advice, known); },
                                                       [&] { return packages.askForToolkits(known); },
                                                       [&] { return askServer(request, cached, advice, known); },
                                                       [&] { return askIndexForAddOns(request, advice, known); },
                                                       [&] { return checkReady(request); },
                                                       [&] { return driver.ask(advice, known); },
                                                       [&] { return packages.askForCompilers(advice, known); },
                                                       [&] { return askCondaForCompiler(request, advice, known); }};
        for (const auto& ask : questions) {
            if (Answer answer = ask(); !answer || *answer)
                return answer;
        }
        return Answer();
    };

    Availability available;
    Recommendation advice;
    Answer answer = std::optional(available);
    while (answer && *answer) {
        available = **answer;
        advice = recommendAsWished(state.machine, state.catalog(), wish, available);
        answer = askNext(advice, available);
    }

    if (!advice.stack) {
        advice = recommend(state.machine, state.catalog(), wish, available);
        return {advice, available, answer ? withPinnedVersions(refusalOf(advice), wish) : answer.error()};
    }
    const Stack stack = *advice.stack;
    const Result<std::optional<DriverChange>> driverChange = answer ? driver.changeFor(stack) : answer.error();
    const Result<PackageChange> packageChange = driverChange ? packages.changeFor(stack) : driverChange.error();
    const Result<std::optional<ContainerChange>> containers =
        packageChange ? resolveContainers(request, stack) : packageChange.error();
    if (!containers)
        return {advice, available, containers.error()};
    if (*containers && stack.containers->changes() && (*containers)->request.isEmpty()) {
        available.hasNewerContainerToolkit = false;
        advice = recommendAsWished(state.machine, state.catalog(), wish, available);
    }
    return {advice, available,
            ResolvedSources{.catalog = state.catalog(),
                            .mirror = state.sources.mirror,
                            .driver = *driverChange,
                            .packages = *packageChange,
                            .damage = damageTo(stack, state),
                            .containers = *containers}};
}

Result<QMap<QString, Manifest>> fetchManifests(const Stack& stack, const Wish& wish, const ResolvedSources& sources,
                                               const AvailableReleases& releases, const QString& cache,
                                               const std::stop_token& stop)
{
    QList<std::pair<QString, Version>> wanted;
    if (sources.damageOf(cudaName) ? stack.cuda.hasArchives() : stack.addsToolkit() && stack.route == Route::Archives)
        wanted.append({cudaName, stack.cuda.version});
    for (const AddOnChoice& addOn : addOnsFromManifests(stack, wish, sources))
        wanted.append({addOn.name, addOn.version});

    QMap<QString, Manifest> manifests;
    for (const auto& [product, version] : std::as_const(wanted)) {
        const Result<Manifest> manifest = fetchManifest(sources.mirror, releases, product, version, stop, cache);
        const Damage* damage = sources.damageOf(product);
        if (!manifest && product == cudnnName && damage && damage->install.fingerprint.isEmpty()) {
            return refusal(
                Tr::tr("%1 is damaged, and was installed from a file that you provided.").arg(damage->install.title()),
                damage->files.join('\n'), Tr::tr("Choose that file again (--file), or another version (--cudnn)."));
        }
        if (!manifest)
            return manifest.error();
        manifests[product] = *manifest;
    }
    return manifests;
}

} // namespace cw
