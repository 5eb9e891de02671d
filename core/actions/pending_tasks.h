#pragma once

#include "core/plan/driver/recipe.h"
#include "core/plan/wsl.h"
#include "core/state/system_state.h"

// What a run leaves for later: a restart, the check after it, a key to enrol, a run to finish.
namespace cw {

/// What the user should know before restarting.
struct RestartAdvice {
    QString summary;
    QString enrolment;   ///< What to do on the blue screen, if one comes.
    QString password;    ///< For the key's enrolment, if one is queued. It goes to the screen and nowhere else.
    QString undoCommand; ///< Works from a text console.
    bool isCheckedAfterwards = true;

    QString undoAdvice() const;
    QStringList paragraphs() const;
};

/// Empty unless a change waits for the machine to be restarted.
std::optional<RestartAdvice> pendingRestart(const SystemState& state);

/// After a plan that needs a restart. One that has removed everything leaves no record of that.
RestartAdvice adviceOnRestart(const SystemState& state);
/// Where the doctor asks for one.
RestartAdvice adviceOnRestartForFix(const SystemState& state);

/// Whether the last change brought a driver, and the machine has been restarted since.
bool wasRestarted(const SystemState& state);

/// Of a run that was carried on or rolled back while the machine started.
std::optional<Error> bootFailure(const SystemState& state);

/// When Secure Boot refuses the module because its key was not confirmed.
std::optional<Plan> proposeEnrolment(const SystemState& state);

/// What an earlier run has left for the user to see to.
struct PendingTasks {
    std::optional<Plan> recovery;
    bool mustRestart = false;
    std::optional<Error> bootFailure;
    QString certificate; ///< Of a key that is still to be enrolled.
};

/// Blocks on the disk.
PendingTasks pendingTasksOn(const SystemState& state);

} // namespace cw
