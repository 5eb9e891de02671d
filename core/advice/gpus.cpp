#include "core/advice/solver_input.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

bool isServed(const Gpu& gpu, const Driver& driver)
{
    return gpu.runsWith(driver.version.major(), driver.module) && (gpu.boundTo.isEmpty() || gpu.boundTo == "nvidia");
}

} // namespace

QList<Gpu> workingGpus(const Machine& machine)
{
    const std::optional<Driver>& driver = machine.driver;
    return filtered(machine.gpus, [&](const Gpu& gpu) { return driver && isServed(gpu, *driver); });
}

QString whyLeftOut(const Gpu& gpu, const Machine& machine)
{
    if (gpu.boundTo == "vfio-pci")
        return Tr::tr("The %1 was left out, as it is reserved for a virtual machine.").arg(titleOf(gpu));
    const std::optional<Driver>& driver = machine.driver;
    if (!driver || isServed(gpu, *driver)
        || !findIn(machine.gpus, [&](const Gpu& any) { return isServed(any, *driver); }))
        return {};
    // A driver that only waits for a restart is not given up for an older card either.
    const bool isOlder = gpu.lastBranch != 0 && !gpu.runsWith(driver->version.major(), driver->module);
    if (!driver->loaded && !isOlder)
        return {};
    return Tr::tr("The %1 was left out, because driver %2 is in use for another GPU and does not support this one.")
        .arg(titleOf(gpu), driver->version.text());
}

QList<Gpu> gpusThatCount(const Machine& machine, const Catalog& catalog, const Wish& wish)
{
    if (wish.gpus.isEmpty())
        return filtered(machine.gpus, [&](const Gpu& gpu) { return whyLeftOut(gpu, machine).isEmpty(); });
    if (wish.gpus.contains(allGpus))
        return machine.gpus;
    QList<Gpu> gpus;
    for (const QString& id : wish.gpus) {
        const QList<Gpu> present = filtered(machine.gpus, [&](const Gpu& gpu) { return gpu.id == id; });
        gpus += present.isEmpty() ? QList{catalog.gpus.identify(id)} : present;
    }
    return gpus;
}

} // namespace cw
