#include "ui/pages/page.h"

#include "core/base/text.h"
#include "ui/report_dialog.h"
#include "ui/widgets/notice.h"

#include <QScrollArea>
#include <QScrollBar>

namespace cw {

Page::Page(PageId id, WizardState& state)
    : state(state)
    , column(new QVBoxLayout(this))
    , body(new QVBoxLayout)
    , notice(new Notice)
    , m_id(id)
    , m_area(new QScrollArea)
{
    setTitle(titleOf(id));
    m_area->setAccessibleName(titleOf(id));
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setFocusPolicy(Qt::NoFocus);
    m_area->setWidgetResizable(true);
    m_area->setWidget(new QWidget);
    m_area->widget()->setLayout(body);
    body->setContentsMargins(0, 0, 2, 0);
    body->setSpacing(8);
    body->addWidget(notice);
    column->setContentsMargins(9, 4, 0, 0);
    column->setSpacing(8);
    column->addWidget(m_area, 1);

    // Tab stops at it only while there is something to scroll.
    connect(m_area->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int end) { m_area->setFocusPolicy(end > 0 ? Qt::TabFocus : Qt::NoFocus); });
    connect(notice, &Notice::changed, this, [this] {
        if (notice->firstOffer())
            m_area->verticalScrollBar()->setValue(0);
        emit completeChanged();
    });
    for (QAction* action : {&mainAction, &sideAction}) {
        action->setVisible(false);
        connect(action, &QAction::changed, this, &Page::completeChanged);
    }
}

Page::~Page()
{
    notice->disconnect(this);
}

void Page::cleanupPage()
{
    job.abandon();
    m_aside.abandon();
    unsetCursor();
    notice->hide();
    m_area->verticalScrollBar()->setValue(0);
}

QAbstractButton* Page::primaryButton() const
{
    return notice->firstOffer();
}

void Page::planEnded(bool succeeded)
{
    if (succeeded)
        forgetRepairedPaths(doctorReport.machine, m_repair);
    m_repair = {};
    initializePage();
}

void Page::offerReport()
{
    sideAction.setText(tr("&Save report…"));
    sideAction.setToolTip(tr("To attach to a post. It has no user names, host names or passwords."));
    sideAction.setVisible(true);
    connect(&sideAction, &QAction::triggered, this, [this] { saveReport(this, doctorReport); });
}

void Page::scrollTo(QWidget* widget)
{
    m_area->verticalScrollBar()->setValue(widget->mapTo(m_area->widget(), QPoint()).y());
}

void Page::offerRemedies(const Error& error)
{
    const bool hasWish = state.route().contains(PageId::Versions) || state.goal == Goal::Upgrade;
    for (const Remedy& remedy : state.goal == Goal::OnePlan ? QList<Remedy>() : remediesIn(errorText(error))) {
        if (hasWish || !remedy.words.first().startsWith("--"))
            notice->offer(remedy.title, [this, remedy] { follow(remedy); });
    }
}

void Page::showFailure(const Error& error, const std::function<void()>& retry)
{
    notice->showError(error);
    if (error.outcome != Outcome::Failed)
        offerRemedies(error);
    notice->offer(tr("&Try again"), retry);
    if (error.outcome == Outcome::Failed)
        offerRemedies(error);
    notice->offer(tr("Save report…"), [this, error] { reportFailure(error); });
}

void Page::follow(const Remedy& remedy)
{
    setCursor(Qt::BusyCursor);
    if (!remedy.packages.isEmpty())
        notice->showWaiting(tr("Asking the package manager…"));
    m_aside.start([remedy, sources = state.sources,
                   wish = state.wish](const std::stop_token& stop) { return nextStepFor(sources, remedy, wish, stop); },
                  [this, remedy](const Result<NextStep>& next) {
                      unsetCursor();
                      if (!remedy.packages.isEmpty())
                          notice->hide();
                      if (!next) {
                          showFailure(next.error(), [this, remedy] {
                              notice->hide();
                              follow(remedy);
                          });
                      } else if (next->wish) {
                          emit wishProposed(*next->wish);
                      } else if (next->plan.isEmpty() && !next->plan.needsRestart) {
                          notice->show(Mark::Note, tr("There is nothing to change."), next->plan.title);
                      } else {
                          m_repair = remedy.repair;
                          emit planProposed(next->plan);
                      }
                  });
}

void Page::reportFailure(const Error& error)
{
    setCursor(Qt::BusyCursor);
    m_aside.start(
        [error, sources = state.sources, prefix = state.wish.prefix](const std::stop_token& stop) {
            const Result<SystemState> system = readSystemState(sources, prefix);
            DoctorReport report = system ? runDoctor(*system, stop) : DoctorReport();
            report.failure = error;
            return report;
        },
        [this](const DoctorReport& report) {
            unsetCursor();
            saveReport(this, report);
        });
}

} // namespace cw
