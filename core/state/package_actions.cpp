#include "core/state/package_actions.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace cw {

QList<PackageAction> parseChanges(const QString& simulation)
{
    static const QRegularExpression line(R"((?m)^(add|change|remove) (\w\S*) (\S+)$)");
    QList<PackageAction> actions;
    for (const QRegularExpressionMatch& match : line.globalMatch(simulation))
        actions.append({match.captured(1), match.captured(2), match.captured(3)});
    return actions;
}

QStringList namesRemovedBy(const QList<PackageAction>& actions)
{
    const auto isRemoval = [](const PackageAction& action) { return action.verb == "remove"; };
    return mapped(filtered(actions, isRemoval), &PackageAction::name);
}

Packages parsePackageList(const QString& list)
{
    Packages versions;
    for (const QString& line : list.split('\n', Qt::SkipEmptyParts))
        versions[line.section(' ', 0, 0)] = line.section(' ', 1, 1);
    return versions;
}

Packages parseDpkgStatus(const QString& status)
{
    Packages installed;
    for (const QString& entry : status.split("\n\n")) {
        const QString foreign = captured(R"(^Architecture: (i386|armhf))", entry);
        if (!captured(R"(^Status: \S+ \S+ ((?!not-installed|config-files)\S+))", entry).isEmpty())
            installed[captured(R"(^Package: (\S+))", entry) + (foreign.isEmpty() ? foreign : ':' + foreign)] =
                captured(R"(^Version: (\S+))", entry);
    }
    return installed;
}

QStringList leftOfOldDriver(const Packages& installed, int branch, const QList<PackageAction>& actions)
{
    return filtered(installed.keys(), [&](const QString& name) {
        // The settings tool and its library work with any branch, and other programs use them.
        static const QRegularExpression neutral("settings|xnvctrl|modprobe|persistenced|xconfig|-pinning-");
        const int own = branchOf(installed[name]);
        return belongsToDriver(name) && !name.contains(neutral) && own != 0 && own != branch
               && !findIn(actions, [&](const PackageAction& action) { return action.name == name; });
    });
}

bool bringsAnotherBranch(const QList<PackageAction>& actions, int branch)
{
    // Debian's branches share some packages of settings, which have the newest one's version.
    static const QRegularExpression essential("driver|dkms|kmod|kmp|kernel|compute|cuda1");
    return findIn(actions, [&](const PackageAction& action) {
        const int own = branchOf(action.version);
        return action.verb != "remove" && belongsToDriver(action.name) && action.name.contains(essential) && own != 0
               && own != branch;
    });
}

bool touchesDriver(const PackageAction& action)
{
    return belongsToDriver(action.name) && branchOf(action.version) != 0;
}

QStringList namesReplacedBy(const QList<PackageAction>& actions)
{
    return mapped(filtered(actions, [](const PackageAction& action) { return action.verb != "add"; }),
                  &PackageAction::name);
}

Result<> checkRemovals(const QList<PackageAction>& actions, const QStringList& alsoGoing)
{
    const QStringList victims = filtered(namesRemovedBy(actions), [&](const QString& name) {
        return !belongsToDriver(name) && !tiesToolkitToDriver(name) && !alsoGoing.contains(name);
    });
    if (victims.isEmpty())
        return {};
    return refusal(
        Tr::tr("The package manager would remove packages that are not part of a driver, so the wizard stops."),
        victims.join(", "),
        Tr::tr(
            "Remove those packages first if you do not need them. If you are installing, update the system or choose another source for the driver (--driver-route)."));
}

QStringList anchorsAfter(const Packages& installed, const QList<PackageAction>& actions)
{
    return anchorsWithout(installed, namesRemovedBy(actions));
}

QStringList describe(const QList<PackageAction>& actions)
{
    QStringList sentences;
    for (const auto& [verb, form] : {std::pair("remove", Tr::tr("The package manager will remove: %1")),
                                     std::pair("change", Tr::tr("The package manager will change or reinstall: %1")),
                                     std::pair("add", Tr::tr("The package manager will add: %1"))}) {
        QMap<QString, QStringList> byVersion;
        for (const PackageAction& action : actions) {
            if (action.verb == verb)
                byVersion[action.version] << action.name;
        }
        QStringList groups;
        for (const auto& [version, names] : byVersion.asKeyValueRange()) {
            const bool isShared = names.size() > 1 && !version.isEmpty();
            groups << (names.join(", ") + ' ' + (isShared ? '(' + version + ')' : version)).trimmed();
        }
        if (!groups.isEmpty())
            sentences << form.arg(groups.join("; "));
    }
    return sentences;
}

} // namespace cw
