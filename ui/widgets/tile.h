#pragma once

#include <QAbstractButton>

namespace cw {

/// A large button with an icon, a title and a line of explanation. A checked one is outlined.
class Tile : public QAbstractButton
{
    Q_OBJECT

public:
    Tile(const QString& icon, const QString& title, const QString& explanation);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void nextCheckState() override {}
};

} // namespace cw
