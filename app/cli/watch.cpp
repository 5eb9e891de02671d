#include "app/cli/watch.h"

#include "app/cli/carry_out.h"
#include "app/cli/printing.h"
#include "core/actions/next_step.h"
#include "core/base/language.h"
#include "core/base/tr.h"
#include "ui/notification.h"

#include <QProcess>
#include <QStandardPaths>
#include <QThread>

namespace cw {
namespace {

/// The watch's copy of an AppImage is not on the PATH.
QString commandToFix()
{
    const QString program = QCoreApplication::applicationFilePath();
    const bool isOnPath = QFileInfo(QStandardPaths::findExecutable("cuda-wizard")).canonicalFilePath() == program;
    return Command{{isOnPath ? "cuda-wizard" : program, "watch", "--fix"}}.text();
}

QString adviceOn(const Alert& alert)
{
    const Remedy& remedy = alert.finding.fix.remedy;
    const bool hasPlan = remedy.words.isEmpty() && !(remedy.commands.isEmpty() && remedy.packages.isEmpty());
    return withoutHints(alert.finding.message) + '\n'
           + (hasPlan ? Tr::tr("Open CUDA Wizard to fix it, or run: %1").arg(commandToFix()) : alert.finding.fix.text);
}

/// In the middle of an update a new kernel has no module yet.
Result<SystemState> afterUpdates(const SystemState& first)
{
    constexpr int mostSeconds = 4 * 3600;
    Result<SystemState> state = first;
    // One transaction may follow another at once.
    for (int waited = 0, calm = 0; state && calm < 2 && waited < mostSeconds; ++waited) {
        QThread::sleep(1);
        if (state->isBusy() || calm > 0)
            state = readSystemState(first.sources);
        calm = state && isUpdating(*state) ? 0 : calm + 1;
    }
    return state;
}

/// Sends one for each new alert, and takes it back when that has ended.
Result<> notifyOnce(const SystemState& first)
{
    const Result<SystemState> state = afterUpdates(first);
    if (!state || !readWatch(state->view).isEnabled || isUpdating(*state))
        return state ? Result<>() : state.error();
    const Told told = readTold(*state);
    const std::optional<Alert> english = inEnglish([&] { return checkAfterUpdates(*state); });
    const QString message = english ? english->title + ' ' + english->finding.message : QString();
    if (message == told.message)
        return {};

    const std::optional<Alert> alert = english ? checkAfterUpdates(*state) : english;
    if (!alert) {
        withdrawNotification(told.id);
        writeTold(*state, {});
        return {};
    }
    // Without a desktop nobody has been told, so it is tried again when there is one.
    LastingNotification notification(alert->title, adviceOn(*alert), told.id);
    if (notification.id() == 0)
        return {};
    writeTold(*state, {notification.id(), message});
    if (notification.waitForClick(std::chrono::minutes(2)))
        QProcess::startDetached(QCoreApplication::applicationFilePath(), {});
    // systemd does not start it for what has changed in the meantime.
    return notification.isClickable() ? notifyOnce(*state) : Result<>();
}

Result<> fixAlert(const Alert& alert, const SystemState& state, const Invocation& invocation, Console& console)
{
    const Fix& fix = alert.finding.fix;
    const Result<NextStep> next =
        fix.remedy && fix.remedy.words.isEmpty() ? nextStepFor(state.sources, fix.remedy, invocation.wish) : NextStep();
    if (!next)
        return next.error();
    if (next->plan.isEmpty())
        return Error{alert.title, alert.finding.message, fix.text,
                     next->plan.needsRestart ? Outcome::RestartNeeded : Outcome::CheckFailed};
    const Result<> result = carryOut(next->plan, invocation, console);
    return result && next->plan.needsRestart
               ? Error{.summary = Tr::tr("Restart the machine when you are ready."), .outcome = Outcome::RestartNeeded}
               : result;
}

} // namespace

Result<> runWatch(const SystemState& state, const Invocation& invocation, Console& console)
{
    if (WatchWish wish = invocation.watch; wish.checks || wish.holdsDriver) {
        if (wish.checks == false)
            wish.holdsDriver = wish.holdsDriver.value_or(false);
        const Result<Plan> plan = proposeWatch(state, wish);
        const Told told = readTold(state);
        const Result<> done = plan ? carryOut(*plan, invocation, console) : plan.error();
        if (done && wish.checks == false && told.id != 0)
            withdrawNotification(told.id);
        return done;
    }
    if (invocation.notifies)
        return notifyOnce(state);

    const Watch watch = readWatch(state.view);
    const bool holdsDriver = readDriverHold(state.view).isOn;
    const bool isEarly = isUpdating(state);
    const std::optional<Alert> alert = isEarly ? std::nullopt : checkAfterUpdates(state);
    console.answer({{"enabled", watch.isEnabled},
                    {"holds_driver", holdsDriver},
                    {"updating", isEarly},
                    {"alert", alert ? QJsonObject{{"id", alert->finding.id},
                                                  {"title", alert->title},
                                                  {"message", alert->finding.message},
                                                  {"fix", alert->finding.fix.text}}
                                    : QJsonValue()}});
    if (alert && invocation.fixes)
        return fixAlert(*alert, state, invocation, console);
    if (!invocation.isQuiet) {
        const auto onOrOff = [](bool isOn) { return isOn ? Tr::tr("On") : Tr::tr("Off"); };
        console.print(textOf(QList<Fact>{{titleOf(Product::Watch, {}), onOrOff(watch.isEnabled)},
                                         {titleOf(Product::DriverHold, {}), onOrOff(holdsDriver)}}));
    }
    if (alert)
        return Error{
            .summary = "CUDA Wizard: " + alert->title, .details = adviceOn(*alert), .outcome = Outcome::CheckFailed};
    if (!invocation.isQuiet)
        console.print(isEarly ? Tr::tr("Packages are being changed, so it is too early to check.")
                              : Tr::tr("The updates have left nothing to do."));
    return {};
}

} // namespace cw
