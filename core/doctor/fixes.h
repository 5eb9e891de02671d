#pragma once

#include "core/doctor/finding.h"
#include "core/doctor/input.h"
#include "core/doctor/loader.h"

// The commands that findings give, as they work on this very machine.

namespace cw::doctor {

/// "Run: COMMAND"
QString run(const QString& command);

/// What one thing's package is called by each package manager.
struct PackageNames {
    QString apt;
    QString dnf;
    QString zypper;
    QString pacman;
};

Command sudo(const QStringList& argv);

// In each of these, `title` is the button's, and `form` is a sentence with %1 for the commands. Without one they are
// just to be run.

/// By one of the wizard's own commands.
Fix byWizard(const QString& title, const QStringList& words, const QString& form = {});
Fix byCommands(const Remedy& remedy, const QString& form = {});
/// The package comes before the commands of `remedy`.
Fix byPackage(const DoctorInput& machine, const PackageNames& names, Remedy remedy, const QString& form = {});
Fix byRestart(const QString& text);

Fix driverInstall(const DoctorInput& machine, const QStringList& options = {});
/// It goes in two steps, with a restart between them.
Fix driverReinstall(const DoctorInput& machine, const QString& form = {});
/// For a GPU that the driver ignores, beside one that works.
Fix forAllGpus();

/// "Make my TensorFlow 1.13 work"
QString makeItWork(const Framework& framework, const DoctorInput& machine);
/// The CUDA and cuDNN that this very copy of a framework was built for.
Fix itsOwnCuda(const Framework& framework, const DoctorInput& machine, const QString& form = {});

/// Brings back the files of a package that is there.
Command reinstallPackage(const DoctorInput& machine, const QString& name);
Command initramfsCommand(const DoctorInput& machine);

/// Takes the folder that `copy` lies in, or the link that leads to it, out of the loader's way.
Repair takeOffThePath(const Copy& copy, const DoctorInput& machine);

/// Puts them first in LD_LIBRARY_PATH, for one shell.
QString exportLine(QStringList folders);

/// `ordinary`, unless the driver is the platform's.
Fix driverFix(const DoctorInput& machine, const Fix& ordinary);

/// The one that has that folder of packages.
EnvironmentDiagnostics environmentOf(const QString& folder, const DoctorInput& machine);

/// By pip, or by uv where the environment has none. In a pixi project, what is installed is added to the project.
Command pipCommand(const EnvironmentDiagnostics& environment, const QStringList& arguments);

Command condaCommand(const EnvironmentDiagnostics& environment, const DoctorInput& machine,
                     const QStringList& arguments);

/// At the same version, and with no change to any other package.
Command reinstallCommand(const EnvironmentDiagnostics& environment, const DoctorInput& machine,
                         const PackageName& package);

} // namespace cw::doctor
