#include "core/fetch/fetcher.h"

#include "core/base/text.h"
#include "core/base/thread_pool.h"
#include "core/base/tr.h"

#include <QtConcurrentRun>

namespace cw {
namespace {

using Phase = FileProgress::Phase;

/// One thread, so that a fetch starts only when the one before it has stopped and cleared up.
QThreadPool& queue()
{
    static QThreadPool* const pool = makeThreadPool(1);
    return *pool;
}

} // namespace

QString FetchProgress::text() const
{
    if (size > 0 && downloaded >= size && unpacked < 1)
        return Tr::tr("%1 downloaded. Checking and unpacking: %2%")
            .arg(sizeText(size), QString::number(int(100 * unpacked)));
    QStringList parts{size > 0 ? Tr::tr("%1 of %2").arg(sizeText(downloaded), sizeText(size)) : sizeText(downloaded)};
    if (bytesPerSecond > 0)
        parts << Tr::tr("%1/s").arg(sizeText(bytesPerSecond));
    if (secondsLeft)
        parts << Tr::tr("%1 left").arg(durationText(*secondsLeft));
    return parts.join(", ");
}

double fractionOf(const FileProgress& progress, const Download& download)
{
    if (progress.phase == Phase::Done)
        return 1;
    return download.size > 0 ? std::min(double(progress.bytes) / double(download.size), 1.0) : 0;
}

QString titleOf(Phase phase, bool isPlainFile)
{
    const std::array titles{Tr::tr("Waiting"), Tr::tr("Downloading"), Tr::tr("Checking"), Tr::tr("Unpacking"),
                            isPlainFile ? Tr::tr("Checked") : Tr::tr("Checked and unpacked")};
    return titles.at(size_t(phase));
}

Fetcher::Fetcher(const Plan& plan, const QString& cache, QObject* parent)
    : QObject(parent)
    , m_downloads(plan.downloads)
    , m_staging(std::make_shared<Staging>(plan, cache))
{
    m_progress = {.files = QList<FileProgress>(m_downloads.size()), .size = plan.downloadSize()};
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, &Fetcher::measure);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (m_stop.stop_requested())
            return;
        measure();
        setState(m_watcher.result() ? State::Done : State::Failed);
        emit finished(m_watcher.result());
    });
}

Fetcher::~Fetcher()
{
    if (m_inhibitor)
        m_inhibitor->terminate();
    m_stop.request_stop();
    queue().start([staging = std::move(m_staging)]() mutable { staging.reset(); });
}

void Fetcher::start()
{
    m_stop = {};
    m_samples.clear();
    // After a failure, a file may have to come again from its start.
    if (m_state == State::Failed)
        m_progress.files.fill({});
    m_clock.start();
    // The destructor's job, which comes later in the queue, keeps the staging alive until this one has ended.
    m_watcher.setFuture(QtConcurrent::run(&queue(), &Staging::fill, m_staging.get(), m_stop.get_token()));
    setState(State::Running);
}

void Fetcher::pause()
{
    m_stop.request_stop();
    m_progress.bytesPerSecond = 0;
    m_progress.secondsLeft.reset();
    setState(State::Paused);
}

void Fetcher::setState(State state)
{
    m_state = state;
    m_ticker.stop();
    if (const QPointer<QProcess> old = std::exchange(m_inhibitor, nullptr))
        old->terminate();
    if (state == State::Running) {
        m_ticker.start();
        m_inhibitor = inhibitSleep(QCoreApplication::applicationPid());
    }
    emit stateChanged();
}

void Fetcher::measure()
{
    FetchProgress now{.files = m_staging->progress()};
    Sample sample{m_clock.elapsed(), m_samples.isEmpty() ? 0 : m_samples.last().fetched};
    qint64 read = 0;
    bool isSizeKnown = true;
    for (qsizetype index = 0; index < m_downloads.size(); ++index) {
        const Download& download = m_downloads[index];
        const FileProgress& before = m_progress.files[index];
        FileProgress& file = now.files[index];
        // After a pause each file counts from nothing, until it has found what is on the disk.
        const bool isDone = file.phase == Phase::Done;
        file.bytes = isDone ? file.bytes : std::max({file.bytes, before.bytes, download.isCached ? download.size : 0});
        sample.fetched += m_samples.isEmpty() ? 0 : std::max<qint64>(0, file.fetched - before.fetched);
        now.downloaded += file.bytes;
        now.size += isDone ? file.bytes : download.size;
        read += isDone ? file.bytes : file.read;
        isSizeKnown &= isDone || download.size > 0;
    }
    now.size = isSizeKnown ? now.size : 0;
    now.unpacked = now.size > 0 ? double(read) / double(now.size) : 0;

    constexpr qint64 windowMilliseconds = 8000;
    m_samples.removeIf([&](const Sample& old) { return old.milliseconds < sample.milliseconds - windowMilliseconds; });
    m_samples.append(sample);
    const Sample& oldest = m_samples.first();
    if (const qint64 taken = sample.milliseconds - oldest.milliseconds; taken >= 1000 && now.downloaded != now.size)
        now.bytesPerSecond = (sample.fetched - oldest.fetched) * 1000 / taken;
    if (now.bytesPerSecond > 0 && now.size > now.downloaded)
        now.secondsLeft = (now.size - now.downloaded + now.bytesPerSecond - 1) / now.bytesPerSecond;
    m_progress = now;
    emit progressed(m_progress);
}

} // namespace cw
