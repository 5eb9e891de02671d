#include "core/plan/wsl.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"
#include "core/plan/recording.h"
#include "core/plan/search_paths.h"

namespace cw {

Step linkWslLibcuda(const QString& folder)
{
    return {Tr::tr("Create the link libcuda.so, which cuDNN 8 needs"),
            {{"ln", "-sT", "/usr/lib/wsl/lib/libcuda.so.1", folder + "/libcuda.so"}}};
}

Plan planWslRepair(const PrefixState& disk)
{
    if (!disk.wsl.hasCopies || disk.wsl.hasLink)
        return emptyPlan(disk, Tr::tr("Nothing to repair inside Linux"));

    Plan plan = newPlan(disk, [] { return Tr::tr("Repair libcuda inside Linux"); });
    plan.hasWindowsAlternative = true;
    plan.notes << Tr::tr(
        "ldconfig will still warn that libcuda.so.1 is not a symbolic link. The warning is harmless; only the repair in Windows stops it.");
    plan.require(isAbsent(wslLinkFolder + "/libcuda.so"));
    plan.begin(plan.title);
    const QString link = wslLinkFolder + "/libcuda.so";
    plan.add(linkWslLibcuda(wslLinkFolder)).paths = {link};
    plan.effects().writes << link;
    addLoaderRefresh(plan);
    plan.addCheck(Tr::tr("Check that the link leads to the library"), {{"test", "-e", link}});
    recordChange(plan, disk, {});
    return plan;
}

QString windowsRepairScript()
{
    return builtInText("plan/repair-wsl.ps1");
}

} // namespace cw
