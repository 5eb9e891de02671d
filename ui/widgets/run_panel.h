#pragma once

#include "core/actions/carry_out.h"
#include "ui/widgets/progress_panel.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cw {

/// Which operation of how many is running, for how long, and how far the whole run is.
class RunPanel : public ProgressPanel
{
    Q_OBJECT

public:
    RunPanel();

    void start(const Plan& plan);
    void setStep(int index, StepState state);
    void setStepProgress(const StepProgress& progress);

private:
    void refresh();

    Plan m_plan;
    QList<double> m_starts; ///< Of each step and of the end, as a share of the expected time.
    int m_step = 0;
    bool m_isUndoing = false;
    StepProgress m_progress;
    QElapsedTimer m_clock;
    QTimer m_ticker;
};

} // namespace cw
