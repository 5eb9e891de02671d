#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/install.h"
#include "core/plan/pins.h"
#include "core/plan/toolkit/toolkit.h"

namespace cw {
namespace {

Error uninstallFirst(const PrefixState& disk, const Install& install, const QString& summary)
{
    const QString version = install.version.text();
    const QStringList subject =
        install.addOn.isEmpty() ? QStringList{"--cuda", version} : QStringList{"--with", install.addOn + '=' + version};
    const Command command{QStringList{"cuda-wizard", "uninstall"} + subject << "--prefix" << disk.prefix};
    return refusal(summary, {}, Tr::tr("Uninstall it first (%1).").arg(command.text()));
}

} // namespace

const AddOnChoice* needingAllLibraries(const Stack& stack, const Catalog& catalog)
{
    return findIn(stack.addOns, [&](const AddOnChoice& any) { return catalog.addOn(any.name).needsAllLibraries; });
}

Result<> checkInstallable(const InstallInput& input, const PrefixState& disk)
{
    const auto& [stack, wish, machine, resolved] = input;
    const Install* own = disk.records.find(Product::Cuda, stack.home);
    const AddOnChoice* demanding = needingAllLibraries(stack, resolved.catalog);
    if (stack.keepsToolkit && own && own->components == ComponentSet::Minimal && demanding && !demanding->isKept)
        return uninstallFirst(disk, *own,
                              Tr::tr("%1 needs the standard components, and %2 has only the minimal ones.")
                                  .arg(demanding->label, own->title()));
    if (stack.keepsToolkit && own && !wish.isUpgrade && wish.toolkit.components > own->components)
        return uninstallFirst(disk, *own, Tr::tr("%1 is in %2 with fewer components.").arg(own->title(), stack.home));
    if (Result<> same = checkKeptAgainstPins(stack, wish, resolved.catalog, disk.records);
        !same || !stack.addsToolkit())
        return same;
    if (disk.prefixIsToolkit) {
        return refusal(Tr::tr("%1 is a toolkit itself.").arg(disk.prefix),
                       Tr::tr("Install into the folder that contains the toolkits, not into a toolkit."),
                       Tr::tr("Choose %1.").arg(parentOf(disk.prefix)));
    }
    if (const Toolkit* present = machine.toolkitAt(stack.home)) {
        return refusal(Tr::tr("%1 is already in %2, and the wizard does not overwrite it.")
                           .arg(titleOf(Product::Cuda, present->version), stack.home),
                       {}, Tr::tr("Keep that version, or install into another folder."));
    }
    if (const Install* stale = own ? own : findIn(disk.records.installs, [&](const Install& any) {
            return any.product == Product::AddOn && any.home == input.stack.home;
        }))
        return uninstallFirst(
            disk, *stale,
            Tr::tr("%1 was installed in %2, but some of its files are now missing.").arg(stale->title(), stack.home));
    return stack.route == Route::Runfile ? checkRunfile(stack.cuda.version, disk) : Result<>();
}

} // namespace cw
