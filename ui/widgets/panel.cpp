#include "ui/widgets/panel.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace cw {

void Panel::setTint(const QColor& tint)
{
    m_tint = tint;
    update();
}

void Panel::paintEvent(QPaintEvent*)
{
    const QColor card = palette().color(cardRole);
    const bool isTinted = m_tint.isValid();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isTinted ? mixed(card, m_tint, 0.5F) : palette().color(lineRole));
    painter.setBrush(isTinted ? mixed(card, m_tint, 0.09F) : card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

} // namespace cw
