#include "core/plan/packages/transaction.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"

namespace cw {
namespace {

/// The password is in no plan, script or log, only in the run's shell.
void writeLogin(Plan& plan, const PrefixState& disk, const Login& login)
{
    plan.password = login.password;
    plan.effects().writes << login.path;
    const QByteArray script = R"(file=$1 last=$2; shift 2; printf "%s\n" "$@" "$last$)" + passwordVariable.toLatin1()
                              + R"(" | install -D -m 600 /dev/stdin "$file")";
    Step& step = plan.add({Tr::tr("Give the package manager the mirror's password, in a file that only root can read"),
                           pipeline(script.constData(), QStringList{login.path, login.lines.last()}
                                                            + login.lines.first(login.lines.size() - 1))});
    // A backup would hold the earlier password.
    if (!disk.files.lines.contains(login.path)) {
        step.paths = {login.path};
        step.archive = loginArchive;
    }
}

QList<PackageAction> expectedChanges(const PackageRequest& request)
{
    return mapped(request.remove,
                  [](const QString& name) {
                      return PackageAction{"remove", name};
                  })
           + mapped(request.install, [](const QString& name) {
                 return PackageAction{"add", name};
             });
}

QStringList linesOf(const QList<PackageAction>& actions)
{
    return mapped(actions, [](const PackageAction& action) { return action.verb + ' ' + action.name; });
}

} // namespace

void markAsWanted(Plan& plan, const Marking& marking)
{
    if (!marking.command.argv.isEmpty())
        plan.add({Tr::tr("Mark the remaining packages as manually installed, so that autoremove keeps them"),
                  marking.command,
                  {marking.undo}});
}

Transaction::Transaction(Plan& plan, const PrefixState& disk, const PackageChange& change, QString name)
    : m_plan(plan)
    , m_disk(disk)
    , m_change(change)
    , m_name(std::move(name))
{
}

void Transaction::prepare()
{
    if (m_change.request.isEmpty())
        return;
    const QList<PackageAction> actions = m_change.actions.value_or(expectedChanges(m_change.request));
    m_plan.packageTool = m_change.system.family.tool;
    m_plan.passesProxy = true;
    m_plan.facts << "packages " + m_name;
    m_plan.effects().packages << actions;
    m_plan.effects().size += m_change.sizes.installed;
    m_plan.effects().fetched += m_change.bundled.isEmpty() ? m_change.sizes.download : 0;
    if (!m_change.actions)
        m_plan.notes << Tr::tr(
            "The package manager was not queried, so the package names come from the wizard's catalog.");
    if (!m_change.deadSources.isEmpty())
        m_plan.notes << Tr::tr("These package sources do not answer. The plan does not need them: %1")
                            .arg(m_change.deadSources.join(", "));
    if (!m_change.lost.isEmpty())
        m_plan.warnings +=
            Tr::tr(
                "The installed versions of these packages can no longer be downloaded, so they cannot be restored, even after a failure: %1")
                .arg(m_change.lost.join(", "));

    m_plan.addBookkeeping(Tr::tr("Wait for any other package manager to finish"), m_plan.call("wait_for_lock"));
    m_plan.addBookkeeping(
        Tr::tr("Record the installed packages, and download those being replaced so that they can be restored"),
        m_plan.call("snapshot",
                    QStringList{folder()} + (m_change.lost.isEmpty() ? namesReplacedBy(actions) : QStringList()),
                    linesOf(actions)));
    if (!m_change.pins.isEmpty()) {
        m_plan.add({Tr::tr("Remove the packages that pin apt to the earlier driver"),
                    eraseCommand(m_change.pins, m_change.system.family.tool),
                    {m_plan.call("restore", {folder()})}});
    }
    if (!m_change.request.install.isEmpty())
        addRepositories();
    if (!m_change.bundled.isEmpty())
        takeBundled();
    m_plan.addCheck(Tr::tr("Check that the package manager plans only these changes"),
                    m_plan.call("confirm", QStringList{folder()} + request().words(), linesOf(actions)));
}

void Transaction::addKey()
{
    const Repositories& repositories = m_change.repositories;
    const bool isBare = !repositories.fingerprint.isEmpty();
    const QString copy = folder() + (isBare ? "/served.key" : "/keyring.deb");
    const QString file = isBare ? repositories.keyFile : nvidiaKeyFile;
    const PackageTool tool = m_change.system.family.tool;
    takeOwnCopy(m_plan, *repositories.keyring, copy);
    if (isBare)
        m_plan.addCheck(Tr::tr("Check the key's fingerprint"),
                        m_plan.call("check_key", {copy, repositories.fingerprint, folder() + "/key"}));
    else
        m_plan.addBookkeeping(Tr::tr("Extract the signing key from NVIDIA's keyring package"),
                              m_plan.call("unpack_key", {copy, folder() + "/key.gpg"}));

    const QString title = Tr::tr("Trust NVIDIA's key for its repository");
    m_plan.effects().writes << file;
    m_plan.add({.title = title,
                .command = {{"install", "-D", "-m", "644",
                             folder() + (tool == PackageTool::Apt ? "/key.gpg" : "/key.asc"), file}},
                .paths = {parentOf(file), file}});
    if (tool == PackageTool::Zypper)
        m_plan.add({title, {{"rpm", "--import", file}}, {m_plan.call("restore", {folder()})}});
}

void Transaction::addRepositories()
{
    const Repositories& repositories = m_change.repositories;
    if (repositories.keyring)
        addKey();
    for (const auto& [path, lines] : repositories.files.asKeyValueRange()) {
        // An earlier change's file holds the components that it had to add.
        const QStringList earlier =
            path.endsWith("components.sources") ? m_disk.files.lines.value(path) : QStringList();
        writeFile(m_plan, m_disk, path, earlier + lines,
                  path.contains("preferences") ? Tr::tr("Pin the versions that later apt upgrades may install")
                                               : Tr::tr("Add a repository that the packages come from"));
    }
    if (repositories.login)
        writeLogin(m_plan, m_disk, *repositories.login);

    Step update = updateStep(m_change.system.family.tool);
    // zypper would trust whatever key the server offers.
    if (!repositories.fingerprint.isEmpty())
        update.command.argv.removeAll("--gpg-auto-import-keys");
    update.title = Tr::tr("Update the package lists");
    // rpm holds the keys that come with them as packages.
    if (m_change.system.family.tool != PackageTool::Apt)
        update.undo = {m_plan.call("restore", {folder()})};
    if (!update.command.argv.isEmpty() && m_change.bundled.isEmpty())
        m_plan.add(update);
}

PackageRequest Transaction::request() const
{
    PackageRequest request = m_change.request;
    request.index = m_change.bundled.isEmpty() ? QString() : folder() + "/bundled/Packages";
    return request;
}

void Transaction::takeBundled()
{
    const QString staged = joinPath(m_plan.stagingFolder, m_name);
    const QString copy = parentOf(request().index);
    for (const Download& file : m_change.bundled)
        m_plan.downloads.emplace_back(file).folder = staged;
    m_plan.addBookkeeping(Tr::tr("Make a root-owned copy of the bundle's packages"),
                          {{"cp", "-RLT", "--no-preserve=mode", staged, copy}}, {{{"rm", "-rf", copy}}});
    // apt checks each package against the list.
    m_plan.addCheck(Tr::tr("Check that copy"), {{"sha256sum", "--check", "--quiet"},
                                                {m_change.bundled.first().checksums.first() + "  " + request().index}});
}

void Transaction::change(const Step& model)
{
    if (m_change.request.isEmpty())
        return;
    markAsWanted(m_plan, m_change.anchors);
    for (const Step& command : stepsFor(request(), m_change.system.family.tool)) {
        Step& step = m_plan.add(model);
        step.command = command.command;
        step.harmlessStatuses = command.harmlessStatuses;
        step.undo = {m_plan.call("restore", {folder()})};
    }
}

void Transaction::check()
{
    if (m_change.request.isEmpty())
        return;
    if (!m_change.bundled.isEmpty())
        m_plan.addBookkeeping(Tr::tr("Delete the temporary files"), {{"rm", "-rf", parentOf(request().index)}});
    m_plan.addBookkeeping(Tr::tr("Record the installed packages again"), m_plan.call("note_packages", {folder()}));
    m_plan.addCheck(Tr::tr("Check that the packages are as planned"), m_plan.call("check_packages", {folder()}));
}

} // namespace cw
