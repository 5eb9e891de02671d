#include "ui/widgets/card_list.h"

#include <QVBoxLayout>

namespace cw {

CardList::CardList(int spacing)
    : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(spacing);
    hide();
}

void CardList::clear()
{
    // A button among them may be the sender of the signal that led here.
    for (QWidget* card : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        card->hide();
        card->deleteLater();
    }
    hide();
}

void CardList::add(QWidget* card)
{
    m_column->addWidget(card);
    show();
}

} // namespace cw
