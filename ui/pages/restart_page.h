#pragma once

#include "ui/pages/page.h"

namespace cw {

class CardList;
struct RestartAdvice;

/// Says what the next boot will look like and how to undo the change, and restarts only when told to.
class RestartPage : public Page
{
    Q_OBJECT

public:
    explicit RestartPage(WizardState& state);

    void initializePage() override;

private:
    void showAdvice(const RestartAdvice& advice);
    void addCard(const QString& icon, const QString& heading, const QString& text, QWidget* toWriteDown = nullptr);
    void restart();

    CardList* m_cards;
};

} // namespace cw
