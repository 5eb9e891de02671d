#pragma once

#include "core/machine/machine.h"
#include "core/plan/packages/transaction.h"
#include "core/plan/plan.h"
#include "core/state/driver_hold.h"
#include "core/state/installed_item.h"
#include "core/state/start_up_lines.h"
#include "core/state/watch.h"

namespace cw {

/// The toolkits and add-ons that go from one prefix, under one set of records.
struct Clearing {
    PrefixState disk;
    QList<InstalledItem> items;
};

/// One uninstall, with all that has been found out for it.
struct Teardown {
    QList<Clearing> clearings; ///< The first one's records keep the journal. They are root's, if any are.
    std::optional<InstalledItem> driver;
    PackageChange driverChange;
    PackageSystem system;
    QStringList packages;            ///< Those that go for good, by their exact names.
    Marking anchors;                 ///< For those that must survive an autoremove afterwards.
    bool goesBySize = false;         ///< Where a list of format 1 has other times than the files.
    bool isUndo = false;             ///< Of an install that format 1 has recorded with no script.
    QList<Change> forgotten;         ///< Those of the clearings' records that have nothing left to undo.
    QList<StartUpLine> startUpLines; ///< Those that lead to what goes.
    QStringList notes;
    bool removesContainerToolkit = false;
    // Where they go.
    std::optional<Watch> watch;
    std::optional<DriverHold> driverHold;

    // Of "remove everything".
    bool isTotal = false;
    QStringList systemFiles; ///< Repositories, keys and links.
    QStringList caches;
};

/// What can be taken back comes first, so that a failure there leaves everything in working order.
Result<Plan> planUninstall(const Teardown& teardown, const Machine& machine, const Catalog& catalog);

/// The part of that for one clearing, but for the removal of packages.
Result<Plan> planClearing(const Clearing& clearing, const Machine& machine, bool goesBySize);

/// Of the files that the user has added to an install that goes, or changed.
void noteWhatStays(Plan& plan, const QString& home, const QStringList& names);

/// What the `cuda` link should say after `clearing`: what it says, or what it said before, or the newest that stays.
QString defaultTargetAfter(const Clearing& clearing, const Machine& machine);

/// Warns of the frameworks on `machine` that need one of `going`, and that other programs may.
QStringList removalWarnings(const QList<InstalledItem>& going, const Machine& machine, const Catalog& catalog);

/// Deletes the files that `packages` have, which is all that pip would do. It works with no Python left, too.
void removePythonPackages(Plan& plan, const QString& home, const QList<PythonPackage>& packages);

/// The same for those that were added to an environment that goes, once their list has been saved beside it.
void removeAddedPackages(Plan& plan, const PrefixState& disk, const QString& home,
                         const QList<PythonPackage>& packages);

} // namespace cw
