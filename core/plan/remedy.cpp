#include "core/plan/remedy.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/plan/recording.h"

namespace cw {
namespace {

bool isRoots(const Command& command)
{
    return command.argv.first() == "sudo";
}

} // namespace

bool Remedy::needsRoot() const
{
    return !packages.isEmpty() || findIn(commands, isRoots);
}

Plan planRemedy(const Remedy& remedy, const PackageChange& packages, const PrefixState& disk)
{
    Plan plan = emptyPlan(disk, remedy.title);
    plan.logTitle = "Fix what the doctor has found";
    plan.needsRestart = remedy.needsRestart;
    plan.onlyAdds = remedy.onlyAdds;
    plan.passesProxy = true;
    plan.afterFailure = Tr::tr("Fix the cause, then check the machine again.");
    if (!packages.request.isEmpty()) {
        plan.begin(Tr::tr("Change the packages"));
        Transaction transaction(plan, disk, packages, "packages-remedy");
        transaction.prepare();
        transaction.change({.title = Tr::tr("Change the packages")});
        transaction.check();
    }
    if (!remedy.commands.isEmpty())
        plan.begin(remedy.title);
    for (Command command : remedy.commands) {
        const bool asRoot = isRoots(command);
        command.argv.remove(0, asRoot ? 1 : 0);
        if (command.argv.contains("dkms") || command.argv.contains("akmods"))
            plan.effects().building = std::chrono::minutes(4);
        plan.add({.title = remedy.title, .command = command, .final = true, .mayFail = true, .asUser = !asRoot});
    }
    if (plan.isEmpty())
        return plan;
    if (!remedy.check.argv.isEmpty()) {
        Step& check = plan.addCheck(Tr::tr("Check that it worked"), remedy.check);
        check.final = check.mayFail = !remedy.commands.isEmpty();
    }
    plan.effects().needsRestart = remedy.needsRestart;

    const Change change{.concerns = packages.request.isEmpty() ? QStringList() : QStringList{packagesConcern}};
    if (remedy.commands.isEmpty() && packages.lost.isEmpty()) {
        recordChange(plan, disk, change);
    } else {
        backUpPaths(plan, disk);
        recordFinalChange(plan, disk, change);
    }
    return plan;
}

} // namespace cw
