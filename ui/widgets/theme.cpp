#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QFontDatabase>

namespace cw {

QFont boldFont(qreal scale)
{
    QFont font;
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

QFont fixedFont()
{
    return QFontDatabase::systemFont(QFontDatabase::FixedFont);
}

void addFallbackFont()
{
    if (QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty())
        QFontDatabase::addApplicationFont(":/fonts/chinese.otf");
}

QColor mixed(const QColor& from, const QColor& to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

void deriveColours(QWidget& top)
{
    const QPalette system;
    const bool isDark = system.color(QPalette::Window).lightness() < 128;
    const QColor accent(isDark ? 0x6468e6 : 0x4b50c8);
    const QColor text = system.color(QPalette::WindowText);
    const QColor window = isDark ? system.color(QPalette::Window) : mixed(system.color(QPalette::Base), accent, 0.05F);
    const QColor card = isDark ? mixed(window, text, 0.06F) : system.color(QPalette::Base);

    QPalette derived;
    derived.setColor(QPalette::Window, window);
    derived.setColor(QPalette::Highlight, accent);
    derived.setColor(QPalette::HighlightedText, Qt::white);
    derived.setColor(QPalette::Link, mixed(accent, text, isDark ? 0.45F : 0));
    derived.setColor(cardRole, card);
    derived.setColor(lineRole, mixed(window, text, 0.14F));
    derived.setColor(quietRole, mixed(text, window, 0.35F));
    derived.setColor(codeRole, mixed(system.color(QPalette::Base), accent, 0.07F));
    derived.setColor(alarmRole, mixed(text, Qt::red, isDark ? 0.5F : 0.7F));
    top.setPalette(derived);
}

void setPrimary(QAbstractButton& button, bool isPrimary)
{
    button.setFont(isPrimary ? boldFont() : QFont());
}

} // namespace cw
