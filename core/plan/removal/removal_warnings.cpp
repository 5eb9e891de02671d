#include "core/plan/removal/uninstall.h"

#include "core/advice/frameworks.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"

namespace cw {
namespace {

bool needs(const Framework& framework, const InstalledItem& item, const Catalog& catalog)
{
    const FrameworkBuild build = factsOf(framework, catalog);
    if (framework.isCpuOnly() || item.product == Product::Driver)
        return !framework.isCpuOnly();
    return !build.bringsCuda
           && (item.product == Product::Cuda ? canLoad(build, item.version)
                                             : item.addOn == cudnnName && build.cudnn.major() == item.version.major());
}

} // namespace

QStringList removalWarnings(const QList<InstalledItem>& going, const Machine& machine, const Catalog& catalog)
{
    const QList<InstalledItem> present = filtered(going, [](const InstalledItem& item) {
        return item.isPresent && item.product != Product::Environment && item.product != Product::Containers;
    });
    QStringList warnings;
    for (const Framework& framework : machine.frameworks) {
        const QList<InstalledItem> needed =
            filtered(present, [&](const InstalledItem& item) { return needs(framework, item, catalog); });
        const auto isItself = [&](const InstalledItem& item) { return item.place == framework.environment; };
        if (!needed.isEmpty() && !findIn(going, isItself)) {
            warnings << Tr::tr("%1 %2 in %3 may stop using the GPU, because it needs what will be removed: %4")
                            .arg(catalog.frameworkTitle(framework.name), framework.version.text(), framework.folder,
                                 mapped(needed, &InstalledItem::title).join(", "));
        }
    }
    if (findIn(going, [](const InstalledItem& item) { return item.product == Product::Containers; }))
        warnings << Tr::tr("Containers that ask for the GPU will no longer start.");
    if (!present.isEmpty())
        warnings << Tr::tr("Programs that you built with %1 may stop working. The wizard cannot detect those.")
                        .arg(mapped(present, &InstalledItem::title).join(", "));
    return warnings;
}

} // namespace cw
