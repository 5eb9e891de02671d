#include "core/state/driver_hold.h"

#include "core/base/lists.h"

#include <QFileInfo>

namespace cw {
namespace {

DriverHold readDnfAutomatic(const SystemView& view)
{
    const QString usual = "/etc/dnf/automatic.conf";
    // The first releases of dnf 5 read only this one.
    const QString early = "/etc/dnf/dnf5-plugins/automatic.conf";
    const QString file = view.exists(early) && !view.exists(usual) ? early : usual;
    DriverHold hold{.updater = DriverHold::Updater::DnfAutomatic, .file = file, .text = view.text(file)};
    if (view.exists(file) && !QFileInfo(view.hostPath(file)).isReadable())
        return hold;

    // The setting has two names. Their lists add up, but of two lines with the same name only the last counts.
    for (const QString key : {"excludepkgs", "exclude"}) {
        const QStringList lines =
            mapped(view.lines(file, '^' + key + R"(\s*=)"), [](const Line& line) { return line.text.trimmed(); });
        if (lines.isEmpty())
            hold.freeLine = key + " = " + driverRpmPatterns;
        const QString mark = driverRpmPatterns.section(' ', 0, 0);
        hold.ownLines << lines.filter(mark);
        hold.isOn |= lines.value(lines.size() - 1).contains(mark);
    }
    return hold;
}

} // namespace

bool DriverHold::hasBaseSection() const
{
    return !captured(R"(^(\[base\]))", text).isEmpty();
}

DriverHold readDriverHold(const SystemView& view)
{
    const QString own = "/etc/apt/apt.conf.d/52cuda-wizard-driver";
    if (view.exists(own) || view.exists("/usr/bin/unattended-upgrade"))
        return {DriverHold::Updater::UnattendedUpgrades, own, !view.lines(own, R"(^\s*".*nvidia)").isEmpty()};
    const DriverHold dnf = readDnfAutomatic(view);
    return dnf.isOn || view.exists("/usr/bin/dnf-automatic") ? dnf : DriverHold();
}

} // namespace cw
