#pragma once

#include "core/actions/check.h"
#include "ui/widgets/panel.h"

class QComboBox;
class QLabel;

namespace cw {

class LayerBars;

/// One GPU, pass and precision at a time: a bar for each layer, over the one from before
/// the last upgrade.
class BenchmarkChart : public Panel
{
    Q_OBJECT

public:
    BenchmarkChart();

    /// With no figures it hides.
    void setReport(const Report& report);

private:
    void showChoice();

    Report m_report;
    QComboBox* m_gpus;
    QComboBox* m_passes;
    QComboBox* m_precisions;
    LayerBars* m_bars;
    QLabel* m_best;
    QLabel* m_legend;
};

} // namespace cw
