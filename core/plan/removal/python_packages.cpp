#include "core/plan/removal/uninstall.h"

#include "core/base/lists.h"
#include "core/base/tr.h"

namespace cw {

void removePythonPackages(Plan& plan, const QString& home, const QList<PythonPackage>& packages)
{
    QStringList files;
    for (const PythonPackage& package : packages) {
        plan.effects().packages.append({"remove", package.name, package.version});
        files << package.files;
    }
    if (files.isEmpty())
        return;
    plan.effects().files << files;
    plan.add({Tr::tr("Delete the files of those packages"), {{"xargs", "-d", R"(\n)", "rm", "-f", "--"}, files}});
    plan.addBookkeeping(Tr::tr("Delete their folders if they are empty"),
                        plan.call("delete_package_folders", {home}, files));
}

void removeAddedPackages(Plan& plan, const PrefixState& disk, const QString& home, const QList<PythonPackage>& packages)
{
    if (packages.isEmpty())
        return;
    QString list = home + "-packages.txt";
    for (int number = 2; disk.entries.contains(list); ++number)
        list = home + "-packages-" + QString::number(number) + ".txt";
    const QStringList requirements = mapped(packages, &PythonPackage::requirement);
    plan.warnings
        << Tr::tr("These packages were added to %1 and will be removed with it: %2. A list of them is saved as %3.")
               .arg(home, requirements.join(", "), list);
    plan.effects().writes << list;
    plan.add({Tr::tr("Save the list of the packages that were added"), {{"tee", list}, requirements}});
    removePythonPackages(plan, home, packages);
}

} // namespace cw
