#pragma once

#include <QString>

class QWidget;

namespace cw {

/// Tells a user who has walked away, through the desktop's notifications and the window's entry in the task bar.
void notify(QWidget& window, const QString& summary, const QString& body);

} // namespace cw
