#include "ui/notification.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>

namespace cw {

void notify(QWidget& window, const QString& summary, const QString& body)
{
    QApplication::alert(&window);
    const QString service = "org.freedesktop.Notifications";
    const QString id = QGuiApplication::desktopFileName();
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // A notification's body is markup.
    call.setArguments(
        {"CUDA Wizard", 0U, id, summary, body.toHtmlEscaped(), QStringList(), QVariantMap{{"desktop-entry", id}}, -1});
    QDBusConnection::sessionBus().send(call);
}

} // namespace cw
