#pragma once

#include "core/plan/plan.h"

namespace cw {

/// Manifests give no unpacked sizes, so this errs on the large side.
qint64 estimateUnpackedSize(const Plan& plan);

/// Whether the cache, the staging folder and the prefix have room, counting together those that share a file system.
Result<> checkSpace(const Plan& plan, const QString& cache);

/// For a prefix of the user's own: `usual`, unless files cannot be renamed from there into the prefix.
QString stagingFolderFor(const QString& prefix, const QString& usual);

/// All that a plan costs: its downloads, and what its package managers and builds add.
struct Cost {
    qint64 download = 0;  ///< Less what is in the cache.
    qint64 disk = 0;      ///< Afterwards.
    qint64 scratch = 0;   ///< Besides, while it runs.
    bool isGuess = false; ///< The size of a download is not known beforehand.
    /// Of each operation, once the downloads are there. They are good for a rough total, and as weights.
    QList<std::chrono::seconds> times;

    std::chrono::seconds time() const;
};

Cost costOf(const Plan& plan);

} // namespace cw
