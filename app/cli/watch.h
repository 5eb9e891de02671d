#pragma once

#include "app/cli/console.h"
#include "app/cli/invocation.h"

namespace cw {

Result<> runWatch(const SystemState& state, const Invocation& invocation, Console& console);

} // namespace cw
