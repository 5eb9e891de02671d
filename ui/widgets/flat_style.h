#pragma once

#include <QProxyStyle>

namespace cw {

/// Fusion with flat, roomy buttons and slim progress bars. A button in bold is filled with the accent.
class FlatStyle : public QProxyStyle
{
    Q_OBJECT

public:
    /// Makes it the application's style, unless it is already.
    static void install();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;

private:
    FlatStyle();
};

} // namespace cw
