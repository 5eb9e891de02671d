#include "ui/widgets/marks.h"

#include "core/base/tr.h"

#include <QLabel>
#include <QPainter>

namespace cw {
namespace {

/// Strokes on a grid of 20 by 20.
QList<QLineF> strokesOf(Mark mark)
{
    switch (mark) {
    case Mark::Note:
        return {{10, 5.8, 10, 5.9}, {10, 9.5, 10, 14.3}};
    case Mark::Running:
        return {{8.5, 6, 12.5, 10}, {12.5, 10, 8.5, 14}};
    case Mark::Passed:
        return {{6, 10.5, 9, 13.5}, {9, 13.5, 14, 7}};
    case Mark::Warning:
        return {{10, 5.7, 10, 10.5}, {10, 14.1, 10, 14.2}};
    case Mark::Failed:
        return {{7, 7, 13, 13}, {13, 7, 7, 13}};
    case Mark::Skipped:
        return {{6.5, 10, 13.5, 10}};
    case Mark::Undone:
        return {{9, 6.5, 5.5, 10}, {5.5, 10, 9, 13.5}, {5.5, 10, 14.5, 10}};
    case Mark::Waiting:
        break;
    }
    return {};
}

} // namespace

QString titleOf(Mark mark)
{
    const std::array titles{Tr::tr("Note"),    Tr::tr("Waiting"), Tr::tr("Running"), Tr::tr("Passed"),
                            Tr::tr("Warning"), Tr::tr("Failed"),  Tr::tr("Skipped"), Tr::tr("Undone")};
    return titles.at(size_t(mark));
}

QColor colourOf(Mark mark)
{
    constexpr std::array<QRgb, 8> colours{0x3f72c4, 0x8a8f98, 0x5a5fd8, 0x26884a,
                                          0xc27400, 0xcc3340, 0x8a8f98, 0x8a8f98};
    return colours.at(size_t(mark));
}

static QPixmap pixmapOf(Mark mark, const QWidget& widget)
{
    const int side = widget.fontMetrics().height();
    QPixmap pixmap(QSize(side, side) * widget.devicePixelRatio());
    pixmap.setDevicePixelRatio(widget.devicePixelRatio());
    pixmap.fill(Qt::transparent);

    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / 20.0, side / 20.0);
    painter.setPen(QPen(colourOf(mark), 1.5));
    painter.setBrush(mark == Mark::Waiting ? QBrush() : QBrush(colourOf(mark)));
    painter.drawEllipse(QPointF(10, 10), 8.5, 8.5);
    painter.setPen(QPen(Qt::white, 2.3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strokesOf(mark));
    return pixmap;
}

void showMark(QLabel& label, Mark mark)
{
    label.setPixmap(pixmapOf(mark, label));
    label.setAccessibleName(titleOf(mark));
}

QLabel* markLabel(Mark mark)
{
    auto* label = new QLabel;
    showMark(*label, mark);
    return label;
}

} // namespace cw
