#pragma once

#include "core/actions/check.h"

#include <QWidget>

namespace cw {

/// The drawing in the benchmark's chart.
class LayerBars : public QWidget
{
    Q_OBJECT

public:
    void setMeasurements(const QList<Measurement>& measurements);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Measurement> m_measurements;
    QStringList m_figures;
};

} // namespace cw
