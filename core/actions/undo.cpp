#include "core/actions/pending_tasks.h"
#include "core/actions/uninstall.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/recording.h"
#include "core/plan/removal/uninstall.h"
#include "core/state/journal.h"
#include "core/state/judge.h"

namespace cw {
namespace {

/// A plan that hands over to the script that an open run has left, and shows what that will do.
Plan replayPlan(const SystemState& state, const Records& records, const QString& title, bool mayCarryOn)
{
    const QString script = state.view.text(records.recoveryScript());
    const Replay replay = replayOf(script, state.view.text(records.progressFile()), mayCarryOn);
    const bool resumable = replay.kind == Replay::Kind::CarryOn;
    const std::array whys{Tr::tr("Roll back the run with these undo commands, which were approved with its plan"),
                          Tr::tr("Finish the run with these commands, as it is too late to roll back"),
                          Tr::tr("Continue with these commands, starting with the one that was interrupted")};
    Plan plan{.title = resumable ? Tr::tr("Resume the interrupted build") : title,
              .notes = {Tr::tr("The interrupted run was: %1").arg(captured("^# (.*)$", script))},
              .root = records.root,
              .stateFolder = records.folder,
              .recoveryScript = script};
    if (resumable)
        plan.notes << Tr::tr("You can cancel the build instead (cuda-wizard undo).");
    plan.add({.title = whys.at(size_t(replay.kind)),
              .command = {QStringList{"sh", records.recoveryScript()}
                          + (resumable ? QStringList{"--carry-on"} : QStringList())},
              .final = !resumable,
              .details = records.activity == Records::Activity::Undoing ? QStringList() : replay.commands,
              .isLong = resumable,
              .resumable = resumable});
    return plan;
}

std::optional<Plan> proposeReplay(const SystemState& state, bool mayCarryOn)
{
    for (const Records& records : state.allRecords()) {
        if (records.activity == Records::Activity::Interrupted)
            return replayPlan(state, records, Tr::tr("Clean up after an interrupted run"), mayCarryOn);
    }
    return std::nullopt;
}

Result<Plan> undoOf(const SystemState& state, const Records& records, const Change& change)
{
    if (const Result<> ready = state.checkReady(records); !ready)
        return ready.error();
    const QList<Install> added =
        filtered(records.installs, [&](const Install& install) { return change.added.contains(install.id()); });
    if (change.folder.isEmpty()) {
        Result<Plan> plan = proposeUninstall(state, added);
        if (plan)
            plan->setTitle([&] { return Tr::tr("Undo \"%1\"").arg(change.title); });
        return plan;
    }

    const Result<QList<Judgement>> parts = judgeChange(state, records, change);
    Result<Plan> plan = parts ? planUndo(*parts) : parts.error();
    if (!plan)
        return plan;
    plan->warnings << removalWarnings(mapped(added, qOverload<const Install&>(itemOf)), state.machine, state.catalog());
    if (!change.bootId.isEmpty() && !pendingRestart(state))
        plan->notes << Tr::tr(
            "The driver that is loaded now stays in use until the next restart. Restart soon afterwards.");
    return plan;
}

} // namespace

Result<Plan> proposeUndo(const SystemState& state, const QString& prefix, bool passesFinal)
{
    if (prefix.isEmpty() && state.systemRecords.activity == Records::Activity::AwaitingRestart)
        return replayPlan(state, state.systemRecords, Tr::tr("Undo the last change"), false);
    // An environment is in the user's records, even if that is root.
    const bool isLast = prefix.isEmpty() || state.lastChanged().lastChange().prefix == prefix;
    const Records& newest = isLast ? state.lastChanged() : state.recordsFor(prefix);
    const Records& records = prefix.isEmpty() ? state.nextToUndo() : newest;
    if (!newest.problems.isEmpty())
        return newest.problems.first();
    if (newest.changes.isEmpty())
        return refusal(Tr::tr("There is nothing to undo: the wizard has made no change here."));

    const Change last = newest.lastChange();
    const Change* change = records.lastUndoable();
    if (last.isFinal && (!change || !passesFinal)) {
        return refusal(
            Tr::tr("The last change was permanent, and cannot be undone."), last.title,
            change ? Tr::tr("To undo the change before it, \"%1\", leave out --yes or give --force.").arg(change->title)
                   : Tr::tr("Install again instead. Downloads that are still in the cache are not fetched again."));
    }
    if (!prefix.isEmpty() && change->prefix != prefix)
        return refusal(Tr::tr("The last change was made in %1, not in %2.").arg(change->prefix, prefix), change->title);
    Result<Plan> plan = undoOf(state, records, *change);
    if (plan && last.isFinal)
        plan->notes.prepend(
            Tr::tr("The last change, \"%1\", was permanent. This undoes the change before it.").arg(last.title));
    return plan;
}

std::optional<Plan> proposeRecovery(const SystemState& state)
{
    return proposeReplay(state, false);
}

std::optional<Plan> proposeResumption(const SystemState& state)
{
    for (const Records& records : state.allRecords()) {
        if (records.activity != Records::Activity::Undoing)
            continue;
        const QString folder = state.view.text(records.undoingFile()).section('\n', 0, 0);
        const Change* change = findIn(records.changes, [&](const Change& any) { return any.folder == folder; });
        const Result<Plan> anew = change ? undoOf(state, records, *change) : Error();
        // Its script clears up after an undo that was all but done, and says why another cannot go on.
        return anew ? *anew : replayPlan(state, records, Tr::tr("Clean up after an interrupted run"), false);
    }
    return proposeReplay(state, true);
}

} // namespace cw
