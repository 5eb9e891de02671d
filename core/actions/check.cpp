#include "core/actions/check.h"

#include "core/actions/environments.h"
#include "core/actions/install.h"
#include "core/actions/pending_tasks.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/doctor/images.h"
#include "core/machine/diagnostics/read_diagnostics.h"
#include "core/machine/readers.h"
#include "core/plan/recording.h"
#include "core/plan/search_paths.h"
#include "core/state/find_installed.h"
#include "core/verify/speed.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// Starting it makes the kernel try to load it, which is of no use for a GPU that another driver holds.
bool isWorthATrial(const Machine& machine)
{
    return machine.driver
           && findIn(machine.gpus, [](const Gpu& gpu) { return gpu.boundTo.isEmpty() || gpu.boundTo == "nvidia"; });
}

} // namespace

Machine examine(const SystemState& state, const std::stop_token& stop)
{
    Machine machine = state.machine;
    if (!state.sources.machineFile.isEmpty())
        return machine;
    machine.diagnostics = readDiagnostics(state.view, state.catalog().libraries, machine);
    const bool canList =
        state.view.exists("/var/lib/dpkg/status") || (state.view.isLive() && state.packageTool() != PackageTool::None);
    if (Result<Packages> installed = installedPackages(state); installed && canList) {
        installed->removeIf([](const Packages::iterator& package) {
            static const QRegularExpression telling("nvidia|cuda|cudnn|^libnv");
            return !package.key().contains(telling);
        });
        machine.diagnostics.packaging.packages = *installed;
    }
    machine.diagnostics.damaged = mapped(damageOn(state), [](const Damage& damage) {
        return DamagedInstall{inEnglish([&] { return damage.install.title(); }), damage.install.home,
                              damage.files.mid(0, 5)};
    });
    if (state.view.isLive() && isWorthATrial(machine))
        machine.diagnostics.trial = inEnglish([&] { return tryDriver(stop); });
    return machine;
}

void lookAtEnvironment(SystemState& state, const QString& home)
{
    if (!home.isEmpty())
        state.machine.namedPython = Program{.name = "python", .environment = home};
}

DoctorReport runDoctor(const SystemState& state, const std::stop_token& stop)
{
    const DoctorInput machine{examine(state, stop), state.catalog()};
    return {machine, diagnose(machine)};
}

bool isLackOfDriver(const Finding& finding, const Machine& machine)
{
    return !machine.driver && (finding.id == "module-missing" || finding.id == "nouveau-bound");
}

Findings problemsBeforeInstall(const DoctorReport& doctorReport)
{
    return filtered(doctorReport.diagnosis.problems(),
                    [&](const Finding& finding) { return !isLackOfDriver(finding, doctorReport.machine); });
}

Report verifyAndRemember(const SystemState& state, const QString& toolkit, const std::optional<Environment>& inside,
                         const ContainerWish& containers, const std::stop_token& stop)
{
    // After the restart, nobody says again what the driver was for.
    const bool isForContainers =
        containers.isWanted
        || (wasRestarted(state) && state.systemRecords.lastChange().concerns.contains(containersConcern));
    Machine machine = state.machine;
    if (containers.isPurpose && toolkit.isEmpty() && !inside)
        machine.cudnns.clear();
    Report report =
        verify(machine, state.catalog(), toolkit, {.inside = inside, .isForContainers = isForContainers}, stop);
    compareWithHistory(report, state.userRecords.benchmarkFolder());
    return report;
}

Result<Plan> proposeRepair(const SystemState& state, const Repair& repair, const Wish& wish)
{
    if (const Result<> live = state.sources.checkLive(); !live)
        return live.error();
    if (!repair.reinstalls.isEmpty())
        return proposeReinstall(state, repair.reinstalls.first(), wish);
    const auto isUsers = [&](const QString& path) {
        const QString real = state.view.resolve(path);
        return !state.recordsFor(parentOf(path)).root && (real.isEmpty() || !state.recordsFor(parentOf(real)).root);
    };
    const Repair usersPart = repair.partFor(isUsers);
    const Repair rootsPart = repair.partFor(std::not_fn(isUsers));
    const auto systemOf = [&](const Records& records) {
        PrefixState disk = state.prefixAt(systemPrefix, records);
        for (const Repair::Edit& edit : repair.edits)
            disk.files.realPaths[edit.line.file] = state.view.resolve(edit.line.file);
        return disk;
    };
    const PrefixState usersDisk = systemOf(state.userRecords);
    const PrefixState disk = rootsPart || repair.refreshesLoader ? systemOf(state.systemRecords) : usersDisk;
    if (!repair)
        return emptyPlan(disk, Tr::tr("There is nothing that the wizard can safely fix by itself."));
    if (const Result<> ready = state.checkReady(disk.records); !ready)
        return ready.error();

    Plan plan = newPlan(disk, [] { return Tr::tr("Fix what the doctor has found"); });
    Change change;
    if (plan.root && usersPart) {
        Plan own = emptyPlan(usersDisk);
        own.begin(Tr::tr("Fix your own files"));
        addRepair(own, usersDisk, usersPart);
        plan.append(own);
        recordChange(plan, usersDisk, {}, {}, Part::Users);
        change.companion = usersDisk.changeFolder;
    }
    plan.begin(plan.root ? Tr::tr("Fix the system's files") : Tr::tr("Fix your own files"));
    addRepair(plan, disk, plan.root ? rootsPart : usersPart);
    if (repair.refreshesLoader)
        addLoaderRefresh(plan);
    if (findIn(repair.edits, [](const Repair::Edit& edit) { return edit.line.text.contains("LD_LIBRARY_PATH"); }))
        plan.notes << Tr::tr("Terminals that are open keep the old setting. Open a new one, or log in again.");
    recordChange(plan, disk, change);
    return plan;
}

void forgetRepairedPaths(const Machine& before, const Repair& repair)
{
    QStringList entries = qEnvironmentVariable("LD_LIBRARY_PATH").split(':');
    for (const Assignment& assignment : before.diagnostics.shell.assignments) {
        const Repair::Edit* edit =
            findIn(repair.edits, [&](const Repair::Edit& any) { return any.line == assignment.line; });
        const auto isGone = [&](const QString& entry) {
            return edit
                   && assignment.without.value(assignment.adds.indexOf(QDir::cleanPath(entry))) == edit->replacement;
        };
        if (entries.removeIf(isGone) > 0)
            qputenv("LD_LIBRARY_PATH", entries.join(':').toLocal8Bit());
    }
}

DoctorReport runDoctorForProject(SystemState state, const Wish& wish, const std::stop_token& stop)
{
    const Project& project = *wish.framework.project;
    const std::optional<Environment> inside = chooseEnvironment(state, wish, {});
    const QString home = inside ? inside->home : ownEnvironmentOf(project, state.view);
    lookAtEnvironment(state, home);
    if (!home.isEmpty() && !state.machine.pythonHomes.contains(home)) {
        state.machine.pythonHomes << home;
        state.machine.frameworks << readFrameworks(state.view, {home});
    }
    DoctorReport report = runDoctor(state, stop);
    report.diagnosis.findings << findingsOnImages(project, report.machine);
    std::ranges::stable_sort(report.diagnosis.findings, {}, &Finding::severity);
    const Recommendation advice = recommend(state.machine, state.catalog(), wish);
    const QString install = Command{{"cuda-wizard", "install", "--project", project.path}}.text();
    Findings& findings = report.diagnosis.findings;
    // A project that is only an unknown image asks nothing of this machine's Python and CUDA.
    const auto isPlain = [](const Requirement& line) {
        return line.role == Requirement::Role::Image && line.name == pythonName;
    };
    if (project.image.line && std::ranges::all_of(project.requirements, isPlain))
        return report;
    if (!advice.stack && !(inside && inside->byWizard)) {
        findings.prepend(
            {.severity = Finding::Severity::Error,
             .message = Tr::tr("This machine cannot run the project with the requirements in its files.") + ' '
                        + advice.reasons.join(' '),
             .evidence = mapped(advice.conclusions, [](const Conclusion& any) { return any.shown().citation(); }),
             .fix = advice.nearest ? install + ' ' + advice.nearestOptions : QString(),
             .id = "project-cannot-run"});
    } else if (home.isEmpty() && advice.stack->hasEnvironment()) {
        findings.append(
            {.message = Tr::tr("The project has no environment yet."), .fix = install, .id = "project-not-installed"});
    }
    return report;
}

} // namespace cw
