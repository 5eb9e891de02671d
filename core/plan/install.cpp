#include "core/plan/install.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/environment/environment.h"
#include "core/plan/file_steps.h"
#include "core/plan/pins.h"
#include "core/plan/recording.h"
#include "core/plan/search_paths.h"
#include "core/plan/toolkit/add_on.h"
#include "core/plan/toolkit/compiler_fix.h"
#include "core/plan/toolkit/default_link.h"
#include "core/plan/toolkit/toolkit.h"

namespace cw {
namespace {

Result<ContainerPlan> containerPlanFor(const InstallInput& input, const PrefixState& disk)
{
    const auto& [stack, wish, machine, resolved] = input;
    if (resolved.containers)
        return planContainers(*resolved.containers, machine, disk, resolved.driver.has_value());
    return resolved.driver ? planCdiForNewDriver(machine.containers, resolved.driver->system, disk) : ContainerPlan();
}

/// The steps of one install, in an order that leaves the old default working until the new one does.
class Installation
{
public:
    Installation(const InstallInput& input, const PrefixState& disk, const EnvironmentPlan& environment,
                 const ContainerPlan& containers)
        : m_input(input)
        , m_disk(disk)
        , m_environment(environment)
        , m_containers(containers)
        , m_plan(newPlan(disk, [this] { return title(); }))
    {
        m_plan.notes = notesOnTheRest(input, disk);
        m_plan.environment = environment.plan.environment;
    }

    Result<Plan> plan()
    {
        if (m_stack.keepsToolkit && !m_resolved.damageOf(cudaName))
            m_plan.require({{{"test", "-d", m_stack.home}}, Tr::tr("The toolkit in %1 is gone.").arg(m_stack.home)});
        // It is the likeliest to fail, so it comes before the large installs.
        const std::optional<DriverChange>& driver = m_resolved.driver;
        if (driver && !driver->comesLast())
            addDriver(m_plan, m_disk, *driver);
        addPackages();
        for (const auto add : {&Installation::addRepairs, &Installation::addToolkit, &Installation::addAddOns}) {
            if (const Result<> added = (this->*add)(); !added)
                return added.error();
        }
        if (fetchesCompiler())
            m_added << addFetchedCompiler(m_plan, m_disk, m_input);
        fixInPlace(m_plan, m_disk, m_stack);
        addDefault();
        m_plan.append(m_containers.system);
        addUsersPart();
        if (driver && driver->comesLast())
            addDriver(m_plan, m_disk, *driver);
        record();
        if (const Damage* damage = m_resolved.damageOf(nameOf(Product::Environment)))
            m_plan.append(planEnvironmentRepair(*damage, m_input));
        if (m_plan.isEmpty())
            m_plan.preconditions.clear();
        m_plan.keeps = whatIsKept();
        return m_plan;
    }

    /// Whether there is more to it than the environment.
    bool changesSystem() const { return addsAnything() || changesSystemInPlace() || !m_containers.isEmpty(); }

private:
    QStringList whatIsKept() const
    {
        const Machine& machine = m_input.machine;
        QStringList kept;
        if (machine.driver && !m_resolved.driver)
            kept << titleOf(Product::Driver, machine.driver->version);
        // An upgrade may be followed by a removal, and packages may replace one another.
        for (const Toolkit& toolkit : m_wish.isUpgrade || changesPackages() ? QList<Toolkit>() : machine.toolkits) {
            if (toolkit.home != m_stack.home)
                kept << titleOf(Product::Cuda, toolkit.version);
        }
        return kept;
    }

    bool changesPackages() const { return !m_resolved.packages.request.isEmpty(); }
    /// The package manager may say that its cuDNN is there already.
    QList<AddOnChoice> newAddOns() const
    {
        const QList<PackageAction> actions = m_resolved.packages.actions.value_or(QList<PackageAction>());
        return filtered(m_stack.newAddOns(), [&](const AddOnChoice& addOn) {
            return !addOn.packaged || findIn(actions, [&](const PackageAction& any) {
                return addOn.packaged->packages.contains(any.name);
            });
        });
    }

    bool bringsContainerPackages() const { return m_resolved.containers && !m_resolved.containers->request.isEmpty(); }
    bool fetchesCompiler() const { return m_stack.compilerFix.fetchedGcc != 0; }

    bool addsAnything() const { return m_stack.addsToolkit() || !newAddOns().isEmpty(); }

    QStringList rollingPackages() const
    {
        const PackageChange& change = m_resolved.packages;
        return filtered(rollingPackagesIn(change.system.installed),
                        [&](const QString& name) { return change.request.remove.contains(name); });
    }

    bool replacesAddOn() const
    {
        return m_stack.keepsToolkit && findIn(newAddOns(), [&](const AddOnChoice& any) {
                   return !m_disk.files.replaced[any.name].isEmpty()
                          || m_disk.records.find(Product::AddOn, m_stack.home, any.name);
               });
    }

    bool switchesToKept() const
    {
        const Toolkit* kept = m_stack.keepsToolkit ? m_machine.toolkitAt(m_stack.home) : nullptr;
        // A toolkit that came for a framework is the default only once it is wanted for its own sake.
        const Install* record = m_disk.records.find(Product::Cuda, m_stack.home);
        const bool isFirstOwn = record && record->forFramework && m_disk.link.target.isEmpty();
        return kept && !m_stack.framework && (m_wish.toolkit.makesDefault || isFirstOwn) && !kept->isDefault
               && !m_disk.defaultIsFolder() && kept->home != debianToolkitHome;
    }

    bool movesDefault() const { return (m_stack.addsToolkit() && !m_stack.framework) || switchesToKept(); }

    bool changesSystemInPlace() const
    {
        return !m_resolved.damageInToolkit().isEmpty() || m_resolved.driver || changesPackages() || replacesAddOn()
               || switchesToKept() || (movesDefault() && m_disk.link.hasAlternatives)
               || needsFixInPlace(m_disk, m_stack) || (fetchesCompiler() && m_stack.keepsToolkit);
    }

    QString title() const
    {
        const QString toolkit = titleOf(Product::Cuda, m_stack.cuda.version);
        QStringList titles;
        if (m_resolved.driver)
            titles << Tr::tr("driver %1").arg(m_resolved.driver->chosen.branch);
        if (m_stack.addsToolkit())
            titles << toolkit;
        titles << mapped(newAddOns(), &AddOnChoice::title);
        if (bringsContainerPackages())
            titles << titleOf(Product::Containers, m_resolved.containers->toolkit);
        if (m_environment.subject)
            titles << m_environment.subject->title();
        if (titles.size() > 1)
            return Tr::tr("Install %1 and %2").arg(titles.first(titles.size() - 1).join(", "), titles.last());
        if (!titles.isEmpty())
            return Tr::tr("Install %1").arg(titles.first());
        if (!m_resolved.damage.isEmpty())
            return Tr::tr("Repair %1").arg(mapped(m_resolved.damage, [](const Damage& damage) {
                                               return damage.install.title();
                                           }).join(", "));
        if (!m_containers.isEmpty())
            return Tr::tr("Let containers use the GPU");
        if (switchesToKept())
            return Tr::tr("Make %1 the default").arg(toolkit);
        if (!rollingPackages().isEmpty())
            return Tr::tr("Pin %1").arg(toolkit);
        if (m_environment.changesInPlace() && !m_stack.hasToolkit())
            return m_environment.plan.operations.first().title;
        if (m_environment.changesInPlace())
            return Tr::tr("Have %1 use %2").arg(m_stack.framework->title(), toolkit);
        return changesSystemInPlace() ? Tr::tr("Get %1 ready to compile").arg(toolkit) : Tr::tr("Nothing to install");
    }

    void addPackages()
    {
        if (!changesPackages())
            return;
        m_plan.begin(m_stack.addsToolkit() && m_stack.route == Route::Packages
                         ? Tr::tr("Install the packages of %1").arg(titleOf(Product::Cuda, m_stack.cuda.version))
                         : Tr::tr("Change the packages"));
        if (!rollingPackages().isEmpty()) {
            m_plan.notes +=
                Tr::tr(
                    "These packages would upgrade to each new CUDA release, so they are replaced with pinned ones: %1. Your toolkits and the driver are kept. You can keep the rolling packages instead (--keep-rolling).")
                    .arg(rollingPackages().join(", "));
        }
        if (!m_stack.compilerFix.package.isEmpty())
            m_plan.afterFailure = Tr::tr("You can also continue without a compiler for nvcc (--no-compiler).");

        // The driver's own entries in the same files pin its branch.
        PackageChange change = m_resolved.packages;
        if (m_resolved.driver)
            change.repositories.files.removeIf([&](const auto& file) {
                return m_resolved.driver->repositories.files.contains(file.key()) && !m_resolved.driver->comesLast();
            });
        if (change.actions && std::ranges::any_of(namesReplacedBy(*change.actions), belongsToCudnn)) {
            m_plan.displaces.paths << mapped(filtered(m_machine.cudnns, &AddOnCopy::isAmongSystemLibraries),
                                             &AddOnCopy::library);
            m_plan.displaces.usesGpu = true;
        }
        for (const AddOnChoice& addOn : filtered(newAddOns(), &AddOnChoice::isPackaged)) {
            if (addOn.name != cudnnName && mapped(m_machine.otherAddOns, &AddOnCopy::name).contains(addOn.name))
                m_plan.displaces.paths << m_resolved.catalog.addOn(addOn.name).library;
        }
        Transaction packages(m_plan, m_disk, change, "packages-toolkit");
        packages.prepare();
        // NVIDIA's packages move the default link.
        packages.change({.title = Tr::tr("Change the packages"),
                         .paths = m_disk.defaultIsFolder() ? QStringList() : defaultLinkPaths(m_disk),
                         .archive = linkArchive});
        packages.check();
    }

    Result<> addRepairs()
    {
        for (const Damage& damage : m_resolved.damageInToolkit()) {
            if (Result<> added = restoreFiles(m_plan, m_disk, damage, m_input); !added)
                return added;
        }
        return {};
    }

    void addDefault()
    {
        const QString why = whyNoLink(m_disk, m_stack.home);
        const bool isLinked = movesDefault() && why.isEmpty();
        if (movesDefault() && !isLinked)
            m_plan.notes << why;
        if (isLinked) {
            m_plan.begin(Tr::tr("Make %1 the default").arg(titleOf(Product::Cuda, m_stack.cuda.version)));
            makeDefault(m_plan, m_disk, m_stack.home);
        }
        const auto isLoaded = [](const Install& any) { return any.product == Product::AddOn && !any.forFramework; };
        const bool isRepaired = !m_resolved.damageInToolkit().isEmpty();
        if (m_disk.isSystemWide() && !m_plan.isEmpty()
            && (((addsAnything() || isRepaired) && m_isForLoader) || isLinked || findIn(m_added, isLoaded))) {
            updateSearchPaths(m_plan, m_disk, m_disk.records.installs + m_added, isLinked || hasDefaultPaths(m_disk));
            addLoaderRefresh(m_plan);
        }
    }

    /// The environment, and rootless Docker. In a plan of root's they are a change of their own, among the user's
    /// records.
    void addUsersPart()
    {
        const bool hasEnvironment = !m_environment.plan.isEmpty();
        if (!hasEnvironment && m_containers.user.isEmpty())
            return;
        const QList<Install> added = m_environment.added ? QList{*m_environment.added} : QList<Install>();
        QStringList concerns(m_containers.user.isEmpty() ? 0 : 1, containersConcern);
        if (hasEnvironment) {
            m_plan.append(m_environment.plan);
            concerns << Install{.product = Product::Environment, .home = m_plan.environment}.concern();
        }
        m_plan.append(m_containers.user);
        if (!m_plan.root) {
            m_added << added;
            m_change.concerns << concerns;
            return;
        }
        const PrefixState& own = hasEnvironment ? m_resolved.environments.disk : m_resolved.containers->usersDisk;
        recordChange(m_plan, own, {.added = mapped(added, &Install::id), .concerns = concerns}, mapped(added, treeFact),
                     Part::Users);
        m_change.companion = own.changeFolder;
    }

    Result<> addToolkit()
    {
        if (!m_stack.addsToolkit())
            return {};
        m_plan.licences << toolkitLicence();
        if (m_stack.route == Route::Packages)
            return {};

        const bool isRunfile = m_stack.route == Route::Runfile;
        // A framework that runs on the toolkit loads most of its libraries.
        const bool needsAll =
            (m_stack.framework && !m_stack.framework->bringsCuda()) || needingAllLibraries(m_stack, m_resolved.catalog);
        const ComponentSet least = needsAll ? ComponentSet::Standard : ComponentSet::Minimal;
        const ComponentSet components =
            isRunfile ? ComponentSet::Full
                      : std::max(least, m_wish.toolkit.components.value_or(ComponentSet::Standard));
        const Result<QList<Download>> files = m_input.toolkitFiles(components);
        if (!files)
            return files.error();
        const Install toolkit{.product = Product::Cuda,
                              .version = m_stack.cuda.version,
                              .home = m_stack.home,
                              .components = components,
                              .previousDefault = m_disk.link.target,
                              .forFramework = !m_isForLoader,
                              .withoutStatic = m_wish.toolkit.withoutStatic && !isRunfile,
                              .fingerprint = fingerprintOf(checksumPinsOf(*files))};
        m_plan.begin(Tr::tr("Install %1").arg(toolkit.title()));
        m_plan.effects().size = unpackedSizeOf(*files);
        m_change.movedAside = asideOf(m_disk, toolkit.home);
        createPrefix(m_plan, m_disk);
        draftToolkit(m_plan, m_disk, toolkit, *files, m_wish.toolkit.wantsSamples);
        placeToolkit(m_plan, m_disk, toolkit, m_stack.compilerFix);
        m_added << toolkit;
        return {};
    }

    Result<> addAddOns()
    {
        for (const AddOnChoice& chosen : newAddOns()) {
            const AddOn addOn = m_resolved.catalog.addOn(chosen.name);
            const bool isCudnn = chosen.name == cudnnName;
            m_plan.licences << licenceOf(addOn);
            if (isCudnn)
                tellOfOtherCudnns(m_plan, m_input, m_disk);
            if (chosen.packaged) {
                setAddOnAside(m_plan, m_disk, m_stack.home, addOn);
                continue;
            }
            const Result<Download> file = m_input.addOnFile(chosen);
            if (!file)
                return file.error();
            if (file->checksums.isEmpty())
                m_plan.notes << Tr::tr(
                    "The wizard has no published checksum for your file, so it checks only that the file is complete.");
            if (m_stack.home == debianToolkitHome)
                m_plan.notes << Tr::tr("To compile against %2, pass -I%1/include and -L%1/lib64.")
                                    .arg(m_stack.home, addOn.title);
            m_added.append({.product = Product::AddOn,
                            .version = chosen.version,
                            .home = m_stack.home,
                            .forFramework = !m_isForLoader && (isCudnn || m_stack.addsToolkit()),
                            .withoutStatic = m_wish.toolkit.withoutStatic,
                            .fingerprint = fingerprintOf(checksumPinsOf({*file})),
                            .addOn = addOn.name,
                            .label = addOn.title});
            m_plan.begin(Tr::tr("Install %1").arg(chosen.title()));
            if (isCudnn && !m_machine.system.hasZlib)
                addZlib(m_plan, m_disk, m_resolved.catalog.familyOf(m_machine.system.distribution));
            addAddOn(m_plan, m_disk, m_added.last(), addOn, *file);
        }
        return {};
    }

    void record()
    {
        if (m_plan.isEmpty())
            return;
        m_change.added = mapped(m_added, &Install::id);
        m_change.concerns << mapped(m_added, &Install::concern);
        if (m_stack.hasToolkit() && changesSystemInPlace()) {
            const auto concernOf = [&](const AddOnChoice& any) { return any.name + ':' + m_stack.home; };
            m_change.concerns << (newAddOns().isEmpty() ? QStringList{Install{.home = m_stack.home}.concern()}
                                                        : mapped(newAddOns(), concernOf));
        }
        if (changesPackages())
            m_change.concerns << packagesConcern;
        if (m_stack.containers && m_resolved.containers) {
            m_change.concerns << containersConcern;
            m_change.bringsContainerToolkit = bringsContainerPackages() && !m_machine.containers.hasToolkit;
            m_change.dockerKeys = m_containers.dockerKeys;
        }
        const std::optional<DriverChange>& driver = m_resolved.driver;
        if (driver) {
            m_change.concerns << driverConcern;
            m_change.bootId = driver->system.bootId;
            m_change.home = m_stack.home;
            m_change.certificate = driver->needsOwnKey() ? driver->key().certificate : QString();
        }
        m_change.concerns.removeDuplicates();
        if (!driver || driver->lost.isEmpty())
            return recordChange(m_plan, m_disk, m_change, mapped(m_added, treeFact));
        backUpPaths(m_plan, m_disk);
        recordFinalChange(m_plan, m_disk, m_change);
    }

    const InstallInput& m_input;
    const Stack& m_stack = m_input.stack;
    const Wish& m_wish = m_input.wish;
    const Machine& m_machine = m_input.machine;
    const ResolvedSources& m_resolved = m_input.resolved;
    const PrefixState& m_disk;
    const EnvironmentPlan& m_environment;
    const ContainerPlan& m_containers;
    const bool m_isForLoader = isForLoader(m_stack, m_disk, m_resolved.environments.disk.records);
    Plan m_plan;
    QList<Install> m_added;
    Change m_change;
};

} // namespace

Result<Plan> planInstall(const InstallInput& input, const PrefixState& disk)
{
    if (const Result<> installable = checkInstallable(input, disk); !installable)
        return installable.error();
    PrefixState expected = disk;
    expected.link.hasAlternatives |= input.stack.route == Route::Packages;
    const Result<EnvironmentPlan> environment = planEnvironment(input);
    if (!environment)
        return environment.error();
    const Result<ContainerPlan> containers = containerPlanFor(input, disk);
    if (!containers)
        return containers.error();
    Installation whole(input, expected, *environment, *containers);
    if (whole.changesSystem() || (environment->plan.isEmpty() && input.resolved.damage.isEmpty()))
        return whole.plan();

    // An environment alone is the user's affair, and needs no root.
    PrefixState own = input.resolved.environments.disk;
    own.files.toFix = disk.files.toFix;
    return Installation(input, own, *environment, *containers).plan();
}

} // namespace cw
