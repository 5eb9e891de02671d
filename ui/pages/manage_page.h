#pragma once

#include "core/actions/shells.h"
#include "core/actions/upgrade.h"
#include "ui/pages/page.h"

namespace cw {

class CardList;
class ItemCard;
class WatchCard;

/// A card for each thing that is installed, and the history. Each button leads straight to the commands, but for those
/// that leave the version to the user.
class ManagePage : public Page
{
    Q_OBJECT

public:
    explicit ManagePage(WizardState& state);

    void initializePage() override;
    bool isComplete() const override { return false; }
    bool hasNextButton() const override { return false; }

private:
    using Proposer = std::function<Result<Plan>(const SystemState&)>;

    void showItems(const QList<InstalledItem>& items, const QList<StartUpLine>& lines);
    ItemCard* makeCard(const InstalledItem& item);
    void addActions(ItemCard& card, const InstalledItem& item);
    void openTerminalIn(const QString& home);
    void showHistory();
    void uninstall(const InstalledItem& item, bool force);
    void propose(const Proposer& proposer, const std::function<void()>& force = {});
    void upgrade(const Wish& wish);
    void goOn(Goal goal, const Wish& wish, const std::optional<Plan>& plan);

    CardList* m_items;
    WatchCard* m_watch;
    CardList* m_history;
};

} // namespace cw
