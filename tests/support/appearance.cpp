#include "tests/support/appearance.h"

#include "core/base/lists.h"

#include <QAccessible>
#include <QComboBox>
#include <QGlyphRun>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextLayout>

namespace cw::test {
namespace {

QString textIn(const QWidget& widget)
{
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return box->currentText();
    return widget.property("text").toString();
}

bool isClipped(const QWidget& widget)
{
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget))
        return area->horizontalScrollBar()->maximum() > 0;
    if (textIn(widget).isEmpty())
        return false;
    return widget.width() < widget.minimumSizeHint().width()
           || (widget.hasHeightForWidth() && widget.height() < widget.heightForWidth(widget.width()));
}

bool lacksGlyphs(const QWidget& widget)
{
    QTextLayout layout(textIn(widget).simplified(), widget.font());
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::any_of(layout.glyphRuns(), [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

bool lacksName(QWidget& widget)
{
    if (!(widget.focusPolicy() & Qt::TabFocus) || widget.focusProxy())
        return false;
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

QKeySequence altKeyOf(const QWidget& widget)
{
    const auto* label = qobject_cast<const QLabel*>(&widget);
    const bool hasOne = label ? label->buddy() != nullptr : widget.inherits("QAbstractButton");
    return hasOne ? QKeySequence::mnemonic(textIn(widget)) : QKeySequence();
}

} // namespace

QPalette darkPalette()
{
    QPalette palette(QColor(0x35383c), QColor(0x2a2d31));
    palette.setColor(QPalette::Base, QColor(0x1c1e21));
    palette.setColor(QPalette::Highlight, QColor(0x3d8fd9));
    palette.setColor(QPalette::Link, QColor(0x7ab8f5));
    palette.setColor(QPalette::Disabled, QPalette::ButtonText, QColor(0x808488));
    return palette;
}

QStringList flawsOf(QWidget& window)
{
    QStringList flaws;
    QMap<QKeySequence, QString> altKeys;
    int primaries = 0;
    for (QWidget* widget : filtered(window.findChildren<QWidget*>(), &QWidget::isVisible)) {
        const QString name = QString("%1 \"%2\"").arg(widget->metaObject()->className(), textIn(*widget).left(70));
        if (isClipped(*widget))
            flaws << "clipped: " + name;
        if (lacksGlyphs(*widget))
            flaws << "no glyph: " + name;
        if (lacksName(*widget))
            flaws << "no accessible name: " + name;
        if (const QKeySequence key = altKeyOf(*widget); !key.isEmpty()) {
            if (altKeys.contains(key))
                flaws << "one Alt key: " + name + " and " + altKeys[key];
            altKeys[key] = name;
        }
        primaries += qobject_cast<QPushButton*>(widget) && widget->font().bold() ? 1 : 0;
    }
    if (primaries > 1)
        flaws << QString("%1 primary buttons").arg(primaries);
    return flaws;
}

} // namespace cw::test
