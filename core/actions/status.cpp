#include "core/actions/status.h"

#include "core/actions/environments.h"
#include "core/actions/watch.h"
#include "core/base/lists.h"
#include "core/base/tr.h"

namespace cw {
namespace {

using Level = MachineStatus::Level;

QString whatIsInstalled(const SystemState& state)
{
    constexpr qsizetype shown = 5;
    const Machine& machine = state.machine;
    QStringList parts;
    if (machine.driver)
        parts << titleOf(Product::Driver, machine.driver->version);
    for (const Toolkit& toolkit : machine.toolkits)
        parts << titleOf(Product::Cuda, toolkit.version.series());
    parts << mapped(environmentsOn(state), &Environment::title);
    parts.removeDuplicates();
    if (parts.size() > shown + 1)
        parts = parts.first(shown) << Tr::tr("%n more", nullptr, int(parts.size() - shown));
    return parts.join(" · ");
}

} // namespace

std::optional<MachineStatus> statusOf(const PendingTasks& tasks)
{
    if (tasks.recovery)
        return {{Level::Broken,
                 Tr::tr("An earlier run was interrupted"),
                 tasks.recovery->notes.value(0),
                 {tasks.recovery->resumable() ? Tr::tr("Resume the build") : Tr::tr("Finish it or roll it back"),
                  {"resume"}}}};
    if (tasks.mustRestart)
        return {{Level::Waiting,
                 Tr::tr("The driver change needs a restart"),
                 Tr::tr("Before restarting, you will see what to expect and how to undo the change."),
                 {.title = Tr::tr("Restart…"), .needsRestart = true}}};
    if (!tasks.certificate.isEmpty())
        return {{Level::Broken,
                 Tr::tr("Secure Boot is blocking the driver"),
                 Tr::tr("The kernel module's signing key (MOK) was not enrolled at the last boot."),
                 {.title = Tr::tr("Enrol the module's key"), .certificate = tasks.certificate}}};
    return std::nullopt;
}

MachineStatus statusOf(const SystemState& state, const DoctorReport& report)
{
    const Diagnosis& diagnosis = report.diagnosis;
    const Machine& machine = state.machine;
    const QString installed = whatIsInstalled(state);
    const Finding* error = findIn(diagnosis.findings, [&](const Finding& finding) {
        // Without a driver nothing can work yet, and every choice on the page brings one.
        return finding.severity == Finding::Severity::Error
               && !(isLackOfDriver(finding, machine) && installed.isEmpty());
    });
    if (const std::optional<Alert> alert = alertIn(diagnosis, report.machine);
        alert && alert->finding.severity != Finding::Severity::Error)
        return {Level::Waiting, alert->title, alert->finding.message, alert->finding.fix.remedy};
    if (error)
        return {Level::Broken, Tr::tr("Something needs fixing"), error->message, error->fix.remedy};
    // A window has no active environment, so it goes by all of them.
    if (const Finding* idle = findIn(diagnosis.findings, [](const Finding& finding) {
            return finding.breaksIdleEnvironment && finding.id != "framework-cpu-only";
        }))
        return {Level::Waiting, Tr::tr("One of your environments cannot use the GPU"), idle->message, idle->fix.remedy};
    if (machine.gpus.isEmpty())
        return {Level::Empty, Tr::tr("You can build CUDA programs here, but not run them"), installed};
    if (installed.isEmpty())
        return {Level::Empty, Tr::tr("Nothing is installed yet"),
                Tr::tr("Choose what you want to run, and the wizard installs the driver with it.")};
    // The driver is started only on this very machine.
    return {Level::Works, state.view.isLive() ? Tr::tr("The GPU works") : Tr::tr("No problem was found"), installed};
}

} // namespace cw
