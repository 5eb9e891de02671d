#include "core/resolve/packages.h"

#include "core/advice/compilers.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/plan/environment/tensorflow_build.h"
#include "core/resolve/package_lists.h"
#include "core/state/find_installed.h"
#include "core/state/folders.h"
#include "core/state/package_system.h"

namespace cw {
namespace {

QStringList prerequisitesOf(const Stack& stack, const Wish& wish, const Family& family)
{
    QStringList names = wish.toolkit.wantsSamples ? family.forSamples : QStringList();
    if (stack.framework && stack.framework->fromSource) {
        names << buildPackagesFor(*stack.framework, family);
        if (stack.home == debianToolkitHome)
            names << "libcupti-dev";
    } else if (stack.framework && (stack.needsNvcc() || stack.compilesProject)) {
        names << pythonHeadersFor(*stack.framework, family);
    }
    return names;
}

Result<QList<PackagedToolkit>> toolkitsIn(const PackageLists& lists, const Catalog& catalog)
{
    QStringList names =
        mapped(catalog.cuda, [](const CudaRelease& release) { return toolkitPackageOf(release.version); });
    names.removeDuplicates();
    const Result<Packages> versions = lists.versionsOf(names << debianToolkitPackage);
    if (!versions)
        return versions.error();

    QList<PackagedToolkit> toolkits;
    for (const auto& [name, version] : versions->asKeyValueRange()) {
        // The distribution's own wants the distribution's driver, and would bring it along.
        const Result<QList<PackageAction>> actions =
            name == debianToolkitPackage ? lists.simulate({{name}}) : QList<PackageAction>();
        if (actions && std::ranges::none_of(*actions, touchesDriver))
            toolkits.append({releaseOfToolkitPackage(version), name});
    }
    std::ranges::stable_sort(toolkits, std::greater(), &PackagedToolkit::version);
    return toolkits;
}

QList<PackagedCompiler> compilersIn(const PackageLists& lists, const CudaRelease& cuda, const Family& family)
{
    QList<PackagedCompiler> compilers;
    for (int gcc = cuda.maxGcc; gcc >= 5 && !family.compiler.isEmpty(); --gcc)
        compilers.append({gcc, QString(family.compiler).replace("{gcc}", QString::number(gcc))});
    // With no lists there is no such compiler, and the next remedy is taken.
    const Result<Packages> versions = lists.versionsOf(mapped(compilers, &PackagedCompiler::package));
    return filtered(compilers,
                    [&](const PackagedCompiler& compiler) { return versions && versions->contains(compiler.package); });
}

Result<> checkChanges(const QList<PackageAction>& actions, const PackageRequest& request)
{
    const QList<PackageAction> victims = filtered(actions, [&](const PackageAction& action) {
        return touchesDriver(action)
               || (action.verb == "remove" && !request.remove.contains(action.name) && !tiesToolkitToDriver(action.name)
                   && !belongsToCudnn(action.name));
    });
    if (victims.isEmpty())
        return {};
    return refusal(
        Tr::tr("The package manager would change the driver, or remove other packages, so the wizard stops."),
        describe(victims).join('\n'), Tr::tr("Install the toolkit from NVIDIA's archives instead (--route archives)."));
}

} // namespace

PackageInquiry::PackageInquiry(const Request& request)
    : m_request(request)
    , m_wish(request.wish)
    // What needs no new repository is looked up there, which takes no network.
    , m_usesSystemsLists(m_wish.toolkit.route != Route::Packages && hasPublicLists(request.system.family.tool))
    , m_change{request.system}
{
    if (m_wish.toolkit.route == Route::Packages)
        m_change.repositories = toolkitRepositories(request.system, request.state.sources.mirror);
}

PackageLists PackageInquiry::openLists() const
{
    return {m_change.system.family.tool, m_usesSystemsLists ? QString() : packageListFolder() + "/toolkit",
            m_request.stop};
}

Result<> PackageInquiry::refresh(const PackageLists& lists)
{
    if (m_refreshed || m_usesSystemsLists || !m_request.canAskPackageManager())
        return m_refreshed.value_or(Result<>());
    const Result<QStringList> dead = lists.refresh(m_change.repositories);
    m_change.deadSources = dead ? *dead : QStringList();
    const bool isNeeded =
        m_wish.toolkit.route == Route::Packages && !m_change.deadSources.filter("cuda", Qt::CaseInsensitive).isEmpty();
    return m_refreshed.emplace(!dead ? dead.error() : isNeeded ? deadSourcesError(*dead) : Result<>());
}

Answer PackageInquiry::askForToolkits(Availability known)
{
    if (known.packages || m_wish.toolkit.route != Route::Packages || m_wish.prefix != systemPrefix
        || !m_request.state.view.isLive())
        return {};
    known.packages.emplace();
    const Catalog& catalog = m_request.state.catalog();
    if (!m_request.canAskPackageManager() || !m_change.system.os.runs(catalog.repositoryArchitecture))
        return {known};

    const PackageLists lists = openLists();
    const Result<> refreshed = refresh(lists);
    const Result<QList<PackagedToolkit>> toolkits = refreshed ? toolkitsIn(lists, catalog) : refreshed.error();
    if (!toolkits)
        return toolkits.error();
    // Only apt can hold a package at a version with no further tool.
    QStringList names = cudnnPackageNames(catalog.cuda.first().version) << sharedCublasPackages.first();
    for (const AddOn& addOn : catalog.addOns)
        names << addOn.debs.mid(0, 1);
    const Result<QString> versions =
        m_change.system.family.tool == PackageTool::Apt ? lists.everyVersionOf(names) : QString();
    if (!versions)
        return versions.error();
    m_everyVersion = *versions;
    known.packages = {*toolkits, parseCudnnPackages(*versions)};
    for (const AddOn& addOn : catalog.addOns)
        known.packages->addOns << parseAddOnPackages(addOn, *versions);
    return {known};
}

Answer PackageInquiry::askForCompilers(const Recommendation& advice, Availability known)
{
    const std::optional<Stack>& stack = advice.stack;
    if (known.compilers || !stack || !stack->compiles() || m_wish.compiler.none || m_wish.prefix != systemPrefix
        || !m_request.canAskPackageManager() || !lacksCompilerFor(stack->cuda, m_request.state.machine))
        return {};
    const PackageLists lists = openLists();
    known.compilers =
        refresh(lists) ? compilersIn(lists, stack->cuda, m_change.system.family) : QList<PackagedCompiler>();
    return {known};
}

PackageRequest PackageInquiry::requestFor(const Stack& stack) const
{
    const Packages& installed = m_change.system.installed;
    PackageRequest request{{stack.toolkitPackage, stack.compilerFix.package}};
    request.install.removeAll(QString());
    for (const PackagedAddOn& addOn : stack.packagedAddOns()) {
        for (const QString& name : addOn.packages)
            request.install << name + '=' + addOn.packageVersion;
    }
    if (const std::optional<PackagedAddOn> cudnn = stack.packagedCudnn()) {
        // Beside a new toolkit, another major version may stay for the old one.
        for (const Version& other : m_wish.toolkit.home.isEmpty() ? QList<Version>() : packagedCudnnsIn(installed))
            request.remove << cudnnPackagesIn(installed, other);
        request.remove.removeIf([&](const QString& name) { return cudnn->packages.contains(name); });
    }
    if (m_wish.toolkit.route == Route::Packages && !m_wish.toolkit.keepsRolling)
        request.remove << rollingPackagesIn(installed);
    return request;
}

Result<PackageChange> PackageInquiry::changeFor(const Stack& stack)
{
    const Family& family = m_change.system.family;
    const QStringList prerequisites = prerequisitesOf(stack, m_wish, family);
    if (!stack.hasToolkit() || m_wish.prefix != systemPrefix || family.tool == PackageTool::None
        || (stack.compilerFix.package.isEmpty() && prerequisites.isEmpty() && m_wish.toolkit.route != Route::Packages))
        return PackageChange();

    const Result<Packages> installed = installedPackages(m_request.state);
    if (!installed)
        return installed.error();
    m_change.system.installed = *installed;
    const PackageLists lists = openLists();
    if (const Result<> refreshed = refresh(lists); !refreshed)
        return refreshed.error();

    PackageChange change = m_change;
    change.request = requestFor(stack);
    change.request.install << filtered(prerequisites, [&](const QString& name) { return !installed->contains(name); });
    if (stack.packagedAddOns().isEmpty()
        && (stack.toolkitPackage.isEmpty() || stack.toolkitPackage == debianToolkitPackage))
        change.repositories = {};
    for (const PackagedAddOn& addOn : stack.packagedAddOns())
        change.repositories.files[pinFileOf(addOn.name)] = pinOf(addOn.packages, addOn.packageVersion);
    const bool bringsCublas =
        stack.toolkitPackage.startsWith("cuda-toolkit-") && !installed->contains(toolkitPackageOf({10, 2}));
    if (const QString cublas = bringsCublas ? sharedCublasFor(stack.cuda.version, m_everyVersion) : QString();
        !cublas.isEmpty()) {
        change.request.install << mapped(sharedCublasPackages,
                                         [&](const QString& name) { return name + '=' + cublas; });
        change.repositories.files[pinFileOf("cublas")] = pinOf(sharedCublasPackages, cublas);
    }
    if (!m_request.canAskPackageManager() || change.request.isEmpty())
        return change;

    const Result<QList<PackageAction>> actions = lists.simulate(change.request);
    if (const Result<> safe = actions ? checkChanges(*actions, change.request) : actions.error(); !safe)
        return safe.error();
    change.actions = *actions;
    change.sizes = lists.sizesOf(*actions);
    change.anchors = lists.markManual(anchorsAfter(*installed, *actions));
    if (const Result<> undoable = lists.checkUndoable(
            *actions,
            Tr::tr("Update the system first, or install the toolkit from NVIDIA's archives (--route archives)."));
        !undoable)
        return undoable.error();
    return actions->isEmpty() ? PackageChange() : change;
}

Result<PackageChange> resolvePackages(const SystemState& state, const PackageRequest& request,
                                      const std::stop_token& stop)
{
    PackageChange change{.system = state.packageSystem(), .request = request};
    const PackageLists lists(change.system.family.tool, packageListFolder() + "/remedy", stop);
    const Result<QStringList> dead = lists.refresh(change.repositories);
    const Result<QList<PackageAction>> actions = dead ? lists.simulate(request) : dead.error();
    if (const Result<> safe = actions ? checkRemovals(*actions, request.remove) : actions.error(); !safe)
        return Error{safe.error().summary, safe.error().details, {}, safe.error().outcome};
    change.deadSources = *dead;
    change.actions = *actions;
    change.sizes = lists.sizesOf(*actions);
    change.lost = lists.lostOf(namesReplacedBy(*actions));
    return actions->isEmpty() ? PackageChange() : change;
}

} // namespace cw
