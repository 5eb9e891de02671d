#pragma once

#include "app/cli/console.h"
#include "app/cli/invocation.h"

namespace cw {

/// The doctor for several saved machines: one table, and then what is wrong with each.
Result<> runDoctorOnLab(const Invocation& invocation, Console& console);

} // namespace cw
