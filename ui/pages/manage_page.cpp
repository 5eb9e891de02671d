#include "ui/pages/manage_page.h"

#include "core/actions/environments.h"
#include "core/actions/install.h"
#include "core/actions/shells.h"
#include "core/actions/uninstall.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "ui/widgets/cache_row.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/item_card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/watch_card.h"

#include <QPushButton>

namespace cw {
namespace {

QString iconOf(const InstalledItem& item)
{
    return item.product == Product::Driver       ? "driver"
           : item.product == Product::Cuda       ? "toolkit"
           : item.product == Product::AddOn      ? "library"
           : item.product == Product::Containers ? "containers"
           : item.framework == projectPurpose    ? "project"
                                                 : iconOfFramework(item.framework);
}

/// Environments first and the driver last, as in the picture on the Versions page. A toolkit has its libraries below
/// it.
auto orderOf(const InstalledItem& item)
{
    return std::tuple(item.product == Product::Driver, item.product != Product::Environment, item.place,
                      item.product == Product::AddOn);
}

} // namespace

ManagePage::ManagePage(WizardState& state)
    : Page(PageId::Manage, state)
    , m_items(new CardList)
    , m_watch(new WatchCard)
    , m_history(new CardList(4))
{
    setTitle(tr("What is installed"));
    auto* cache = new CacheRow;
    body->addWidget(m_items);
    body->addWidget(m_watch);
    body->addWidget(m_history);
    body->addStretch(1);
    body->addWidget(cache);
    cache->setVisible(bool(state.sources.checkLive()));
    connect(cache, &CacheRow::failed, this, [this, cache](const Error& error) {
        showFailure(error, [this, cache] {
            notice->hide();
            cache->clear();
        });
    });

    connect(m_watch, &WatchCard::remedyChosen, this, &ManagePage::follow);
    sideAction.setText(tr("Remove &everything"));
    sideAction.setVisible(true);
    connect(&sideAction, &QAction::triggered, this, [this] {
        const QString& prefix = this->state.chosenPrefix;
        propose([removal = Removal{.prefix = prefix, .driver = prefix.isEmpty(), .everything = true}](
                    const SystemState& system) { return proposeUninstall(system, removal); });
    });
}

void ManagePage::initializePage()
{
    state.goal = Goal::Manage;
    state.wish = state.givenWish;
    state.plan.reset();
    m_items->clear();
    m_watch->hide();
    m_history->clear();
    notice->showWaiting(tr("Looking at the installed files…"));
    using Found = std::tuple<SystemState, QList<InstalledItem>, QList<StartUpLine>>;
    job.start(
        [sources = state.sources, wish = state.wish](const std::stop_token& stop) -> Result<Found> {
            const Result<SystemState> system = readSystemState(sources, wish.prefix);
            const Result<QList<InstalledItem>> items = system ? listInstalled(*system, wish, stop) : system.error();
            return items ? Result(Found{*system, *items, readStartUpLines(system->view)}) : items.error();
        },
        [this](const Result<Found>& found) {
            notice->hide();
            if (found) {
                state.system = std::get<SystemState>(*found);
                showItems(std::get<1>(*found), std::get<2>(*found));
                m_watch->setSystem(state.system);
                showHistory();
            }
            if (const QList<Error> problems = found ? state.system.problems() : QList<Error>{found.error()};
                !problems.isEmpty())
                showFailure(problems.first(), [this] { initializePage(); });
        });
}

void ManagePage::showItems(const QList<InstalledItem>& items, const QList<StartUpLine>& lines)
{
    QList<InstalledItem> sorted = filtered(items, [](const InstalledItem& item) {
        return item.product != Product::Watch && item.product != Product::DriverHold;
    });
    std::ranges::stable_sort(sorted, {}, orderOf);
    for (const InstalledItem& item : std::as_const(sorted))
        m_items->add(makeCard(item));
    for (const StartUpLine& line : lines) {
        auto* card =
            new ItemCard("terminal", tr("A line in %1").arg(line.file), tr("New terminals use %1").arg(line.subject()));
        card->addButton(tr("Remove"), [this, line] {
            propose([line](const SystemState& system) {
                return proposeStartUpRemoval(system, {readStartUpLine(system.view, line.kind, line.shell)});
            });
        });
        m_items->add(card);
    }
    if (items.isEmpty() && lines.isEmpty())
        notice->show(Mark::Note, tr("Nothing is installed."));
}

ItemCard* ManagePage::makeCard(const InstalledItem& item)
{
    auto* card = new ItemCard(iconOf(item), item.title(), item.place);
    if (item.isDefault)
        card->addChip(tr("default"), colourOf(Mark::Running));
    card->addChip(item.originText(), colourOf(Mark::Skipped));
    if (item.size > 0)
        card->addChip(sizeText(item.size), colourOf(Mark::Skipped));
    if (!item.isPresent || !item.damagedFiles.isEmpty())
        card->addChip(item.isPresent ? tr("damaged") : tr("files are missing"), colourOf(Mark::Failed));
    if (item.isRolling)
        card->addRemark(tr("The next system upgrade may move it on to another CUDA. Pin it to prevent that."));
    if (const QString why = item.whyItStays(); !why.isEmpty())
        card->addRemark(why);
    addActions(*card, item);
    return card;
}

void ManagePage::addActions(ItemCard& card, const InstalledItem& item)
{
    const std::optional<Wish> change = upgradeOf(item, state.system, state.givenWish);
    if (!item.damagedFiles.isEmpty()) {
        card.addButton(tr("Repair"), [this, item] {
            propose([item, wish = state.givenWish](const SystemState& system) {
                return proposeReinstall(system, item.place, wish);
            });
        });
    } else if (change && item.upgrade) {
        card.addButton(tr("Upgrade to %1").arg(item.upgrade.text()), [this, wish = *change] { upgrade(wish); });
    }
    if (item.product == Product::Environment && item.isPresent && state.sources.checkLive())
        card.addButton(tr("Open a terminal"), [this, home = item.place] { openTerminalIn(home); });
    if (item.whyItStays().isEmpty())
        card.addButton(tr("Uninstall"), [this, item] { uninstall(item, false); });
    if (item.product == Product::Cuda && item.isPresent && !item.isDefault) {
        card.addToMenu(tr("Make it the default"), [this, item] {
            propose([item](const SystemState& system) { return proposeUse(system, {item.version, item.place}); });
        });
    }
    if (change && item.product != Product::Containers)
        card.addToMenu(tr("Change the version"), [this, wish = *change] { goOn(Goal::Change, wish, {}); });
    if (item.isRolling)
        card.addToMenu(tr("Pin the version"), [this, item] { upgrade(pinningOf(item)); });
}

void ManagePage::openTerminalIn(const QString& home)
{
    const QList<Environment> all = environmentsOn(state.system);
    const Environment* environment = findIn(all, [&](const Environment& any) { return any.home == home; });
    const Result<> opened = environment ? openTerminal(howToUse(state.system, *environment, loginShellOf(state.system)))
                                        : Error{tr("%1 is no longer a working environment.").arg(home)};
    if (!opened)
        notice->showError(opened.error());
}

void ManagePage::showHistory()
{
    const QList<Change> history = state.system.history();
    const Change* undoable = state.system.nextToUndo().lastUndoable();
    const bool isWaiting = state.system.systemRecords.activity == Records::Activity::AwaitingRestart;
    const auto addRow = [this](const QString& title, const QString& time, bool hasUndo) {
        auto* card = new Panel;
        auto* row = new QHBoxLayout(card);
        row->setContentsMargins(Panel::padding.left(), 6, Panel::padding.right(), 6);
        QLabel* when = quietLabel(time);
        when->setWordWrap(false);
        row->addWidget(plainLabel(title), 1);
        row->addWidget(when);
        if (hasUndo) {
            auto* undo = new QPushButton(tr("&Undo"));
            undo->setAccessibleDescription(title);
            connect(undo, &QPushButton::clicked, this,
                    [this] { propose([](const SystemState& system) { return proposeUndo(system); }); });
            row->addWidget(undo);
        }
        m_history->add(card);
    };
    if (!history.isEmpty() || isWaiting)
        m_history->add(headingLabel(tr("History")));
    if (isWaiting)
        addRow(state.system.undoableChange(), {}, true);
    for (const Change& change : history)
        addRow(change.title, change.time.toLocalTime().toString("yyyy-MM-dd HH:mm"),
               !isWaiting && undoable && change.file == undoable->file);
}

void ManagePage::uninstall(const InstalledItem& item, bool force)
{
    propose([item, force](const SystemState& system) { return proposeUninstall(system, item, force); },
            [this, item] { uninstall(item, true); });
}

void ManagePage::propose(const Proposer& proposer, const std::function<void()>& force)
{
    notice->showWaiting(tr("Looking at the installed files…"));
    job.start(
        [proposer, sources = state.sources, prefix = state.givenWish.prefix](const std::stop_token&) {
            const Result<SystemState> system = readSystemState(sources, prefix);
            return system ? proposer(*system) : system.error();
        },
        [this, proposer, force](const Result<Plan>& plan) {
            if (plan)
                return plan->isEmpty() ? notice->show(Mark::Note, plan->title)
                                       : goOn(Goal::Manage, state.givenWish, *plan);
            showFailure(plan.error(), [=, this] { propose(proposer, force); });
            for (const Remedy& remedy : remediesIn(errorText(plan.error()))) {
                if (force && remedy.words.first() == "--force")
                    notice->offer(remedy.title, force);
            }
        });
}

void ManagePage::upgrade(const Wish& wish)
{
    notice->showWaiting(tr("Looking up the releases on offer…"));
    scrollTo(notice);
    job.start(
        [sources = state.sources, wish](const std::stop_token& stop) {
            const Result<SystemState> system = readSystemState(sources, wish.prefix);
            return system ? proposeInstall(*system, wish, stop) : InstallProposal{.plan = system.error()};
        },
        [this, wish](const InstallProposal& proposal) {
            // The Versions page explains what is in the way, and offers a way on.
            if (!proposal.plan || proposal.plan->obstacle || proposal.plan->isEmpty())
                return goOn(Goal::Change, wish, {});
            Plan plan = *proposal.plan;
            plan.warnings = proposal.recommendation.warnings + plan.warnings;
            state.home = proposal.recommendation.stack.value_or(Stack()).home;
            state.environment = plan.environment;
            goOn(Goal::Upgrade, wish, plan);
        });
}

void ManagePage::goOn(Goal goal, const Wish& wish, const std::optional<Plan>& plan)
{
    job.abandon();
    notice->hide();
    state.goal = goal;
    state.wish = wish;
    state.picksVersions = true;
    state.plan = plan;
    wizard()->next();
}

} // namespace cw
