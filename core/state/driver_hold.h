#pragma once

#include "core/machine/system_view.h"

namespace cw {

inline const QString driverHoldConcern = "driver-hold";

/// How this system's automatic updates are kept off the driver, or how they could be.
struct DriverHold {
    enum class Updater { None, UnattendedUpgrades, DnfAutomatic };

    Updater updater = Updater::None;
    QString file; ///< For unattended-upgrades the wizard's own. For dnf-automatic its settings, which get one line.
    bool isOn = false;
    // Of dnf-automatic.
    QString text;
    QStringList ownLines; ///< Those that are in the file. The user may have added to them.
    QString freeLine;     ///< One that overrides none of the user's. Empty if there is none, or if that is unknown.

    bool hasBaseSection() const;
};

/// For dnf's excludepkgs. The first names no package, and tells a reader where the line comes from.
inline const QString driverRpmPatterns =
    "held-by-cuda-wizard akmod-nvidia* cuda-drivers* kmod-nvidia kmod-nvidia-*dkms "
    "libnvidia-[!c]* libnvidia-cfg* libnvsdm* nvidia-[!cg]* xorg-x11-*nvidia*";

DriverHold readDriverHold(const SystemView& view);

} // namespace cw
