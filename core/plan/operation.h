#pragma once

#include "core/base/command.h"
#include "core/base/names.h"
#include "core/state/package_actions.h"
#include <chrono>

namespace cw {

struct Step {
    enum class Role {
        Work,        ///< What the operation is for. It is always shown.
        Bookkeeping, ///< Backups, lists, records and temporary folders.
        Check,       ///< Fails unless the operation has had the outcome that it promised.
    };

    QString title; ///< Why, in one line.
    Command command;
    /// Takes it back in a roll-back. These must be harmless when the step ran in part or not at all, and when they run
    /// twice.
    QList<Command> undo;
    /// Cannot be undone. From the first such step on, a run is finished and not rolled back, from the start of the
    /// operation that it was in. So it and all later steps must be harmless when they run twice.
    bool final = false;
    Role role = Role::Work;
    Command onlyIf;      ///< The step is passed over when this fails.
    QStringList details; ///< Lines to show below the command, such as a diff.
    /// The files and links that it changes. recordChange() has them backed up in `archive`, and gives it their undo.
    QStringList paths;
    QString archive;
    Command diagnosis;             ///< Runs if the step fails, before the roll-back takes the evidence away.
    QList<int> harmlessStatuses;   ///< Besides 0.
    bool isUndoneLast = false;     ///< It makes something from other steps' files, so its undo has to follow theirs.
    bool isOnlyRolledBack = false; ///< Such a step that a later undo need not repeat.
    bool awaitsRestart = false;    ///< The later steps run during the next boot, which a second restart follows.
    /// For a final step that runs somebody else's program, which may fail every time. The run then goes on to its end
    /// and reports it, as it would otherwise stay open for ever.
    bool mayFail = false;
    bool asUser = false; ///< It is the user's even in root's plan, and so is its undo.
    bool isLong = false; ///< A cancel does not wait for its end.
    /// A run that is cut off here can go on from here. The step must be harmless when it runs twice.
    bool resumable = false;

    void makeFinal()
    {
        final = true;
        undo.clear();
        isUndoneLast = false;
    }
};

template <>
inline constexpr auto enumNames<Step::Role> = std::array{"work", "bookkeeping", "check"};

/// What an operation does to the machine.
struct Effects {
    QList<PackageAction> packages;
    QStringList writes;              ///< Files, links and whole folders.
    QStringList removes;             ///< Likewise.
    QStringList files;               ///< Each file that goes from those folders.
    qint64 size = 0;                 ///< Of what it adds, roughly. 0 when unknown.
    qint64 fetched = 0;              ///< What its own commands download, likewise.
    qint64 scratch = 0;              ///< What a build needs on the disk while it runs.
    std::chrono::minutes building{}; ///< How long it compiles, very roughly.
    bool needsRestart = false;
};

/// The unit that people read, that progress counts and that is checked: "Install driver 580".
struct Operation {
    QString title;
    Effects effects;
    QList<Step> steps;

    bool isFinal() const { return std::ranges::any_of(steps, &Step::final); }
    /// A sentence for each of its effects.
    QStringList describe() const;
};

} // namespace cw
