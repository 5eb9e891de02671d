#pragma once

#include "core/base/version.h"

#include <QMap>

// Which packages make up what. These patterns only pick from the installed names: no command ever gets a pattern.
namespace cw {

/// Versions by package name. That of a foreign architecture ends in it, as in "libcuda1:i386".
using Packages = QMap<QString, QString>;

/// 10.0.130 for "1:10.0.130-1".
Version upstreamVersionOf(const QString& packageVersion);

/// The same, but 11.8.0 for Debian's "11.8.89~11.8.0-5", which begins with the version of nvcc.
Version releaseOfToolkitPackage(const QString& packageVersion);
/// 580 for "3:580.95.05-1.el9".
int branchOf(const QString& packageVersion);

bool addsRepository(const QString& name);

bool belongsToDriver(const QString& name);
bool belongsToCudnn(const QString& name);
/// Also those of its forerunners, such as nvidia-docker2.
bool belongsToContainerToolkit(const QString& name);

/// Such as `cuda` and `cuda-runtime-10-1`, which hold no files, and only tie a toolkit to a driver.
bool tiesToolkitToDriver(const QString& name);

/// NVIDIA's, which hold apt to one branch or release.
QStringList pinningPackagesIn(const Packages& installed, int exceptBranch = 0);
QStringList driverPackagesIn(const Packages& installed);
QStringList toolkitPackagesIn(const Packages& installed, const Version& cuda, const QString& home);
/// Each series of which NVIDIA's packages are installed, whether or not they make a whole toolkit.
QList<Version> packagedToolkitsIn(const Packages& installed);
QStringList cudnnPackagesIn(const Packages& installed, const Version& cudnn);
/// One for each major version.
QList<Version> packagedCudnnsIn(const Packages& installed);

/// Those that move on to each new release of CUDA.
QStringList rollingPackagesIn(const Packages& installed);

/// Every toolkit's and cuDNN's, what they share, and those that add NVIDIA's repositories.
QStringList allCudaPackagesIn(const Packages& installed);

/// The top packages of the driver and of each toolkit that stay, if `going` has any that may have been all that held
/// them. While these count as wanted, an autoremove spares the rest.
QStringList anchorsWithout(Packages installed, const QStringList& going);

} // namespace cw
