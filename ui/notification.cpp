#include "ui/notification.h"

#include "core/base/tr.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QTimer>
#include <QWidget>

namespace cw {
namespace {

const QString notifications = "org.freedesktop.Notifications";
const QString notificationsPath = "/org/freedesktop/Notifications";

QDBusMessage callOf(const QString& method, const QVariantList& arguments = {})
{
    QDBusMessage call = QDBusMessage::createMethodCall(notifications, notificationsPath, notifications, method);
    call.setArguments(arguments);
    return call;
}

/// Null after a failure.
QVariant answerTo(const QDBusMessage& call)
{
    const QDBusMessage answer = QDBusConnection::sessionBus().call(call, QDBus::Block, 10'000);
    return answer.type() == QDBusMessage::ReplyMessage ? answer.arguments().value(0) : QVariant();
}

} // namespace

void notify(QWidget& window, const QString& summary, const QString& body)
{
    QApplication::alert(&window);
    const QString id = QGuiApplication::desktopFileName();
    // A notification's body is markup.
    QDBusConnection::sessionBus().send(callOf("Notify", {"CUDA Wizard", 0U, id, summary, body.toHtmlEscaped(),
                                                         QStringList(), QVariantMap{{"desktop-entry", id}}, -1}));
}

LastingNotification::LastingNotification(const QString& summary, const QString& body, uint replaced)
    : m_isClickable(answerTo(callOf("GetCapabilities")).toStringList().contains("actions"))
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, notificationsPath, notifications, "ActionInvoked", this, SLOT(actionInvoked(uint)));
    bus.connect({}, notificationsPath, notifications, "NotificationClosed", this, SLOT(closed(uint)));
    // It names no desktop entry, as GNOME would then take it away when this program ends. Urgent ones stay on the
    // screen.
    const QStringList actions = m_isClickable ? QStringList{"default", Tr::tr("Open CUDA Wizard")} : QStringList();
    const QVariantMap hints{{"urgency", QVariant::fromValue(uchar(2))}};
    m_id = answerTo(callOf("Notify", {"CUDA Wizard", replaced, "dialog-warning", summary, body.toHtmlEscaped(), actions,
                                      hints, 0}))
               .toUInt();
}

bool LastingNotification::waitForClick(std::chrono::milliseconds limit)
{
    QTimer::singleShot(limit, this, &QEventLoop::quit);
    return m_isClickable && exec() == 1;
}

void LastingNotification::actionInvoked(uint id)
{
    if (id == m_id) {
        m_id = 0;
        exit(1);
    }
}

void LastingNotification::closed(uint id)
{
    if (id == m_id)
        quit();
}

void withdrawNotification(uint id)
{
    answerTo(callOf("CloseNotification", {id}));
}

} // namespace cw
