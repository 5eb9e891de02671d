// Whether the driver is at work.

#include "core/doctor/rule.h"
#include "core/plan/file_steps.h"
#include "core/state/package_names.h"

#include <QRegularExpression>

namespace cw::doctor {
namespace {

constexpr int notInitialised = 3;
constexpr int stubLibrary = 34;
constexpr int unknownError = 999;
constexpr int fabricNotReady = 802;

/// What one kind of line in the kernel's log means.
struct LoggedCause {
    QString pattern;
    bool lasts; ///< It matters even if the driver works now.
    QString message;
    Fix fix;
};

/// The more telling ones come first.
QList<LoggedCause> loggedCauses(const DoctorInput& machine)
{
    const QString kernel = machine.system.kernel;
    const QString series =
        machine.system.distribution.id == "amzn" && !kernel.startsWith("6.1.") ? kernel.section('.', 0, 1) : QString();
    const Fix extras = byPackage(
        machine,
        {"linux-modules-extra-" + kernel, "kernel" + series + "-modules-extra-" + kernel, "kernel-default", "linux"},
        {.title = Tr::tr("Install that package"), .needsRestart = true});
    const QString report =
        Tr::tr("If it happens again, run \"sudo nvidia-bug-report.sh\" and send the report to the GPU's manufacturer.");
    const QString coldBoot = Tr::tr("Switch the machine off and on again.") + ' ' + report;
    return {
        {"necessary power cables", false,
         Tr::tr("The GPU is not getting enough power, so the driver does not start it."),
         Tr::tr("Switch the machine off, and plug in each of the card's power cables.")},
        {R"(Xid .*: 79,|fallen off the bus)", true,
         Tr::tr(
             "The GPU has fallen off the bus. The usual causes are a weak power supply, heat, and a loose card or riser."),
         coldBoot},
        {R"(Xid .*: (48|64|95),)", true,
         Tr::tr("The GPU had an uncorrectable memory error, so results may have been wrong."), coldBoot},
        {R"(Xid .*: (119|120),)", true, Tr::tr("The GPU's firmware has stopped responding."), coldBoot},
        {"The NVIDIA vGPU", false, Tr::tr("This is a virtual GPU (vGPU), which the standard driver does not support."),
         whereDriverComesFrom({.vgpu = true, .cloud = machine.system.cloud})},
        {"Unknown symbol _*drm_", false,
         Tr::tr("NVIDIA's kernel module needs the drm module. This minimal kernel ships it in a separate package."),
         extras},
        {"Loading of .* is rejected", false,
         Tr::tr("The kernel rejected a module because of its signature, and NVIDIA's module is not loaded."),
         driverReinstall(machine)},
        {"probe routine was not called", false,
         Tr::tr("Another driver was already using the GPU when NVIDIA's driver was loaded."),
         Tr::tr("Find that driver with \"lspci -k -d 10de:\". Blacklist it, run \"%1\", and restart.")
             .arg(initramfsCommand(machine).text())},
        {"RmInitAdapter failed", false, Tr::tr("The driver is loaded, and has failed to start the GPU."), coldBoot}};
}

bool startsAnyway(const DoctorInput& machine)
{
    return machine.diagnostics.trial && machine.diagnostics.trial->failure.isEmpty();
}

Findings kernelLog(const DoctorInput& machine)
{
    if (!ownsModule(machine) || !machine.driver || machine.gpus.isEmpty())
        return {};
    const bool isHidden = machine.diagnostics.shell.shells.value(machine.diagnostics.shell.shells.size() - 1)
                              .variables.contains("CUDA_VISIBLE_DEVICES");
    const bool isBroken =
        !startsAnyway(machine)
        && (!isModuleLoaded(machine) || (trialCode(machine) != 0 && trialCode(machine) != stubLibrary && !isHidden));
    if (!machine.diagnostics.kernel.log)
        return isBroken && machine.diagnostics.trial
                   ? Findings{{Unknown,
                               Tr::tr(
                                   "The kernel log was not checked, as only root can read it. Run: sudo dmesg | grep NVRM")}}
                   : Findings();
    for (const LoggedCause& cause : loggedCauses(machine)) {
        const QStringList lines = machine.diagnostics.kernel.log->filter(QRegularExpression(cause.pattern));
        // A signature cannot be what is wrong with a module that is loaded.
        const bool isMoot = startsAnyway(machine) || (isModuleLoaded(machine) && !lines.value(0).startsWith("NVRM"));
        if (!lines.isEmpty() && (cause.lasts || !isMoot))
            return {{errorIf(isBroken), cause.message, lines.mid(0, 3), cause.fix}};
    }
    return {};
}

Fix reloadUvm(const QString& form = {})
{
    return byCommands({.title = Tr::tr("Reload nvidia-uvm"),
                       .commands = {sudo({"modprobe", "-r", "nvidia_uvm"}), sudo({"modprobe", "nvidia_uvm"})}},
                      form);
}

Findings hmmFails(const DoctorInput& machine)
{
    if (trialCode(machine) != notInitialised || !ownsModule(machine) || !isModuleLoaded(machine)
        || !machine.diagnostics.kernel.usesHmm.value_or(machine.driver->module == KernelModule::Open))
        return {};
    const QString file = "/etc/modprobe.d/cuda-wizard-uvm.conf";
    const QString line = "options nvidia_uvm uvm_disable_hmm=1";

    const QStringList set = settingsWith(machine, "uvm_disable_hmm=[1Yy]");
    if (!set.isEmpty())
        return {{Error, Tr::tr("HMM is disabled in the settings of nvidia-uvm, but the loaded module still uses it."),
                 set, reloadUvm()}};
    return {
        {Error,
         Tr::tr(
             "CUDA does not start, though nvidia-smi works. On some kernels, this happens when nvidia-uvm fails to set up HMM, a memory feature that few programs use."),
         {machine.diagnostics.trial->failure},
         reloadUvm(run("echo " + line + " | sudo tee " + file + " && %1")).text,
         {.rewrites = {{file, {{"tee", file}, {writtenBy, line}}}}}}};
}

Findings notLoaded(const DoctorInput& machine)
{
    // The first program that needs the module may load it.
    if (!ownsModule(machine) || machine.gpus.isEmpty() || !machine.driver || isModuleLoaded(machine)
        || startsAnyway(machine))
        return {};
    return {
        {Error,
         Tr::tr("Driver %1 is installed, but its module is not loaded.").arg(machine.driver->version.text()),
         {Tr::tr("There is no /proc/driver/nvidia/version.")},
         byRestart(Tr::tr(
             "Restart if you have not done so since installing the driver. Otherwise, run \"sudo modprobe nvidia\" and \"sudo dmesg\" to see the cause."))}};
}

Findings uvmUnusable(const DoctorInput& machine)
{
    const KernelDiagnostics& diagnostics = machine.diagnostics.kernel;
    if (!isModuleLoaded(machine) || machine.system.wsl != 0 || !machine.diagnostics.wereRead)
        return {};
    const bool failed = trialCode(machine) == unknownError;
    const bool mayBeMade = machine.diagnostics.trial || diagnostics.canMakeNodes;
    if (!diagnostics.hasUvmNode && (failed || !mayBeMade))
        return {{errorIf(failed),
                 Tr::tr("/dev/nvidia-uvm is missing. CUDA needs this device, though nvidia-smi works without it."),
                 {failed ? machine.diagnostics.trial->failure
                         : Tr::tr("nvidia-modprobe, which creates that device, is not installed.")},
                 byPackage(
                     machine, {"nvidia-modprobe", "nvidia-modprobe", "nvidia-compute-utils-G06", "nvidia-utils"},
                     {.title = Tr::tr("Create that device"), .commands = {sudo({"nvidia-modprobe", "-u", "-c=0"})}})}};
    if (failed && diagnostics.suspends > 0)
        return {{Error,
                 Tr::tr("The machine was suspended while a program was using the GPU, which left nvidia-uvm unusable."),
                 {machine.diagnostics.trial->failure,
                  "/sys/power/suspend_stats/success: " + QString::number(diagnostics.suspends)},
                 reloadUvm(Tr::tr("Close the programs that use the GPU, and run: %1"))}};
    if (!machine.diagnostics.trial && diagnostics.suspends > 0)
        return {
            {Unknown,
             Tr::tr("The driver was not started, so it is unknown whether nvidia-uvm still works after the suspend.")}};
    return {};
}

Findings fabricManager(const DoctorInput& machine)
{
    const HardwareDiagnostics& hardware = machine.diagnostics.hardware;
    const bool failed = trialCode(machine) == fabricNotReady;
    if (!machine.driver
        || (!failed
            && (!hardware.hasNvSwitch || !ownsModule(machine)
                || (machine.diagnostics.trial && trialCode(machine) == 0))))
        return {};
    const Packages packages = packagesOn(machine);
    const QString package = packages.keys().filter(QRegularExpression("^nvidia-fabric-?manager(?!-dev)")).value(0);
    const Version version = upstreamVersionOf(packages.value(package));
    QString evidence;
    if (package.isEmpty() && !hardware.hasFabricManager)
        evidence = Tr::tr("There is no /usr/bin/nv-fabricmanager.");
    else if (version && version != machine.driver->version)
        evidence =
            Tr::tr("%1 is %2, and the driver is %3.").arg(package, version.text(), machine.driver->version.text());
    else if (failed)
        evidence = machine.diagnostics.trial->failure;
    else
        return {};
    const Command start = sudo({"systemctl", "enable", "--now", "nvidia-fabricmanager"});
    const bool isInstalled = failed && evidence == machine.diagnostics.trial->failure;
    const Remedy remedy = isInstalled ? Remedy{.title = Tr::tr("Start Fabric Manager"), .commands = {start}}
                                      : driverReinstall(machine).remedy;
    return {
        {Error,
         Tr::tr(
             "The GPUs are connected by an NVSwitch, so Fabric Manager must be running, in exactly the same version as the driver."),
         {evidence},
         Fix(Tr::tr("Install nvidia-fabricmanager %1, and run: %2").arg(machine.driver->version.text(), start.text()),
             remedy)}};
}

} // namespace

QList<Rule> runningDriverRules()
{
    return {{"kernel-log", kernelLog, noModuleSymptoms},
            {"driver-not-loaded", notLoaded, noModuleSymptoms},
            {"uvm-unusable", uvmUnusable, {"driver-unusable"}},
            {"uvm-hmm", hmmFails, {"driver-unusable"}},
            {"fabric-manager", fabricManager, {"driver-unusable"}}};
}

} // namespace cw::doctor
