#pragma once

#include "core/plan/packages/transaction.h"

namespace cw {

/// For a Displacement: the containers that need the toolkit for as long as they run.
inline const QString runtimeUsers = "runtime:///var/run/docker.sock";

/// The packages of the NVIDIA Container Toolkit, with an empty request where it stays as it is.
struct ContainerChange : PackageChange {
    Version toolkit;               ///< Afterwards.
    PrefixState usersDisk;         ///< For the settings of rootless Docker.
    bool bringsCdiService = false; ///< NVIDIA's packages do. A distribution's may or may not.
};

/// What gives the engines of one machine the GPU.
struct ContainerPlan {
    Plan system; ///< Root's.
    Plan user;
    QStringList dockerKeys; ///< As in a Change.

    bool isEmpty() const { return system.isEmpty() && user.isEmpty(); }
};

/// With `driverChanges`, whatever needs the running driver, or a restart of Docker, is left to the next boot.
Result<ContainerPlan> planContainers(const ContainerChange& change, const Machine& machine, const PrefixState& disk,
                                     bool driverChanges);

/// Only sees to it that a CDI file which is there follows the driver.
ContainerPlan planCdiForNewDriver(const Containers& containers, const PackageSystem& system, const PrefixState& disk);

/// For the toolkit's removal: takes out of the engines' settings what would then lead nowhere.
ContainerPlan planContainerRemoval(const Containers& containers, const PackageSystem& system, const PrefixState& disk);

// cdi.cpp

/// A CDI file names each of the driver's libraries with its version. This has it written anew at every boot, in a form
/// that all engines can read, and with `isDriverReady` also now. It adds an operation, unless all is well.
void addCdi(Plan& plan, const ContainerChange& change, const Containers& containers, bool isDriverReady);
void removeCdi(Plan& plan, const Containers& containers);
QString cdiReminder();
Command generateCdi(const QString& file, bool withOldFlag);
/// The line for `cdiServiceFile` that adds the flag for old engines to those that it has.
QString oldCdiFlagLine(const Containers& containers);

// docker.cpp

/// Each adds an operation, unless it has nothing to do. This returns the keys that it adds, for the record.
QStringList configureDocker(Plan& plan, const ContainerEngine& docker, const PackageSystem& system,
                            const Records& records, bool getsHook, bool mayRestart);
void unconfigureDocker(Plan& plan, const ContainerEngine& docker, const PackageSystem& system, const Records& records);

} // namespace cw
