#pragma once

#include "core/actions/carry_out.h"
#include "ui/pages/page.h"

#include <QPointer>
#include <QTimer>

class QLabel;

namespace cw {

class DownloadPanel;
class PlanView;
class RunPanel;

/// Shows the plan, and runs it when the user says so. The run waits for the download, and the next page follows it.
class CommandsPage : public Page
{
    Q_OBJECT

public:
    explicit CommandsPage(WizardState& state);

    void initializePage() override;
    void cleanupPage() override;
    bool isComplete() const override { return m_phase == Phase::Succeeded; }
    bool hasNextButton() const override { return isComplete(); }
    QAbstractButton* primaryButton() const override;

    bool isRunning() const { return m_phase == Phase::Running || m_phase == Phase::Cancelling; }
    /// From then on the plan is spent, however the run ends.
    bool hasStarted() const { return m_phase >= Phase::Running; }
    bool hasFailed() const { return m_phase == Phase::Failed; }
    /// After a failure: goes back to where a new plan is made.
    void giveUp();

signals:
    void newPlanWanted();

private:
    enum class Phase { Reading, Asking, Authorising, AwaitingFiles, Running, Cancelling, Succeeded, Failed };

    void setPhase(Phase phase);
    void updateButtons();
    void watchDownload();
    void showDownloadState();
    void lookForPrograms();
    void askAbout(const QStringList& programs);
    void run();
    void watchRun();
    void cancel();
    void askPassword(const QString& prompt);
    void listLeftovers();
    void finish(const Result<>& result);
    void succeed();

    Plan m_plan;
    Phase m_phase = Phase::Reading;
    int m_step = -1;        ///< The one that is running.
    bool m_isStuck = false; ///< The roll-back has failed too.
    QPointer<Runner> m_runner;
    QTimer m_opening; ///< Run stands where Next stood, and must not take the second click of a double one.
    RunPanel* m_progress;
    PlanView* m_view;
    DownloadPanel* m_download;
    QLabel* m_licences;
};

} // namespace cw
