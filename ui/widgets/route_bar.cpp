#include "ui/widgets/route_bar.h"

#include "core/base/lists.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/panel.h"

#include <QPainter>
#include <QVBoxLayout>

namespace cw {
namespace {

constexpr QRgb deepIndigo = 0x23255e;
constexpr QRgb indigo = 0x3f43ab;
constexpr QRgb gold = 0xffd75e;

void drawStep(QPainter& painter, const QRectF& row, const QString& title, qsizetype number, qsizetype current)
{
    const qreal radius = row.height() * 0.29;
    const QRectF circle(row.left(), row.center().y() - radius, 2 * radius, 2 * radius);
    const QColor pale(255, 255, 255, number > current ? 165 : 255);
    painter.setFont(number == current ? boldFont() : QFont());
    painter.setPen(number == current ? QColor(gold) : pale);
    painter.setBrush(number == current ? QBrush(QColor(gold)) : number < current ? QBrush(Qt::white) : QBrush());
    painter.drawEllipse(circle);
    painter.setPen(QPen(number > current ? pale : QColor(deepIndigo), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto at = [&](qreal x, qreal y) { return circle.center() + QPointF(x, y) * radius; };
    if (number < current)
        painter.drawPolyline(QPolygonF{at(-0.42, 0.03), at(-0.1, 0.35), at(0.42, -0.3)});
    else
        painter.drawText(circle, Qt::AlignCenter, QString::number(number + 1));
    painter.setPen(pale);
    painter.drawText(row.adjusted(3 * radius, 0, 0, 0), Qt::AlignVCenter, title);
}

} // namespace

RouteBar::RouteBar(const QString& banner)
    : m_column(new QVBoxLayout(this))
    , m_steps(new QWidget)
{
    setFixedWidth(fontMetrics().horizontalAdvance('x') * 24);
    QLabel* name = headingLabel("CUDA Wizard");
    name->setForegroundRole(QPalette::HighlightedText);
    m_column->setContentsMargins(14, 18, 14, 14);
    m_column->addWidget(iconLabel("cuda-wizard", 4));
    m_column->addWidget(name);
    m_column->addSpacing(14);
    m_column->addWidget(m_steps, 1);
    auto* notice = new Notice;
    m_column->addWidget(notice);
    if (!banner.isEmpty())
        notice->show(Mark::Warning, banner.section(": ", 0, 0), banner.section(": ", 1));
}

void RouteBar::setRoute(const QList<PageId>& route, PageId current)
{
    m_titles = mapped(route, qOverload<PageId>(titleOf));
    m_current = route.indexOf(current);
    setAccessibleName(
        tr("Page %1 of %2: %3").arg(QString::number(m_current + 1), QString::number(route.size()), titleOf(current)));
    update();
}

void RouteBar::addAtFoot(QWidget* control)
{
    m_column->addWidget(control);
}

void RouteBar::paintEvent(QPaintEvent*)
{
    QLinearGradient ground(0, 0, 0, height());
    ground.setStops({{0, QColor(deepIndigo)}, {1, QColor(indigo)}});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(rect(), Panel::radius, Panel::radius);

    QRectF row = m_steps->geometry();
    row.setHeight(
        std::min(2.4 * fontMetrics().height(), row.height() / qreal(std::max<qsizetype>(1, m_titles.size()))));
    for (qsizetype number = 0; number < m_titles.size(); ++number)
        drawStep(painter, row.translated(0, qreal(number) * row.height()), m_titles[number], number, m_current);
}

} // namespace cw
