#pragma once

#include "core/catalog/distributions.h"
#include "core/catalog/manifest.h"
#include "core/plan/operation.h"
#include "core/state/prefix_state.h"

#include <QUrl>

#include <functional>

namespace cw {

inline const QString staticLibraryPattern = "*_static*.a";
/// The name of a staging folder that is not in the cache folder.
inline const QString stagingBesidePrefix = ".cuda-wizard-staging";

/// Whoever fills or reads a staging folder holds this lock in the cache folder.
inline QString stagingLockIn(const QString& cacheFolder)
{
    return cacheFolder + "/staging.lock";
}

/// The variable through which a run's shell, and nothing else, gets the password of a mirror.
inline const QString passwordVariable = "CUDA_WIZARD_MIRROR_PASSWORD";

/// An archive to fetch, check and unpack, before any step runs.
///
/// Its top folder is dropped. Unless it is `verbatim`, its `lib` becomes `lib64`, and the loose files at its top, which
/// every archive has under the same names, go to `licenses/COMPONENT`.
struct Download {
    QString component;
    QUrl url;
    qint64 size = 0;       ///< 0 when unknown.
    QStringList checksums; ///< SHA-256; any one will do. Empty only for a file of the user's own.
    QString folder;        ///< Where it is unpacked, inside the plan's staging folder.
    bool verbatim = false;
    bool isPlainFile = false;            ///< It is no archive, and is staged as it is.
    bool withoutStatic = false;          ///< Files that match staticLibraryPattern are left out.
    bool isCached = false;               ///< When the plan was made.
    QString copy;                        ///< For a bundle: the path of a copy that outlasts the staging folder.
    QUrl fallback;                       ///< Another server that has the same file.
    QString libraryFolder;               ///< The one below `lib` that is wanted, where there is one for each CUDA.
    std::optional<PackedProgram> packed; ///< Of a plain file: the program that is staged in its place.
    bool keepsName = false;              ///< It is a wheel or a conda package, which is known by the name of its file.
    bool hasNetrc = false;               ///< Its password is from there.
    Command unpacking;                   ///< Does a part of a step's work while other files still arrive. It may fail.
    QString wheelFolder;                 ///< It is a wheel, of which `include` and `lib` in this folder are unpacked.

    QString stagedFile() const { return folder + '/' + (keepsName ? url.fileName() : component); }
    bool leavesOut(const QString& path) const;
};

/// Something that the plan takes for granted, tested again once the run holds the lock.
struct Precondition {
    Command test;
    QString failure;
    bool asUser = false;
};

struct Licence {
    QString title;
    QUrl url;
};

/// What a plan takes away from programs that are running.
struct Displacement {
    QStringList paths;    ///< Files, folders with a slash at their end, and whatever else users_of takes.
    bool usesGpu = false; ///< Any program that computes on the GPU may need them.
    /// Those that the user has agreed to go on in spite of, as "PID, NAME". The run refuses if it finds others.
    std::optional<QStringList> accepted = QStringList();

    explicit operator bool() const { return usesGpu || !paths.isEmpty(); }
    QStringList arguments() const { return QStringList{usesGpu ? "gpu" : "files"} + paths; }
};

/// Everything that a change will do. The page, the printed plan, the saved script and the run are all made from it.
struct Plan {
    QString title;
    QString logTitle;     ///< The same in English, for the log and the records.
    QStringList warnings; ///< What the user should weigh before approving it.
    QStringList notes;
    QStringList notesBeforeRun; ///< Notes that are stale once the plan has run.
    QList<Licence> licences;
    QList<Download> downloads;
    QStringList stagedFiles;       ///< What the downloads must have brought.
    std::optional<Error> obstacle; ///< It can be read, but not run now.
    QList<Precondition> preconditions;
    QList<Operation> operations;
    Displacement displaces;
    QStringList facts; ///< For its record. See undo.sh.

    bool root = false;
    bool needsRestart = false;
    bool listsLeftovers = false;
    bool onlyAdds = false;                  ///< Its final steps bring back what is missing, and take nothing away.
    QStringList keeps;                      ///< What people would fear for, and it leaves alone.
    qint64 frees = 0;                       ///< Of the disk, roughly. 0 when unknown.
    bool hasWindowsAlternative = false;     ///< windowsRepairScript() does the same.
    bool passesProxy = false;               ///< Root's commands get the user's proxy variables, which sudo would drop.
    std::optional<PackageTool> packageTool; ///< Of a plan that changes packages or the driver.
    QString password;                       ///< For passwordVariable.
    QString afterFailure;                   ///< What to try next.
    QString prefix;
    QString stateFolder; ///< Holds the lock, the journal, the log and the records.
    QString stagingFolder;
    QString cacheFolder; ///< Where that is not the one that holds the staging folder.
    QString workFolder;  ///< Where an installer unpacks itself.
    /// The script that a plan for an interrupted run starts. That script has its own lock and journal.
    QString recoveryScript;
    QString undoneFolder; ///< Of the change that it takes back. Such a run, if cut off, is planned anew.
    QString user;         ///< Who runs the steps that are the user's.
    QString environment;  ///< The one to activate and to verify afterwards.

    /// Sets both titles.
    void setTitle(const std::function<QString()>& make);

    /// Starts the operation that the next steps belong to.
    void begin(const QString& operation) { operations.append({operation}); }
    Effects& effects() { return operations.last().effects; }
    /// Each returns the step, until the next one is added.
    Step& add(const Step& step);
    Step& addBookkeeping(const QString& why, const Command& command, const QList<Command>& undo = {});
    Step& addCheck(const QString& why, const Command& command);
    Step& addLong(const QString& why, const Command& command);
    /// A command that makes something anew from files, and does so again once they have been put back.
    Step& addRefresh(const QString& why, const Command& command);
    /// Every step from the start of operation number `first` on.
    void makeFinalFrom(qsizetype first);
    /// Appends another plan's work. Root never acts on a user's records or files, so a user's part stays that user's.
    void append(Plan part);
    void require(const Precondition& precondition) { preconditions.append(precondition); }
    /// Has its commands use `to` wherever they name `from`, or something in it.
    void relocate(const QString& from, const QString& to);

    QString functionsFile() const { return stateFolder + "/journal/functions.sh"; }
    /// One of those functions.
    Command call(const QString& function, const QStringList& arguments = {}, const QStringList& input = {}) const
    {
        return {QStringList{"sh", functionsFile(), function} + arguments, input};
    }

    bool isEmpty() const { return operations.isEmpty(); }
    /// Those of all operations, in their order.
    QList<Step> steps() const;
    /// The index of the operation that has the step with that index among them.
    qsizetype operationOf(qsizetype step) const;
    QStringList allNotes() const { return warnings + notesBeforeRun + notes; }
    QList<PackageAction> packageActions() const;
    qint64 downloadSize() const;
    /// The same without what is in the cache.
    qint64 sizeToFetch() const;
    QString stagingLock() const;
    /// The index of the first final step, or the number of steps.
    qsizetype pointOfNoReturn() const;
    QStringList commandLines() const;
    /// Whether a restart follows, and what can be undone.
    QStringList outlook() const;
    /// What the run does besides the steps.
    QString bookkeepingNote() const;
    /// As the user would type it.
    QString textOf(const Command& command, bool asUser = false) const
    {
        return command.text(root && !asUser ? "sudo" : "");
    }
    enum class Input { Whole, Short };
    /// A short input stays on the command's line, and a long one is only counted.
    QString textOf(const Step& step, Input input = Input::Whole) const;
    bool hasUserSteps() const;
    /// Whether it goes on with a run that was cut off.
    bool resumable() const { return !recoveryScript.isEmpty() && steps().first().resumable; }
};

Licence toolkitLicence();
Licence licenceOf(const AddOn& addOn);

QJsonObject toJson(const Plan& plan);

/// With no steps, for that place.
Plan emptyPlan(const PrefixState& disk, const QString& title = {});
/// For one that is to get steps, and so to be logged.
Plan newPlan(const PrefixState& disk, const std::function<QString()>& makeTitle);

} // namespace cw
