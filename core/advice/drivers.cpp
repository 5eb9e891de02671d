#include "core/advice/drivers.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

const Gpu* needing(const QList<Gpu>& gpus, KernelModule module)
{
    return findIn(gpus, [&](const Gpu& gpu) { return gpu.module == module; });
}

QString whyNoBranch(const QList<Gpu>& gpus)
{
    const Gpu oldest =
        std::ranges::min(gpus, {}, [](const Gpu& gpu) { return gpu.lastBranch ? gpu.lastBranch : INT_MAX; });
    const Gpu newest = std::ranges::max(gpus, {}, &Gpu::firstBranch);
    const QString last = QString::number(oldest.lastBranch);
    if (newest.firstBranch <= oldest.lastBranch)
        return Tr::tr("The %1 needs driver %2, which is too old for any CUDA from 8.0 on.").arg(titleOf(oldest), last);
    return Tr::tr("No driver supports both GPUs: the %1 needs driver %2 or older, and the %3 needs driver %4 or newer.")
        .arg(titleOf(oldest), last, titleOf(newest), QString::number(newest.firstBranch));
}

QList<DriverDemand> driverDemandsOf(const Stack& stack)
{
    return mapped(stack.addOns,
                  [](const AddOnChoice& any) {
                      return DriverDemand{any.title(), any.leastDriver};
                  })
           + mapped(stack.companions, [](const FrameworkBuild& any) {
                 return DriverDemand{any.fullTitle(), any.leastDriver};
             });
}

DriverFit fitOf(const Version& driver, const SolverInput& input, const Stack& stack)
{
    if (driver < leastDriverFor(stack, input))
        return DriverFit::TooOld;
    return driver >= input.needed(fullNeedOf(stack)) ? DriverFit::Full : DriverFit::Limited;
}

} // namespace

Version leastDriverFor(const Stack& stack, const SolverInput& input)
{
    Version least = input.needed(stack.cuda.leastDriver);
    for (const DriverDemand& demand : driverDemandsOf(stack))
        least = std::max(least, input.needed(demand.need));
    return least;
}

std::optional<DriverDemand> partThatOutdates(const std::optional<Driver>& driver, const Stack& stack,
                                             const SolverInput& input)
{
    const auto suffices = [&](const DriverNeed& need) { return driver && driver->version >= input.needed(need); };
    for (const DriverDemand& demand : driverDemandsOf(stack)) {
        if (suffices(stack.cuda.leastDriver) && !suffices(demand.need))
            return demand;
    }
    return std::nullopt;
}

DriverNeed fullNeedOf(const Stack& stack)
{
    const bool isPrebuilt =
        stack.framework ? stack.framework->bringsCuda() : !stack.hasToolkit() && stack.route != Route::Conda;
    return isPrebuilt ? stack.cuda.leastDriver : stack.cuda.fullDriver;
}

Result<DriverChoice> newDriverFor(const QList<Gpu>& gpus, const Catalog& catalog)
{
    const Gpu* open = needing(gpus, KernelModule::Open);
    const Gpu* proprietary = needing(gpus, KernelModule::Proprietary);
    if (open && proprietary) {
        return Error{
            Tr::tr(
                "No driver supports both GPUs: the %1 needs the proprietary kernel module, and the %2 needs the open one.")
                .arg(titleOf(*proprietary), titleOf(*open))};
    }

    const KernelModule module = proprietary ? KernelModule::Proprietary : KernelModule::Open;
    const QList<DriverBranch> fitting = filtered(catalog.drivers, [&](const DriverBranch& branch) {
        return branch.modules.contains(module)
               && std::ranges::all_of(gpus, [&](const Gpu& gpu) { return gpu.runsWith(branch.number); });
    });
    if (fitting.isEmpty())
        return Error{whyNoBranch(gpus)};
    const DriverBranch* maintained = findIn(fitting, std::mem_fn(&DriverBranch::maintained));
    return DriverChoice{DriverAction::Install, maintained ? maintained->number : fitting.first().number, module};
}

QList<AvailableDriver> bestDriversFor(const QList<Gpu>& gpus, const QList<AvailableDriver>& drivers,
                                      const Catalog& catalog)
{
    const auto rank = [&](const AvailableDriver& driver) {
        const DriverBranch* facts = catalog.branchFacts(driver.branch);
        // The open module has been NVIDIA's default since 560.
        return std::tuple(facts && facts->maintained, driver.branch,
                          (driver.module == KernelModule::Open) == (driver.branch >= 560));
    };
    QList<AvailableDriver> best;
    for (const DriverRoute route : {DriverRoute::Distro, DriverRoute::Nvidia, DriverRoute::Runfile}) {
        const QList<AvailableDriver> fitting = filtered(drivers, [&](const AvailableDriver& driver) {
            return driver.route == route && std::ranges::all_of(gpus, [&](const Gpu& gpu) {
                       return gpu.runsWith(driver.branch, driver.module);
                   });
        });
        if (!fitting.isEmpty())
            best << std::ranges::max(fitting, {}, rank);
    }
    return best;
}

QString whyDriverFails(const Driver& driver, const QList<Gpu>& gpus)
{
    for (const Gpu& gpu : gpus) {
        if (!gpu.runsWith(driver.version.major()))
            return Tr::tr("Driver %1 does not support the %2.").arg(driver.version.text(), titleOf(gpu));
        if (gpu.module && driver.module && gpu.module != driver.module) {
            return Tr::tr("The %1 needs the %2, which the installed driver does not have.")
                .arg(titleOf(gpu), titleOf(*gpu.module));
        }
    }
    return {};
}

DriverChoice chooseDriver(const SolverInput& input, const Stack& stack)
{
    const std::optional<Driver>& present = input.machine.driver;
    if (!input.managesDriver()) {
        const bool limits = present && !input.gpus.isEmpty();
        return {.fit = limits ? fitOf(present->version, input, stack) : DriverFit::Full};
    }

    const Wish& wish = input.wish;
    QList<AvailableDriver> drivers = input.availableDrivers;
    bool mayStay = present && whyDriverFails(*present, input.gpus).isEmpty()
                   && (!wish.driver.file || wish.driver.file->version == present->version)
                   && (wish.driver.branch == 0 || wish.driver.branch == present->version.major());
    if (mayStay && wish.isUpgrade && wish.driver.only) {
        // Nobody leaves packages for NVIDIA's installer without having asked for it.
        drivers.removeIf([&](const AvailableDriver& driver) {
            return driver.branch <= present->version.major()
                   || (driver.route == DriverRoute::Runfile && input.availableDrivers.size() > 1);
        });
        mayStay = drivers.isEmpty();
    }

    QList<DriverChoice> options;
    if (mayStay)
        options.append(
            {DriverAction::Keep, present->version.major(), present->module, fitOf(present->version, input, stack)});
    for (const AvailableDriver& driver : std::as_const(drivers)) {
        // A new driver is the last of its branch.
        options.append({present ? DriverAction::Replace : DriverAction::Install, driver.branch, driver.module,
                        fitOf({driver.branch, INT_MAX}, input, stack), driver.route});
    }
    return options.isEmpty() ? DriverChoice{.fit = DriverFit::TooOld}
                             : std::ranges::min(options, {}, &DriverChoice::fit);
}

} // namespace cw
