#pragma once

#include "core/doctor/diagnosis.h"
#include "core/plan/watch.h"
#include "core/state/driver_hold.h"
#include "core/state/system_state.h"

// Keeping a machine working through its updates. All of these block.

namespace cw {

/// What is empty stays as it is.
struct WatchWish {
    std::optional<bool> checks;
    std::optional<bool> holdsDriver;
};

/// From the options of the watch command, with their dashes.
WatchWish watchWishIn(const QStringList& words);
Result<Plan> proposeWatch(const SystemState& state, const WatchWish& wish);

/// Something that an update has left for the user to do.
struct Alert {
    QString title;
    Finding finding;
};

/// The most urgent among the doctor's findings. A kernel without a module comes before the restart that would boot it.
std::optional<Alert> alertIn(const Diagnosis& diagnosis, const Machine& machine);
/// From the doctor's quick checks, which neither start the driver nor look into environments.
std::optional<Alert> checkAfterUpdates(const SystemState& state);
/// Whether a package manager, a build of the module or the wizard is at work, so that a check would come too early.
bool isUpdating(const SystemState& state);

/// The notification that was sent last since the machine started.
struct Told {
    uint id = 0;
    QString message; ///< In English.
};
Told readTold(const SystemState& state);
void writeTold(const SystemState& state, const Told& told);

} // namespace cw
