#pragma once

#include "core/state/system_state.h"

namespace cw {

/// One recorded change, held against the machine as it is now.
struct Judgement {
    /// An install that it added.
    struct Tree {
        Install install;
        Contents contents;
    };

    Change change;
    PrefixState disk;     ///< With the records that have it.
    QStringList verdicts; ///< The lines of judge, in undo.sh.
    QList<Tree> trees;
    QList<PythonPackage> addedPackages; ///< Those that go from somebody's own environment, with the files that do.
    QStringList stayingPackages;
    std::optional<PackageTool> packageTool; ///< Of a change that had packages or a driver.
    bool hasSystemd = false;
    bool hasUnrefreshedCdiFile = false; ///< It suits the present driver, and the toolkit will not write it anew.

    // Of format 1.
    QString script;
    QStringList description;                  ///< For import_change.
    std::optional<QStringList> earlierRecord; ///< For last-change.json, if the change wrote that.
};

/// For planUndo(). It changes nothing, and blocks on the disk and the package manager.
Result<QList<Judgement>> judgeChange(const SystemState& state, const Records& records, const Change& change);

} // namespace cw
