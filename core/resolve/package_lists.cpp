#include "core/resolve/package_lists.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/fetch/download.h"
#include "core/scripts/functions.h"

#include <QDir>

namespace cw {
namespace {

/// The window may ask again before an abandoned question has let go of the folder.
std::mutex folderInUse;

Error wrongKeyError(const Repositories& repositories, const QString& found)
{
    return refusal(
        Tr::tr("%1 is not the key with the fingerprint %2, so the wizard does not trust that repository.")
            .arg(displayText(repositories.keyring->url), repositories.fingerprint),
        found,
        Tr::tr(
            "If your mirror signs with a key of its own, ask its administrator for the fingerprint, and give it with --container-key."));
}

} // namespace

Error deadSourcesError(const QStringList& sources)
{
    return {
        Tr::tr("The package lists cannot be fetched."),
        Tr::tr("These package sources do not answer: %1").arg(sources.join(", ")),
        Tr::tr(
            "Fix that problem, choose another source for the toolkit or the driver (--route, --driver-route), or leave the driver as it is (--no-driver).")};
}

PackageLists::PackageLists(PackageTool tool, QString folder, std::stop_token stop, QString index)
    : m_turn(folderInUse)
    , m_tool(tool)
    , m_folder(std::move(folder))
    , m_stop(std::move(stop))
    , m_index(std::move(index))
{
}

PackageLists::~PackageLists()
{
    if (!m_login.isEmpty())
        QFile::remove(m_login);
}

Result<QString> PackageLists::ask(const QStringList& arguments, const QString& failure) const
{
    const ProcessResult answer = cw::ask(arguments, {}, m_tool, m_stop);
    if (answer.succeeded())
        return answer.output;
    return Error{
        failure, answer.errors.trimmed().section('\n', -12),
        Tr::tr(
            "Fix that problem, choose another source for the toolkit or the driver (--route, --driver-route), or leave the driver as it is (--no-driver).")};
}

Result<QStringList> PackageLists::refresh(Repositories& repositories, const QStringList& goingPins) const
{
    // A repository is of no use without its key.
    if (!m_index.isEmpty() && repositories.keyring)
        repositories = {};
    const QString added = m_folder + "/etc";
    QDir(added).removeRecursively();
    QDir().mkpath(added);
    for (const auto& [path, lines] : repositories.files.asKeyValueRange()) {
        QString text = lines.join('\n') + '\n';
        text.replace(addressOfFile(containerRpmKeyFile), addressOfFile(added + "/key.asc"));
        if (Result<> saved = saveFile(m_folder + path, text.toUtf8()); !saved)
            return saved.error();
    }
    if (const std::optional<Login>& login = repositories.login) {
        QFile::setPermissions(added, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_login = m_folder + login->path;
        if (Result<> saved = saveFile(m_login, (login->lines.join('\n') + login->password + '\n').toUtf8()); !saved)
            return saved.error();
    }
    if (std::optional<Download>& keyring = repositories.keyring) {
        const Result<QString> fetched = obtain(
            *keyring, added, [](FileProgress) {}, m_stop);
        const Result<QString> checksum = fetched ? checksumOf(
                                             *fetched, [](FileProgress) {}, m_stop)
                                                 : fetched;
        if (!checksum)
            return checksum.error();
        if (repositories.fingerprint.isEmpty())
            QFile::copy(*fetched, added + "/keyring.deb");
        else if (const Result<QString> key = ask({"check_key", *fetched, repositories.fingerprint, added + "/key"}, {});
                 !key)
            return wrongKeyError(repositories, key.error().details);
        keyring->checksums = {*checksum};
        keyring->size = QFileInfo(*fetched).size();
    }
    const Result<QString> refreshed =
        ask(QStringList{m_index.isEmpty() ? "refresh" : "take_settings", m_folder} + goingPins,
            Tr::tr("The package lists cannot be fetched."));
    return refreshed ? Result(refreshed->split('\n', Qt::SkipEmptyParts)) : refreshed.error();
}

Result<Packages> PackageLists::versionsOf(const QStringList& names) const
{
    const Result<QString> list =
        ask(QStringList{"versions", m_folder} + PackageRequest{.install = names, .index = m_index}.words(),
            Tr::tr("The package lists cannot be read."));
    return list ? Result(parsePackageList(*list)) : list.error();
}

Result<QList<PackageAction>> PackageLists::simulate(PackageRequest request) const
{
    request.index = m_index;
    const Result<QString> plan = ask(QStringList{"simulate", m_folder} + request.words(),
                                     Tr::tr("The package manager cannot make this change."));
    if (!plan)
        return plan.error();
    const QStringList lines = plan->split('\n');
    const QList<PackageAction> actions = parseChanges(lines.filter(QRegularExpression("^(?!held )")).join('\n'));
    const QStringList held = filtered(mapped(actions, &PackageAction::name),
                                      [&](const QString& name) { return lines.contains("held " + name); });
    if (!held.isEmpty())
        return refusal(
            Tr::tr("This would change packages that are on hold."), held.join(", "),
            Tr::tr("To allow that, run: %1").arg(Command{QStringList{"apt-mark", "unhold"} + held}.text("sudo")));
    return actions;
}

PackageSizes PackageLists::sizesOf(const QList<PackageAction>& actions) const
{
    PackageRequest request{.index = m_index};
    for (const PackageAction& action : actions) {
        if (action.verb != "remove")
            request.install << action.name + '=' + action.version;
    }
    const Result<QString> lines =
        request.isEmpty() ? QString() : ask(QStringList{"sizes", m_folder} + request.words(), {});
    PackageSizes sizes;
    for (const QString& line : lines ? lines->split('\n') : QStringList()) {
        sizes.download += line.section(' ', 0, 0).toLongLong();
        sizes.installed += line.section(' ', 1, 1).toLongLong();
    }
    return sizes;
}

Result<QList<PackageFile>> PackageLists::filesFor(const QStringList& names) const
{
    const Result<QString> list =
        ask(QStringList{"files_for", m_folder} + names, Tr::tr("The package manager cannot make this change."));
    return list ? Result(parsePackageIndex(*list, {})) : list.error();
}

Result<QString> PackageLists::everyVersionOf(const QStringList& names) const
{
    return ask(QStringList{"all_versions", m_folder} + names, Tr::tr("The package lists cannot be read."));
}

QStringList PackageLists::lostOf(const QStringList& names) const
{
    const Result<QString> lost = names.isEmpty() ? QString() : ask(QStringList{"lost", m_folder} + names, {});
    return lost ? wordsOf(*lost) : names;
}

Result<> PackageLists::checkUndoable(const QList<PackageAction>& actions, const QString& nextStep) const
{
    const QStringList lost = lostOf(namesReplacedBy(actions));
    if (lost.isEmpty())
        return {};
    return refusal(
        Tr::tr(
            "The installed versions of these packages can no longer be downloaded, so it would be impossible to undo this change."),
        lost.join(", "), nextStep);
}

Marking PackageLists::markManual(const QStringList& names) const
{
    const Result<QString> commands = names.isEmpty() ? QString() : ask(QStringList{"sparing"} + names, {});
    const QStringList lines = commands ? commands->split('\n') : QStringList();
    return {{wordsOf(lines.value(0))}, {wordsOf(lines.value(1))}};
}

QStringList PackageLists::exactNames(const QStringList& names) const
{
    const Result<QString> exact = ask(QStringList{"exact"} + names, {});
    return exact ? wordsOf(*exact) : names;
}

Result<> PackageLists::checkErasable(const QStringList& names) const
{
    const Result<QString> answer =
        ask(QStringList{"can_erase"} + names,
            Tr::tr("Other packages depend on the ones that would be removed, so the wizard stops."));
    if (answer)
        return {};
    return refusal(answer.error().summary, answer.error().details,
                   Tr::tr("Remove those other packages first, if you do not need them."));
}

} // namespace cw
