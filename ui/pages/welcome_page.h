#pragma once

#include "core/actions/status.h"
#include "ui/pages/page.h"

class QGridLayout;
class QPushButton;

namespace cw {

class StatusCard;

/// Says how the machine is, and asks what the user wants to run. Each choice leads on at once.
class WelcomePage : public Page
{
    Q_OBJECT

public:
    explicit WelcomePage(WizardState& state);

    void initializePage() override;
    bool isComplete() const override { return m_isReady; }
    /// Only for what the command line has chosen.
    bool hasNextButton() const override { return m_hasGivenChoice; }
    QAbstractButton* primaryButton() const override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QGridLayout* makeTiles();
    QGridLayout* makeApplications();
    void openProject(const QString& path);
    void install(const QString& purpose, const std::optional<Project>& project = {}, bool picksVersions = false);
    void goOn(Goal goal);
    void takeSystemState(const SystemState& system, const PendingTasks& tasks, bool wasReopened);
    void setReady(bool isReady);

    QPushButton* m_manage;
    QPushButton* m_check;
    StatusCard* m_status;
    QWidget* m_choices;
    Job m_reading;
    bool m_hasGivenChoice;
    bool m_isReady = false;
};

} // namespace cw
