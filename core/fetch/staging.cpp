#include "core/fetch/staging.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/fetch/download.h"
#include "core/fetch/http.h"
#include "core/fetch/programs.h"
#include "core/fetch/space.h"
#include "core/fetch/unpack.h"

#include <QDir>
#include <QThread>

namespace cw {
namespace {

constexpr qint64 memoryPerLane = qint64(60) << 20;
constexpr int connectionsPerLane = 3;
constexpr int mostConnectionsPerFile = 8;

Result<> keepCopy(const QString& file, const QString& copy)
{
    if (QFileInfo(file).canonicalFilePath() == QFileInfo(copy).canonicalFilePath())
        return {};
    const QString draft = copy + ".part";
    QFile source(file);
    QDir().mkpath(parentOf(copy));
    QFile::remove(draft);
    if (source.copy(draft) && ::rename(QFile::encodeName(draft).constData(), QFile::encodeName(copy).constData()) == 0)
        return {};
    return writeError(copy, source.errorString());
}

} // namespace

Staging::Staging(Plan plan, QString cache)
    : m_plan(std::move(plan))
    , m_cache(std::move(cache))
    , m_lock(m_plan.stagingLock())
    , m_progress(m_plan.downloads.size())
{
}

Staging::~Staging()
{
    if (!m_lock.isOpen() || m_keep)
        return;
    QDir(m_plan.stagingFolder).removeRecursively();
    m_lock.resize(0);
    m_cache.trim(m_plan.downloads, !m_isFilled);
}

QList<FileProgress> Staging::progress() const
{
    const std::scoped_lock lock(m_mutex);
    return m_progress;
}

Result<> Staging::prepare()
{
    const Error unwritable{Tr::tr("%1 cannot be written.").arg(m_plan.stagingFolder),
                           {},
                           Tr::tr("Check who owns it, or point XDG_CACHE_HOME at another folder.")};
    // To QDir an empty path is the working directory, which must never be the folder that is cleared.
    if (!QDir::isAbsolutePath(m_plan.stagingFolder) || !QDir().mkpath(m_cache.folder())
        || !m_lock.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return unwritable;

    Result<> result = tryLock(m_lock) ? Result<>() : busyError();
    if (result) {
        QDir(m_plan.stagingFolder).removeRecursively();
        // The lock names the staging folder, which a crash may have left beside somebody's prefix.
        if (const QString earlier = QString::fromUtf8(m_lock.readAll()); earlier.endsWith('/' + stagingBesidePrefix))
            QDir(earlier).removeRecursively();
        m_lock.resize(0);
        m_lock.write(m_plan.stagingFolder.toUtf8());
        m_cache.trim(m_plan.downloads, true);
        result = checkSpace(m_plan, m_cache.folder());
    }
    if (result && !QDir().mkdir(m_plan.stagingFolder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        result = unwritable;
    if (!result)
        m_lock.close();
    return result;
}

Result<> Staging::fetch(qsizetype index, int lanes, const std::stop_token& stop)
{
    const Download& download = m_plan.downloads.at(index);
    const Reporter report = [&](FileProgress progress) {
        const std::scoped_lock lock(m_mutex);
        m_progress[index] = progress;
    };
    // Threads cost a copy of each block, so they pay only where other archives do not keep the cores busy.
    Unpacker unpacker(download, {lanes > 1 ? QThread::idealThreadCount() : 1, lanes * memoryPerLane});
    Pipeline pipeline{.mostConnections = std::min(lanes * connectionsPerLane, mostConnectionsPerFile)};
    if (!download.isPlainFile && download.wheelFolder.isEmpty())
        pipeline.read = [&](QIODevice& archive) { return unpacker.spool(archive); };
    const Result<QString> archive = obtain(download, m_cache.folder(), report, stop, pipeline);
    if (!archive)
        return archive.error();
    m_cache.markAsUsed(download);

    if (!download.copy.isEmpty()) {
        if (Result<> copied = keepCopy(*archive, download.copy); !copied)
            return copied;
    } else if (download.isPlainFile) {
        const Result<QString> file = download.packed ? obtainProgram(download, m_cache.folder(), stop) : archive;
        if (!file)
            return file.error();
        QDir().mkpath(download.folder);
        QFile::link(*file, download.stagedFile());
        if (!download.unpacking.argv.isEmpty()) {
            report({FileProgress::Phase::Unpacking, download.size, download.size, progress().at(index).fetched});
            runProcess(download.unpacking, std::chrono::minutes(20), QProcessEnvironment::systemEnvironment(), stop);
        }
    } else if (!download.wheelFolder.isEmpty()) {
        report({FileProgress::Phase::Unpacking, download.size, download.size, progress().at(index).fetched});
        if (Result<> unpacked = unpackWheel(*archive, download, stop); !unpacked)
            return unpacked;
    } else if (const Result<QString> placed = unpacker.place(); !placed) {
        return placed.error();
    }
    const qint64 size = QFileInfo(*archive).size();
    report({FileProgress::Phase::Done, size, size, progress().at(index).fetched});
    return {};
}

Result<> Staging::fill(const std::stop_token& stop)
{
    if (m_plan.downloads.isEmpty())
        return {};
    if (Result<> prepared = m_lock.isOpen() ? Result<>() : prepare(); !prepared)
        return prepared;

    std::stop_source workers;
    const std::stop_callback forward(stop, [&] { workers.request_stop(); });
    Result<> firstFailure;
    const auto work = [&](qsizetype index, int lanes) {
        if (workers.stop_requested() || progress().at(index).phase == FileProgress::Phase::Done)
            return;
        // Only one caller's request succeeds, so only one writes.
        if (const Result<> result = fetch(index, lanes, workers.get_token()); !result && workers.request_stop())
            firstFailure = result;
    };
    // A program may unpack the others.
    for (qsizetype index = 0; index < m_plan.downloads.size(); ++index) {
        if (m_plan.downloads[index].packed)
            work(index, 1);
    }
    workInLanes(mapped(m_plan.downloads, &Download::size), work);
    if (workers.stop_requested())
        return firstFailure ? stoppedError() : firstFailure;

    m_isFilled = true;
    for (const QString& file : std::as_const(m_plan.stagedFiles)) {
        if (!QFileInfo::exists(file)) {
            return Error{Tr::tr("The downloaded archives are incomplete, so nothing was installed."),
                         Tr::tr("They lack %1.").arg(QDir(m_plan.stagingFolder).relativeFilePath(file)),
                         Tr::tr("Choose another release, or another mirror.")};
        }
    }
    return {};
}

} // namespace cw
