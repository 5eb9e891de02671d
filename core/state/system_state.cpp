#include "core/state/system_state.h"

#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/machine_json.h"
#include "core/machine/readers.h"

#include <unistd.h>

namespace cw {
namespace {

/// The files of a framework from source or from conda do not say which CUDA it was made for.
void addWhatIsRecorded(Framework& framework, const Records& records)
{
    const Install* record = records.find(Product::Environment, framework.environment);
    if (!record || (record->framework != framework.name && record->contents.isEmpty()))
        return;
    framework.byWizard = true;
    framework.isPart = !record->contents.isEmpty();
    const bool isSameBuild =
        record->version == framework.version
        && (record->variant == sourceVariant || (record->variant == condaVariant && !framework.isCpuOnly()));
    if (isSameBuild) {
        framework.variant = record->variant;
        framework.cuda = record->cuda.series();
    }
}

bool isUsersNewer(const Change& users, const Change& systems)
{
    return users.time > systems.time && (users.folder != systems.companion || users.title != systems.title);
}

Result<Machine> loadMachine(const QString& file)
{
    const Result<QByteArray> text = readJsonText(file);
    Result<Machine> machine = text ? parseSavedMachine(*text, file) : text.error();
    if (machine)
        return machine;
    Error error = machine.error();
    error.outcome = Outcome::Usage;
    return error;
}

} // namespace

Result<> Sources::checkLive() const
{
    if (root.isEmpty() && machineFile.isEmpty())
        return {};
    return refusal(
        Tr::tr(
            "This is a saved machine or a folder (--root, --machine), so the wizard is read-only: it does not change or run anything."),
        {}, Tr::tr("Leave that option out to work on this machine."));
}

bool SystemState::isBusy() const
{
    return systemRecords.activity == Records::Activity::Running || userRecords.activity == Records::Activity::Running;
}

const Records& SystemState::lastChanged() const
{
    return isUsersNewer(userRecords.lastChange(), systemRecords.lastChange()) ? userRecords : systemRecords;
}

const Records& SystemState::nextToUndo() const
{
    const Change* users = userRecords.lastUndoable();
    const Change* systems = systemRecords.lastUndoable();
    return users && (!systems || isUsersNewer(*users, *systems)) ? userRecords : systemRecords;
}

QList<Change> SystemState::history() const
{
    const QStringList companions = mapped(systemRecords.changes, &Change::companion);
    QList<Change> all = systemRecords.changes + filtered(userRecords.changes, [&](const Change& change) {
                            return change.folder.isEmpty() || !companions.contains(change.folder);
                        });
    std::ranges::stable_sort(all, {}, &Change::time);
    std::ranges::reverse(all);
    return all;
}

bool SystemState::hasAnythingToManage() const
{
    return machine.driver || !machine.toolkits.isEmpty() || !machine.addOns().isEmpty() || !machine.frameworks.isEmpty()
           || machine.containers.hasToolkit || !installs().isEmpty() || !undoableChange().isEmpty();
}

QString SystemState::undoableChange() const
{
    if (systemRecords.activity == Records::Activity::AwaitingRestart)
        return Tr::tr("The driver change that is waiting for a restart");
    const Change* change = nextToUndo().lastUndoable();
    return change ? change->title : QString();
}

Result<> SystemState::checkReady(const Records& records) const
{
    // Root's runs and the user's read the same staging folder.
    if (isBusy())
        return busyError();
    if (!records.problems.isEmpty())
        return records.problems.first();
    for (const QString& folder : {records.folder, downloadCache()}) {
        if (Result<> readable = checkEncoding(folder); !readable)
            return readable;
    }
    if (records.activity == Records::Activity::AwaitingRestart) {
        return Error{Tr::tr("A driver change is waiting for a restart."),
                     {},
                     Tr::tr("Restart the computer, or undo that change (cuda-wizard undo)."),
                     Outcome::RestartNeeded};
    }
    if (records.activity == Records::Activity::Interrupted)
        return refusal(Tr::tr("An earlier run was interrupted."), {},
                       Tr::tr("Finish that run or roll it back first (cuda-wizard resume)."));
    return {};
}

const Records& SystemState::recordsFor(const QString& prefix, const QString& home) const
{
    const auto canWrite = [&](const QString& path) { return QFileInfo(view.nearestExisting(path)).isWritable(); };
    if (prefix == systemPrefix)
        return systemRecords;
    if (!view.isLive())
        return isInside(prefix, "/home") ? userRecords : systemRecords;
    // What root installs is everyone's, unless root has named a state folder of its own.
    if (::geteuid() == 0 && qEnvironmentVariableIsEmpty("XDG_STATE_HOME"))
        return systemRecords;
    return canWrite(prefix) && (home.isEmpty() || canWrite(home + "/lib64")) ? userRecords : systemRecords;
}

PrefixState SystemState::prefixAt(const QString& prefix, const Records& records) const
{
    return readPrefixState(view, prefix, records, usualStagingFolder());
}

const Toolkit* SystemState::chooseToolkit(const Version& version, const QString& prefix) const
{
    const auto rank = [&](const Toolkit& toolkit) {
        const bool matches = version.covers(toolkit.version) && (prefix.isEmpty() || prefixOf(toolkit.home) == prefix);
        return std::tuple(matches, toolkit.isDefault, parentOf(toolkit.home) == systemPrefix);
    };
    const auto best = std::ranges::max_element(machine.toolkits, {}, rank);
    return best != machine.toolkits.end() && std::get<0>(rank(*best)) ? &*best : nullptr;
}

Result<SystemState> readSystemState(const Sources& sources, const QString& prefix)
{
    if (!sources.root.isEmpty() && !QFileInfo(sources.root).isDir())
        return usageError(Tr::tr("%1 is not a folder.").arg(sources.root));

    SystemState state{.sources = sources};
    if (sources.machineFile.isEmpty())
        state.view = sources.root.isEmpty() ? SystemView::live() : SystemView::folder(sources.root);
    state.systemRecords = readRecords(state.view, sources.catalog, "/var/lib/cuda-wizard", true);
    state.userRecords = readRecords(state.view, sources.catalog, userStateFolder(), false);

    const std::optional<Program> python =
        sources.python.isEmpty() ? std::nullopt : readPython(state.view, sources.python);
    if (!sources.python.isEmpty() && !python)
        return usageError(
            Tr::tr("%1 is neither a Python interpreter nor an environment that contains one.").arg(sources.python));

    QStringList prefixes{prefix};
    QStringList pythonHomes{python ? parentOf(parentOf(python->path)) : QString(),
                            state.lastChanged().lastChange().environment};
    for (const Install& install : state.installs()) {
        if (install.product == Product::Environment)
            pythonHomes << install.home;
        else
            prefixes << prefixOf(install.home);
    }
    pythonHomes.removeAll(QString());
    const Result<Machine> machine = sources.machineFile.isEmpty()
                                        ? readMachine(state.view, sources.catalog, prefixes, pythonHomes)
                                        : loadMachine(sources.machineFile);
    if (!machine)
        return machine.error();
    state.machine = *machine;
    state.machine.namedPython = python;
    for (Framework& framework : state.machine.frameworks)
        addWhatIsRecorded(framework, state.userRecords);
    for (const Install& install : state.userRecords.installs) {
        if (const auto python = install.contents.isEmpty() ? std::nullopt : readPython(state.view, install.home))
            state.machine.madeEnvironments.append({install.home, install.contents, python->version});
    }
    return state;
}

} // namespace cw
