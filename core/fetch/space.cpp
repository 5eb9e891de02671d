#include "core/fetch/space.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/fetch/download.h"
#include "core/machine/system_view.h"

#include <QStorageInfo>

#include <numeric>

namespace cw {
namespace {

bool isInstaller(const Download& download)
{
    return download.component == "installer";
}

/// The catalog lacks the sizes of the old cuDNN archives and of the toolkit's runfiles.
qint64 likelySizeOf(const Download& download)
{
    return download.size > 0       ? download.size
           : isInstaller(download) ? 3'000'000'000
           : download.isPlainFile  ? 0
                                   : 1'500'000'000;
}

qint64 likelySizeOf(const QList<Download>& downloads)
{
    const QList<qint64> sizes = mapped(downloads, qOverload<const Download&>(likelySizeOf));
    return std::reduce(sizes.begin(), sizes.end());
}

qint64 unpackedSizeOfArchives(const Plan& plan)
{
    return likelySizeOf(filtered(plan.downloads, std::not_fn(&Download::isPlainFile))) * 3;
}

QStorageInfo volumeOf(const QString& path)
{
    return QStorageInfo(SystemView::live().nearestExisting(path));
}

} // namespace

qint64 estimateUnpackedSize(const Plan& plan)
{
    const auto isCopied = [](const Download& download) { return !download.copy.isEmpty(); };
    const QList<Download> plain = filtered(plan.downloads, std::mem_fn(&Download::isPlainFile));
    return unpackedSizeOfArchives(plan) + likelySizeOf(plain) + likelySizeOf(filtered(plain, std::not_fn(isCopied)));
}

std::chrono::seconds Cost::time() const
{
    return std::reduce(times.begin(), times.end());
}

Cost costOf(const Plan& plan)
{
    using namespace std::chrono_literals;
    constexpr qint64 copiedPerSecond = 100'000'000;
    constexpr qint64 fetchedPerSecond = 10'000'000;
    const QList<Download> unsized = filtered(plan.downloads, [](const Download& any) { return any.size == 0; });
    Cost cost{.download = plan.sizeToFetch() + likelySizeOf(filtered(unsized, std::not_fn(&Download::isCached))),
              .disk = likelySizeOf(unsized) * 3 / 2,
              .isGuess = likelySizeOf(unsized) > 0};
    for (const Operation& operation : plan.operations) {
        const Effects& effects = operation.effects;
        cost.download += effects.fetched;
        cost.disk += effects.size;
        cost.scratch = std::max(cost.scratch, effects.scratch);
        // DKMS builds a new driver's module for each kernel.
        cost.times << 2s + 1s * (effects.size / copiedPerSecond + effects.fetched / fetchedPerSecond)
                          + 2s * effects.packages.size() + effects.building
                          + (effects.needsRestart && effects.size > 0 ? 4min : 0min);
    }
    return cost;
}

QString stagingFolderFor(const QString& prefix, const QString& usual)
{
    return volumeOf(prefix) == volumeOf(usual)
               ? usual
               : joinPath(SystemView::live().nearestExisting(prefix), stagingBesidePrefix);
}

Result<> checkSpace(const Plan& plan, const QString& cache)
{
    const qint64 staged = unpackedSizeOfArchives(plan);
    qint64 packed = 0;
    for (const Download& download : plan.downloads)
        packed += bytesToFetch(download, cache);

    struct Need {
        QString folder;
        qint64 bytes = 0;
    };
    const bool isRenamed = !plan.root && volumeOf(plan.prefix) == volumeOf(plan.stagingFolder);
    QList<Need> needs{{plan.prefix, estimateUnpackedSize(plan) - (isRenamed ? staged : 0)},
                      {plan.stagingFolder, staged},
                      {cache, packed}};
    // Its copy, and that copy unpacked.
    if (!plan.workFolder.isEmpty())
        needs.append({plan.workFolder, likelySizeOf(filtered(plan.downloads, isInstaller)) * 3});
    for (const Need& need : needs) {
        const QStorageInfo volume = volumeOf(need.folder);
        qint64 total = 0;
        for (const Need& other : needs)
            total += volumeOf(other.folder) == volume ? other.bytes : 0;
        if (volume.isValid() && volume.bytesAvailable() < total) {
            return refusal(Tr::tr("There is not enough free space for %1.").arg(need.folder),
                           Tr::tr("About %1 are needed on %2, which has %3 free.")
                               .arg(sizeText(total), volume.rootPath(), sizeText(volume.bytesAvailable())),
                           Tr::tr("Free some space, choose fewer components or another folder, or point XDG_CACHE_HOME "
                                  "at a larger disk."));
        }
    }
    return {};
}

} // namespace cw
