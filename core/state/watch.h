#pragma once

#include "core/state/start_up_lines.h"

namespace cw {

inline const QString watchUnitName = "cuda-wizard-watch";
inline const QString watchConcern = "watch";

/// The files by which this user's machine is checked after updates: those that are there, or where they would go.
struct Watch {
    bool hasUnits = false;
    bool isEnabled = false; ///< The user may have disabled the units with systemctl.
    QString serviceUnit;
    QString pathUnit;
    QStringList links; ///< Those that enable both at a login, and the one that starts the service with the desktop.
    QString copy;      ///< The folder for a copy of the AppImage's files.
    QString memory;    ///< toldFile()
    QList<StartUpLine> lines; ///< Those that are there.
};

/// Says what the user has been told.
QString toldFile();
Watch readWatch(const SystemView& view);

} // namespace cw
