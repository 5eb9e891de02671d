#include "core/doctor/rule.h"

#include <QRegularExpression>

namespace cw::doctor {
namespace {

QStringList bindingsOf(const QList<Gpu>& gpus)
{
    return mapped(gpus,
                  [](const Gpu& gpu) { return "/sys/bus/pci/devices/" + gpu.address + "/driver -> " + gpu.boundTo; });
}

bool anyGpuWorks(const DoctorInput& machine)
{
    return findIn(machine.gpus, [](const Gpu& gpu) { return gpu.boundTo == "nvidia"; });
}

Findings windowUnassigned(const DoctorInput& machine)
{
    const QStringList& addresses = machine.diagnostics.hardware.withoutWindow;
    if (addresses.isEmpty())
        return {};
    return {
        {errorIf(addresses.size() >= machine.gpus.size()),
         Tr::tr(
             "The BIOS/UEFI firmware has not assigned the GPU a memory address range (PCI BAR), so no driver can access it."),
         mapped(addresses,
                [](const QString& address) {
                    return Tr::tr("/sys/bus/pci/devices/%1/resource has a range that starts at 0.").arg(address);
                }),
         Tr::tr(
             "Enable \"Above 4G Decoding\" in the BIOS/UEFI settings, or give the virtual machine a larger 64-bit MMIO space.")}};
}

Findings vfioBound(const DoctorInput& machine)
{
    const QList<Gpu> held = filtered(machine.gpus, [](const Gpu& gpu) { return gpu.boundTo == "vfio-pci"; });
    if (held.isEmpty())
        return {};
    return {
        {held.size() == machine.gpus.size() ? Error : Note,
         Tr::tr(
             "The %1 is reserved for a virtual machine, so this system cannot use it for CUDA. That is usually deliberate.")
             .arg(titleOf(held.first())),
         bindingsOf(held) + settingsWith(machine, "vfio"),
         Tr::tr(
             "Use it in that virtual machine. To use it on this system instead, remove the vfio-pci setting, run \"%1\", and restart.")
             .arg(initramfsCommand(machine).text())}};
}

Findings nouveauBound(const DoctorInput& machine)
{
    const QList<Gpu> held = filtered(machine.gpus, [](const Gpu& gpu) {
        return gpu.boundTo == "nouveau" || gpu.boundTo.startsWith("nova", Qt::CaseInsensitive);
    });
    if (held.isEmpty())
        return {};
    const QString holder = held.first().boundTo;
    const QStringList blocks = settingsWith(machine, holder == "nouveau" ? "blacklist.*nouveau" : "blacklist.*nova");
    const Command block{sudo({"tee", "/etc/modprobe.d/no-nouveau.conf"}).argv,
                        {"blacklist nouveau", "blacklist nova", "blacklist nova_core", "blacklist nova_drm"}};
    return {
        {errorIf(!anyGpuWorks(machine)),
         Tr::tr(
             "The kernel's own driver, %1, is using the %2. It cannot run CUDA, and prevents NVIDIA's driver from loading.")
             .arg(holder, titleOf(held.first())),
         bindingsOf(held) + blocks,
         anyGpuWorks(machine) ? forAllGpus()
         : !machine.driver    ? driverInstall(machine)
         : blocks.isEmpty()
             ? byCommands(
                 {.title = Tr::tr("Blacklist %1").arg(holder),
                  .commands = {block, initramfsCommand(machine)},
                  .needsRestart = true},
                 Tr::tr("First fix any other problems with NVIDIA's kernel module. Then run \"%1\", and restart."))
             : byCommands(
                 {.title = Tr::tr("Update the initramfs"),
                  .commands = {initramfsCommand(machine)},
                  .needsRestart = true},
                 Tr::tr(
                     "It is already blacklisted, so restart. If it still loads, the initramfs is out of date: run \"%1\", and restart again."))}};
}

/// The command of the program that has written `file`, and would write it again. Empty for a file of the user's.
QString switchBackFor(const QString& file, const DoctorInput& machine)
{
    const QStringList& switchers = machine.diagnostics.hardware.switchers;
    const Family family = machine.family();
    if (file.contains("supergfxd"))
        return "supergfxctl --mode Hybrid";
    if (file.contains("system76-power"))
        return "sudo system76-power graphics hybrid";
    if (file.contains("optimus-manager"))
        return "optimus-manager --switch hybrid";
    if (switchers.contains("envycontrol")
        && (file == "/etc/modprobe.d/blacklist-nvidia.conf" || file == "/etc/X11/xorg.conf"))
        return "sudo envycontrol --switch hybrid";
    if (family.drivers == DriverNaming::Ubuntu
        && (file == "/lib/modprobe.d/blacklist-nvidia.conf" || file == "/etc/prime-discrete"))
        return "sudo prime-select on-demand";
    if (family.drivers == DriverNaming::Suse && switchers.contains("prime-select")
        && (file.contains("bbswitch") || file.contains("/90-nvidia")))
        return "sudo prime-select offload";
    return {};
}

Fix howToSwitchOn(const QList<Line>& blocks, const DoctorInput& machine)
{
    Remedy remedy{.title = Tr::tr("Enable the driver"), .needsRestart = true};
    for (const Line& line : blocks) {
        if (const QString command = switchBackFor(line.file, machine); !command.isEmpty()) {
            remedy.commands = {{wordsOf(command)}};
            return byCommands(
                remedy,
                Tr::tr(
                    "Run \"%1\", and restart. Do not edit that file: the program that disabled the driver would undo your edit."));
        }
        if (line.file == "/proc/cmdline")
            return Tr::tr("Remove %1 from the kernel command line in the boot loader's settings, and restart.")
                .arg(line.text);
        remedy.commands << sudo({"sed", "-i", QString::number(line.number) + "s/^/# /", line.file});
    }
    remedy.commands << initramfsCommand(machine);
    return byCommands(remedy);
}

Findings hybridGpuOff(const DoctorInput& machine)
{
    const HardwareDiagnostics& hardware = machine.diagnostics.hardware;
    if (!ownsModule(machine) || !machine.driver)
        return {};
    // Fedora keeps the module out of the start-up image alone, with rd.driver.blacklist.
    static const QRegularExpression block(
        R"(^\s*(blacklist\s+nvidia(\s|$)|alias\s+nvidia\s+off|install\s+nvidia\s+\S*/(false|true)|off|(modprobe\.|module_)blacklist=(.*,)?nvidia(,|$)))");
    const QList<Line> blocks =
        filtered(machine.diagnostics.kernel.settings, [](const Line& line) { return line.text.contains(block); });
    if (!blocks.isEmpty() && !isModuleLoaded(machine))
        return {{Error,
                 Tr::tr("NVIDIA's driver is disabled. A laptop's \"integrated graphics\" mode is a common cause."),
                 mapped(blocks, &Line::citation), howToSwitchOn(blocks, machine)}};

    const auto isNvidias = [](const Line& line) { return line.text.contains("\"nvidia\""); };
    if (hardware.screenGpu.isEmpty() || hardware.xorgDrivers.isEmpty()
        || !std::ranges::all_of(hardware.xorgDrivers, isNvidias))
        return {};
    const QString file = hardware.xorgDrivers.first().file;
    const QString switchBack = switchBackFor(file, machine);
    return {
        {Warning,
         Tr::tr(
             "Xorg is configured to use only NVIDIA's GPU, but another GPU drives the screen. On a laptop, this leaves the built-in screen black."),
         mapped(hardware.xorgDrivers, &Line::citation)
             << Tr::tr("The machine boots with the GPU at PCI address %1.").arg(hardware.screenGpu),
         byCommands(
             {.title = Tr::tr("Let the other GPU drive the screen"),
              .commands = {switchBack.isEmpty() ? sudo({"mv", file, file + ".off"}) : Command{wordsOf(switchBack)}}},
             Tr::tr("Run \"%1\", and log in again. CUDA needs no Xorg settings."))}};
}

Findings noGpu(const DoctorInput& machine)
{
    if (!machine.gpus.isEmpty() || machine.system.jetson || machine.system.wsl == 1)
        return {};
    if (machine.system.wsl == 2)
        return {{Warning,
                 Tr::tr("WSL2 shows no NVIDIA GPU."),
                 {Tr::tr("/usr/lib/wsl/lib/nvidia-smi is missing, or lists no GPU.")},
                 Tr::tr("If the computer has one, install NVIDIA's driver in Windows, and run \"wsl --shutdown\".")}};
    if (!machine.diagnostics.hardware.hasPciList)
        return {{Unknown,
                 Tr::tr("Could not check whether there is a GPU, because the list of PCI devices cannot be read.")}};
    return {{Note,
             Tr::tr("There is no NVIDIA GPU here, so CUDA programs can be built but not run."),
             {Tr::tr("/sys/bus/pci/devices lists no NVIDIA GPU.")},
             Tr::tr("If the computer has one, check its power cable and the graphics setting in the BIOS/UEFI.")}};
}

} // namespace

QList<Rule> hardwareRules()
{
    return {{"pci-window-unassigned", windowUnassigned, noModuleSymptoms},
            {"vfio-bound", vfioBound, noModuleSymptoms + QStringList{"module-missing", "libcuda-missing"}},
            {"nouveau-bound", nouveauBound, noModuleSymptoms},
            {"hybrid-gpu-off", hybridGpuOff, noModuleSymptoms + QStringList{"no-gpu"}},
            {"no-gpu", noGpu}};
}

} // namespace cw::doctor
