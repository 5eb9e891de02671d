#pragma once

#include <QWidget>

class QVBoxLayout;

namespace cw {

/// A column of cards that is filled anew from time to time. With none it takes no room.
class CardList : public QWidget
{
    Q_OBJECT

public:
    explicit CardList(int spacing = 8);

    void clear();
    void add(QWidget* card);

private:
    QVBoxLayout* m_column;
};

} // namespace cw
