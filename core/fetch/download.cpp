#include "core/fetch/download.h"

#include "core/base/tr.h"
#include "core/catalog/mirror.h"
#include "core/fetch/cache.h"
#include "core/fetch/hashing_reader.h"
#include "core/fetch/range_downloader.h"

#include <QFileInfo>

namespace cw {
namespace {

/// A decoder notices a wrong byte within its block, and xz makes blocks of 24 MiB.
constexpr qint64 suspectSize = qint64(32) << 20;

/// What one pass over a file has shown.
struct Reading {
    QString checksum;
    qint64 size = 0;
    Span suspect; ///< Where the fault is likely to be, should the checksum be wrong.
};

/// One download on its way through the pipeline.
class Passage
{
public:
    Passage(const Download& download, const Reporter& report, const std::stop_token& stop, const Pipeline& pipeline)
        : m_download(download)
        , m_report(report)
        , m_stop(stop)
        , m_pipeline(pipeline)
    {
    }

    Result<Reading> readWhole(const QString& path)
    {
        const qint64 size = QFileInfo(path).size();
        note([&] { m_progress.bytes = size; });
        return read(
            path, [&](qint64 position) { return m_stop.stop_requested() ? stoppedError() : Result(size - position); });
    }

    Result<QString> fetch(const QString& path)
    {
        PartFile part(path);
        if (const Result<> opened = part.open(); !opened)
            return opened.error();
        m_isFetching = true;
        // One transfer may go wrong. When the whole file is wrong a second time, that is the server's fault.
        for (bool isFirst = true, isLast = false;; isFirst = false) {
            const Result<Reading> reading = readArriving(part);
            if (reading && isRight(*reading)) {
                const Result<> finished = part.finish(reading->size);
                return finished ? Result(path) : finished.error();
            }
            // What was refused is unchecked, and would be refused again if a wrong byte was the cause.
            if (reading ? isLast : part.held().total() == 0 || reading.error().outcome == Outcome::Refused)
                part.discard();
            if (!reading || isLast)
                return reading ? wrongChecksum(*reading) : reading.error();
            isLast = !isFirst || reading->suspect.isEmpty() || reading->size <= suspectSize;
            part.forget(isLast ? Span{0, std::numeric_limits<qint64>::max()} : reading->suspect);
        }
    }

    bool isRight(const Reading& reading) const
    {
        return m_download.checksums.isEmpty() || m_download.checksums.contains(reading.checksum);
    }

    Error wrongChecksum(const Reading& reading) const
    {
        return {Tr::tr("%1 has the wrong checksum, so nothing was installed.").arg(displayText(m_download.url)),
                Tr::tr("Its SHA-256 should be %1, but is %2.").arg(m_download.checksums.first(), reading.checksum),
                Tr::tr("Download the file again. If that does not help, the mirror or a proxy is altering it.")};
    }

private:
    Result<Reading> readArriving(PartFile& part)
    {
        RangeDownloader downloader(m_download, part, m_pipeline.mostConnections, [this](qint64 fresh, qint64 held) {
            note([&] {
                m_progress.fetched += fresh;
                m_progress.bytes = held;
            });
        });
        return read(part.file().fileName(), [&](qint64 position) { return downloader.waitFor(position, m_stop); });
    }

    Result<Reading> read(const QString& path, const HashingReader::Gate& gate)
    {
        HashingReader reader(path, [&](qint64 position) {
            note([&] { m_progress.read = position; });
            return gate(position);
        });
        const Result<> madeSense = m_pipeline.read ? m_pipeline.read(reader) : Result<>();
        if (!madeSense && madeSense.error().outcome == Outcome::Refused)
            return madeSense.error();
        const qint64 reached = reader.position();
        const Result<QString> checksum = reader.finish();
        if (!checksum)
            return checksum.error();
        return Reading{*checksum, reader.position(), madeSense ? Span() : Span{reached - suspectSize, reached}};
    }

    void note(const std::function<void()>& change)
    {
        using enum FileProgress::Phase;
        const std::scoped_lock lock(m_mutex);
        change();
        const bool isArriving = m_isFetching && (m_download.size == 0 || m_progress.bytes < m_download.size);
        m_progress.phase = isArriving ? Downloading : m_pipeline.read ? Unpacking : Checking;
        m_report(m_progress);
    }

    const Download& m_download;
    const Reporter& m_report;
    const std::stop_token& m_stop;
    const Pipeline& m_pipeline;
    bool m_isFetching = false;
    std::mutex m_mutex;
    FileProgress m_progress;
};

} // namespace

Result<QString> checksumOf(const QString& path, const Reporter& report, const std::stop_token& stop)
{
    const Result<Reading> reading = Passage({}, report, stop, {}).readWhole(path);
    return reading ? Result(reading->checksum) : reading.error();
}

Result<QString> obtain(const Download& download, const QString& cache, const Reporter& report,
                       const std::stop_token& stop, const Pipeline& pipeline)
{
    const bool isLocal = download.url.isLocalFile();
    const QString path = isLocal ? download.url.toLocalFile() : Cache(cache).pathOf(download);
    if (isLocal && !QFile::exists(path)) {
        return Error{
            Tr::tr("%1 cannot be read.").arg(path), Tr::tr("There is no such file."),
            Tr::tr(
                "The mirror is incomplete. If it is a bundle, install the versions listed in its stack file (--stack).")};
    }

    Passage passage(download, report, stop, pipeline);
    if (QFile::exists(path)) {
        const Result<Reading> reading = passage.readWhole(path);
        if (reading && passage.isRight(*reading))
            return path;
        if (isLocal || stop.stop_requested() || (!reading && reading.error().outcome == Outcome::Refused))
            return reading ? passage.wrongChecksum(*reading) : reading.error();
        QFile::remove(path);
    }
    Result<QString> fetched = passage.fetch(path);
    if (fetched || download.fallback.isEmpty() || stop.stop_requested())
        return fetched;
    Download other = download;
    other.url = std::exchange(other.fallback, {});
    const Result<QString> elsewhere = Passage(other, report, stop, pipeline).fetch(path);
    return elsewhere ? elsewhere : fetched;
}

qint64 bytesToFetch(const Download& download, const QString& cache)
{
    if (download.url.isLocalFile() || Cache(cache).has(download))
        return 0;
    return std::max<qint64>(0, download.size - PartFile(Cache(cache).pathOf(download)).held().total());
}

} // namespace cw
