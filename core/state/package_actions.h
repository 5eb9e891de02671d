#pragma once

#include "core/base/result.h"
#include "core/state/package_names.h"

namespace cw {

/// What a simulation says will happen to one package.
struct PackageAction {
    QString verb; ///< add, change or remove
    QString name;
    QString version;
};

/// In bytes, and 0 where the package manager has not said.
struct PackageSizes {
    qint64 download = 0;
    qint64 installed = 0;
};

QList<PackageAction> parseChanges(const QString& simulation);
QStringList namesRemovedBy(const QList<PackageAction>& actions);
/// Those, and the ones that get another version.
QStringList namesReplacedBy(const QList<PackageAction>& actions);
bool touchesDriver(const PackageAction& action);
/// As a transitional package does, which keeps the version of the branch that it is named after.
bool bringsAnotherBranch(const QList<PackageAction>& actions, int branch);

/// From lines of "NAME VERSION".
Packages parsePackageList(const QString& list);

/// From /var/lib/dpkg/status, for a system whose dpkg cannot be asked.
Packages parseDpkgStatus(const QString& status);

/// The installed packages of a driver that is not of `branch`, which `changes` leave as they are.
QStringList leftOfOldDriver(const Packages& installed, int branch, const QList<PackageAction>& actions);

/// Refuses changes that remove anything but a driver: no list of the desktop's, the kernel's and the network's packages
/// could be complete.
Result<> checkRemovals(const QList<PackageAction>& actions, const QStringList& alsoGoing = {});

/// anchorsWithout() for what `changes` remove.
QStringList anchorsAfter(const Packages& installed, const QList<PackageAction>& actions);

/// A sentence for each kind of change.
QStringList describe(const QList<PackageAction>& actions);

} // namespace cw
