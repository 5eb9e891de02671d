#include "app/cli/checks.h"

#include "app/cli/carry_out.h"
#include "app/cli/printing.h"
#include "core/actions/check.h"
#include "core/base/lists.h"
#include "core/base/tr.h"

#include <QJsonDocument>

namespace cw {
namespace {

void printPublicReport(const DoctorReport& doctorReport, ReportFormat format, Console& console)
{
    const QString text = publicReport(doctorReport, format);
    console.answer(format == ReportFormat::Json ? QJsonDocument::fromJson(text.toUtf8()).object()
                                                : QJsonObject{{"report", text}});
    console.print(text.chopped(1));
}

DoctorReport examined(const SystemState& state, const Invocation& invocation)
{
    return invocation.wish.framework.project ? runDoctorForProject(state, invocation.wish) : runDoctor(state);
}

/// Returns the state of the machine afterwards.
Result<DoctorReport> fix(const DoctorReport& doctorReport, const SystemState& state, const Invocation& invocation,
                         Console& console)
{
    const Repair repair = doctorReport.diagnosis.repair();
    const Result<Plan> plan = proposeRepair(state, repair, invocation.wish);
    if (!plan)
        return plan.error();
    if (repair)
        console.tell(textOf(filtered(doctorReport.diagnosis.findings,
                                     [](const Finding& finding) { return bool(finding.repair); }))
                     + '\n');
    if (const Result<> done = carryOut(*plan, invocation, console); !done)
        return done.error();
    console.tell();
    if (!repair)
        return doctorReport;
    if (repair.reinstalls.isEmpty())
        forgetRepairedPaths(doctorReport.machine, repair);
    const Result<SystemState> now = readSystemState(state.sources, invocation.wish.prefix);
    if (!now)
        return now.error();
    // The other repairs have waited for that install to be whole.
    const DoctorReport next = examined(*now, invocation);
    const Repair rest = next.diagnosis.repair();
    const bool goesOn = !repair.reinstalls.isEmpty() && rest && !rest.reinstalls.contains(repair.reinstalls.first());
    return goesOn ? fix(next, *now, invocation, console) : next;
}

} // namespace

Result<> runDoctor(const SystemState& state, const Invocation& invocation, Console& console)
{
    const Result<DoctorReport> doctorReport =
        invocation.fixes ? fix(examined(state, invocation), state, invocation, console) : examined(state, invocation);
    if (!doctorReport)
        return doctorReport.error();
    const Diagnosis& diagnosis = doctorReport->diagnosis;
    if (invocation.format) {
        printPublicReport(*doctorReport, *invocation.format, console);
    } else {
        console.answer(toJson(diagnosis));
        console.print(textOf(diagnosis), Tone::Sections);
    }

    const bool canMend = diagnosis.repair() && state.sources.checkLive();
    const QString offer = canMend ? Tr::tr("The wizard can fix some of this: cuda-wizard doctor --fix") : QString();
    if (diagnosis.hasError())
        return Error{diagnosis.verdict(), {}, offer, Outcome::CheckFailed};
    if (!invocation.format)
        console.print((diagnosis.verdict() + '\n' + offer).trimmed());
    return {};
}

QJsonObject showVerification(const Report& report, SystemState state, const std::optional<Environment>& inside,
                             const Console& console)
{
    QJsonObject json = toJson(report);
    console.print(textOf(report));
    if (report.status != Report::Status::Failed)
        return json;
    lookAtEnvironment(state, inside.value_or(Environment()).home);
    const Diagnosis diagnosis = runDoctor(state).diagnosis;
    json["findings"] = toJson(diagnosis)["findings"];
    if (const Findings causes = diagnosis.problems(); !causes.isEmpty())
        console.print('\n' + Tr::tr("What the doctor finds") + "\n\n" + textOf(causes), Tone::Sections);
    return json;
}

Result<> report(const SystemState& state, const QString& home, const std::optional<Environment>& inside,
                const Invocation& invocation, Console& console)
{
    const Report report = verifyAndRemember(state, home, inside, invocation.wish.containers);
    if (invocation.format)
        printPublicReport({{examine(state), state.catalog()}, {}, report}, *invocation.format, console);
    else
        console.answer(showVerification(report, state, inside, console));
    if (report.status != Report::Status::Passed)
        return Error{.summary = report.verdict(), .outcome = Outcome::CheckFailed};
    if (!invocation.format)
        console.print(report.verdict(), Tone::Good);
    return {};
}

} // namespace cw
