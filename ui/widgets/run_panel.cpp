#include "ui/widgets/run_panel.h"

#include "core/base/lists.h"

#include <QTime>
#include <numeric>

namespace cw {

RunPanel::RunPanel()
{
    m_ticker.setInterval(std::chrono::seconds(1));
    connect(&m_ticker, &QTimer::timeout, this, [this] { isHidden() ? m_ticker.stop() : refresh(); });
    hide();
}

void RunPanel::start(const Plan& plan)
{
    m_plan = plan;
    m_step = 0;
    m_isUndoing = false;
    m_progress = {};
    const Cost cost = costOf(plan);
    // Nearly all of an operation's time goes into its own work, and most of that into the long steps.
    const auto weightOf = [](const Step& step) {
        return step.isLong ? 100.0 : step.role == Step::Role::Work ? 20.0 : 1.0;
    };
    m_starts = {0};
    for (qsizetype number = 0; number < plan.operations.size(); ++number) {
        const QList<double> weights = mapped(plan.operations[number].steps, weightOf);
        const double share = std::chrono::duration<double>(cost.times[number]) / cost.time();
        for (const double weight : weights)
            m_starts << m_starts.last() + share * weight / std::reduce(weights.begin(), weights.end());
    }
    m_clock.start();
    m_ticker.start();
    refresh();
    show();
}

void RunPanel::setStep(int index, StepState state)
{
    if (state != StepState::Running && state != StepState::Undoing)
        return;
    m_step = index;
    m_isUndoing = state == StepState::Undoing;
    m_progress = {};
    refresh();
}

void RunPanel::setStepProgress(const StepProgress& progress)
{
    m_progress = {std::max(progress.fraction, m_progress.fraction), progress.text};
    refresh();
}

void RunPanel::refresh()
{
    const qsizetype number = m_plan.operationOf(m_step);
    const QString title = m_plan.operations.at(number).title;
    const QTime taken = QTime(0, 0).addMSecs(int(m_clock.elapsed()));
    setHeading(m_isUndoing ? tr("Rolling back: %1").arg(title)
                           : tr("Step %1 of %2: %3")
                                 .arg(QString::number(number + 1), QString::number(m_plan.operations.size()), title),
               taken.toString(taken.hour() > 0 ? "H:mm:ss" : "m:ss"));
    setProgress(std::lerp(m_starts.at(m_step), m_starts.at(m_step + 1), m_progress.fraction),
                m_progress.text.isEmpty() ? m_plan.steps().at(m_step).title : m_progress.text);
}

} // namespace cw
