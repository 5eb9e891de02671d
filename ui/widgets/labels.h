#pragma once

#include "core/actions/install.h"
#include "ui/widgets/theme.h"

#include <QIcon>
#include <QLabel>

// Labels that never take their text for markup, as it may hold a user's paths or a program's output.
namespace cw {

/// It wraps, and can be selected.
QLabel* plainLabel(const QString& text = {});
QLabel* boldLabel(const QString& text = {});
QLabel* quietLabel(const QString& text = {});
/// Over a part of a page.
QLabel* headingLabel(const QString& text);
/// For lines to type.
QLabel* codeLabel();
/// One of the icons in resources/icons, as high as so many lines of text.
QLabel* iconLabel(const QString& name, qreal lines);
QString iconOfFramework(const QString& name);
QIcon iconNamed(const QString& name);
/// The one exception: it shows links, which showLicences() makes.
QLabel* licenceLabel();
void showLicences(QLabel& label, const QList<Licence>& licences);
QString plainToolTip(const QString& text);

} // namespace cw
