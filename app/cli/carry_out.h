#pragma once

#include "app/cli/console.h"
#include "app/cli/invocation.h"

namespace cw {

/// Shows the plan, asks, downloads and runs. Ctrl-C cancels and rolls back.
Result<> carryOut(Plan plan, const Invocation& invocation, Console& console);

/// For a plan that has no steps, and so changes nothing but the files that it downloads.
Result<> downloadOnly(const Plan& plan, const Invocation& invocation, const Console& console);

} // namespace cw
