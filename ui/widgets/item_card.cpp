#include "ui/widgets/item_card.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace cw {

ItemCard::ItemCard(const QString& icon, const QString& title, const QString& place)
    : m_texts(new QVBoxLayout)
    , m_chips(new QHBoxLayout)
    , m_row(new QHBoxLayout)
{
    setAccessibleName(title);
    setAccessibleDescription(place);
    auto* name = new QVBoxLayout;
    name->setSpacing(0);
    name->addWidget(boldLabel(title));
    name->addWidget(quietLabel(place));
    m_row->addLayout(name, 1);
    m_chips->setSpacing(4);
    m_chips->setAlignment(Qt::AlignLeft);
    m_texts->setSpacing(4);
    m_texts->addLayout(m_row);
    m_texts->addLayout(m_chips);

    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(padding);
    whole->setSpacing(12);
    whole->addWidget(iconLabel(icon, 2.8), 0, Qt::AlignTop);
    whole->addLayout(m_texts, 1);
    m_row->setSpacing(6);
}

void ItemCard::addChip(const QString& text, const QColor& tint)
{
    m_chips->addWidget(new Chip(text, tint));
}

void ItemCard::addRemark(const QString& text)
{
    m_texts->addWidget(quietLabel(text));
}

QPushButton* ItemCard::addButton(const QString& text, const Action& action)
{
    auto* button = new QPushButton(text);
    button->setAccessibleName(text + ": " + accessibleName());
    button->setAutoDefault(false);
    if (action)
        connect(button, &QPushButton::clicked, this, action);
    m_row->addWidget(button, 0, Qt::AlignTop);
    return button;
}

void ItemCard::addToMenu(const QString& text, const Action& action)
{
    if (!m_menu) {
        QPushButton* more = addButton(tr("More"), {});
        more->setMenu(m_menu = new QMenu(more));
    }
    m_menu->addAction(text, this, action);
}

} // namespace cw
