#pragma once

#include "core/base/process.h"
#include "core/plan/plan.h"

namespace cw {

/// Calls one of the shell functions that only look, as the user, and waits. So a plan rests on the very tests that its
/// run, and the console's undo script, make again.
ProcessResult ask(const QStringList& words, const QStringList& input = {}, std::optional<Family> family = {},
                  const std::stop_token& stop = {});

/// The programs that `plan` would take something away from, as "PID, NAME". It waits.
QStringList programsDisplacedBy(const Plan& plan);

} // namespace cw
