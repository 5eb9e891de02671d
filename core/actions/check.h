#pragma once

#include "core/advice/wish.h"
#include "core/doctor/diagnosis.h"
#include "core/doctor/public_report.h"
#include "core/state/system_state.h"
#include "core/verify/verify.h"

// The doctor and the checks, as the window and the command line ask for them. All of these block.

namespace cw {

/// On this very machine it also starts the driver, in the probe. A saved machine keeps the diagnostics that it has.
Machine examine(const SystemState& state, const std::stop_token& stop = {});
/// Has the doctor take the environment at `home`, unless that is empty, as the one that is in use.
void lookAtEnvironment(SystemState& state, const QString& home);

DoctorReport runDoctor(const SystemState& state, const std::stop_token& stop = {});
/// Whether it only says that there is no driver yet.
bool isLackOfDriver(const Finding& finding, const Machine& machine);
/// Its errors and warnings, less those that only say that there is no driver yet, which the install sees to.
Findings problemsBeforeInstall(const DoctorReport& doctorReport);

/// verify(), with the figures from before the last change of driver or cuDNN beside the new ones.
Report verifyAndRemember(const SystemState& state, const QString& toolkit, const std::optional<Environment>& inside,
                         const ContainerWish& containers, const std::stop_token& stop = {});

/// What the user can change runs as the user, and only the rest as root.
/// A damaged install comes first, in a plan of its own, as the rest may follow from it. `wish` may name an index.
Result<Plan> proposeRepair(const SystemState& state, const Repair& repair, const Wish& wish = {});

/// Once start-up files have been edited, this process's variables are as outdated as its terminal's. This drops from
/// them what a new terminal no longer has, so that the next check tells of the machine as it is from now on.
void forgetRepairedPaths(const Machine& before, const Repair& repair);

/// runDoctor(), for the environment of the wish's project, and with what stands in that project's way.
DoctorReport runDoctorForProject(SystemState state, const Wish& wish, const std::stop_token& stop = {});

} // namespace cw
