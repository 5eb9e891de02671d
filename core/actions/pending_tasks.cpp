#include "core/actions/pending_tasks.h"

#include "core/actions/uninstall.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/machine/diagnostics/read_diagnostics.h"
#include "core/state/package_system.h"

#include <unistd.h>

namespace cw {
namespace {

QString removalText()
{
    return Tr::tr(
        "The driver is removed, and the open-source nouveau driver is not blocked. The old kernel module stays loaded until the machine restarts.");
}

} // namespace

QString RestartAdvice::undoAdvice() const
{
    return undoCommand.isEmpty()
               ? QString()
               : Tr::tr(
                   "If the desktop does not come back, press Ctrl+Alt+F3, log in, and run this command. It undoes the driver change. Write it down or take a photo of it now.");
}

QStringList RestartAdvice::paragraphs() const
{
    return filtered(QStringList{summary, enrolment, undoAdvice()}, std::not_fn(&QString::isEmpty));
}

std::optional<RestartAdvice> pendingRestart(const SystemState& state)
{
    const Records& records = state.systemRecords;
    const Change change = state.systemRecords.lastDriverChange();
    const bool isWaiting = records.activity == Records::Activity::AwaitingRestart;
    const bool isEnrolling = state.view.exists(enrolmentPasswordFile);
    if (!isWaiting && !isEnrolling && (change.bootId.isEmpty() || change.bootId != readBootId(state.view)))
        return std::nullopt;

    RestartAdvice advice{
        .password = state.view.text(enrolmentPasswordFile).trimmed(),
        .undoCommand = change.isFinal && !isWaiting
                           ? QString()
                           : Command{{"sh", isWaiting ? records.recoveryScript() : change.undoScript()}}.text("sudo"),
        .isCheckedAfterwards = isWaiting || !change.removesDriver};
    advice.summary =
        (change.removesDriver && !isWaiting ? removalText()
         : isWaiting
             ? Tr::tr(
                 "NVIDIA's installer cannot run while the desktop is running. The machine will boot into text mode, install the driver, which takes a few minutes, and restart again by itself. If that fails, all changes are rolled back.")
             : Tr::tr(
                 "The driver is installed. Its kernel module is ready, and will be loaded when the machine restarts."));
    if (isEnrolling) {
        advice.enrolment = Tr::tr(
            "Secure Boot has to be told to trust the module. A blue screen comes up before Linux starts: press a key, choose "
            "Enroll MOK, Continue and Yes, type the one-time password, and choose Reboot. Write the password down now.");
    }
    return advice;
}

RestartAdvice adviceOnRestart(const SystemState& state)
{
    return pendingRestart(state).value_or(RestartAdvice{.summary = removalText(), .isCheckedAfterwards = false});
}

RestartAdvice adviceOnRestartForFix(const SystemState& state)
{
    return pendingRestart(state).value_or(
        RestartAdvice{.summary = Tr::tr("The kernel loads the driver at boot, so the fix needs a restart.")});
}

bool wasRestarted(const SystemState& state)
{
    const Change change = state.systemRecords.lastDriverChange();
    return !change.bootId.isEmpty() && change.time == state.systemRecords.lastChange().time && !change.removesDriver
           && !pendingRestart(state);
}

std::optional<Error> bootFailure(const SystemState& state)
{
    const QString file = state.systemRecords.bootFailureFile();
    if (!state.view.exists(file))
        return std::nullopt;
    return Error{Tr::tr("The driver change failed, and was rolled back during boot."), state.view.text(file).trimmed(),
                 Tr::tr("The full log is %1.").arg(state.systemRecords.logFile())};
}

std::optional<Plan> proposeEnrolment(const SystemState& state)
{
    const Machine& machine = state.machine;
    const QString certificate = state.systemRecords.lastDriverChange().certificate;
    if (!wasRestarted(state) || certificate.isEmpty() || machine.system.secureBoot != true
        || (machine.driver && machine.driver->loaded) || isEnrolled(state.view, certificate) == true)
        return std::nullopt;
    return planEnrolment(state.prefixAt(systemPrefix, state.systemRecords), state.packageTool(), certificate,
                         ::getuid());
}

PendingTasks pendingTasksOn(const SystemState& state)
{
    return {.recovery = proposeResumption(state),
            .mustRestart = pendingRestart(state).has_value(),
            .bootFailure = bootFailure(state),
            .certificate = proposeEnrolment(state) ? state.systemRecords.lastDriverChange().certificate : QString()};
}

} // namespace cw
