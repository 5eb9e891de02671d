#include "app/cli/carry_out.h"

#include "app/cli/interrupt.h"
#include "app/cli/printing.h"
#include "app/cli/progress_bars.h"
#include "core/actions/carry_out.h"
#include "core/base/tr.h"

#include <QEventLoop>
#include <QFile>

namespace cw {
namespace {

Result<> approve(const Plan& plan, const Invocation& invocation, const Console& console)
{
    if (!plan.licences.isEmpty() && !invocation.acceptsLicences) {
        console.tell();
        for (const Licence& licence : plan.licences)
            console.tell(licence.title + ": " + licence.url.toString());
        if (Result<> accepted = console.confirm(Tr::tr("Do you accept NVIDIA's terms?"), "--accept-licenses");
            !accepted)
            return accepted;
    }
    if (invocation.yes || plan.isEmpty())
        return {};
    return console.confirm(Tr::tr("Run this plan?"), "--yes", invocation.isVerbose ? QString() : textOf(plan, true));
}

/// Has `plan` go on in spite of `programs`, if the user says so.
Result<> acceptPrograms(Plan& plan, const QStringList& programs, const Invocation& invocation, const Console& console)
{
    if (!programs.isEmpty() && invocation.yes && !invocation.wish.consent.force)
        return inUseError(programs);
    if (!programs.isEmpty())
        console.tell('\n' + (QStringList{inUseError(programs).summary} + programs).join("\n  "), Tone::Bad);
    if (invocation.wish.consent.force)
        plan.displaces.accepted.reset();
    else
        *plan.displaces.accepted << programs;
    return programs.isEmpty() || invocation.wish.consent.force
               ? Result<>()
               : console.confirm(areContainers(programs) ? Tr::tr("Stop these containers?")
                                                         : Tr::tr("These programs may crash. Continue anyway?"),
                                 "--force");
}

/// Waits for a job to call finish(), which it may do before wait() is reached.
class Waiter : public QEventLoop
{
public:
    void finish(const Result<>& result)
    {
        m_result = result;
        quit();
    }
    Result<> wait()
    {
        if (!m_result)
            exec();
        return m_result.value_or(stoppedError());
    }

private:
    std::optional<Result<>> m_result;
};

Result<> fetch(Fetcher& fetcher, const Plan& plan, const Console& console)
{
    const Interrupt interrupt;
    ProgressBars bars(console, plan.downloads);
    Waiter waiter;
    QObject::connect(&fetcher, &Fetcher::progressed, &waiter,
                     [&](const FetchProgress& progress) { bars.show(progress); });
    QObject::connect(&fetcher, &Fetcher::finished, &waiter, &Waiter::finish);
    QObject::connect(&interrupt, &Interrupt::requested, &waiter, [&] { waiter.finish(stoppedError()); });
    console.tell('\n' + Tr::tr("Downloading"), Tone::Heading);
    fetcher.start();
    return waiter.wait();
}

Result<> run(Runner& runner, const Plan& plan, bool isVerbose, const Console& console)
{
    const Interrupt interrupt;
    const QList<Step> steps = plan.steps();
    Waiter waiter;
    ProgressBars bars(console);
    qsizetype operation = -1;
    const auto tell = [&](const QString& line) {
        bars.erase();
        console.tell(line);
    };
    QObject::connect(&runner, &Runner::stepProgressed, &waiter,
                     [&](int, const StepProgress& progress) { bars.show(progress); });
    QObject::connect(&runner, &Runner::stepChanged, &waiter, [&](int index, StepState state) {
        const Step& step = steps[index];
        const qsizetype number = plan.operationOf(index);
        if (state == StepState::Running && std::exchange(operation, number) != number)
            tell(QString("  [%1/%2] ").arg(number + 1).arg(plan.operations.size()) + plan.operations[number].title);
        if (!isVerbose && step.role != Step::Role::Work)
            return;
        if (state == StepState::Running)
            tell("    " + step.title);
        else if (state == StepState::Undoing && !step.undo.isEmpty())
            tell("    " + Tr::tr("Undoing: %1").arg(step.title));
    });
    QObject::connect(&runner, &Runner::stepPrinted, &waiter, [&](int, const QString& line) { tell("      " + line); });
    QObject::connect(&runner, &Runner::finished, &waiter, &Waiter::finish);
    QObject::connect(&interrupt, &Interrupt::requested, &waiter, [&] {
        tell(Tr::tr("Cancelling as soon as this step allows, unless it is too late to roll back."));
        runner.cancel();
    });

    //: A heading, above the steps of a plan as they are carried out.
    console.tell('\n' + Tr::tr("Running"), Tone::Heading);
    QFile terminal("/dev/tty");
    runner.start(terminal.open(QIODevice::ReadOnly) ? Asking::OnTerminal : Asking::Never);
    return waiter.wait();
}

} // namespace

Result<> downloadOnly(const Plan& plan, const Invocation& invocation, const Console& console)
{
    if (Result<> approved = approve(plan, invocation, console); !approved || plan.downloads.isEmpty())
        return approved;
    Fetcher fetcher(plan, downloadCache());
    return fetch(fetcher, plan, console);
}

Result<> carryOut(Plan plan, const Invocation& invocation, Console& console)
{
    console.answer({{"changed", false}, {"plan", toJson(plan)}});
    console.tell(textOf(plan, invocation.isVerbose), Tone::Sections);
    if (plan.isEmpty())
        return {};
    if (Result<> accepted = acceptPrograms(plan, programsDisplacedBy(plan), invocation, console); !accepted)
        return accepted;
    if (Result<> approved = approve(plan, invocation, console); !approved)
        return approved;

    Fetcher fetcher(plan, downloadCache());
    Result<> result = plan.downloads.isEmpty() ? Result<>() : fetch(fetcher, plan, console);
    // Root sees the programs of other users too.
    while (result) {
        Runner runner(plan);
        result = run(runner, plan, invocation.isVerbose, console);
        if (runner.programsInTheWay().isEmpty())
            break;
        result = acceptPrograms(plan, runner.programsInTheWay(), invocation, console);
    }
    console.answer({{"changed", result || result.error().outcome == Outcome::NotRolledBack}});
    if (result && !plan.needsRestart)
        console.tell(Tr::tr("Done: %1").arg(plan.title), Tone::Good);
    return result;
}

} // namespace cw
