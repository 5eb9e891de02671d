#pragma once

#include "core/fetch/progress.h"
#include "core/plan/plan.h"

#include <QIODevice>

#include <limits>
#include <memory>
#include <stop_token>

class KArchiveDirectory;

namespace cw {

/// Unpacks an archive in two steps, so that the long one can go on while it is still arriving and unchecked.
class Unpacker
{
public:
    struct Limits {
        int threads = 1;
        qint64 memory = 0;                                       ///< For those threads together.
        qint64 largestKept = std::numeric_limits<qint64>::max(); ///< Past this, a file holds zeros.
    };

    Unpacker(Download download, const Limits& limits);
    ~Unpacker();
    Q_DISABLE_COPY_MOVE(Unpacker)

    /// Saves the files of `archive` under numbers, beside `download.folder`, in place of any from an earlier call.
    Result<> spool(QIODevice& archive);
    /// Renames them into `download.folder` in the layout that Download describes, with their links, modes and times,
    /// and returns the name of the top folder. No entry or link leads out of that folder. Several may place into one at
    /// a time.
    Result<QString> place();

private:
    struct Spooled;
    Error failure(const Error& reason) const;

    Download m_download;
    Limits m_limits;
    std::unique_ptr<Spooled> m_spooled;
    Result<> m_result;
};

/// Both steps, for a file on this machine. Blocks.
Result<QString> unpack(const QString& archive, const Download& download, const Reporter& report,
                       const std::stop_token& stop, qint64 largestKept = std::numeric_limits<qint64>::max());

/// For a download that has a `wheelFolder`. Blocks.
Result<> unpackWheel(const QString& file, const Download& download, const std::stop_token& stop);

/// Gives the files that a SpoolDevice has saved in `spoolFolder` their names in `download.folder`, and makes the
/// folders and links. Returns the reason for stopping, or an empty string.
QString placeEntries(const KArchiveDirectory& top, const QString& spoolFolder, const Download& download);

} // namespace cw
