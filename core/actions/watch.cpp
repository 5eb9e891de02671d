#include "core/actions/watch.h"

#include "core/actions/shells.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"
#include "core/machine/diagnostics/read_diagnostics.h"
#include "core/plan/driver_hold.h"
#include "core/plan/recording.h"
#include "core/scripts/functions.h"
#include "core/state/find_installed.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace cw {
namespace {

/// `folder` and all that is in it, as they would be named in `place`. Each folder comes before its contents.
QStringList pathsBelow(const QString& folder, const QString& place)
{
    QStringList paths(QFileInfo::exists(folder) ? 1 : 0, place);
    for (QDirIterator inner(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         inner.hasNext();)
        paths << place + inner.next().mid(folder.size());
    return paths;
}

WatchProgram programFor(const Watch& watch)
{
    const QString program = QCoreApplication::applicationFilePath();
    const QString usr = parentOf(parentOf(program));
    if (!QFileInfo::exists(usr + "/../AppRun"))
        return {program};
    return {watch.copy + "/bin/cuda-wizard", usr, pathsBelow(usr, watch.copy)};
}

QString titleOf(bool isSettingUp, bool holds, bool changesChecks)
{
    if (changesChecks)
        return isSettingUp ? Tr::tr("Check the GPU after each update") : Tr::tr("Stop checking the GPU after updates");
    return holds ? Tr::tr("Keep unattended upgrades off the driver")
                 : Tr::tr("Let unattended upgrades change the driver again");
}

} // namespace

WatchWish watchWishIn(const QStringList& words)
{
    const auto choice = [&](const char* yes, const char* no) {
        return words.contains(yes) || words.contains(no) ? std::optional(words.contains(yes)) : std::nullopt;
    };
    return {choice("--enable", "--disable"), choice("--hold-driver", "--release-driver")};
}

Result<Plan> proposeWatch(const SystemState& state, const WatchWish& wish)
{
    const Watch watch = readWatch(state.view);
    const DriverHold hold = readDriverHold(state.view);
    // Enabling it again brings the copy, and the path of the program, up to date.
    const bool enables = wish.checks == true;
    const bool disables = wish.checks == false && (watch.hasUnits || !watch.lines.isEmpty());
    const bool changesHold = wish.holdsDriver.value_or(hold.isOn) != hold.isOn;
    if (wish.checks.has_value() && !state.view.variable("SUDO_USER").isEmpty())
        return refusal(Tr::tr("The check belongs to the user who is to be told, so run this without sudo."));
    if (enables && !state.machine.system.ownsModule())
        return refusal(Tr::tr("This system does not manage its own NVIDIA driver, so there is nothing to watch here."),
                       whereDriverComesFrom(state.machine.system));

    const PrefixState own = state.prefixAt(state.userRecords.folder, state.userRecords);
    const PrefixState disk = changesHold ? state.prefixAt(systemPrefix, state.systemRecords) : own;
    if (!enables && !disables && !changesHold)
        return emptyPlan(disk, Tr::tr("There is nothing to change."));
    for (const Records& records : {own.records, disk.records}) {
        if (const Result<> ready = state.checkReady(records); !ready)
            return ready.error();
    }

    Plan plan = newPlan(disk, [&] { return titleOf(enables, !hold.isOn, enables || disables); });
    Plan users = emptyPlan(own);
    if (enables)
        addWatch(users, watch, programFor(watch),
                 readStartUpLine(state.view, StartUpLine::Kind::Watch, loginShellOf(state)));
    else if (disables)
        removeWatch(users, watch, pathsBelow(watch.copy, watch.copy));
    plan.append(users);
    Change change{.concerns = {changesHold ? driverHoldConcern : watchConcern}};
    if (changesHold && !users.isEmpty()) {
        recordChange(plan, own, {.concerns = {watchConcern}}, {}, Part::Users);
        change.companion = own.changeFolder;
    }
    if (changesHold && hold.isOn)
        releaseDriver(plan, hold);
    else if (const Result<> held = changesHold ? holdDriver(plan, hold) : Result<>(); !held)
        return held.error();
    recordChange(plan, disk, change);
    return plan;
}

std::optional<Alert> alertIn(const Diagnosis& diagnosis, const Machine& machine)
{
    const Findings problems = machine.driver && !machine.gpus.isEmpty() ? diagnosis.problems() : Findings();
    const auto among = [&](const char* ids) {
        return filtered(problems, [&](const Finding& finding) { return wordsOf(ids).contains(finding.id); });
    };
    // Only the kernel that boots next counts: an update may take the module from the one that is running.
    const QList<Kernel>& kernels = machine.diagnostics.kernel.kernels;
    if (const Kernel next = kernels.value(kernels.size() - 1); !next.release.isEmpty()) {
        const Findings causes = among("kernel-compiler-differs module-build-failed module-missing");
        const QRegularExpression release(QRegularExpression::escape(next.release) + R"((?![\w+-]))");
        if (const Finding* cause = findIn(causes, [&](const Finding& any) { return any.message.contains(release); }))
            return Alert{next.lacksModule() ? Tr::tr("Kernel %1 has no NVIDIA module").arg(next.release)
                                            : Tr::tr("The NVIDIA driver needs fixing"),
                         *cause};
    }
    for (const Finding& finding :
         among("driver-dropped-gpu wrong-module-flavour module-missing module-build-failed secure-boot-blocks-module "
               "driver-packages-mixed driver-version-mismatch gsp-firmware-missing")) {
        if (finding.severity != Finding::Severity::Error)
            continue;
        const Remedy& remedy = finding.fix.remedy;
        const bool onlyRestarts = finding.id == "driver-version-mismatch" && remedy.needsRestart;
        return Alert{onlyRestarts ? Tr::tr("Restart to load the updated driver")
                                  : Tr::tr("The NVIDIA driver needs fixing"),
                     finding};
    }
    return std::nullopt;
}

std::optional<Alert> checkAfterUpdates(const SystemState& state)
{
    DoctorInput machine{{.gpus = state.machine.gpus, .driver = state.machine.driver, .system = state.machine.system},
                        state.catalog()};
    machine.diagnostics = {.wereRead = true,
                           .kernel = readKernelDiagnostics(state.view, machine),
                           .packaging = readPackagingDiagnostics(state.view)};
    if (const Result<Packages> installed = installedPackages(state))
        machine.diagnostics.packaging.packages = *installed;
    return alertIn(diagnose(machine), machine);
}

bool isUpdating(const SystemState& state)
{
    return state.isBusy() || ask({"is_updating"}).succeeded();
}

Told readTold(const SystemState& state)
{
    const QStringList lines = state.view.text(toldFile()).split('\n');
    return lines.first() == readBootId(state.view) ? Told{lines.value(1).toUInt(), lines.value(2)} : Told();
}

void writeTold(const SystemState& state, const Told& told)
{
    const QStringList lines{readBootId(state.view), QString::number(told.id), told.message};
    // Without it the user is only told again.
    std::ignore = saveFile(toldFile(), lines.join('\n').toUtf8());
}

} // namespace cw
