#pragma once

#include "core/actions/carry_out.h"
#include "core/actions/install.h"
#include "core/actions/look.h"

#include <memory>

namespace cw {

enum class Goal {
    Install,
    Fix,     ///< An install that a finding or a refusal has led to.
    Manage,  ///< A plan from the Manage page that installs nothing.
    Upgrade, ///< One from there that does.
    Change,  ///< The same, by way of the Versions page.
    Check,
    Verify,
    OnePlan, ///< In a window of its own.
};
enum class PageId { Welcome, Hardware, Versions, Download, Commands, Restart, Verify, Manage };

QString titleOf(PageId page);

/// What the pages hand on to each other. Each member is set by one page, and read by those after it.
struct WizardState {
    Sources sources;
    Wish givenWish; ///< From the command line. Each choice on the first page starts from it.
    Wish wish;
    QStringList files;    ///< From the command line, and not looked into yet.
    QString chosenPrefix; ///< From there too. It narrows "remove everything".

    SystemState system;
    Goal goal = Goal::Install;
    bool picksVersions = false;

    std::optional<Plan> plan;
    QString home;        ///< Of the toolkit to verify; empty for the default one.
    QString environment; ///< Likewise.
    std::unique_ptr<Fetcher> fetcher;
    bool owesNotification = false; ///< A run has ended, and its user may have walked away.

    /// The pages from the first to the last, as far as is known by now.
    QList<PageId> route() const;
};

} // namespace cw
