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

} // namespace

QList<Rule> platformRules()
{
    const QStringList noDriver{"libcuda-missing", "gpus-hidden", "driver-unusable"};
    return {{"wsl1", wsl1},
            {"wsl-linux-driver", linuxDriverInWsl, noDriver + QStringList{"no-gpu", "compat-library-active"}},
            {"jetson", jetson, {"framework-cpu-only"}}};
}

} // namespace cw::doctor
