#pragma once

#include "ui/wizard_state.h"

#include <QWidget>

class QVBoxLayout;

namespace cw {

/// Beside the pages: which are done, which is shown, and which are to come.
class RouteBar : public QWidget
{
    Q_OBJECT

public:
    explicit RouteBar(const QString& banner);

    void setRoute(const QList<PageId>& route, PageId current);
    void addAtFoot(QWidget* control);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
    QWidget* m_steps; ///< Only keeps the room in which they are drawn.
    QStringList m_titles;
    qsizetype m_current = 0;
};

} // namespace cw
