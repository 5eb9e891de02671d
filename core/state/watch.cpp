#include "core/state/watch.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/machine/readers.h"
#include "core/state/folders.h"

namespace cw {

QString toldFile()
{
    return userStateFolder() + "/told";
}

Watch readWatch(const SystemView& view)
{
    const QString units = configurationFolderOf(view) + "/systemd/user/";
    const QString service = watchUnitName + ".service";
    const QString path = watchUnitName + ".path";
    Watch watch{
        .hasUnits = view.exists(units + service),
        .isEnabled = view.exists(units + "default.target.wants/" + path),
        .serviceUnit = units + service,
        .pathUnit = units + path,
        // Not every desktop reaches the second target, and the first can come before any notification can be shown.
        .links = {units + "default.target.wants/" + path, units + "default.target.wants/" + service,
                  units + "graphical-session.target.wants/" + service},
        .copy = userStateFolder() + "/watch",
        .memory = toldFile()};
    for (const UserShell shell : {UserShell::Bash, UserShell::Zsh, UserShell::Fish}) {
        const StartUpLine line = readStartUpLine(view, StartUpLine::Kind::Watch, shell);
        const StartUpLine hidden = readStartUpLine(view, StartUpLine::Kind::Watch, shell, true);
        if (line.isInFile() || (!line.settings.isEmpty() && !hidden.isInFile()))
            watch.lines << line;
        if (hidden.isInFile() && hidden.file != line.file)
            watch.lines << hidden;
    }
    return watch;
}

} // namespace cw
