#pragma once

#include "core/catalog/driver_offers.h"

namespace cw {

/// The POSIX shell script behind a plan's bookkeeping, checks and roll-back. Its first argument names the function to
/// call. With none it undoes the change in whose folder it lies. A `family` adds the functions for its packages, and
/// for drivers.
QString functionsFor(std::optional<Family> family);

} // namespace cw
