#include "core/doctor/rule.h"

#include "core/doctor/loader.h"

#include <QRegularExpression>

namespace cw::doctor {

namespace {

/// A saved machine may name a framework that the catalog lacks.
} // namespace

QStringList settingsWith(const DoctorInput& machine, const QString& pattern)
{
    const QRegularExpression wanted(pattern);
    return mapped(
        filtered(machine.diagnostics.kernel.settings, [&](const Line& line) { return line.text.contains(wanted); }),
        &Line::citation);
}

QString originOf(const DoctorInput& machine, const QString& variable, const QString& value)
{
    const Line line = lineThatSets(machine.diagnostics.shell.assignments, variable, value);
    return line ? line.citation()
                : Tr::tr("%1 contains \"%2\", but the wizard found no shell start-up file that sets it.")
                      .arg(variable, value);
}

QString runtimeNameOf(const Version& cuda)
{
    return "libcudart.so."
           + (cuda.major() > 11    ? cuda.first(1).text()
              : cuda.major() == 11 ? "11.0"
                                   : cuda.series().text());
}

const Toolkit* mainToolkitOf(const DoctorInput& machine)
{
    const Toolkit* system = machine.mainToolkitIn(systemPrefix);
    const Toolkit* linked = findIn(machine.toolkits, std::mem_fn(&Toolkit::isDefault));
    return system ? system : linked ? linked : machine.toolkits.isEmpty() ? nullptr : &machine.toolkits.first();
}

} // namespace cw::doctor
