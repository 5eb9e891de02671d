#pragma once

#include "core/base/command.h"
#include "core/catalog/catalog.h"
#include "core/machine/containers.h"

#include <QDateTime>

namespace cw {

/// The purpose of the environment of a project, in its record.
inline const QString projectPurpose = "project";

/// The record of a toolkit, an add-on or an environment that the wizard installed.
struct Install {
    Product product = Product::Cuda;
    Version version;
    QString home;                           ///< The toolkit's folder, for an add-on too.
    std::optional<ComponentSet> components; ///< Of a toolkit.
    QString previousDefault;                ///< What the `cuda` link said before a toolkit took it over.
    bool forFramework = false; ///< Only an environment leads to it: neither the default link nor the loader does.

    // Of an environment. Its version is the framework's, or else CUDA's.
    QString framework;
    QString variant;
    Version cuda;
    QString toolkit;  ///< The home of the one that is activated with it.
    QString contents; ///< Of one for an application or a project. See Stack::contents.
    QString project;  ///< Its path.
    QString projectName;
    QStringList packages;  ///< Those that the user has asked for besides.
    bool preloads = false; ///< Its Python finds the libraries of CUDA without being activated.
    QString kernel;        ///< The link by which Jupyter finds it.

    bool withoutStatic = false;
    QString fingerprint; ///< Of the checksums of its downloads, where those are known.
    QString storedId;    ///< Of one that has been read, as its folder may have been moved and linked back since.
    QString addOn;
    QString label; ///< The title of that add-on, or of its framework.

    /// Its product as it is stored and printed. Each add-on is one of its own.
    QString kind() const { return product == Product::AddOn ? addOn : nameOf(product); }
    /// Names its files among the records. A home holds one of each product, so the version is no part of it.
    QString id() const;
    QString title() const;
    /// The frameworks and applications of an environment, the one that brings the CUDA first.
    QList<std::pair<QString, Version>> parts() const;
    /// How a Change names it among its concerns.
    QString concern() const { return kind() + ':' + home; }
};

inline const QString driverConcern = "driver";
inline const QString packagesConcern = "packages";
inline const QString containersConcern = containersName + ':' + containerToolkitFolder;

/// The record of one run that changed something.
struct Change {
    QString title;
    QStringList added;    ///< Ids.
    QStringList concerns; ///< Once all of these are uninstalled, there is nothing left for an undo to do.
    bool isFinal = false;
    QString prefix;
    QString environment; ///< The one that it was made for.
    QString companion;   ///< The folder of the user's change that was a part of the same run.
    QString movedAside;  ///< What was in the new toolkit's place.
    // Of a driver change.
    QString bootId;      ///< Of the boot during which it was planned.
    QString home;        ///< The toolkit to verify afterwards.
    QString certificate; ///< Of the key that signed the module, if that is the user's own.
    bool removesDriver = false;
    // Of one for containers.
    bool bringsContainerToolkit = false;
    QStringList dockerKeys; ///< "FILE:KEY" for each that it added to Docker's settings, and "FILE:" for a new file.
    // Where it was found.
    int format = 2;
    QString file;
    QString folder; ///< Holds its facts and backups. In format 1 a mere install has none.
    QDateTime time;

    QString undoScript() const { return folder + "/undo.sh"; }
};

/// A state folder and what it holds: /var/lib/cuda-wizard, or the user's own.
struct Records {
    enum class Activity { Idle, Running, Interrupted, AwaitingRestart, Undoing };

    QString folder;
    bool root = false;
    QList<Install> installs;
    QList<Change> changes; ///< Those that have not been undone, the oldest first.
    Activity activity = Activity::Idle;
    QList<Error> problems; ///< Records that cannot be read or trusted. No plan is made over them.

    QString installsFolder() const { return folder + "/installs"; }
    QString recordOf(const Install& install) const { return installsFolder() + '/' + install.id() + ".json"; }
    /// See inventory.sh.
    QString inventoryOf(const Install& install) const { return installsFolder() + '/' + install.id() + ".files"; }
    /// A plainly named link to a toolkit whose own path nvcc cannot cope with.
    QString aliasOf(const Install& install) const { return installsFolder() + '/' + install.id(); }
    /// The shell lines that bring an environment's toolkit in.
    QString activationOf(const Install& install) const { return installsFolder() + '/' + install.id() + ".sh"; }
    QString historyFolder() const { return folder + "/history"; }
    QString recordOfChange(const QString& changeFolder) const
    {
        return historyFolder() + '/' + changeFolder.section('-', -1) + ".json";
    }
    /// Of format 1.
    QString lastChangeFile() const { return folder + "/last-change.json"; }
    QString scratchFolder() const { return folder + "/scratch"; }
    QString lockFile() const { return folder + "/lock"; }
    QString logFile() const { return folder + "/runs.log"; }
    QString benchmarkFolder() const { return folder + "/benchmarks"; }
    QString bootFailureFile() const { return folder + "/boot-failure"; }
    QString journalFolder() const { return folder + "/journal"; }
    /// A line for each step that the open run has begun or is undoing.
    QString progressFile() const { return journalFolder() + "/progress"; }
    QString recoveryScript() const { return journalFolder() + "/recover.sh"; }
    /// Names the folder of the change that the open run takes back, if that is what it does.
    QString undoingFile() const { return journalFolder() + "/undoing"; }

    Change lastChange() const { return changes.value(changes.size() - 1); }
    const Change* lastUndoable() const;
    /// The newest that installed or removed a driver, or one with no boot's id.
    Change lastDriverChange() const;
    const Install* find(Product product, const QString& home, const QString& addOn = {}) const;
};

QJsonObject toJson(const Install& install);
QJsonObject toJson(const Change& change);
Result<Install> installFromJson(const Catalog& catalog, const QJsonObject& json, const QString& origin);
Result<Change> changeFromJson(const QJsonObject& json, const QString& origin);

/// The fact that a change has added `install`.
inline QString treeFact(const Install& install)
{
    return "tree " + install.id() + ' ' + install.home;
}

/// The fact that `command` has to run after an undo.
inline QString refreshFact(const Command& command)
{
    return "afterwards " + command.argv.join(' ');
}

} // namespace cw
