#pragma once

#include <QEventLoop>

#include <chrono>

class QWidget;

namespace cw {

/// Through the desktop's notification service, if there is one. It does not block.
void notify(QWidget& window, const QString& summary, const QString& body);

/// One that outlasts this program, which needs no window for it. Its calls block.
class LastingNotification : public QEventLoop
{
    Q_OBJECT

public:
    /// It takes the place of the one with the id `replaced`, unless that is 0.
    LastingNotification(const QString& summary, const QString& body, uint replaced);

    /// 0 if no desktop has taken it.
    uint id() const { return m_id; }
    bool isClickable() const { return m_isClickable; }
    /// False if it is closed instead, or the time runs out.
    bool waitForClick(std::chrono::milliseconds limit);

private slots:
    void actionInvoked(uint id);
    void closed(uint id);

private:
    bool m_isClickable;
    uint m_id = 0;
};

void withdrawNotification(uint id);

} // namespace cw
