#pragma once

#include "core/actions/install.h"
#include "core/plan/remedy.h"

// From a Remedy, or from a message that names one, to what the window shows next.
namespace cw {

/// A wish to find versions for, or a plan to approve. A plan with no steps may still ask for a restart.
struct NextStep {
    std::optional<Wish> wish;
    Plan plan;
};

/// `wish` is the one in hand. A command of its own keeps only where that takes its files from. Blocks.
Result<NextStep> nextStepFor(const Sources& sources, const Remedy& remedy, const Wish& wish,
                             const std::stop_token& stop = {});

// A message names an option or a command of the wizard's in brackets: "Leave the driver as it is (--no-driver)."
// The window drops the brackets, and has a button for what was in them.

QString withoutHints(QString text);
QList<Remedy> remediesIn(const QString& text);

} // namespace cw
