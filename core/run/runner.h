#pragma once

#include "core/plan/plan.h"
#include "core/run/shell.h"

#include <QTemporaryDir>

#include <optional>

namespace cw {

/// How far a long step says that it is.
struct StepProgress {
    double fraction = 0;
    QString text;
    bool isOutput = false; ///< The line is worth keeping with the rest.
};

/// Empty for any line but those on which a package manager, uv, pip or Bazel counts.
std::optional<StepProgress> progressIn(const QString& line);

enum class StepState { Waiting, Running, Done, Failed, Undoing, Undone };

/// Carries out a Plan whose downloads are staged, or will be by release(), and tells how it goes. The run goes on if
/// this is destroyed.
class Runner : public QObject
{
    Q_OBJECT

public:
    explicit Runner(Plan plan, QObject* parent = nullptr);

    void start(Asking asking);
    /// Before start(): root is asked for at once, but no step runs before release().
    void hold() { m_shell.hold(); }
    void release() { m_shell.release(); }
    void sendPassword(const QString& password) { m_shell.sendPassword(password); }
    /// A request, which the run honours between steps or during a long one, and only before its point of no return.
    void cancel();
    /// After a refusal: the programs that only root could see, or that have started since, and are in the plan's way.
    QStringList programsInTheWay() const { return m_programs; }

signals:
    void passwordNeeded(const QString& prompt);
    /// Root is given, if it was needed.
    void authorised();
    void started();
    void stepChanged(int index, cw::StepState state);
    void stepPrinted(int index, const QString& line);
    void stepProgressed(int index, const cw::StepProgress& progress);
    void finished(const cw::Result<>& result);

private:
    void readLine(const QString& line);
    void endCurrentStep();
    bool isJournalOpen() const;
    Result<> resultFor(int status) const;

    Plan m_plan;
    QList<Step> m_steps;
    Shell m_shell;
    QTemporaryDir m_mailbox;
    int m_current = -1;
    StepState m_currentState = StepState::Waiting;
    QStringList m_output; ///< Of the current step.
    QStringList m_causes;
    QStringList m_programs;
    bool m_isDiagnosing = false;
    bool m_cancelled = false;
};

/// For a plan that is not run because of those, as "PID, NAME".
Error inUseError(const QStringList& programs);
/// Whether all of them are containers that a restart of Docker would stop.
bool areContainers(const QStringList& programs);

} // namespace cw
