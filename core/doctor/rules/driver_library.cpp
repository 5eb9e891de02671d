// Whether a program gets the right libcuda, and through it a GPU.

#include "core/doctor/loader.h"
#include "core/doctor/rule.h"
#include "core/state/prefix_state.h"

#include <QRegularExpression>

namespace cw::doctor {
namespace {

constexpr int noDevice = 100;
constexpr int noForwardCompatibility = 804;

QString howToTakeOff(const Copy& copy)
{
    if (parentOf(copy.library.real) != copy.folder)
        return Tr::tr("Delete the link %1.").arg(copy.path());
    if (copy.route >= Copy::Route::Cache)
        return Tr::tr("Remove %1 from the library search path (see /etc/ld.so.conf.d), and run: sudo ldconfig")
            .arg(copy.folder);
    return copy.cause
               ? Tr::tr("Remove %1 from that line, and open a new terminal.").arg(copy.folder)
               : Tr::tr(
                     "Remove %1 from that variable. If it is back in a new terminal, look for it in the scripts that your shell start-up files run.")
                     .arg(copy.folder);
}

Findings stubActive(const DoctorInput& machine)
{
    Findings findings;
    for (const Loader& loader : loadersOn(machine)) {
        QString reported;
        for (const QString name : {"libcuda.so.1", "libcuda.so"}) {
            const std::optional<Copy> copy = loader.winnerOf(name);
            if (!copy || !copy->library.real.contains("/stubs/")
                || std::exchange(reported, copy->folder) == copy->folder)
                continue;
            // ldconfig enters the stub under its soname.
            const bool isForAll = name.endsWith(".1") || copy->route == Copy::Route::Preload
                                  || (copy->route == Copy::Route::Cache && !machine.diagnostics.loader.cache);
            findings.append(
                {errorIf(isForAll),
                 isForAll
                     ? Tr::tr(
                         "Programs load the toolkit's stub instead of the driver's libcuda. The stub is for linking only, and answers every call with error 34.")
                     : Tr::tr(
                         "Programs that open libcuda.so, as cuDNN 8 does, get the toolkit's stub instead of the driver. The stub is for linking only."),
                 copy->evidence(), howToTakeOff(*copy), takeOffThePath(*copy, machine)});
        }
    }
    return findings;
}

Findings compatActive(const DoctorInput& machine)
{
    const Version loaded = machine.driver ? machine.driver->loaded : Version();
    const Gpu* consumer =
        findIn(machine.gpus, [](const Gpu& gpu) { return gpu.name.contains(QRegularExpression("GeForce|TITAN")); });
    Findings findings;
    for (const Loader& loader : loadersOn(machine)) {
        const std::optional<Copy> copy = loader.winnerOf("libcuda.so.1");
        if (!copy || !loaded || !copy->library.real.contains("/compat/") || copy->library.version == loaded)
            continue;
        const bool isOlder = copy->library.version && copy->library.version < loaded;
        if (!consumer && !isOlder && trialCode(machine) != noForwardCompatibility)
            continue;
        findings.append(
            {Error,
             isOlder
                 ? Tr::tr(
                     "Programs load a forward-compatibility libcuda that is older than the driver, and so cannot start it.")
                 : Tr::tr(
                     "Programs load a forward-compatibility libcuda, which works only on data centre GPUs. Here it gives error 804."),
             copy->evidence() << Tr::tr("The loaded kernel module is version %1.").arg(loaded.text()),
             howToTakeOff(*copy), takeOffThePath(*copy, machine)});
    }
    return findings;
}

Findings libcudaMissing(const DoctorInput& machine)
{
    if (!isModuleLoaded(machine) || machine.gpus.isEmpty()
        || std::ranges::all_of(loadersOn(machine),
                               [](const Loader& loader) { return loader.winnerOf("libcuda.so.1").has_value(); }))
        return {};
    const bool isWsl = machine.system.wsl != 0;
    const QString wslFile = "/etc/ld.so.conf.d/wsl-driver.conf";
    return {{Error,
             Tr::tr("The driver is running, but programs cannot find its CUDA library, libcuda."),
             {Tr::tr("The library search path has no libcuda.so.1.")},
             // WSL writes ld.wsl.conf anew at each start.
             isWsl ? run("echo /usr/lib/wsl/lib | sudo tee " + wslFile + " && sudo ldconfig")
                   : byPackage(machine,
                               {machine.system.distribution.is("ubuntu")
                                    ? "libnvidia-compute-" + machine.driver->version.first(1).text()
                                    : "libcuda1",
                                packagesOn(machine).keys().filter("xorg-x11-drv-nvidia").isEmpty()
                                    ? "nvidia-driver-cuda-libs"
                                    : "xorg-x11-drv-nvidia-cuda",
                                "nvidia-compute-G06", "nvidia-utils"},
                               {Tr::tr("Install that library")}),
             isWsl ? Repair{.refreshesLoader = true, .rewrites = {{wslFile, {{"tee", wslFile}, {"/usr/lib/wsl/lib"}}}}}
                   : Repair()}};
}

Findings wslCopies(const DoctorInput& machine)
{
    const QString wslFolder = "/usr/lib/wsl/lib";
    const LibraryFolder* folder = machine.system.wsl == 2 ? folderAt(machine.diagnostics, wslFolder) : nullptr;
    if (!folder || !findIn(folder->libraries, [](const Library& library) {
            return library.name == "libcuda.so.1" && !library.isLink;
        }))
        return {};
    // ldconfig leaves out a libcuda.so that is no link.
    const bool isFound =
        std::ranges::all_of(loadersOn(machine),
                            [](const Loader& loader) {
                                return std::ranges::any_of(loader.copiesOf("libcuda.so"), [](const Copy& copy) {
                                    return copy.library.isLink || copy.route < Copy::Route::Cache;
                                });
                            })
        || folderAt(machine.diagnostics, wslLinkFolder);
    const AddOnCopy* needy = findIn(machine.cudnns, [](const AddOnCopy& cudnn) { return cudnn.version.major() == 8; });
    QStringList evidence{Tr::tr("%1/libcuda.so.1 is a regular file, not a symbolic link.").arg(wslFolder)};
    if (isFound)
        return {
            {Note,
             Tr::tr(
                 "ldconfig says that libcuda.so.1 is not a symbolic link. That does no harm, as libcuda.so can be found."),
             evidence,
             Fix(Tr::tr(
                     "To stop the warning, print a script with \"cuda-wizard repair-wsl --script\", and run that script in Windows."),
                 {Tr::tr("Repair libcuda in WSL2"), {"repair-wsl"}})}};
    if (needy)
        evidence << needy->library;
    return {
        {needy ? Warning : Note,
         Tr::tr(
             "Windows gives WSL2 copies of libcuda where there should be links, so the name libcuda.so cannot be opened. Some builds of cuDNN 8 need it."),
         evidence,
         Tr::tr("Create a symbolic link libcuda.so in %1, and run: sudo ldconfig").arg(wslLinkFolder),
         {.links = {{wslLinkFolder + "/libcuda.so", wslFolder + "/libcuda.so.1"}}, .refreshesLoader = true}}};
}

Findings gpusHidden(const DoctorInput& machine)
{
    const QString variable = "CUDA_VISIBLE_DEVICES";
    Findings findings;
    for (const Session& shell : machine.diagnostics.shell.shells) {
        if (machine.gpus.isEmpty() || !shell.variables.contains(variable))
            continue;
        // CUDA stops at the first entry that names no GPU.
        const QString value = shell.variables[variable];
        const QString first = value.section(',', 0, 0).trimmed();
        const bool isUuid = first.startsWith("GPU-") || first.startsWith("MIG-");
        const bool wasTried =
            machine.diagnostics.trial && machine.diagnostics.shell.shells.last().variables.value(variable) == value;
        bool isNumber = false;
        const uint index = first.toUInt(&isNumber);
        if (isUuid && !wasTried)
            findings.append(
                {Unknown,
                 Tr::tr(
                     "Could not check whether the UUID in %1 belongs to a GPU, because the driver was not tested with it.")
                     .arg(variable)});
        else if (isUuid ? trialCode(machine) == noDevice : !isNumber || index >= machine.gpus.size())
            findings.append(
                {errorIf(!shell.isScheduled),
                 Tr::tr(
                     "%1 matches no GPU, so it hides all GPUs from CUDA. nvidia-smi ignores this variable, and lists them anyway.")
                     .arg(variable),
                 {originOf(machine, variable, value)},
                 shell.isScheduled
                     ? Tr::tr("The job scheduler set this variable. Request a GPU from the scheduler.")
                     : Tr::tr("Unset it, or give it a number from 0 to %1.").arg(machine.gpus.size() - 1)});
    }
    return findings;
}

Findings memoryFull(const DoctorInput& machine)
{
    // A context and cuDNN's handle take some hundreds of megabytes.
    constexpr qint64 least = qint64(512) << 20;
    const QList<GpuMemory> all = machine.diagnostics.trial.value_or(Trial()).memory;
    const QList<GpuMemory> full =
        filtered(all, [](const GpuMemory& memory) { return memory.free < least && memory.free <= memory.total / 4; });
    return mapped(full, [&](const GpuMemory& memory) {
        return Finding{
            errorIf(full.size() == all.size()),
            Tr::tr(
                "Other programs have taken the memory of %1. cuDNN then fails with an internal error, as if it were broken.")
                .arg(memory.gpu),
            {memory.total == 0 ? Tr::tr("There is not even enough free memory to create a CUDA context.")
                               : Tr::tr("%1 of %2 are free.").arg(sizeText(memory.free), sizeText(memory.total))},
            Tr::tr(
                "Close the programs that nvidia-smi lists. To stop a framework from reserving all GPU memory, set TF_FORCE_GPU_ALLOW_GROWTH=true for TensorFlow, or XLA_PYTHON_CLIENT_PREALLOCATE=false for JAX.")};
    });
}

Findings driverUnusable(const DoctorInput& machine)
{
    const std::optional<Trial>& trial = machine.diagnostics.trial;
    if (!trial && isModuleLoaded(machine) && !machine.gpus.isEmpty())
        return {
            {Unknown,
             Tr::tr(
                 "The driver was not tested, so it is not known whether it starts, or how much GPU memory is free.")}};
    if (!trial || trial->failure.isEmpty())
        return {};
    return {{Error,
             Tr::tr("The driver does not start, and the wizard found no cause in the system's files."),
             {trial->failure},
             machine.system.container
                 ? Tr::tr("Restart the container. A container can lose its GPUs when systemd is reloaded on the host.")
                 : byRestart(Tr::tr("Restart. If that does not help, look for lines with NVRM in \"sudo dmesg\"."))}};
}

} // namespace

QList<Rule> driverLibraryRules()
{
    const QStringList symptoms{"driver-unusable"};
    return {{"stub-library-active", stubActive, symptoms},
            {"compat-library-active", compatActive, symptoms},
            {"libcuda-missing", libcudaMissing, symptoms},
            {"wsl-libcuda-not-link", wslCopies},
            {"gpus-hidden", gpusHidden, symptoms},
            {"gpu-memory-full", memoryFull, symptoms},
            {"driver-unusable", driverUnusable}};
}

} // namespace cw::doctor
