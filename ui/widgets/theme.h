#pragma once

#include <QFont>
#include <QPalette>

class QAbstractButton;

// Fonts and colours. The colours are mixed from the palette's own, which suits dark themes as well as light ones.
namespace cw {

QFont boldFont(qreal scale = 1);
QFont fixedFont();
/// Adds the bundled font, where the system has none for Chinese.
void addFallbackFont();

/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, float share);

/// Of text that may be passed over.
constexpr QPalette::ColorRole quietRole = QPalette::PlaceholderText;
/// Behind commands.
constexpr QPalette::ColorRole codeRole = QPalette::AlternateBase;
constexpr QPalette::ColorRole alarmRole = QPalette::BrightText;
/// Of outlines.
constexpr QPalette::ColorRole lineRole = QPalette::Midlight;
/// Behind the content of a card.
constexpr QPalette::ColorRole cardRole = QPalette::Light;
/// Gives those roles their colours in `top`, with the wizard's own accent as the highlight.
void deriveColours(QWidget& top);

/// Makes it stand out, by colour and by weight, as the thing to do next.
void setPrimary(QAbstractButton& button, bool isPrimary);

} // namespace cw
