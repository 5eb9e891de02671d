#include "core/plan/toolkit/default_link.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"
#include "core/plan/recording.h"
#include "core/plan/search_paths.h"

namespace cw {
namespace {

void moveLink(Plan& plan, const PrefixState& disk, const QString& home)
{
    for (const Step& step : tellAlternatives(disk, home))
        plan.add(step);
    setDefaultLink(plan, disk, parentOf(home) == disk.prefix ? fileNameOf(home) : home);

    // A link of the user's own comes back when the toolkit that took it over is uninstalled.
    const Install* own = disk.records.find(Product::Cuda, home);
    if (own && !disk.link.target.isEmpty() && !disk.link.target.startsWith("cuda-")
        && own->previousDefault != disk.link.target) {
        Install record = *own;
        record.previousDefault = disk.link.target;
        rewriteRecord(plan, disk, record);
    }
}

} // namespace

QStringList defaultLinkPaths(const PrefixState& disk)
{
    if (!disk.link.hasAlternatives)
        return {disk.defaultLink()};
    return {disk.defaultLink(), "/etc/alternatives/cuda", "/var/lib/dpkg/alternatives/cuda",
            "/var/lib/alternatives/cuda"};
}

Command pointDefaultLink(const PrefixState& disk, const QString& target)
{
    const QString link = disk.defaultLink();
    return target.isEmpty() ? Command{{"rm", "-f", link}} : Command{{"ln", "-sfnT", "--", target, link}};
}

QList<Step> tellAlternatives(const PrefixState& disk, const QString& home)
{
    if (!disk.link.hasAlternatives)
        return {};
    const Step step{.title = Tr::tr("Set the new default in update-alternatives, so that package upgrades keep it"),
                    .paths = defaultLinkPaths(disk),
                    .archive = linkArchive};
    QList<Step> steps{step, step};
    steps[0].command = {{"update-alternatives", "--install", disk.defaultLink(), "cuda", home, "0"}};
    steps[0].onlyIf =
        pipeline(R"([ -L /etc/alternatives/cuda ] && ! update-alternatives --display cuda | grep -q "^$1 - ")", {home});
    steps[1].command = {{"update-alternatives", "--set", "cuda", home}};
    steps[1].onlyIf = {{"test", "-L", "/etc/alternatives/cuda"}};
    return steps;
}

void setDefaultLink(Plan& plan, const PrefixState& disk, const QString& target)
{
    const QString link = disk.defaultLink();
    plan.require(disk.link.target.isEmpty()
                     ? isAbsent(link)
                     : Precondition{pipeline(R"sh([ "$(readlink "$1")" = "$2" ])sh", {link, disk.link.target}),
                                    Tr::tr("%1 has changed since the plan was made.").arg(link)});
    (target.isEmpty() ? plan.effects().removes : plan.effects().writes) << link;
    plan.add({.title = target.isEmpty() ? Tr::tr("Remove the link to the default toolkit")
                                        : Tr::tr("Make %1 the default").arg(target),
              .command = pointDefaultLink(disk, target),
              .paths = defaultLinkPaths(disk),
              .archive = linkArchive});
    plan.addCheck(
        Tr::tr("Check where the link leads"),
        plan.call("check_link", {link, target.isEmpty() ? target : QDir(disk.prefix).absoluteFilePath(target)}));
}

QString whyNoLink(const PrefixState& disk, const QString& home)
{
    if (home == debianToolkitHome)
        return Tr::tr(
            "The distribution's own toolkit has its nvcc in /usr/bin, so the default link cannot point to that toolkit.");
    return disk.defaultIsFolder() ? Tr::tr("%1 is not a link, so it is left as it is.").arg(disk.defaultLink())
                                  : QString();
}

void makeDefault(Plan& plan, const PrefixState& disk, const QString& home)
{
    // The user may be unable to reach a folder that only root can write to.
    const Command check{{home + "/bin/nvcc", "--version"}};
    plan.addCheck(Tr::tr("Check that its compiler runs"),
                  plan.root && disk.isSystemWide() ? asUser(disk.unprivilegedUser(), check) : check);
    moveLink(plan, disk, home);
}

Result<Plan> planUse(const Toolkit& toolkit, const PrefixState& disk)
{
    const QString title = titleOf(Product::Cuda, toolkit.version);
    if (toolkit.isDefault)
        return emptyPlan(disk, Tr::tr("%1 is the default already").arg(title));
    if (const QString why = whyNoLink(disk, toolkit.home); !why.isEmpty()) {
        return refusal(
            Tr::tr("%1 cannot be made the default.").arg(title), why,
            Tr::tr("You can still use it in a terminal (cuda-wizard env --cuda %1).").arg(toolkit.version.text()));
    }

    Plan plan = newPlan(disk, [&] { return Tr::tr("Make %1 the default").arg(title); });
    plan.begin(plan.title);
    moveLink(plan, disk, toolkit.home);
    updateSearchPaths(plan, disk, disk.records.installs, true);
    if (disk.isSystemWide())
        addLoaderRefresh(plan);
    recordChange(plan, disk, {.concerns = {Install{.home = toolkit.home}.concern()}});
    return plan;
}

} // namespace cw
