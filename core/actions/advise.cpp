#include "core/actions/advise.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/fetch/releases.h"

#include <QRegularExpression>

namespace cw {
namespace {

Result<Wish> withFile(const Catalog& catalog, Wish wish, const QString& path, const std::stop_token& stop)
{
    if (isToolkitFile(path)) {
        const Result<QList<Runfile>> files = identifyToolkitFile(path, catalog, stop);
        if (!files)
            return files.error();
        if (!wish.toolkit.version.covers(files->first().version))
            return refusal(Tr::tr("%1 contains CUDA %2, not %3.")
                               .arg(path, files->first().version.text(), wish.toolkit.version.text()));
        wish.toolkit.files = *files;
        wish.toolkit.route = Route::Runfile;
        return wish;
    }
    if (isDriverFile(path)) {
        const Result<Runfile> file = identifyDriverFile(path, stop);
        if (!file)
            return file.error();
        wish.driver.file = *file;
        wish.driver.route = DriverRoute::Runfile;
        return wish;
    }
    const Result<CudnnFile> file = identifyCudnnFile(path, catalog.addOn(cudnnName), stop);
    if (!file)
        return file.error();
    if (!wish.addOnVersion(cudnnName).covers(file->version))
        return refusal(Tr::tr("%1 contains cuDNN %2, not %3.")
                           .arg(file->path, file->version.text(), wish.addOnVersion(cudnnName).text()));
    wish.cudnnFile = *file;
    wish.addOns[cudnnName] = {wish.addOnVersion(cudnnName)};
    return wish;
}

} // namespace

Result<Wish> withFiles(const Catalog& catalog, Wish wish, const QStringList& paths, const std::stop_token& stop)
{
    Result<Wish> result = std::move(wish);
    for (const QString& path : paths)
        result = result ? withFile(catalog, *result, path, stop) : result;
    return result;
}

Result<Availability> askMirror(const SystemState& state, const QStringList& addOns, const std::stop_token& stop)
{
    if (state.sources.mirror.isNvidia())
        return Availability();
    const Result<AvailableReleases> releases = fetchReleases(state.sources.mirror, addOns, stop);
    return releases ? Result(Availability{*releases}) : releases.error();
}

Result<Recommendation> advise(const SystemState& state, const Wish& wish)
{
    const Result<Availability> available =
        wish.isOnlyForContainers() ? Availability() : askMirror(state, wish.addOns.keys());
    if (!available)
        return available.error();
    return withCatalogAge(recommend(state.machine, state.catalog(), wish, *available), state.catalog());
}

Recommendation withCatalogAge(Recommendation advice, const Catalog& catalog)
{
    if (const QString warning = catalog.ageWarning(QDate::currentDate()); !warning.isEmpty())
        (advice.stack ? advice.warnings : advice.reasons) << warning;
    return advice;
}

Result<Wish> withProject(Wish wish, const QString& path)
{
    if (hasControlCharacters(path))
        return usageError(Tr::tr("The path has a line break or another control character in it."));
    const Result<Project> project = readProject(SystemView::live(), absolutePathOf(path));
    if (!project)
        return project.error();
    wish.framework.project = *project;
    return wish;
}

Result<QStringList> readPackages(const QString& words)
{
    static const QRegularExpression aroundSigns(" ?([<>=!~]+|,(?= ?[<>=!~])) ?");
    QStringList packages;
    for (const QString& word : wordsOf(words.simplified().replace(aroundSigns, "\\1"))) {
        const std::optional<Requirement> package = parseRequirement(word.endsWith(',') ? word.chopped(1) : word);
        if (!package || !package->url.isEmpty() || !package->marker.isEmpty())
            return usageError(Tr::tr("\"%1\" is not the name of a package.").arg(word), {},
                              Tr::tr("Write it as for pip, such as pandas or numpy<2."));
        packages << package->text();
    }
    return packages;
}

} // namespace cw
