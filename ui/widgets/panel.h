#pragma once

#include <QWidget>

namespace cw {

/// A rounded box behind other widgets.
class Panel : public QWidget
{
    Q_OBJECT

public:
    static constexpr int radius = 9;
    static constexpr QMargins padding{14, 10, 14, 10};

    /// With none it is a little lighter than the window.
    void setTint(const QColor& tint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_tint;
};

} // namespace cw
