#include "core/state/package_system.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/machine/diagnostics/read_diagnostics.h"

#include <unistd.h>

namespace cw {

namespace {

QList<Line> linesIn(const SystemView& view, const QStringList& files, const QString& pattern)
{
    QList<Line> lines;
    QStringList real = mapped(files, [&](const QString& file) { return view.resolve(file); });
    real.removeDuplicates();
    for (const QString& file : std::as_const(real))
        lines << view.lines(file, pattern);
    return lines;
}

BootSettings readBootSettings(const SystemView& view, const Family& family)
{
    const auto has = [&](const QString& program) {
        return view.exists("/usr/sbin/" + program) || view.exists("/usr/bin/" + program)
               || view.exists("/sbin/" + program);
    };
    // A machine that is only looked at is taken to have its family's usual tool.
    const auto firstOf = [&](const QList<Command>& commands) {
        const Command* found = findIn(commands, [&](const Command& command) { return has(command.argv.first()); });
        const Command* usual =
            findIn(commands, [&](const Command& command) { return family.bootTools.contains(command.argv.first()); });
        return found ? *found : view.isLive() ? Command() : *(usual ? usual : &commands.last());
    };
    BootSettings boot{
        .updateInitramfs = firstOf({{{"update-initramfs", "-u", "-k", "all"}},
                                    {{"mkinitcpio", "--allpresets"}},
                                    {{"dracut", "--force", "--regenerate-all"}}}),
        .updateGrub = firstOf({{{"update-grub"}},
                               {{"grub-mkconfig", "-o", "/boot/grub/grub.cfg"}},
                               {{"grub2-mkconfig", "-o", "/boot/grub2/grub.cfg"}}}),
        .hasGrubby = has("grubby"),
        .defaultTarget = view.linkTarget(defaultTargetLink),
        .kernelCompiler = captured(R"((gcc-\d+))", view.text("/proc/version")),
        .nouveauBlocks = linesIn(
            view, view.list("/etc/modprobe.d", "*.conf") + view.list("/usr/lib/modprobe.d", "*.conf"), nouveauBlock),
        .grubBlocks = linesIn(view, {grubSettingsFile}, nouveauBootWord),
        .earlyModules =
            linesIn(view, view.list("/etc/mkinitcpio.conf.d", "*.conf") << "/etc/mkinitcpio.conf", "^MODULES=.*nvidia"),
        .xorgFiles =
            filtered(view.list("/etc/X11/xorg.conf.d", "*.conf") << "/etc/X11/xorg.conf",
                     [&](const QString& file) { return !view.lines(file, R"((?i)^\s*Driver\s+"nvidia")").isEmpty(); })};
    boot.hasKernelCompiler = !boot.kernelCompiler.isEmpty() && has(boot.kernelCompiler);
    // The menu comes out in the language of whoever writes it.
    const QString language =
        captured(R"(^LANG="?([\w.@-]+))", view.text("/etc/default/locale") + '\n' + view.text("/etc/locale.conf"));
    if (!language.isEmpty() && !boot.updateGrub.argv.isEmpty())
        boot.updateGrub.argv = QStringList{"env", "-u", "LC_ALL", "LANG=" + language} + boot.updateGrub.argv;
    return boot;
}

} // namespace

PackageSystem readPackageSystem(const SystemView& view, const Catalog& catalog, const System& os)
{
    PackageSystem system{.os = os,
                         .family = catalog.familyOf(os.distribution),
                         .release = catalog.factsAbout(os),
                         .bootId = readBootId(view),
                         .user = ::getuid()};
    system.boot = readBootSettings(view, system.family);
    // A saved machine has no files, and is taken for a usual one.
    if (!view.exists("/"))
        return system;

    system.aptSources = readAptSources(view);
    for (const QString& file : rpmRepositoryFiles(view))
        system.rpmRepositories += view.text(file);

    const HardwareDiagnostics hardware = readHardwareDiagnostics(view, {});
    system.hasNvSwitch = hardware.hasNvSwitch;
    system.needsPrimeMode = !hardware.screenGpu.isEmpty() && !view.exists("/etc/prime-discrete");
    system.hasSystemd = view.exists("/usr/bin/systemctl") || view.exists("/bin/systemctl")
                        || view.exists("/usr/lib/systemd/system/graphical.target");
    system.bootsWithSystemd = system.hasSystemd && (os.wsl == 0 || view.exists("/run/systemd/system"));
    system.hasGrub = view.exists(grubSettingsFile) && !system.boot.updateGrub.argv.isEmpty();
    system.pinsBranch = view.text(driverPinFile).contains("Pin: version");
    system.isImmutable =
        view.exists("/run/ostree-booted") || view.exists("/etc/NIXOS") || view.exists("/usr/sbin/transactional-update");
    system.hasRunfileDriver = view.exists("/usr/bin/nvidia-uninstall");
    return system;
}

QString readBootId(const SystemView& view)
{
    return view.text("/proc/sys/kernel/random/boot_id").trimmed();
}

} // namespace cw
