#include "ui/wizard_state.h"

#include "core/base/tr.h"

namespace cw {

QString titleOf(PageId page)
{
    const std::array titles{Tr::tr("Welcome"),  Tr::tr("Hardware"), Tr::tr("Versions"), Tr::tr("Download"),
                            Tr::tr("Commands"), Tr::tr("Restart"),  Tr::tr("Verify"),   Tr::tr("Manage")};
    return titles.at(size_t(page));
}

QList<PageId> WizardState::route() const
{
    using enum PageId;
    const bool restarts = plan && plan->needsRestart;
    const QList<PageId> restart(restarts ? 1 : 0, Restart);
    const QList<PageId> commands(!plan || !plan->isEmpty() ? 1 : 0, Commands);
    const PageId last = restarts ? Restart : Verify;
    switch (goal) {
    case Goal::Manage:
        return QList{Welcome, Manage, Commands} + restart;
    case Goal::Upgrade:
        return {Welcome, Manage, Commands, last};
    case Goal::Check:
        return sources.checkLive() ? QList{Welcome, Hardware, Verify} : QList{Welcome, Hardware};
    case Goal::Verify:
        return {Welcome, Verify};
    case Goal::OnePlan:
        return commands + (plan && !plan->isEmpty() && plan->resumable() ? QList{last} : restart);
    case Goal::Install:
    case Goal::Fix:
    case Goal::Change:
        break;
    }
    QList<PageId> pages{Welcome};
    if (goal != Goal::Fix)
        pages << (goal == Goal::Change ? Manage : Hardware);
    pages << Versions;
    if (!plan || !plan->downloads.isEmpty())
        pages << Download;
    return pages << commands << last;
}

} // namespace cw
