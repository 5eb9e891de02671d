#include "core/advice/solver_input.h"

#include "core/advice/demands.h"
#include "core/advice/drivers.h"
#include "core/base/lists.h"

namespace cw {

namespace {

/// Where conda-forge cannot be asked, it is taken to have what the makers have released.
AvailableConda expectedOfConda(const Catalog& catalog, const QString& framework)
{
    AvailableConda conda{filtered(mapped(catalog.cuda, &CudaRelease::version), [](const Version& cuda) {
        return cuda >= Version{9, 2};
    })};
    for (const AddOnBuild& build : catalog.addOnBuilds[cudnnName])
        conda.cudnns.append({build.version, build.cuda});
    for (const FrameworkBuild& build : catalog.frameworks) {
        if (build.name != framework)
            continue;
        for (int minor = build.python.max.minor(); minor >= build.python.min.minor(); --minor)
            conda.framework.append({build.version, build.cuda, build.cudnn, {3, minor}});
    }
    return conda;
}

/// A release that the catalog lacks takes the facts of its neighbour. A framework's has to be of a known series.
void addNamedReleases(Catalog& catalog, const Wish& wish, const Machine& machine)
{
    const auto add = [&](const QString& name, const Version& version) {
        const auto isOf = [&](const Version& wanted) {
            return findIn(catalog.frameworks,
                          [&](const FrameworkBuild& any) { return any.name == name && wanted.covers(any.version); });
        };
        if (!isOf(version)
            && (isOf(version.series()) || catalog.framework(name).kind != FrameworkBuild::Kind::Framework))
            catalog.addBuilds(name, version);
    };
    FrameworkWish named = wish.framework;
    for (const QString& name : named.names()) {
        add(name, named.versionOf(name));
        const FrameworkBuild entry = catalog.framework(name);
        for (const Requirement& line : named.project.value_or(Project()).requirements) {
            for (const Version& version : entry.packages.contains(line.name) ? line.namedVersions() : QList<Version>())
                add(name, {version.major(), version.minor(), version.part(2)});
        }
        for (const FrameworkBuild& build : QList(catalog.frameworks)) {
            if (build.name == name && build.hostVersions.max.size() == 3)
                add(build.host, build.hostVersions.max);
        }
        for (const MadeEnvironment& made : machine.madeEnvironments)
            add(name, Version(captured("(?:^| )" + name + R"(=(\S+))", made.contents)));
    }
}

} // namespace

SolverInput::SolverInput(const Machine& machine, const Catalog& catalog, const Wish& stated,
                         const Availability& available)
    : machine(machine)
    , catalog(catalog)
    , wish(withBase(stated, catalog, available))
    , available(available)
    , releases(available.releases.value_or(AvailableReleases()))
    , gpus(gpusThatCount(machine, catalog, stated))
{
    const QList<AvailableDriver> drivers =
        wish.driver.file    ? flavoursOf(catalog, DriverRoute::Runfile, wish.driver.file->version.major())
        : available.drivers ? *available.drivers
                            : expectedDrivers(catalog, machine.system);
    availableDrivers =
        bestDriversFor(gpus,
                       filtered(drivers,
                                [&](const AvailableDriver& driver) {
                                    return driver.route == wish.driver.route.value_or(driver.route)
                                           && (wish.driver.branch == 0 || driver.branch == wish.driver.branch);
                                }),
                       catalog);

    if (wish.toolkit.route == Route::Packages && wish.prefix == systemPrefix)
        packages = available.packages ? *available.packages : expectedPackages(catalog, machine.system);

    for (const auto& [product, labels] : releases.versions.asKeyValueRange()) {
        for (const Version& label : labels)
            this->catalog.addRelease(product, label.first(3));
    }
    for (const QString& name : wish.addOns.keys()) {
        for (const AddOnBuild& build : catalog.addOnBuilds[name]) {
            for (const Version& version : available.wheels[build.wheel])
                this->catalog.addRelease(name, version);
        }
    }
    const auto addPatch = [&](const QString& product, const Version& version, const auto& known) {
        if (version.size() == 3 && findIn(known, [&](const auto& any) { return version.series().covers(any.version); }))
            this->catalog.addRelease(product, version);
    };
    addPatch(cudaName, wish.toolkit.version, catalog.cuda);
    for (const QString& name : wish.addOns.keys()) {
        addPatch(name, wish.addOnVersion(name), catalog.addOnBuilds[name]);
        // Only cuDNN comes with wheels.
        wish.framework.wantsToolkit |= name != cudnnName && !wish.isOptional(name);
    }

    if (const Framework* named = namedFramework())
        wish.framework.name = named->name;
    addNamedReleases(this->catalog, wish, machine);
    if (wish.toolkit.route == Route::Conda)
        conda = available.conda ? *available.conda : expectedOfConda(this->catalog, wish.framework.name);
}

const QList<Requirement>& SolverInput::linesFor(const Version& python, const QString& extra) const
{
    const auto [place, isNew] = m_lines.try_emplace(python.text() + ' ' + extra);
    if (isNew && wish.framework.project)
        place->second = wish.framework.project->requirementsFor(python, extra);
    return place->second;
}

const Framework* SolverInput::namedFramework() const
{
    return findIn(machine.frameworks, [&](const Framework& installed) {
        return namedPython() && installed.belongsTo(*namedPython())
               && (wish.framework.name.isEmpty() || installed.name == wish.framework.name);
    });
}

bool SolverInput::trustsInLooseFiles(const CudaRelease& cuda) const
{
    return releases.files == QString() && !cuda.hasArchives()
           && (wish.toolkit.version || !wish.framework.name.isEmpty());
}

bool SolverInput::managesDriver() const
{
    return !gpus.isEmpty() && !wish.driver.none && machine.system.ownsDriver()
           && machine.system.runs(catalog.driverArchitecture);
}

QStringList SolverInput::addOnsFor(const Stack& stack) const
{
    return filtered(mapped(catalog.addOns, &AddOn::name), [&](const QString& name) {
        if (name == cudnnName && stack.framework && stack.framework->build.kind != FrameworkBuild::Kind::Framework)
            return stack.framework->build.cudnn || !wish.addOns.value(name, {.isImplied = true}).isImplied;
        return !wish.driver.only
               && (wish.addOns.contains(name)
                   || (name == cudnnName && stack.framework && stack.framework->bringsCuda()));
    });
}

} // namespace cw
