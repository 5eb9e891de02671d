#include "ui/widgets/flat_style.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>
#include <qdrawutil.h>

namespace cw {
namespace {

bool isFilled(const QStyleOption& option, const QWidget* widget)
{
    return qobject_cast<const QPushButton*>(widget) && widget->font().bold() && option.state & QStyle::State_Enabled;
}

void drawButton(const QStyleOption& option, QPainter& painter, const QWidget* widget)
{
    const QPalette& palette = option.palette;
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    const QColor text = palette.color(QPalette::Active, QPalette::WindowText);
    const bool isEnabled = option.state & QStyle::State_Enabled;
    const float pressure = option.state & QStyle::State_Sunken                   ? 0.16F
                           : isEnabled && option.state & QStyle::State_MouseOver ? 0.08F
                                                                                 : 0;
    const QColor face = isFilled(option, widget)
                            ? mixed(accent, Qt::black, pressure)
                            : mixed(palette.color(isEnabled ? cardRole : QPalette::Window), accent, pressure);
    const bool showsFocus = option.state & QStyle::State_HasFocus && option.state & QStyle::State_KeyboardFocusChange;
    const qreal line = showsFocus ? 2 : 1;
    painter.setPen(QPen(showsFocus                 ? (isFilled(option, widget) ? text : accent)
                        : isFilled(option, widget) ? face
                                                   : mixed(face, text, isEnabled ? 0.25F : 0.1F),
                        line));
    painter.setBrush(face);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(line / 2, line / 2, -line / 2, -line / 2), 6, 6);
}

void drawBar(const QStyleOptionProgressBar& option, QPainter& painter)
{
    const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    QRectF bar = option.rect;
    const qreal radius = bar.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(option.palette.color(QPalette::Window), accent, 0.2F));
    painter.drawRoundedRect(bar, radius, radius);
    bar.setWidth(bar.width() * std::max(0, option.progress) / option.maximum);
    painter.setBrush(accent);
    painter.drawRoundedRect(bar, radius, radius);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("Fusion")
{
}

void FlatStyle::install()
{
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    if (element == PE_FrameFocusRect && qobject_cast<const QPushButton*>(widget))
        return;
    if (element == PE_IndicatorCheckBox) {
        // Fusion's outline vanishes on a dark page.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return qDrawPlainRect(painter, option->rect, option->palette.color(QPalette::Disabled, QPalette::Text));
    }
    if (element != PE_PanelButtonCommand)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    drawButton(*option, *painter, widget);
    painter->restore();
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    // Fusion animates a bar that has no end.
    if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        element == CE_ProgressBar && bar && bar->maximum > 0) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        drawBar(*bar, *painter);
        painter->restore();
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
               element == CE_PushButtonLabel && button && isFilled(*button, widget)) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setColor(QPalette::ButtonText, Qt::white);
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    return type == CT_PushButton                        ? usual + QSize(16, 6)
           : type == CT_ComboBox || type == CT_LineEdit ? usual + QSize(0, 4)
                                                        : usual;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const
{
    // A list then drops down from its first entries, and is no taller than a few of them.
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace cw
