#include "core/catalog/catalog.h"

#include "core/base/lists.h"
#include "core/base/tr.h"

namespace cw {
namespace {

/// Of the same series if there is one, and otherwise as close below as can be.
template <typename Row, typename Predicate>
const Row* nearestAmong(const QList<Row>& entries, const Version& version, Predicate counts)
{
    for (const Version& series : {version.series(), Version()}) {
        const Row* nearest = nullptr;
        for (const Row& entry : entries) {
            if ((!nearest || nearest->version > version) && series.covers(entry.version) && counts(entry))
                nearest = &entry;
        }
        if (nearest)
            return nearest;
    }
    return nullptr;
}

template <typename Row>
Row nearestNeighbour(const QList<Row>& entries, const Version& version)
{
    const Row* nearest = nearestAmong(entries, version, [](const Row&) { return true; });
    return nearest ? *nearest : Row();
}

template <typename Row>
Row relabelled(Row entry, const Version& version)
{
    entry.untested |= entry.version.series() != version.series();
    entry.version = version;
    return entry;
}

AddOnBuild relabelledBuild(AddOnBuild build, const Version& version)
{
    if (build.version != version) {
        build.file.clear();
        build.checksums.clear();
    }
    return relabelled(build, version);
}

} // namespace

void Catalog::addRelease(const QString& product, const Version& version)
{
    if (product == cudaName) {
        // Older manifests exist, in another form.
        if (CudaRelease{version}.hasArchives() && nearestNeighbour(cuda, version).version != version) {
            cuda.append(cudaFacts(version));
            std::ranges::stable_sort(cuda, std::greater(), &CudaRelease::version);
        }
        return;
    }
    const QList<AddOnBuild> known = addOnBuilds.value(product);
    const AddOnBuild neighbour = nearestNeighbour(known, version);
    if (neighbour.version == version || !neighbour.hasManifest || version < known.last().version)
        return;
    QList<AddOnBuild>& builds = addOnBuilds[product];
    for (const AddOnBuild& build :
         filtered(known, [&](const AddOnBuild& any) { return any.version == neighbour.version; }))
        builds.append(relabelledBuild(build, version));
    std::ranges::stable_sort(builds, std::greater(), &AddOnBuild::version);
}

std::optional<AddOnBuild> Catalog::addOnFacts(const QString& name, const Version& version, const Version& toolkit) const
{
    const QList<AddOnBuild> builds = addOnBuilds[name];
    const AddOnBuild* nearest = nearestAmong(builds, version, [&](const AddOnBuild& build) {
        return build.version.major() == version.major() && build.serves(toolkit);
    });
    return nearest ? std::optional(relabelledBuild(*nearest, version)) : std::nullopt;
}

CudaRelease Catalog::cudaFacts(const Version& version) const
{
    CudaRelease release = nearestNeighbour(cuda, version);
    if (release.version != version)
        release.runfiles.clear();
    return relabelled(release, version);
}

QList<FrameworkBuild> Catalog::frameworkFacts(const QString& name, const Version& version) const
{
    const QList<FrameworkBuild> relatives =
        filtered(frameworks, [&](const FrameworkBuild& any) { return any.name == name; });
    if (relatives.isEmpty())
        return {};
    const Version neighbour = nearestNeighbour(relatives, version).version;
    return mapped(filtered(relatives,
                           [&](const FrameworkBuild& build) {
                               return build.version == neighbour && (neighbour == version || !build.onlyThisVersion);
                           }),
                  [&](FrameworkBuild build) {
                      build.untested |= build.changesWithinSeries && neighbour != version;
                      // An unlisted release runs on something between what its neighbours do.
                      for (const FrameworkBuild& later :
                           neighbour.series() == version.series() ? QList<FrameworkBuild>() : relatives)
                          build.hostVersions.max =
                              later.version > version ? later.hostVersions.max : build.hostVersions.max;
                      build.hostVersions.min =
                          version.series() < neighbour.series() ? Version() : build.hostVersions.min;
                      build = relabelled(build, version);
                      // An application's rows are only those at which its needs change.
                      build.untested &= build.kind == FrameworkBuild::Kind::Framework;
                      return build;
                  });
}

const DriverBranch* Catalog::branchFacts(int number) const
{
    return findIn(drivers, [&](const DriverBranch& branch) { return branch.number == number; });
}

void Catalog::addBuilds(const QString& name, const Version& version)
{
    const auto isOlder = [&](const FrameworkBuild& any) { return any.name == name && any.version <= version; };
    auto place = std::ranges::find_if(frameworks, isOlder) - frameworks.begin();
    if (place < frameworks.size() && frameworks[place].version.text() == version.text())
        return;
    for (const FrameworkBuild& build : frameworkFacts(name, version))
        frameworks.insert(place++, build);
}

QList<FrameworkBuild> Catalog::newestBuilds() const
{
    QSet<QString> seen;
    return filtered(frameworks, [&](const FrameworkBuild& any) {
        return !seen.contains(any.name) && seen.insert(any.name) != seen.end();
    });
}

QStringList Catalog::frameworkNames(FrameworkBuild::Kind kind) const
{
    return mapped(filtered(newestBuilds(), [&](const FrameworkBuild& any) { return any.kind == kind; }),
                  &FrameworkBuild::name);
}

FrameworkBuild Catalog::framework(const QString& name) const
{
    const FrameworkBuild* build = findIn(frameworks, [&](const FrameworkBuild& any) { return any.name == name; });
    return build ? *build : FrameworkBuild{.title = name};
}

Family Catalog::familyOf(const Distribution& distribution) const
{
    // The first that fits, because Ubuntu is like Debian and RHEL is like Fedora.
    const Family* family = findIn(families, [&](const Family& any) { return distribution.is(any.name); });
    return family ? *family : Family();
}

DistributionFacts Catalog::factsAbout(const System& system) const
{
    const Distribution& distribution = system.distribution;
    const QString family = familyOf(distribution).name;
    const QStringList releases{QString(), distribution.codename, distribution.version.section('.', 0, 0)};
    const DistributionFacts* facts = findIn(distributions, [&](const DistributionFacts& any) {
        return any.family == family && releases.contains(any.release) && system.runs(repositoryArchitecture);
    });
    return facts ? *facts : DistributionFacts();
}

QString Catalog::ageWarning(QDate today) const
{
    if (today <= date.addMonths(6))
        return {};
    return Tr::
        tr("This wizard knows only releases published up to %1, so newer versions may exist. Update the wizard to see them.")
            .arg(date.toString(Qt::ISODate));
}

} // namespace cw
