#include "ui/widgets/tile.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/panel.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace cw {

Tile::Tile(const QString& icon, const QString& title, const QString& explanation)
{
    setText(QString(title).remove('&'));
    setAccessibleDescription(explanation);
    setAttribute(Qt::WA_Hover);
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setMaximumHeight(fontMetrics().height() * 8);
    QLabel* heading = boldLabel(title);
    heading->setBuddy(this);
    QLabel* line = quietLabel(explanation);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(11, 9, 8, 9);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(1);
    grid->addWidget(iconLabel(icon, 2.8), 0, 0, 2, 1, Qt::AlignVCenter);
    grid->addWidget(heading, 0, 1, Qt::AlignBottom);
    grid->addWidget(line, 1, 1, Qt::AlignTop);
    grid->setColumnStretch(1, 1);
    for (QLabel* label : findChildren<QLabel*>())
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Tile::paintEvent(QPaintEvent*)
{
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const bool isHovered = isEnabled() && underMouse();
    const bool isMarked = isChecked() || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal line = isMarked ? 2 : 1;
    painter.setPen(QPen(isMarked || isHovered ? accent : palette().color(lineRole), line));
    painter.setBrush(mixed(palette().color(cardRole), accent, isDown() ? 0.16F : isHovered ? 0.06F : 0));
    painter.drawRoundedRect(QRectF(rect()).adjusted(line / 2, line / 2, -line / 2, -line / 2), Panel::radius,
                            Panel::radius);
}

void Tile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace cw
