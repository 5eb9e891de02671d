#pragma once

#include "core/catalog/mirror.h"
#include "core/machine/machine.h"
#include "core/machine/system_view.h"
#include "core/state/folders.h"
#include "core/state/package_system.h"
#include "core/state/prefix_state.h"

namespace cw {

/// What to look at, and where facts and files come from.
struct Sources {
    Catalog catalog;
    QString root;        ///< A folder to take as "/".
    QString machineFile; ///< A saved machine.
    Mirror mirror;
    QString python; ///< An interpreter or an environment to look into, besides the usual ones.

    /// Only this very machine can be changed or tested.
    Result<> checkLive() const;
};

/// A machine, and what the wizard has done to it, at one moment. Every proposal starts from one.
struct SystemState {
    Sources sources;
    SystemView view;
    Machine machine;
    Records systemRecords;
    Records userRecords;
    bool isTemplate = false; ///< It stands for other machines, for which this one asks the indexes.

    const Catalog& catalog() const { return sources.catalog; }
    PackageSystem packageSystem() const { return readPackageSystem(view, catalog(), machine.system); }
    PackageTool packageTool() const { return catalog().familyOf(machine.system.distribution).tool; }

    QList<Records> allRecords() const { return {systemRecords, userRecords}; }
    bool isBusy() const;
    QList<Error> problems() const { return systemRecords.problems + userRecords.problems; }
    QList<Install> installs() const { return systemRecords.installs + userRecords.installs; }
    const Records& lastChanged() const;
    /// The one with the newest change that is not final.
    const Records& nextToUndo() const;
    /// The changes that have not been undone, the newest first. A run that changed both records is there once.
    QList<Change> history() const;
    bool hasAnythingToManage() const;
    /// The title of what `undo` would take back; empty when there is nothing.
    QString undoableChange() const;
    /// Refuses while a run is under way or unfinished, or while a record of `records` cannot be read.
    Result<> checkReady(const Records& records) const;

    /// The one that a new install into `prefix`, or into `home` if that exists, belongs in.
    const Records& recordsFor(const QString& prefix, const QString& home = {}) const;
    PrefixState prefixAt(const QString& prefix, const Records& records) const;

    /// The toolkit that `version` covers, the default one first. A `prefix` narrows it; without one /usr/local comes
    /// first.
    const Toolkit* chooseToolkit(const Version& version, const QString& prefix) const;
};

/// Blocks on the disk, and in WSL2 for nvidia-smi.
Result<SystemState> readSystemState(const Sources& sources, const QString& prefix = systemPrefix);

} // namespace cw
