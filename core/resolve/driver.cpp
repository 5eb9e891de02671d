#include "core/resolve/driver.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/machine/diagnostics/read_diagnostics.h"
#include "core/machine/readers.h"
#include "core/plan/resolved_sources.h"
#include "core/resolve/package_lists.h"
#include "core/resolve/resolve.h"
#include "core/state/find_installed.h"
#include "core/state/folders.h"
#include "core/state/package_system.h"

#include <QCryptographicHash>

namespace cw {
namespace {

std::optional<AvailableDriver> newDriverIn(const std::optional<Stack>& stack)
{
    if (!stack || !stack->driver.changes())
        return std::nullopt;
    const DriverChoice& driver = stack->driver;
    return AvailableDriver{driver.route, driver.branch, driver.module.value_or(KernelModule::Open)};
}

/// Each way in which the package manager has one of `drivers`, which share their repositories. The best come first.
/// `change` gets the sources that did not answer.
Result<QList<DriverChange>> findChanges(const QList<AvailableDriver>& drivers, DriverChange& change,
                                        const Mirror& mirror, const PackageLists& lists)
{
    const AvailableDriver& first = drivers.first();
    change.repositories = repositoriesFor(first, change.system, mirror);
    change.pins = pinningPackagesIn(change.system.installed, first.route == DriverRoute::Nvidia ? first.branch : 0);
    QStringList names;
    for (const AvailableDriver& driver : drivers) {
        for (const DriverPackages& way : packagesFor(driver, change.system))
            names << way.names() << way.wherePresent;
    }
    names.removeDuplicates();
    const Result<QStringList> dead = lists.refresh(change.repositories, change.pins);
    const Result<Packages> versions = dead ? lists.versionsOf(names) : dead.error();
    if (!versions)
        return versions.error();
    change.deadSources = *dead;

    QList<DriverChange> changes;
    const auto isPresent = [&](const QString& name) { return versions->contains(name); };
    for (const AvailableDriver& driver : drivers) {
        for (const DriverPackages& way : packagesFor(driver, change.system)) {
            if (!std::ranges::all_of(way.names(), isPresent)
                || (!way.main.isEmpty() && branchOf(versions->value(way.main)) != driver.branch))
                continue;
            DriverChange& found = changes.emplace_back(change);
            found.chosen = driver;
            found.packages = way;
            found.request = {way.names() + filtered(way.wherePresent, isPresent)};
            // The prebuilt module for an older running kernel may be tied to an older release of the driver.
            if (way.isSigned && change.system.family.drivers == DriverNaming::Ubuntu
                && found.request.install != way.names())
                changes.emplace_back(DriverChange(found)).request = {way.names()};
        }
    }
    return changes;
}

/// Simulates, adds what the package manager would leave of an earlier driver to the removals, and simulates again.
Result<> simulate(DriverChange& change, const PackageLists& lists)
{
    const int branch = change.chosen.route == DriverRoute::Runfile ? 0 : change.chosen.branch;
    if (change.needsOwnKey())
        change.request.install << "mokutil";
    Result<QList<PackageAction>> actions = lists.simulate(change.request);
    // pacman fails on a conflict until the earlier driver is named.
    change.request.remove =
        leftOfOldDriver(change.system.installed, branch, actions ? *actions : QList<PackageAction>());
    change.request.remove.removeIf([&](const QString& name) { return change.request.install.contains(name); });
    if (!change.request.remove.isEmpty())
        actions = lists.simulate(change.request);
    if (!actions)
        return actions.error();
    if (branch != 0 && bringsAnotherBranch(*actions, branch))
        return refusal(
            Tr::tr("%1 is a transitional package that installs a different driver branch.").arg(change.packages.main));
    if (actions->isEmpty())
        change.request = {};
    for (const QString& pin : std::as_const(change.pins))
        actions->append({"remove", pin, change.system.installed[pin]});
    change.actions = *actions;
    change.sizes = lists.sizesOf(*actions);
    change.anchors = lists.markManual(anchorsAfter(change.system.installed, *actions));
    change.lost = lists.lostOf(namesReplacedBy(*actions));
    return {};
}

/// The list at `index`, and those of its packages that `actions` install.
QList<Download> bundledFor(const QList<PackageAction>& actions, const QString& index)
{
    const QUrl url = QUrl::fromLocalFile(index);
    const QByteArray list = SystemView::live().bytes(index);
    QList<Download> files{
        {.component = url.fileName(),
         .url = url,
         .size = list.size(),
         .checksums = {QString::fromLatin1(QCryptographicHash::hash(list, QCryptographicHash::Sha256).toHex())},
         .isPlainFile = true}};
    for (const PackageFile& package : parsePackageIndex(QString::fromUtf8(list), url)) {
        if (findIn(actions, [&](const PackageAction& any) {
                return any.name == package.name && any.version == package.version;
            }))
            files << package.file;
    }
    return files;
}

/// Then no package changes, and a machine with no network can go on.
bool isReadyForRunfile(const AvailableDriver& driver, const DriverChange& change)
{
    const Packages& installed = change.system.installed;
    const DriverPackages needed = packagesFor(driver, change.system).first();
    const auto isInstalled = [&](const QString& name) { return installed.contains(name); };
    return std::ranges::all_of(needed.names(), isInstalled)
           && (needed.wherePresent.isEmpty() || isInstalled(needed.wherePresent.first()))
           && (!change.needsOwnKey() || isInstalled("mokutil")) && leftOfOldDriver(installed, 0, {}).isEmpty();
}

DriverChange expectedChange(const AvailableDriver& driver, DriverChange change, const Mirror& mirror)
{
    change.chosen = driver;
    change.repositories = repositoriesFor(driver, change.system, mirror);
    change.packages = packagesFor(driver, change.system).value(0);
    change.request = {change.packages.names() + change.packages.wherePresent};
    return change;
}

/// Only root can read its certificate, but anyone the names in those that are enrolled.
bool hasEnrolledAkmodsKey(const SystemView& view)
{
    const QByteArray enrolled = readEnrolledKeys(view);
    return view.exists("/etc/pki/akmods/certs")
           && (enrolled.contains("akmods") || enrolled.contains(ownKeyName.toLatin1()));
}

} // namespace

Result<QList<PackageFile>> resolveDriverFiles(const DriverChange& expected, const Catalog& catalog,
                                              const Mirror& mirror, const std::stop_token& stop)
{
    const System& target = expected.system.os;
    const SystemView view = SystemView::live();
    const System own = readSystem(view, catalog.gpus, systemPrefix);
    if (expected.system.family.tool != PackageTool::Apt || own.architecture != target.architecture
        || packageIndexFor(own.distribution) != packageIndexFor(target.distribution))
        return QList<PackageFile>();

    DriverChange change{{readPackageSystem(view, catalog, target)}};
    change.system.installed = parseDpkgStatus(view.text("/var/lib/dpkg/status"));
    const PackageLists lists(PackageTool::Apt, packageListFolder(), stop);
    const Result<QList<DriverChange>> ways = findChanges({expected.chosen}, change, mirror, lists);
    if (!ways || (ways->isEmpty() && !change.deadSources.isEmpty()))
        return ways ? deadSourcesError(change.deadSources) : ways.error();

    // Which way works, and whether a key has to be enrolled, is known only on that machine.
    const Result<Packages> tools = lists.versionsOf({"mokutil"});
    QList<PackageFile> files;
    Result<QList<PackageFile>> more;
    for (const DriverChange& way : *ways) {
        more = lists.filesFor(way.request.install + (tools ? tools->keys() : QStringList()));
        files << (more ? *more : QList<PackageFile>());
    }
    return files.isEmpty() ? more : files;
}

DriverInquiry::DriverInquiry(const Request& request)
    : m_request(request)
    , m_blank{{request.system}}
{
    m_blank.isUnattended = request.wish.consent.isUnattended;
    const QString index =
        request.state.sources.mirror.base().toLocalFile() + '/' + packageIndexFor(request.system.os.distribution);
    if (request.state.sources.mirror.base().isLocalFile() && request.system.family.tool == PackageTool::Apt
        && QFile::exists(index))
        m_index = index;
}

Answer DriverInquiry::ask(const Recommendation& advice, Availability known)
{
    const Wish& wish = m_request.wish;
    if (wish.prefix != systemPrefix || !m_request.canAskPackageManager())
        return {};
    const std::optional<AvailableDriver> advised = newDriverIn(advice.stack);
    // The catalog cannot know of a repository that the user has added, such as RPM Fusion.
    if (!known.drivers && (advised || (!advice.stack && wish.driver.route == DriverRoute::Distro))) {
        const Result<QList<AvailableDriver>> drivers = listDrivers();
        if (!drivers)
            return drivers.error();
        known.drivers = *drivers;
        return {known};
    }
    if (!advice.stack && m_firstFailure)
        return *m_firstFailure;
    const Result<bool> works = !advised || (m_tried && m_tried->chosen == advised) ? true : tryOut(*advised);
    if (!works || *works)
        return works ? Answer() : works.error();
    known.drivers->removeAll(*advised);
    return {known};
}

Result<QList<AvailableDriver>> DriverInquiry::listDrivers()
{
    const auto& [state, wish, system, stop] = m_request;
    const Result<Packages> installed = installedPackages(state);
    if (!installed)
        return installed.error();
    m_blank.system.installed = *installed;

    const QList<AvailableDriver> others =
        filtered(expectedDrivers(state.catalog(), system.os),
                 [](const AvailableDriver& any) { return any.route != DriverRoute::Distro; });
    if (wish.driver.route.value_or(DriverRoute::Distro) != DriverRoute::Distro || wish.driver.file)
        return others;
    QList<AvailableDriver> conceivable;
    // A rolling distribution may be ahead of the catalog.
    for (int branch = 390; branch <= state.catalog().drivers.first().number + 100; branch += 5)
        conceivable += flavoursOf(state.catalog(), DriverRoute::Distro, branch);
    const PackageLists lists(system.family.tool, packageListFolder(), stop, m_index);
    const Result<QList<DriverChange>> own = findChanges(conceivable, m_blank, state.sources.mirror, lists);
    if (!own)
        return own.error();
    // Going on to another route would hide that the system's own server is away.
    if (own->isEmpty() && !m_blank.deadSources.isEmpty() && !system.release.ownBranches.isEmpty())
        return deadSourcesError(m_blank.deadSources);
    return others + mapped(*own, &DriverChange::chosen);
}

Result<bool> DriverInquiry::tryOut(const AvailableDriver& driver)
{
    if (driver.route == DriverRoute::Runfile && isReadyForRunfile(driver, m_blank)) {
        m_tried = DriverChange{{m_blank.system}, driver, {}, {}, m_blank.isUnattended};
        return true;
    }
    const PackageLists lists(m_blank.system.family.tool, packageListFolder(), m_request.stop, m_index);
    Result<QList<DriverChange>> found = findChanges({driver}, m_blank, m_request.state.sources.mirror, lists);
    if (!found)
        return found.error();
    for (DriverChange& change : *found) {
        const Result<> simulated = simulate(change, lists);
        if (simulated) {
            change.bundled = m_index.isEmpty() || change.request.isEmpty() ? QList<Download>()
                                                                           : bundledFor(*change.actions, m_index);
            m_tried = change;
            return true;
        }
        m_firstFailure = m_firstFailure.value_or(simulated.error());
    }
    if (driver.route == DriverRoute::Nvidia && !m_blank.deadSources.filter("cuda", Qt::CaseInsensitive).isEmpty())
        return deadSourcesError(m_blank.deadSources);
    if (driver.route != DriverRoute::Runfile)
        return false;
    return m_firstFailure.value_or(
        refusal(Tr::tr("No repository here has DKMS or the kernel's headers, which NVIDIA's installer needs.")));
}

Result<std::optional<DriverChange>> DriverInquiry::changeFor(const Stack& stack) const
{
    const auto& [state, wish, system, stop] = m_request;
    const std::optional<AvailableDriver> driver = newDriverIn(stack);
    if (!driver || wish.prefix != systemPrefix)
        return {};
    const Mirror& mirror = state.sources.mirror;
    DriverChange change = m_tried ? *m_tried : expectedChange(*driver, m_blank, mirror);
    if (driver->route == DriverRoute::Runfile)
        change.runfile =
            downloadOf(wish.driver.file ? *wish.driver.file : state.catalog().branchFacts(driver->branch)->runfile,
                       "driver", mirror);
    change.system.isKeyEnrolled = isEnrolled(state.view, change.key().certificate)
                                      .value_or(change.packages.usesAkmods && hasEnrolledAkmodsKey(state.view));
    const Result<> safe = checkDriverChange(change, wish.consent.force);
    return safe ? Result(std::optional(change)) : safe.error();
}

} // namespace cw
