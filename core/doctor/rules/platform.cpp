#include "core/doctor/loader.h"
#include "core/doctor/rule.h"
#include "core/state/package_names.h"

#include <QRegularExpression>

namespace cw::doctor {
namespace {

Findings wsl1(const DoctorInput& machine)
{
    if (machine.system.wsl != 1)
        return {};
    return {
        {Error,
         Tr::tr("This is WSL1, which has no access to the GPU. No driver can change that."),
         {Tr::tr("The kernel is %1.").arg(machine.system.kernel)},
         Tr::tr(
             "In Windows, find this distribution's name with \"wsl -l -v\", and run \"wsl --set-version NAME 2\".")}};
}

Findings linuxDriverInWsl(const DoctorInput& machine)
{
    if (machine.system.wsl != 2)
        return {};
    const auto isNative = [](const Copy& copy) {
        return copy.library.version.major() >= 300 && !copy.library.real.contains("/compat/");
    };
    const QStringList packages = packagesOn(machine).keys().filter(
        QRegularExpression(R"(^(libnvidia-compute-|nvidia-(utils|dkms|driver|kernel-dkms)\b|libcuda1$|cuda-drivers))"));
    QStringList evidence;
    bool wins = false;
    for (const Loader& loader : loadersOn(machine)) {
        const QList<Copy> copies = loader.copiesOf("libcuda.so.1");
        evidence += mapped(filtered(copies, isNative), &Copy::title);
        wins |= !copies.isEmpty() && isNative(copies.first());
    }
    if (evidence.isEmpty() && packages.isEmpty())
        return {};
    const QString title = Tr::tr("Remove the Linux driver");
    return {
        {errorIf(wins),
         Tr::tr(
             "A Linux driver is installed inside WSL2. WSL2 uses the driver in Windows, and a program that loads the Linux one finds no GPU."),
         evidence + packages,
         machine.diagnostics.packaging.hasRunfileDriver
             ? byCommands({.title = title, .commands = {sudo({"nvidia-uninstall", "--silent"})}})
         : packages.isEmpty() ? Fix(Tr::tr("Uninstall it the same way that it was installed."))
                              : Fix(Tr::tr("Remove these packages, by their exact names: %1").arg(packages.join(' ')),
                                    {.title = title, .packages = {.remove = packages}})}};
}

Findings jetson(const DoctorInput& machine)
{
    if (!machine.system.jetson)
        return {};
    const QList<Framework> generic = filtered(machine.frameworks, std::mem_fn(&Framework::isCpuOnly));
    return {
        {generic.isEmpty() ? Note : Error,
         Tr::tr(
             "This machine is a Jetson. Its driver and CUDA come with JetPack, and the standard wheels cannot use its GPU."),
         QStringList{Tr::tr("The system identifies itself as a Tegra.")}
             + mapped(generic,
                      [&](const Framework& framework) {
                          return Tr::tr("%1 in %2 is a CPU-only build.")
                              .arg(machine.catalog.titleOf(framework), framework.folder);
                      }),
         Tr::tr("Use NVIDIA's wheels for your JetPack and Python versions. Do not install another driver.")}};
}

Findings containerToolkit(const DoctorInput& machine)
{
    const PackagingDiagnostics& diagnostics = machine.diagnostics.packaging;
    const QString fix = Tr::tr(
        "Install nvidia-container-toolkit, run \"sudo nvidia-ctk runtime configure\", restart Docker, and start containers with --gpus all.");
    if (machine.gpus.isEmpty())
        return {};
    if (machine.system.container) {
        const QList<Loader> loaders = loadersOn(machine);
        if (loaders.isEmpty() || loaders.last().winnerOf("libcuda.so.1"))
            return {};
        return {
            {Error,
             Tr::tr(
                 "This container was started without the GPU. The driver has to come from its host, and must not be installed in here."),
             {Tr::tr("The host has a %1, but this container has no libcuda.so.1.").arg(titleOf(machine.gpus.first()))},
             Tr::tr("On the host:") + ' ' + fix}};
    }
    if (diagnostics.docker.startsWith("/snap/"))
        return {{Warning,
                 Tr::tr("Docker is installed as a snap, so it cannot use the system's NVIDIA Container Toolkit."),
                 {diagnostics.docker},
                 Tr::tr("If containers find no GPU, install Docker from packages instead.") + ' ' + fix}};
    if (diagnostics.docker.isEmpty() || diagnostics.hasContainerToolkit)
        return {};
    return {{Warning,
             Tr::tr("Docker has no NVIDIA Container Toolkit, so its containers cannot use the GPU."),
             {Tr::tr("%1 exists, but /usr/bin/nvidia-ctk is missing.").arg(diagnostics.docker)},
             fix}};
}

Findings staleCdi(const DoctorInput& machine)
{
    const QList<CdiFile>& files = machine.diagnostics.packaging.cdiFiles;
    const QList<CdiFile> stale = filtered(files, [&](const CdiFile& file) {
        return !file.gone.isEmpty() && machine.driver && !machine.system.container;
    });
    return mapped(stale, [&](const CdiFile& file) {
        const QStringList evidence = mapped(file.gone, &Line::citation);
        // Nothing refreshes a file in /etc, and the toolkit's service writes the later one at each boot.
        if (files.last().gone.isEmpty() && files.last().path.startsWith("/var/run/"))
            return Finding{Note,
                           Tr::tr("%1 is left over from an earlier driver. A newer file overrides it.").arg(file.path),
                           evidence,
                           run(Command{{"rm", file.path}}.text("sudo")),
                           {.removals = {file.path}}};
        Command generate{{"nvidia-ctk", "cdi", "generate", "--output=" + file.path}};
        // Newer toolkits write a field that Podman before 5.1 and Docker before 26.1 cannot read.
        const Packages packages = packagesOn(machine);
        if (!file.hasGroups
            && upstreamVersionOf(
                   packages.value("nvidia-container-toolkit-base", packages.value("nvidia-container-toolkit")))
                   >= Version{1, 19, 1})
            generate.argv << QStringList{"--feature-flag", "no-additional-gids-for-device-nodes"};
        const bool canGenerate =
            machine.diagnostics.packaging.hasContainerToolkit && machine.driver->loaded == machine.driver->version;
        return Finding{
            Warning,
            Tr::tr(
                "%1 refers to files of an earlier driver, so containers that request the GPU through CDI cannot start.")
                .arg(file.path),
            evidence, run(generate.text("sudo")), canGenerate ? Repair{.rewrites = {{file.path, generate}}} : Repair()};
    });
}

} // namespace

QList<Rule> platformRules()
{
    const QStringList noDriver{"libcuda-missing", "gpus-hidden", "driver-unusable"};
    return {{"wsl1", wsl1},
            {"wsl-linux-driver", linuxDriverInWsl, noDriver + QStringList{"no-gpu", "compat-library-active"}},
            {"jetson", jetson, {"framework-cpu-only"}},
            {"container-toolkit-missing", containerToolkit, noDriver},
            {"cdi-stale", staleCdi}};
}

} // namespace cw::doctor
