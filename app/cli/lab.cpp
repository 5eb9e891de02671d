#include "app/cli/lab.h"

#include "app/cli/columns.h"
#include "core/actions/lab.h"
#include "core/base/json.h"
#include "core/base/tr.h"

namespace cw {
namespace {

QStringList rowOf(const LabMachine& machine)
{
    QStringList cells{machine.name.simplified()};
    for (int column = 0; column < labColumns().size(); ++column) {
        const QString fact = machine.facts.value(column).simplified();
        cells << (fact.isEmpty() ? "-" : fact) + (machine.deviations.contains(column) ? " *" : "");
    }
    const Diagnosis& diagnosis = machine.diagnosis;
    QStringList ids = mapped(diagnosis.problems(), &Finding::id);
    ids.removeDuplicates();
    const bool isBlind = mapped(diagnosis.unknowns, &Finding::id).contains("clues");
    return cells << (machine.unreadable ? Tr::tr("The file cannot be read")
                     : !ids.isEmpty()   ? titleOf(diagnosis.findings.first().severity) + ": " + ids.join(", ")
                     : isBlind          ? titleOf(Finding::Severity::Unknown)
                                        : Tr::tr("No problem was found"));
}

QString tableOf(const QList<QStringList>& rows)
{
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.first().size(); ++column) {
        const qsizetype width =
            std::ranges::max(mapped(rows, [&](const QStringList& row) { return columnsOf(row[column]); }));
        for (qsizetype row = 0; row < rows.size(); ++row)
            lines[row] += column + 1 < rows[row].size() ? padded(rows[row][column], width + 2) : rows[row][column];
    }
    return lines.join('\n');
}

} // namespace

Result<> runDoctorOnLab(const Invocation& invocation, Console& console)
{
    const QList<LabMachine> lab = examineLab(invocation.sources.catalog, invocation.lab);
    const QString howToSave = Tr::tr("Make one with: cuda-wizard detect --json");
    if (lab.isEmpty())
        return usageError(Tr::tr("There is no saved machine in %1.").arg(invocation.lab.join(", ")), {}, howToSave);
    console.answer({{"machines", toJsonArray(lab, qOverload<const LabMachine&>(toJson))}});
    console.print(tableOf(QList<QStringList>{QStringList{Tr::tr("Machine")} + labColumns() << Tr::tr("Problems")}
                          + mapped(lab, rowOf)));
    if (findIn(lab, [](const LabMachine& any) { return !any.deviations.isEmpty(); }))
        console.print(Tr::tr("* differs from the most common value"));
    for (const LabMachine& machine : lab) {
        const QStringList problems = machine.unreadable
                                         ? QStringList{machine.unreadable->summary + ' ' + machine.unreadable->details}
                                         : mapped(machine.diagnosis.problems(), &Finding::message);
        if (!problems.isEmpty())
            console.print('\n' + (QStringList{machine.name.simplified()} + problems).join("\n  - "), Tone::Sections);
    }

    const QString oneAtATime = Tr::tr("For the evidence and the fixes, run: cuda-wizard doctor --machine FILE");
    if (findIn(lab, [](const LabMachine& any) { return any.unreadable.has_value(); }))
        return usageError(Tr::tr("Some files are neither a report nor the output of detect."), {}, howToSave);
    if (findIn(lab, [](const LabMachine& any) { return any.diagnosis.hasError(); }))
        return Error{
            Tr::tr("Programs cannot use the GPU on some of these machines."), {}, oneAtATime, Outcome::CheckFailed};
    return {};
}

} // namespace cw
