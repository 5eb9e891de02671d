#include "ui/widgets/layer_bars.h"

#include "core/base/lists.h"
#include "ui/widgets/labels.h"

#include <QPainter>
#include <QPainterPath>

namespace cw {
namespace {

constexpr qreal rowLines = 1.75;

} // namespace

void LayerBars::setMeasurements(const QList<Measurement>& measurements)
{
    m_measurements = measurements;
    m_figures = mapped(measurements, [](const Measurement& result) {
        QStringList parts{tr("%1 TFLOP/s").arg(figureText(result.tflops)), result.shareText()};
        if (result.earlierTflops > 0)
            parts << tr("before: %1").arg(figureText(result.earlierTflops));
        parts.removeAll(QString());
        return parts.join(", ");
    });
    QStringList spoken;
    for (qsizetype index = 0; index < measurements.size(); ++index)
        spoken << measurements[index].layer + ": " + m_figures[index];
    setAccessibleName(tr("Benchmark"));
    setAccessibleDescription(spoken.join('\n'));
    setFixedHeight(int(qreal(measurements.size()) * rowLines * fontMetrics().height()));
    update();
}

void LayerBars::paintEvent(QPaintEvent*)
{
    const qreal line = fontMetrics().height();
    qreal left = 0;
    qreal right = width();
    double scale = 0;
    for (qsizetype index = 0; index < m_measurements.size(); ++index) {
        const Measurement& result = m_measurements[index];
        left = std::max(left, fontMetrics().horizontalAdvance(result.layer) + line);
        right = std::min(right, width() - fontMetrics().horizontalAdvance(m_figures[index]) - line);
        scale = result.peak > 0 ? result.peak : std::max({scale, result.tflops, result.earlierTflops});
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    for (qsizetype index = 0; index < m_measurements.size(); ++index) {
        const Measurement& result = m_measurements[index];
        const qreal top = qreal(index) * rowLines * line;
        const auto bar = [&](double tflops, qreal from, qreal height) {
            return QRectF(left, top + from * line, (right - left) * std::min(tflops / scale, 1.0), height * line);
        };
        const auto fill = [&](const QRectF& shape, const QColor& colour) {
            QPainterPath rounded;
            rounded.addRoundedRect(shape, 3, 3);
            painter.fillPath(rounded, colour);
        };
        fill(bar(scale, 0, 1), mixed(palette().color(cardRole), accent, 0.1F));
        fill(bar(result.tflops, 0, 1), accent);
        fill(bar(result.earlierTflops, 1.06, 0.22), palette().color(quietRole));
        painter.drawText(QRectF(0, top, left, line), Qt::AlignVCenter, result.layer);
        painter.drawText(QRectF(right + line / 2, top, width() - right, line), Qt::AlignVCenter, m_figures[index]);
    }
}

} // namespace cw
