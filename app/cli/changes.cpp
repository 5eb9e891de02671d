#include "app/cli/changes.h"

#include "app/cli/carry_out.h"
#include "app/cli/checks.h"
#include "app/cli/printing.h"
#include "core/actions/check.h"
#include "core/actions/environments.h"
#include "core/actions/install.h"
#include "core/actions/pending_tasks.h"
#include "core/actions/shells.h"
#include "core/actions/uninstall.h"
#include "core/actions/upgrade.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace cw {
namespace {

/// Says what is to come, and ends with the status that asks for a restart.
Result<> askForRestart(const Invocation& invocation, Console& console)
{
    const Result<SystemState> state = readSystemState(invocation.sources);
    const RestartAdvice advice = state ? adviceOnRestart(*state) : RestartAdvice();
    console.answer({{"undo_command", advice.undoCommand}});
    console.tell('\n' + advice.paragraphs().join("\n\n") + "\n  " + advice.undoCommand + '\n');
    // Output that is not a terminal's may well be a log.
    if (!advice.password.isEmpty())
        console.tell(console.isTerminal() ? Tr::tr("The one-time password is %1.").arg(advice.password)
                                          : Tr::tr("The one-time password is in %1.").arg(enrolmentPasswordFile));
    return Error{.summary = Tr::tr("Restart the machine when you are ready."),
                 .nextStep = advice.isCheckedAfterwards ? Tr::tr("Then run: cuda-wizard resume") : QString(),
                 .outcome = Outcome::RestartNeeded};
}

/// Any change first clears up after a run that was cut off.
Result<SystemState> recovered(const SystemState& state, const Invocation& invocation, Console& console)
{
    const std::optional<Plan> recovery = proposeRecovery(state);
    if (!recovery)
        return state;
    if (const Result<> resumed = state.isBusy() ? busyError() : carryOut(*recovery, invocation, console); !resumed)
        return resumed.error();
    console.tell();
    return readSystemState(state.sources, invocation.wish.prefix);
}

/// `home` is the toolkit's, and `wish` says which framework of the `environment` is meant.
Result<> checkInstalled(const QString& home, const QString& environment, const Wish& wish, const Invocation& invocation,
                        Console& console)
{
    const Result<SystemState> state = readSystemState(invocation.sources, invocation.wish.prefix);
    if (!state)
        return state.error();
    const std::optional<Environment> inside = environmentAfterInstall(*state, wish, environment);
    if (const Toolkit* toolkit = state->machine.toolkitAt(home); toolkit || inside) {
        const UserShell shell = loginShellOf(*state);
        const Usage usage = inside ? howToUse(*state, *inside, shell) : howToUse(*state, *toolkit, shell);
        console.tell('\n'
                     + (QStringList{usage.advice} + (usage.isSetUp ? QStringList() : usage.shellLines)).join("\n  "));
        // As a comment, so that all that follows the advice can be pasted into a shell.
        if (!usage.isSetUp)
            console.tell("  # "
                         + Tr::tr("To set this up in every new terminal, run: %1")
                               .arg(Command{QStringList{"cuda-wizard", "env", "--add"} + usage.options}.text()));
        if (!usage.interpreter.isEmpty())
            console.tell(Tr::tr("For VS Code or another editor, the interpreter is %1").arg(usage.interpreter));
    }
    if (inside)
        console.answer({{"environment", QJsonObject{{"home", inside->home},
                                                    {"python", orNull(inside->python)},
                                                    {"lines", QJsonArray::fromStringList(inside->activation)}}}});
    if (invocation.skipsVerify)
        return {};

    console.tell('\n' + Tr::tr("Verifying"), Tone::Heading);
    const Report report = verifyAndRemember(*state, home, inside, wish.containers);
    console.answer({{"verify", showVerification(report, *state, inside, console)}});
    const auto counts = [&](const Check& check) {
        return check.status == Check::Status::Failed && !(check.id == "driver" && invocation.wish.driver.none);
    };
    if (report.status == Report::Status::Failed && findIn(report.checks, counts))
        return Error{.summary = report.verdict(),
                     .nextStep = Tr::tr("The installation was not rolled back."),
                     .outcome = Outcome::CheckFailed};
    console.print(report.verdict(), report.status == Report::Status::Passed ? Tone::Good : Tone::Heading);
    return {};
}

Result<> checkCarriedOn(const Invocation& invocation, Console& console)
{
    const Result<SystemState> state = readSystemState(invocation.sources, invocation.wish.prefix);
    if (!state)
        return state.error();
    if (pendingRestart(*state))
        return askForRestart(invocation, console);
    return checkInstalled({}, state->lastChanged().lastChange().environment, {}, invocation, console);
}

Result<> installFor(const Wish& wish, const SystemState& state, const Invocation& invocation, Console& console)
{
    const InstallProposal proposal = proposeInstall(state, wish);
    console.answer({{"recommendation", toJson(proposal.recommendation)}});
    if (!proposal.plan || proposal.plan->obstacle) {
        tellOfProject(proposal.recommendation, console);
        return proposal.plan ? *proposal.plan->obstacle : proposal.plan.error();
    }

    console.tell(textOf(proposal.recommendation) + '\n', Tone::Sections);
    const Result<> result = carryOut(*proposal.plan, invocation, console);
    if (!result || proposal.plan->isEmpty())
        return result;
    if (proposal.plan->needsRestart)
        return askForRestart(invocation, console);
    return checkInstalled(proposal.recommendation.stack.value_or(Stack()).home, proposal.plan->environment, wish,
                          invocation, console);
}

Result<> listLeftovers(const Invocation& invocation, Console& console)
{
    const Result<SystemState> state = readSystemState(invocation.sources, invocation.wish.prefix);
    if (!state)
        return state.error();
    const QStringList left = leftoversOn(*state, invocation.chosenPrefix);
    console.answer({{"left", QJsonArray::fromStringList(left)}});
    //: The heading of a list of what remains after a removal.
    const QStringList lines = QStringList{Tr::tr("Left on this machine")} + left;
    console.print('\n' + (left.isEmpty() ? Tr::tr("Nothing is left.") : lines.join("\n  - ")));
    return {};
}

Result<Removal> removalIn(const Invocation& invocation, const SystemState& state)
{
    const Machine& machine = state.machine;
    const Wish& wish = invocation.wish;
    if (const std::optional<Project>& project = wish.framework.project; project && !invocation.all) {
        const QString home =
            chooseEnvironment(state, wish, machine.namedPython.value_or(Program()).environment, invocation.chosenPrefix)
                .value_or(Environment())
                .home;
        return Removal{.force = wish.consent.force,
                       .framework = projectPurpose,
                       .environment = home.isEmpty() ? project->path : home};
    }
    if (!wish.framework.others.isEmpty() || wish.framework.project)
        return usageError(Tr::tr("Uninstall one environment at a time."));
    const bool isConda = wish.toolkit.route == Route::Conda;
    const QString environment = machine.namedPython.value_or(Program()).environment;
    const Install* own = state.userRecords.find(Product::Environment, environment);
    if (!own && !wish.framework.python.isEmpty() && wish.framework.name.isEmpty())
        return refusal(Tr::tr("The wizard did not create the environment of %1, so it does not remove it.")
                           .arg(wish.framework.python));
    const QString purpose = own && wish.framework.name.isEmpty() ? own->framework : wish.framework.name;
    const bool namesEnvironment = isConda || !purpose.isEmpty();
    QMap<QString, Version> addOns;
    for (const QString& name : wish.namedAddOns())
        addOns[name] = wish.addOnVersion(name);
    const bool namesParts =
        wish.toolkit.version || !addOns.isEmpty() || wish.driver.only || namesEnvironment || wish.containers.isWanted;
    if (namesParts == invocation.all || !wish.withCudnn() || (wish.toolkit.route && !isConda)) {
        return usageError(
            Tr::tr(
                "Say what to uninstall: --cuda VERSION (with its libraries), --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda or --driver. To remove everything, use --all on its own."),
            {}, Tr::tr("See what is installed with: cuda-wizard list"));
    }
    // With conda, --cuda names an environment and never a toolkit.
    if (isConda && (!addOns.isEmpty() || (wish.toolkit.version && !wish.framework.name.isEmpty())))
        return usageError(
            Tr::tr("A conda environment can only be removed as a whole. Select it with either --for or --cuda."));
    if (!wish.framework.python.isEmpty() && (purpose.isEmpty() || environment.isEmpty()))
        return usageError(Tr::tr("With uninstall, --python must name an environment that the wizard created."));
    const bool takesDriver =
        wish.driver.only || (invocation.all && !wish.driver.none && invocation.chosenPrefix.isEmpty());
    return Removal{.cuda = isConda ? Version() : wish.toolkit.version,
                   .addOns = addOns,
                   .prefix = invocation.chosenPrefix,
                   .driver = takesDriver,
                   .everything = invocation.all,
                   .force = wish.consent.force,
                   .framework = namesEnvironment ? std::optional(purpose) : std::nullopt,
                   .frameworkVersion = wish.framework.name.isEmpty() ? wish.toolkit.version : wish.framework.version,
                   .onlyConda = isConda,
                   .environment = environment,
                   .containers = wish.containers.isWanted};
}

} // namespace

Result<> install(const SystemState& state, const Invocation& invocation, Console& console)
{
    console.answer({{"changed", false}});
    const Result<SystemState> now = recovered(state, invocation, console);
    return now ? installFor(invocation.wish, *now, invocation, console) : now.error();
}

Result<> upgrade(const SystemState& state, const Invocation& invocation, Console& console)
{
    const Result<SystemState> now = recovered(state, invocation, console);
    const Result<Wish> wish = now ? asUpgrade(*now, invocation.wish) : now.error();
    return wish ? installFor(*wish, *now, invocation, console) : wish.error();
}

Result<> use(const SystemState& state, const Invocation& invocation, Console& console)
{
    const Result<SystemState> now = recovered(state, invocation, console);
    if (!now)
        return now.error();
    const Toolkit* toolkit = now->chooseToolkit(invocation.wish.toolkit.version, invocation.chosenPrefix);
    const Result<Plan> plan = toolkit ? proposeUse(*now, *toolkit) : noSuchToolkit();
    return plan ? carryOut(*plan, invocation, console) : plan.error();
}

Result<> uninstall(const SystemState& state, const Invocation& invocation, Console& console)
{
    const Result<Removal> removal = removalIn(invocation, state);
    const Result<SystemState> now = removal ? recovered(state, invocation, console) : removal.error();
    const Result<Plan> plan = now ? proposeUninstall(*now, *removal) : now.error();
    Result<> result = plan ? carryOut(*plan, invocation, console) : plan.error();
    if (result && plan->listsLeftovers)
        result = listLeftovers(invocation, console);
    return result && plan->needsRestart ? askForRestart(invocation, console) : result;
}

Result<> resume(const SystemState& state, const Invocation& invocation, Console& console)
{
    if (state.isBusy())
        return busyError();
    if (const std::optional<Plan> recovery = proposeResumption(state)) {
        const Result<> result = carryOut(*recovery, invocation, console);
        return result && recovery->resumable() ? checkCarriedOn(invocation, console) : result;
    }
    if (pendingRestart(state))
        return askForRestart(invocation, console);
    if (const std::optional<Error> failure = bootFailure(state))
        return *failure;
    if (const std::optional<Plan> enrolment = proposeEnrolment(state)) {
        if (invocation.yes)
            return enrolmentNeedsSomebody();
        const Result<> queued = carryOut(*enrolment, invocation, console);
        return queued ? askForRestart(invocation, console) : queued;
    }
    if (const Change change = state.systemRecords.lastDriverChange(); wasRestarted(state))
        return report(state, change.home, environmentAfterInstall(state, {}, change.environment), invocation, console);
    return carryOut({Tr::tr("No run is waiting to be resumed.")}, invocation, console);
}

Result<> repairWsl(const SystemState& state, const Invocation& invocation, Console& console)
{
    if (invocation.asScript) {
        console.answer({{"script", windowsRepairScript()}});
        console.print(windowsRepairScript().chopped(1));
        return {};
    }
    return carryOut(planWslRepair(state.prefixAt(systemPrefix, state.systemRecords)), invocation, console);
}

Result<> undo(const SystemState& state, const Invocation& invocation, Console& console)
{
    // A run that was cut off is the last change.
    const std::optional<Plan> recovery = proposeRecovery(state);
    const Result<Plan> plan =
        recovery ? *recovery
                 : proposeUndo(state, invocation.chosenPrefix, !invocation.yes || invocation.wish.consent.force);
    return plan ? carryOut(*plan, invocation, console) : plan.error();
}

Error noSuchToolkit()
{
    return refusal(Tr::tr("No such CUDA Toolkit was found."), {},
                   Tr::tr("See what is installed with: cuda-wizard list"));
}

} // namespace cw
