#pragma once

#include "core/base/process.h"
#include "core/fetch/staging.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace cw {

struct FetchProgress {
    QList<FileProgress> files; ///< In the order of the plan's downloads.
    qint64 downloaded = 0;
    qint64 size = 0;     ///< 0 when unknown.
    double unpacked = 0; ///< The share that is checked and unpacked too.
    qint64 bytesPerSecond = 0;
    std::optional<qint64> secondsLeft;

    /// Of the bytes; 0 while their number is unknown.
    double fraction() const { return size > 0 ? std::min(1.0, double(downloaded) / double(size)) : 0; }
    /// "310 MB of 1.5 GB, 40 MB/s, 30 s left"
    QString text() const;
};

/// How much of one file has arrived, from 0 to 1.
double fractionOf(const FileProgress& progress, const Download& download);
/// "Downloading", "Checked and unpacked"
QString titleOf(FileProgress::Phase phase, bool isPlainFile = false);

/// Fills a plan's Staging in the background. The staged files last as long as this object; no call here blocks.
class Fetcher : public QObject
{
    Q_OBJECT

public:
    enum class State { Paused, Running, Failed, Done };

    Fetcher(const Plan& plan, const QString& cache, QObject* parent = nullptr);
    ~Fetcher() override;

    /// Also goes on after a pause or a failure.
    void start();
    /// finished() does not follow.
    void pause();
    void keepStaging() { m_staging->keep(); }
    State state() const { return m_state; }
    const FetchProgress& progress() const { return m_progress; }
    /// Why it has failed.
    Error error() const { return m_watcher.result().error(); }

signals:
    void stateChanged();
    void progressed(const cw::FetchProgress& progress);
    void finished(const cw::Result<>& result);

private:
    void setState(State state);
    void measure();

    struct Sample {
        qint64 milliseconds = 0;
        qint64 fetched = 0;
    };

    State m_state = State::Paused;
    QList<Download> m_downloads;
    std::shared_ptr<Staging> m_staging;
    std::stop_source m_stop;
    QFutureWatcher<Result<>> m_watcher;
    QTimer m_ticker;
    QPointer<QProcess> m_inhibitor;
    QElapsedTimer m_clock;
    QList<Sample> m_samples;
    FetchProgress m_progress;
};

} // namespace cw
