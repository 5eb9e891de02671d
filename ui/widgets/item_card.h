#pragma once

#include "ui/widgets/panel.h"

#include <functional>

class QBoxLayout;
class QMenu;
class QPushButton;

namespace cw {

/// A row of the Manage page: one thing, what is known of it, and its own buttons.
class ItemCard : public Panel
{
    Q_OBJECT

public:
    using Action = std::function<void()>;

    ItemCard(const QString& icon, const QString& title, const QString& place);

    void addChip(const QString& text, const QColor& tint);
    void addRemark(const QString& text);
    QPushButton* addButton(const QString& text, const Action& action);
    /// To the menu of a last button. Call it after addButton().
    void addToMenu(const QString& text, const Action& action);

private:
    QBoxLayout* m_texts;
    QBoxLayout* m_chips;
    QBoxLayout* m_row;
    QMenu* m_menu = nullptr;
};

} // namespace cw
