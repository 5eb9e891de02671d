#include "core/machine/describe.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {
namespace {

QStringList gpuDetails(const Gpu& gpu)
{
    QStringList parts{titleOf(gpu)};
    if (!gpu.known)
        parts << Tr::tr("not in the catalog, treated as new");
    else if (gpu.capability)
        parts << Tr::tr("compute capability %1").arg(gpu.capability.text());
    if (!gpu.boundTo.isEmpty())
        parts << Tr::tr("in use by %1").arg(gpu.boundTo);
    return parts;
}

QStringList driverDetails(const Machine& machine)
{
    if (!machine.driver)
        return {Tr::tr("None found")};
    const Driver& driver = *machine.driver;
    if (machine.system.wsl != 0)
        return {driver.version.text(), Tr::tr("from Windows")};

    QStringList parts{driver.version.text()};
    if (driver.module)
        parts << titleOf(*driver.module);
    if (!driver.loaded)
        parts << Tr::tr("not loaded");
    else if (driver.loaded != driver.version)
        parts << Tr::tr("but %1 is still loaded").arg(driver.loaded.text());
    return parts;
}

QStringList systemDetails(const System& system)
{
    QStringList parts{system.distribution.name.isEmpty() ? Tr::tr("Unknown Linux") : system.distribution.name,
                      system.architecture};
    if (system.wsl != 0)
        parts << QString("WSL%1").arg(system.wsl);
    if (system.container)
        parts << Tr::tr("in a container");
    if (system.jetson)
        parts << "Jetson";
    if (system.dgx)
        parts << "DGX OS";
    if (system.vgpu)
        parts << "vGPU";
    return parts;
}

QString programList(const QList<Program>& programs)
{
    const auto entry = [&](const Program& program) {
        const bool hasRival = std::ranges::count(programs, program.name, &Program::name) > 1;
        return program.isDefault && hasRival ? Tr::tr("%1 (default)").arg(titleOf(program)) : titleOf(program);
    };
    return programs.isEmpty() ? Tr::tr("None found") : mapped(programs, entry).join(", ");
}

} // namespace

Fact featured(const QString& label, const QStringList& parts)
{
    return {label, parts.join(", "), parts.first(), parts.mid(1).join(", ")};
}

QString whereDriverComesFrom(const System& system)
{
    if (system.wsl != 0)
        return Tr::tr("WSL uses the NVIDIA driver in Windows. Install or update it there.");
    if (system.jetson)
        return Tr::tr("A Jetson's driver comes with JetPack.");
    if (system.container)
        return Tr::tr("A container uses its host's driver. Install or update it there.");
    if (system.dgx)
        return Tr::tr(
            "DGX OS releases its kernel, driver and firmware as a set. Update them together, with DGX Dashboard or: sudo apt update && sudo apt dist-upgrade");
    if (!system.vgpu)
        return {};
    const QMap<QString, QString> manuals{
        {"azure", "https://learn.microsoft.com/azure/virtual-machines/linux/n-series-driver-setup"},
        {"aws", "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/nvidia-GRID-driver.html"},
        {"google", "https://cloud.google.com/compute/docs/gpus/install-grid-drivers"}};
    return manuals.contains(system.cloud)
               ? Tr::tr(
                     "This machine uses a vGPU (GRID) guest driver, which must match its host. Get it from your cloud provider: %1")
                     .arg(manuals[system.cloud])
               : Tr::tr(
                   "This machine uses a vGPU (GRID) guest driver, which must match its host. Get it from the host's administrator.");
}

QString titleOf(const Gpu& gpu)
{
    return gpu.architecture.isEmpty() ? gpu.name : QString("%1 (%2)").arg(gpu.name, gpu.architecture);
}

QString titleOf(const QList<Gpu>& gpus)
{
    const QStringList all = mapped(gpus, [](const Gpu& gpu) { return gpu.name.isEmpty() ? gpu.id : gpu.name; });
    QStringList names = all;
    names.removeDuplicates();
    return mapped(names,
                  [&](const QString& name) {
                      return all.count(name) > 1 ? QString::number(all.count(name)) + " × " + name : name;
                  })
        .join(", ");
}

QString titleOf(const Program& program)
{
    return program.name + ' ' + program.version.text();
}

QString titleOf(KernelModule module)
{
    return module == KernelModule::Open ? Tr::tr("open kernel module") : Tr::tr("proprietary kernel module");
}

QList<Fact> describe(const Machine& machine)
{
    const System& system = machine.system;
    const auto orUnknown = [](const QString& text) { return text.isEmpty() ? Tr::tr("Unknown") : text; };

    QList<Fact> facts = mapped(machine.gpus, [](const Gpu& gpu) { return featured("GPU", gpuDetails(gpu)); });
    if (facts.isEmpty())
        facts.append(featured("GPU", {Tr::tr("No NVIDIA GPU found")}));
    facts += {
        featured(Tr::tr("Driver"), driverDetails(machine)),
        featured(Tr::tr("System"), systemDetails(system)),
        {Tr::tr("Kernel"), orUnknown(system.kernel)},
        {"glibc", orUnknown(system.glibc.text())},
        {Tr::tr("Secure Boot"), orUnknown(!system.secureBoot   ? ""
                                          : *system.secureBoot ? Tr::tr("On")
                                                               : Tr::tr("Off"))},
        {Tr::tr("Compilers"), programList(machine.compilers)},
        {"Python", programList(machine.pythons)},
        {Tr::tr("Free space"), sizeText(system.freeSpace)},
    };
    for (const Toolkit& toolkit : machine.toolkits) {
        const QString form = toolkit.isDefault ? Tr::tr("%1 in %2 (default)") : Tr::tr("%1 in %2");
        facts.append({"CUDA Toolkit", form.arg(toolkit.version.text(), toolkit.home), toolkit.version.text(),
                      toolkit.isDefault ? Tr::tr("%1 (default)").arg(toolkit.home) : toolkit.home});
    }
    for (const AddOnCopy& cudnn : machine.cudnns) {
        const QString version = cudnn.version.text();
        const QString folder = parentOf(cudnn.library);
        facts.append({"cuDNN", Tr::tr("%1 in %2").arg(version, folder), version, folder});
    }
    QStringList forContainers = mapped(machine.containers.engines, &ContainerEngine::title);
    if (machine.containers.hasToolkit)
        forContainers << ("NVIDIA Container Toolkit " + machine.containers.toolkit.text()).trimmed();
    if (!forContainers.isEmpty())
        facts.append({Tr::tr("Containers"), forContainers.join(", ")});
    return facts;
}

} // namespace cw
