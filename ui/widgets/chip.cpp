#include "ui/widgets/chip.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace cw {

Chip::Chip(const QString& text, const QColor& tint)
    : m_tint(tint)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setContentsMargins(9, 2, 9, 2);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Chip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(palette().color(cardRole), m_tint, 0.2F));
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.setPen(mixed(m_tint, palette().color(QPalette::WindowText), 0.5F));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace cw
