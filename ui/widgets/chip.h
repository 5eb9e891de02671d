#pragma once

#include <QLabel>

namespace cw {

/// A word or two on a tinted, rounded ground.
class Chip : public QLabel
{
    Q_OBJECT

public:
    Chip(const QString& text, const QColor& tint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_tint;
};

} // namespace cw
