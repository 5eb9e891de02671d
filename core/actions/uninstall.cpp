#include "core/actions/uninstall.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/removal/uninstall.h"
#include "core/plan/search_paths.h"
#include "core/resolve/package_lists.h"
#include "core/state/package_system.h"
#include "core/state/prefix_state.h"

#include <unistd.h>

namespace cw {
namespace {

QString titleWithPlace(const InstalledItem& item)
{
    return Tr::tr("%1 in %2").arg(item.title(), item.place);
}

/// The one item that the user means by the product, framework and version of `wanted`.
Result<InstalledItem> choose(const SystemState& state, const QList<InstalledItem>& items, const InstalledItem& wanted,
                             const QString& prefix)
{
    QList<InstalledItem> matches = filtered(items, [&](const InstalledItem& item) {
        return item.product == wanted.product && item.framework == wanted.framework && item.addOn == wanted.addOn
               && wanted.version.covers(item.version) && (prefix.isEmpty() || item.prefix == prefix);
    });
    // A damaged record must not turn the command on somebody else's install.
    const auto isOwn = [](const InstalledItem& item) { return item.install.has_value(); };
    if (!findIn(matches, isOwn) && !state.problems().isEmpty())
        return state.problems().first();
    const auto narrow = [&](auto preferred) {
        if (findIn(matches, preferred))
            matches = filtered(matches, preferred);
    };
    narrow(isOwn);
    narrow([](const InstalledItem& item) { return item.whyItStays().isEmpty(); });

    if (matches.size() > 1) {
        return usageError(
            Tr::tr("More than one installation matches."), mapped(matches, titleWithPlace).join('\n'),
            Tr::tr(
                "Choose one of them on the Manage page, or name its full version or its folder (--prefix, --python)."));
    }
    if (matches.isEmpty()) {
        return refusal(
            Tr::tr("%1 was not found, and the wizard has no record of installing it.").arg(wanted.title().trimmed()),
            items.isEmpty() ? QString() : Tr::tr("Found instead: %1").arg(mapped(items, titleWithPlace).join("; ")));
    }
    return matches.first();
}

/// Gathers what one uninstall needs to know.
class Inquiry
{
public:
    Inquiry(const SystemState& state, const Packages& installed)
        : m_state(state)
        , m_items(installedItemsOn(state, installed))
    {
        m_teardown.system = state.packageSystem();
        m_teardown.system.installed = installed;
    }

    const QList<InstalledItem>& items() const { return m_items; }

    /// A toolkit goes with the add-ons in it.
    Result<> add(const InstalledItem& chosen)
    {
        if (const QString why = chosen.whyItStays(); !why.isEmpty())
            return refusal(Tr::tr("The wizard cannot remove %1.").arg(titleWithPlace(chosen)), why);
        for (const InstalledItem& item : std::as_const(m_items)) {
            if (item.isSameAs(chosen)
                || (chosen.product == Product::Cuda && liesInToolkit(item.product) && item.place == chosen.place))
                take(item);
        }
        return {};
    }

    void addRecorded(const Install& install)
    {
        m_teardown.isUndo = true;
        for (const InstalledItem& item : std::as_const(m_items)) {
            if (item.install && item.install->id() == install.id())
                take(item);
        }
    }

    void addEverything(const Removal& removal)
    {
        m_teardown.isTotal = true;
        const bool isEverywhere = removal.prefix.isEmpty();
        for (const InstalledItem& item : std::as_const(m_items)) {
            const bool counts =
                item.product == Product::Driver ? removal.driver : isEverywhere || isInside(item.place, removal.prefix);
            if (!counts || !item.whyItStays().isEmpty() || isSomebodyElses(item))
                continue;
            if (item.install && isAway(m_state.view, item.place)) {
                m_teardown.notes +=
                    Tr::tr(
                        "%1 is missing, perhaps because its disk is not mounted, so the wizard keeps its record of %2. To remove the record, uninstall that item by name.")
                        .arg(item.place, item.title());
                m_staying << item.install->concern();
            } else {
                take(item);
            }
        }
        if (!m_teardown.driver
            && findIn(m_items, [](const InstalledItem& item) { return item.product == Product::Driver; }))
            m_staying << driverConcern;
        m_prefix = removal.prefix;
        if (isEverywhere)
            addSystemRemains();
        for (const Records& records : m_state.allRecords()) {
            if (findIn(records.changes, [&](const Change& change) { return isForgotten(change); }))
                clearingFor(isEverywhere ? (records.root ? systemPrefix : records.folder) : removal.prefix, records);
        }
        m_teardown.caches = filtered(QStringList{downloadCache(), packageListFolder(), sourceBuildFolder(),
                                                 m_state.userRecords.benchmarkFolder()},
                                     [&](const QString& folder) { return m_state.view.exists(folder); });
        if (!m_teardown.caches.isEmpty() && m_teardown.clearings.isEmpty())
            clearingFor(m_state.userRecords.folder, m_state.userRecords);
    }

    Result<Plan> plan(bool force = false)
    {
        if (m_teardown.clearings.isEmpty())
            return Plan{.title = Tr::tr("Nothing to remove"), .notes = m_teardown.notes, .listsLeftovers = true};
        std::stable_partition(m_teardown.clearings.begin(), m_teardown.clearings.end(),
                              [](const Clearing& clearing) { return clearing.disk.records.root; });
        for (Clearing& clearing : m_teardown.clearings) {
            if (const Result<> ready = m_state.checkReady(clearing.disk.records); !ready)
                return ready.error();
            for (const InstalledItem& item :
                 filtered(clearing.items, [](const InstalledItem& any) { return any.install.has_value(); }))
                clearing.disk.files.contents[item.install->id()] =
                    readContents(m_state.view, clearing.disk.records, *item.install);
            m_teardown.forgotten << filtered(clearing.disk.records.changes,
                                             [&](const Change& change) { return isForgotten(change); });
        }
        m_teardown.goesBySize = force;
        m_teardown.startUpLines =
            filtered(readStartUpLines(m_state.view), [&](const StartUpLine& line) { return goesWithThem(line); });
        m_teardown.packages.removeDuplicates();
        const Result<> asked = m_teardown.driver ? orderDriverRemoval() : Result<>();
        if (const Result<> erasable = asked ? checkErasable() : asked; !erasable)
            return erasable.error();
        return planUninstall(m_teardown, m_state.machine, m_state.catalog());
    }

private:
    /// "Everything" is all that is the system's or this user's, and that no tool of its own looks after.
    bool isSomebodyElses(const InstalledItem& item) const
    {
        // Containers that have nothing to do with the wizard may need it.
        if (item.product == Product::Containers)
            return std::ranges::none_of(m_state.systemRecords.changes, &Change::bringsContainerToolkit);
        if (item.origin == Origin::Wizard || item.origin == Origin::Packages || item.product == Product::Driver
            || !m_state.view.isLive())
            return false;
        for (QString folder = m_state.view.resolve(item.place); folder.size() > 1; folder = parentOf(folder)) {
            if (m_state.view.exists(folder + "/conda-meta"))
                return true;
        }
        const uint owner = QFileInfo(item.place).ownerId();
        return owner != 0 && owner != ::geteuid();
    }

    bool goesWithThem(const StartUpLine& line) const
    {
        return (m_teardown.isTotal && m_prefix.isEmpty())
               || findIn(m_teardown.clearings, [&](const Clearing& clearing) {
                      const auto isSubject = [&](const InstalledItem& item) {
                          return item.product != Product::AddOn && item.place == line.subject();
                      };
                      return findIn(clearing.items, isSubject)
                             || (line.subject() == clearing.disk.defaultLink()
                                 && defaultTargetAfter(clearing, m_state.machine).isEmpty());
                  });
    }

    /// Whether an undo of `change` would have nothing left to do.
    bool isForgotten(const Change& change) const
    {
        if (m_teardown.isTotal) {
            return (m_prefix.isEmpty() || isInside(change.prefix, m_prefix) || change.isFinal)
                   && !findIn(change.concerns, [&](const QString& concern) { return m_staying.contains(concern); });
        }
        QList<InstalledItem> going;
        for (const Clearing& clearing : m_teardown.clearings)
            going << clearing.items;
        const auto goes = [&](const QString& concern) {
            return std::ranges::any_of(going, [&](const InstalledItem& item) {
                // A toolkit takes its add-ons with it.
                return item.product == Product::Cuda ? concern.section(':', 1) == item.place
                                                     : concern == item.asInstall().concern();
            });
        };
        return change.isFinal ? change.bootId.isEmpty()
                              : !change.concerns.isEmpty() && std::ranges::all_of(change.concerns, goes);
    }

    Clearing& clearingFor(const QString& prefix, const Records& records)
    {
        QList<Clearing>& all = m_teardown.clearings;
        const auto found = std::ranges::find_if(all, [&](const Clearing& any) {
            return any.disk.prefix == prefix && any.disk.records.folder == records.folder;
        });
        return found != all.end() ? *found : all.emplace_back(Clearing{m_state.prefixAt(prefix, records)});
    }

    void takeWatch(const InstalledItem& item)
    {
        if (item.product == Product::Watch) {
            m_teardown.watch = readWatch(m_state.view);
            clearingFor(m_state.userRecords.folder, m_state.userRecords);
        } else {
            m_teardown.driverHold = readDriverHold(m_state.view);
            clearingFor(systemPrefix, m_state.systemRecords);
        }
    }

    void take(const InstalledItem& item)
    {
        if (item.product == Product::Watch || item.product == Product::DriverHold)
            return takeWatch(item);
        const bool isRoots = item.install
                                 ? item.inSystemRecords
                                 : item.origin == Origin::Packages || m_state.recordsFor(item.prefix, item.place).root;
        Clearing& clearing = clearingFor(item.prefix, isRoots ? m_state.systemRecords : m_state.userRecords);
        if (item.product == Product::Driver) {
            m_teardown.driver = item;
        } else if (!findIn(clearing.items, [&](const InstalledItem& other) { return other.isSameAs(item); })) {
            clearing.items << item;
            m_teardown.packages << item.packages;
        }
        if (item.product == Product::AddOn && item.origin == Origin::Packages
            && clearing.disk.files.lines.contains(pinFileOf(item.addOn)))
            m_teardown.systemFiles << pinFileOf(item.addOn);
        if (item.packages.contains(sharedCublasPackages.first())
            && clearing.disk.files.lines.contains(pinFileOf("cublas")))
            m_teardown.systemFiles << pinFileOf("cublas");
        if (item.product == Product::Containers) {
            m_teardown.removesContainerToolkit = true;
            m_teardown.systemFiles << readContainerRepositoryFiles(m_state.view);
        }
    }

    void addSystemRemains()
    {
        const PackageSystem& system = m_teardown.system;
        const PrefixState disk = m_state.prefixAt(systemPrefix, m_state.systemRecords);
        const bool driverStays = !m_teardown.driver && findIn(m_items, [](const InstalledItem& item) {
            return item.product == Product::Driver && item.origin == Origin::Packages;
        });
        m_teardown.packages << allCudaPackagesIn(system.installed);
        // A driver that stays goes on getting its updates.
        if (driverStays) {
            m_teardown.packages.removeIf(addsRepository);
        } else {
            m_teardown.systemFiles << readRepositoryFiles(m_state.view, disk, system);
            if (keyStaysInUse(m_state.view, m_teardown.systemFiles))
                m_teardown.packages.removeAll("cuda-keyring");
            m_teardown.packages << (m_teardown.driver ? m_teardown.driver->packages : QStringList());
            if (const QString key = system.release.key;
                !key.isEmpty() && system.rpmRepositories.contains("/cuda/repos/"))
                m_teardown.packages << "gpg-pubkey-" + key.toLower();
        }
        if (const QString link = wslLinkFolder + "/libcuda.so";
            m_state.view.linkTarget(link).startsWith("/usr/lib/wsl/"))
            m_teardown.systemFiles << link;
        m_teardown.systemFiles.removeDuplicates();
        if (!m_teardown.packages.isEmpty() || !m_teardown.systemFiles.isEmpty() || hasDefaultPaths(disk))
            clearingFor(systemPrefix, m_state.systemRecords);
    }

    Result<> orderDriverRemoval()
    {
        const PackageSystem& system = m_teardown.system;
        PackageChange& change =
            m_teardown.driverChange = {.system = system, .request = {.remove = m_teardown.driver->packages}};
        if (change.request.isEmpty() || !m_state.view.isLive())
            return {};
        // The lists say whether these packages could be put back.
        const bool needsLists = !hasPublicLists(system.family.tool);
        const PackageLists lists(system.family.tool, needsLists ? packageListFolder() + "/removal" : QString(), {});
        const Result<QStringList> dead = needsLists ? lists.refresh(change.repositories) : QStringList();
        const Result<QList<PackageAction>> actions = dead ? lists.simulate(change.request) : dead.error();
        if (!actions)
            return actions.error();
        change.actions = *actions;
        change.anchors = lists.markManual(filtered(anchorsAfter(system.installed, *actions), [&](const QString& name) {
            return !m_teardown.packages.contains(name);
        }));
        change.lost = lists.lostOf(namesReplacedBy(*actions));
        return checkRemovals(*actions, m_teardown.packages);
    }

    Result<> checkErasable()
    {
        if (m_teardown.packages.isEmpty())
            return {};
        // What the driver's removal takes along is no obstacle.
        QStringList going =
            m_teardown.packages + namesRemovedBy(m_teardown.driverChange.actions.value_or(QList<PackageAction>()));
        going.removeDuplicates();
        if (!m_state.view.isLive())
            return {};
        const PackageLists lists(m_teardown.system.family.tool, {}, {});
        m_teardown.anchors = lists.markManual(anchorsWithout(m_teardown.system.installed, going));
        // Only dpkg has anything left of a package that has been removed.
        if (m_teardown.system.family.tool != PackageTool::Apt)
            m_teardown.packages.removeIf(
                [&](const QString& name) { return m_teardown.driverChange.request.remove.contains(name); });
        m_teardown.packages = m_teardown.packages.isEmpty() ? QStringList() : lists.exactNames(m_teardown.packages);
        return lists.checkErasable(going);
    }

    const SystemState& m_state;
    QList<InstalledItem> m_items;
    Teardown m_teardown;
    // Of "remove everything".
    QString m_prefix;
    QStringList m_staying; ///< As the concerns of changes.
};

} // namespace

Result<Plan> proposeUninstall(const SystemState& state, const InstalledItem& item, bool force)
{
    const Result<Packages> installed = installedPackages(state);
    if (!installed)
        return installed.error();
    Inquiry inquiry(state, *installed);
    const Result<> added = inquiry.add(item);
    return added ? inquiry.plan(force) : added.error();
}

Result<Plan> proposeUninstall(const SystemState& state, const QList<Install>& installs)
{
    Inquiry inquiry(state, {});
    for (const Install& install : installs)
        inquiry.addRecorded(install);
    return inquiry.plan();
}

Result<Plan> proposeUninstall(const SystemState& state, const Removal& removal)
{
    const Result<Packages> installed = installedPackages(state);
    if (!installed)
        return installed.error();
    Inquiry inquiry(state, *installed);
    if (removal.everything) {
        if (const QList<Error> problems = state.problems(); !problems.isEmpty())
            return problems.first();
        inquiry.addEverything(removal);
        return inquiry.plan(removal.force);
    }
    if (removal.framework) {
        const QList<InstalledItem> candidates = filtered(inquiry.items(), [&](const InstalledItem& item) {
            return (!removal.onlyConda || item.install.value_or(Install()).variant == condaVariant)
                   && (removal.environment.isEmpty() || item.place == removal.environment);
        });
        const Result<InstalledItem> chosen = choose(state, candidates,
                                                    {.product = Product::Environment,
                                                     .version = removal.frameworkVersion,
                                                     .framework = *removal.framework,
                                                     .label = state.catalog().frameworkTitle(*removal.framework)},
                                                    removal.prefix);
        if (const Result<> added = chosen ? inquiry.add(*chosen) : chosen.error(); !added)
            return added.error();
    }
    QList<InstalledItem> wanted;
    if (removal.cuda)
        wanted.append({Product::Cuda, removal.cuda});
    for (const auto& [name, version] : removal.addOns.asKeyValueRange())
        wanted << itemOf(state.catalog().addOn(name), version);
    if (removal.driver)
        wanted.append({Product::Driver});
    if (removal.containers)
        wanted.append({Product::Containers});
    for (const InstalledItem& item : std::as_const(wanted)) {
        const Result<InstalledItem> chosen = choose(state, inquiry.items(), item, removal.prefix);
        if (const Result<> added = chosen ? inquiry.add(*chosen) : chosen.error(); !added)
            return added.error();
    }
    return inquiry.plan(removal.force);
}

} // namespace cw
