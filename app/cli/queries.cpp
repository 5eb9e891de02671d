#include "app/cli/queries.h"

#include "app/cli/carry_out.h"
#include "app/cli/changes.h"
#include "app/cli/checks.h"
#include "app/cli/printing.h"
#include "core/actions/carry_out.h"
#include "core/actions/check.h"
#include "core/actions/environments.h"
#include "core/actions/install.h"
#include "core/actions/look.h"
#include "core/actions/shells.h"
#include "core/actions/uninstall.h"
#include "core/actions/upgrade.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {
namespace {

/// The one that the options name, or else the usual one. Empty when a toolkit is meant.
Result<std::optional<Environment>> environmentMeant(const SystemState& state, const Invocation& invocation)
{
    const Wish& wish = invocation.wish;
    if (!needsEnvironment(wish, state))
        return std::optional<Environment>();
    if (wish.framework.isEmpty() && wish.framework.python.isEmpty() && wish.toolkit.route != Route::Conda)
        return wish.toolkit.version ? std::nullopt : usualEnvironment(state, invocation.chosenPrefix);
    if (const std::optional<Environment> chosen = chooseEnvironment(state, wish, {}, invocation.chosenPrefix))
        return chosen;
    return refusal(Tr::tr("No such framework or environment was found."), {},
                   Tr::tr("See what is installed with: cuda-wizard list"));
}

} // namespace

Result<> detect(const SystemState& state, const Invocation&, Console& console)
{
    if (console.wantsJson())
        console.answer(toJson(examine(state)));
    console.print(textOf(describe(state.machine)));
    return {};
}

Result<> advise(const SystemState& state, const Invocation& invocation, Console& console)
{
    const Result<Recommendation> advice = cw::advise(state, invocation.wish);
    if (!advice)
        return advice.error();
    const Recommendation& recommendation = *advice;
    console.answer(toJson(recommendation));
    if (!recommendation.stack) {
        tellOfProject(recommendation, console);
        return refusalOf(recommendation);
    }
    console.print(textOf(recommendation), Tone::Sections);
    return {};
}

Result<> overview(const SystemState& state, const Invocation& invocation, Console& console)
{
    console.answer({{"machine", toJson(state.machine)}});
    console.print(Tr::tr("This machine") + '\n' + textOf(describe(state.machine)) + '\n', Tone::Sections);
    if (Result<> advised = advise(state, invocation, console); !advised)
        return advised;

    Command next{invocation.arguments};
    next.argv.first() = qEnvironmentVariable("CUDA_WIZARD_COMMAND", next.argv.first());
    next.argv.insert(1, proposeRecovery(state) ? "resume" : state.sources.checkLive() ? "install" : "plan");
    console.print(
        '\n' + Tr::tr("There is no graphical display, so the window cannot open. To continue in the terminal, run:")
        + "\n  " + next.text());
    return {};
}

Result<> showPlan(const SystemState& state, const Invocation& invocation, Console& console)
{
    const InstallProposal proposal = proposeInstall(state, invocation.wish);
    console.answer({{"recommendation", toJson(proposal.recommendation)}});
    if (!proposal.plan) {
        tellOfProject(proposal.recommendation, console);
        return proposal.plan.error();
    }
    console.answer(toJson(*proposal.plan));
    if (invocation.asScript) {
        const QString script = standaloneScript(*proposal.plan);
        console.answer({{"script", script}});
        console.print(script.chopped(1));
    } else {
        console.print(textOf(proposal.recommendation) + "\n\n" + textOf(*proposal.plan, invocation.isVerbose),
                      Tone::Sections);
    }
    return {};
}

Result<> check(const SystemState& state, const Invocation& invocation, Console& console)
{
    const Result<std::optional<Environment>> inside = environmentMeant(state, invocation);
    if (!inside)
        return inside.error();
    if (needsOnlyDriver(invocation.wish, state.catalog()))
        return report(state, {}, {}, invocation, console);
    const Toolkit* toolkit = state.chooseToolkit(invocation.wish.toolkit.version, invocation.chosenPrefix);
    if (!*inside && !toolkit && (invocation.wish.toolkit.version || !invocation.chosenPrefix.isEmpty()))
        return noSuchToolkit();
    return report(state, toolkit ? toolkit->home : QString(), *inside, invocation, console);
}

Result<> list(const SystemState& state, const Invocation& invocation, Console& console)
{
    const Result<QList<InstalledItem>> items = listInstalled(state, invocation.wish);
    if (!items)
        return items.error();
    const auto toFact = [](const InstalledItem& item) {
        return Fact{item.title(), (item.place + "  (" + item.status() + ')').trimmed()};
    };
    console.answer({{"installs", toJsonArray(*items, qOverload<const InstalledItem&>(toJson))}});
    console.print(items->isEmpty() ? Tr::tr("No NVIDIA driver, CUDA Toolkit, cuDNN or framework was found.")
                                   : textOf(mapped(*items, toFact)));
    for (const Error& problem : state.problems())
        Console::complain(errorText(problem));
    return {};
}

Result<> printEnvironment(const SystemState& state, const Invocation& invocation, Console& console)
{
    // Programs read the JSON, whatever their user's shell is.
    const bool changes = invocation.addsToShell || invocation.removesFromShell;
    const UserShell shell =
        invocation.shell.value_or(console.wantsJson() && !changes ? UserShell::Bash : loginShellOf(state));
    const auto carriedOut = [&](const Result<Plan>& plan) {
        const Result<> live = state.sources.checkLive();
        return !live ? live : plan ? carryOut(*plan, invocation, console) : plan.error();
    };
    if (invocation.removesFromShell)
        return carriedOut(
            proposeStartUpRemoval(state, filtered(readStartUpLines(state.view),
                                                  [&](const StartUpLine& line) { return line.shell == shell; })));

    const Wish& wish = invocation.wish;
    const Toolkit* toolkit = state.chooseToolkit(wish.toolkit.version, invocation.chosenPrefix);
    const bool meansToolkit =
        toolkit && wish.framework.isEmpty() && wish.framework.python.isEmpty() && wish.toolkit.route != Route::Conda;
    const Result<std::optional<Environment>> meant =
        meansToolkit ? std::optional<Environment>() : environmentMeant(state, invocation);
    if (!meant)
        return meant.error();
    const std::optional<Environment>& inside = *meant;
    if (!inside && !toolkit)
        return noSuchToolkit();
    const Usage usage = inside ? howToUse(state, *inside, shell) : howToUse(state, *toolkit, shell);
    if (invocation.addsToShell)
        return carriedOut(proposeStartUpLine(state, usage));
    const QStringList lines = inside ? usage.shellLines : linesFor(state, *toolkit, shell);
    console.answer({{"home", inside ? inside->home : toolkit->home}, {"lines", QJsonArray::fromStringList(lines)}});
    console.print(lines.join('\n'));
    return {};
}

} // namespace cw
