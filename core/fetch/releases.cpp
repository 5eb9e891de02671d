#include "core/fetch/releases.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/fetch/cache.h"
#include "core/fetch/http.h"

#include <QDir>

namespace cw {
namespace {

Transfer getDocument(const QUrl& url, QByteArray& document, const std::stop_token& stop)
{
    const auto sink = [&](qint64 position, const QByteArray& bytes) -> Result<> {
        document.truncate(position);
        document += bytes;
        if (document.size() <= maxJsonSize)
            return {};
        return readError(displayText(url), Tr::tr("It is larger than the limit of %1.").arg(sizeText(maxJsonSize)));
    };
    return HttpClient().get({url}, sink, stop);
}

Result<QJsonObject> fetchJson(const QUrl& url, const QString& copy, const std::stop_token& stop)
{
    if (url.isLocalFile())
        return readJsonObject(url.toLocalFile());
    QByteArray document;
    if (const Transfer transfer = getDocument(url, document, stop); !transfer.result)
        return transfer.result.error();
    if (looksLikeWebPage(document))
        return signInError(url);
    Result<QJsonObject> json = parseJsonObject(document, displayText(url));
    // Without it the install works all the same.
    if (json && !copy.isEmpty())
        std::ignore = saveFile(copy, document);
    return json;
}

} // namespace

Result<QString> fetchIndex(const QUrl& folder, const std::stop_token& stop)
{
    if (folder.isLocalFile())
        return QDir(folder.toLocalFile()).entryList(QDir::Files).join('\n');
    QByteArray index;
    const Transfer transfer = getDocument(folder, index, stop);
    if (!transfer.result && transfer.httpStatus != 403 && transfer.httpStatus != 404)
        return transfer.result.error();
    return QString::fromUtf8(index);
}

Result<AvailableReleases> fetchReleases(const Mirror& mirror, const QStringList& addOns, const std::stop_token& stop)
{
    QStringList products = QStringList{cudaName, cudnnName} + addOns;
    products.removeDuplicates();
    AvailableReleases releases;
    for (const QString& product : std::as_const(products)) {
        const Result<QString> index = fetchIndex(mirror.redist(product), stop);
        if (!index)
            return index.error();
        releases.versions[product] = manifestLabels(*index);
    }
    const Result<QString> files = mirror.isNvidia() ? QString() : fetchIndex(mirror.looseFile({}), stop);
    if (!files)
        return files.error();
    releases.files = mirror.isNvidia() ? std::nullopt : std::optional(*files);
    if (!std::ranges::all_of(releases.versions, &QList<Version>::isEmpty))
        return releases;
    // Many servers show no index of any folder, and still have the files.
    if (!mirror.redist(cudaName).isLocalFile())
        return AvailableReleases();
    if (!files->isEmpty())
        return releases;
    return usageError(Tr::tr("The mirror contains no releases."),
                      Tr::tr("There is no manifest in %1.").arg(displayText(mirror.redist(cudaName))),
                      Tr::tr("Specify the folder that contains cuda/redist and cudnn/redist."));
}

Result<Manifest> fetchManifest(const Mirror& mirror, const AvailableReleases& releases, const QString& product,
                               const Version& release, const std::stop_token& stop, const QString& cache)
{
    // Some releases are listed only under a label of four parts.
    const QList<Version> labels = releases.versions[product];
    const Version* longer = findIn(labels, [&](const Version& label) { return release.covers(label); });
    const Version label = longer && !labels.contains(release) ? *longer : release;

    const QUrl url = mirror.redist(product, "redistrib_" + label.text() + ".json");
    const QString copy = cache.isEmpty() ? QString() : Cache(cache).pathOfManifest(url);
    const Result<QJsonObject> json = releases.isFromCache ? readJsonObject(copy) : fetchJson(url, copy, stop);
    if (!json)
        return json.error();
    return Manifest{*json, displayText(url), url};
}

} // namespace cw
