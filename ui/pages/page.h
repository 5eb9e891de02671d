#pragma once

#include "core/actions/check.h"
#include "core/actions/next_step.h"
#include "ui/job.h"
#include "ui/wizard_state.h"

#include <QAction>
#include <QVBoxLayout>
#include <QWizardPage>

class QScrollArea;

namespace cw {

class Notice;

/// What the pages share: the wizard's state, a job for whatever blocks, and a notice that tells how that goes.
class Page : public QWizardPage
{
    Q_OBJECT

public:
    ~Page() override;

    PageId id() const { return m_id; }
    void cleanupPage() override;
    /// What to press next, if that is not in the wizard's row of buttons. completeChanged() tells of a change.
    virtual QAbstractButton* primaryButton() const;
    /// False for a page whose own buttons lead on.
    virtual bool hasNextButton() const { return true; }
    /// After the window that planProposed() has opened. By default the page looks at the machine again.
    virtual void planEnded(bool succeeded);

    /// Two buttons of its own in the wizard's row, while they are visible. The main one is then the primary one.
    QAction mainAction;
    QAction sideAction;

signals:
    void planProposed(const cw::Plan& plan);
    void wishProposed(const cw::Wish& wish);

protected:
    Page(PageId id, WizardState& state);

    /// In the notice, with a button for each way on that it names, and buttons to try again and to save a report.
    void showFailure(const Error& error, const std::function<void()>& retry);
    void offerRemedies(const Error& error);
    /// Leads to its plan, or to the versions for it.
    virtual void follow(const Remedy& remedy);
    /// Has the side action save `doctorReport`.
    void offerReport();
    void scrollTo(QWidget* widget);

    WizardState& state;
    Job job;
    DoctorReport doctorReport; ///< On a page that shows findings.
    QVBoxLayout* const column; ///< Holds the area that scrolls, and what stays in sight around it.
    QVBoxLayout* const body;   ///< Of that area. It starts with the notice.
    Notice* const notice;

private:
    void reportFailure(const Error& error);

    PageId m_id;
    QScrollArea* m_area;
    Job m_aside;
    Repair m_repair; ///< Of the plan that was proposed last.
};

} // namespace cw
