#pragma once

#include "core/base/command.h"
#include "core/catalog/availability.h"
#include "core/machine/apt_sources.h"
#include "core/machine/system_view.h"
#include "core/state/prefix_state.h"

#include <QMap>

namespace cw {

/// A regular expression for grep, sed and Qt alike: a line of modprobe's settings that keeps nouveau off the GPU.
inline const QString nouveauBlock =
    R"(^\s*((blacklist|alias|install)\s+(nouveau|nova[_-](core|drm))\b|options\s+nouveau\s.*modeset=0))";
/// The same for a word on the kernel's command line.
inline const QString nouveauBootWord =
    R"( ?((rd\.driver|modprobe)\.blacklist=(nouveau|nova)[a-z_,-]*|nouveau\.modeset=0))";
/// NVIDIA's own package puts its key here. Two entries that name different files for one repository stop all of apt.
inline const QString nvidiaKeyFile = "/usr/share/keyrings/cuda-archive-keyring.gpg";

/// Holds NVIDIA's drivers to one branch, or else back.
inline const QString driverPinFile = "/etc/apt/preferences.d/cuda-wizard-driver";
/// Holds the packages of an add-on, or of "cublas", to one version.
inline QString pinFileOf(const QString& name)
{
    return "/etc/apt/preferences.d/cuda-wizard-" + name;
}
/// The name of the wizard's entry for the Container Toolkit's repository.
inline const QString containerRepositoryName = "cuda-wizard-containers";
/// Where NVIDIA's guide puts that repository's key, so that a later entry from the guide does not stop apt.
inline const QString containerAptKeyFile = "/usr/share/keyrings/nvidia-container-toolkit-keyring.gpg";
inline const QString containerRpmKeyFile = "/etc/pki/rpm-gpg/RPM-GPG-KEY-" + containerRepositoryName;

inline const QString grubSettingsFile = "/etc/default/grub";
inline const QString defaultTargetLink = "/etc/systemd/system/default.target";

/// How this system boots, and what in that concerns the GPU.
struct BootSettings {
    Command updateInitramfs; ///< Empty where there is no such tool.
    Command updateGrub;
    bool hasGrubby = false;
    QString defaultTarget;  ///< What its link says, if there is one.
    QString kernelCompiler; ///< "gcc-12", where the kernel names one.
    bool hasKernelCompiler = false;
    QList<Line> nouveauBlocks; ///< These and the next are by their real paths.
    QList<Line> grubBlocks;
    QList<Line> earlyModules; ///< Where mkinitcpio is told to load NVIDIA's.
    QStringList xorgFiles;    ///< That ask for NVIDIA's driver.
};

/// What a change of packages needs to know beyond the Machine. It is read beforehand, so that planning is pure.
struct PackageSystem {
    System os;
    Family family;
    DistributionFacts release;
    QMap<QString, QString> installed; ///< Versions by package name. Empty until they have been listed.
    QList<AptSource> aptSources;
    QString rpmRepositories; ///< The text of all .repo files.

    BootSettings boot;
    bool pinsBranch = false; ///< The wizard's pin holds apt to one branch.
    bool hasSystemd = true;
    bool bootsWithSystemd = true; ///< WSL may have it installed, and start without it.
    bool hasGrub = true;
    bool isImmutable = false;
    bool hasNvSwitch = false;
    bool needsPrimeMode = false; ///< Another maker's GPU drives the screen, and no mode has been chosen.
    bool hasRunfileDriver = false;
    bool isKeyEnrolled = false;
    QString bootId;
    uint user = 0;
};

inline const QString ownKeyName = "Module signing key by CUDA Wizard";

/// All but the installed packages, which only the package manager can list.
PackageSystem readPackageSystem(const SystemView& view, const Catalog& catalog, const System& os);

/// Differs from one start of the machine to the next.
QString readBootId(const SystemView& view);

/// Those of dnf and of zypper.
QStringList rpmRepositoryFiles(const SystemView& view);

/// The wizard's own sources and pins, the files that hold nothing but NVIDIA's CUDA repositories, and NVIDIA's key.
QStringList readRepositoryFiles(const SystemView& view, const PrefixState& disk, const PackageSystem& system);

/// The wizard's own entry for the Container Toolkit's repository, and its key unless another entry names that.
QStringList readContainerRepositoryFiles(const SystemView& view);
/// Whether a source that is not among `going` names that key. apt fails on a source whose key is gone.
bool keyStaysInUse(const SystemView& view, const QStringList& going);

} // namespace cw
