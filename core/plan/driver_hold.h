#pragma once

#include "core/plan/plan.h"
#include "core/state/driver_hold.h"

namespace cw {

/// Adds the operation that keeps automatic updates off the driver, or says why that cannot be done.
Result<> holdDriver(Plan& plan, const DriverHold& hold);
void releaseDriver(Plan& plan, const DriverHold& hold);

} // namespace cw
