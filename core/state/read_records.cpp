#include "core/state/prefix_state.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/machine.h"
#include "core/state/format_1.h"

#include <unistd.h>

namespace cw {
namespace {

/// Root deletes what a record lists, so nobody else may have had a hand in one.
void checkOnlyRootWrites(Records& records, const SystemView& view)
{
    const QString installs = records.installsFolder();
    QStringList paths = view.list(records.folder) + view.list(installs) + view.list(records.journalFolder())
                        + view.list(records.historyFolder());
    for (const QString& change : view.list(records.folder, "change-*"))
        paths << filtered(view.list(change), [&](const QString& path) { return view.linkTarget(path).isEmpty(); });
    for (const QString& path : QStringList{records.folder} + paths) {
        const QFileInfo file(path);
        const bool isAlias = file.isSymLink() && parentOf(path) == installs && file.suffix().isEmpty();
        if (file.exists() && !isAlias
            && (file.ownerId() != 0 || file.permissions() & (QFile::WriteGroup | QFile::WriteOther))) {
            records.problems.append(refusal(
                Tr::tr("When run as root, the wizard does not trust %1, because other users can write to it.")
                    .arg(path),
                {}, Tr::tr("Run the wizard as the user who owns it, or check its contents and make root its owner.")));
            return;
        }
    }
}

Records::Activity readActivity(const SystemView& view, const Records& records)
{
    QFile lock(view.hostPath(records.lockFile()));
    if (lock.exists() && lock.open(QIODevice::ReadOnly) && !tryLock(lock))
        return Records::Activity::Running;
    const QString progress = records.progressFile();
    if (!view.exists(progress))
        return Records::Activity::Idle;
    if (view.exists(records.undoingFile()))
        return Records::Activity::Undoing;
    const bool isWaiting = view.text(progress).trimmed().section('\n', -1).startsWith("wait");
    return isWaiting ? Records::Activity::AwaitingRestart : Records::Activity::Interrupted;
}

template <typename Parse>
auto readRecord(Records& records, const SystemView& view, const QString& path, Parse parse)
{
    const Result<QJsonObject> json = parseJsonObject(view.bytes(path), path);
    const auto record = json ? parse(*json, path) : json.error();
    if (!record) {
        Error problem = record.error();
        if (problem.nextStep.isEmpty())
            problem.nextStep = Tr::tr("Repair that file, or move it away to make the wizard forget what it recorded.");
        problem.outcome = Outcome::Refused;
        records.problems.append(problem);
    }
    return record;
}

/// As parsePrefix() spells it.
QString presentFolder(const SystemView& view, const QString& folder)
{
    const QString real = view.resolve(folder);
    return real.isEmpty() ? folder : real == view.resolve(systemPrefix) ? systemPrefix : real;
}

QString presentHome(const SystemView& view, const QString& home)
{
    return home.startsWith('/') && home != debianToolkitHome
               ? joinPath(presentFolder(view, parentOf(home)), fileNameOf(home))
               : home;
}

int numberOf(const QString& path)
{
    return captured(R"((\d+)(?:\.json)?$)", path).toInt();
}

QDateTime timeOf(const SystemView& view, const QString& path)
{
    return QFileInfo(view.hostPath(path)).lastModified();
}

/// last-change.json has the newest of them. The others are known from their scripts.
QList<Change> changesOfFormat1(Records& records, const SystemView& view)
{
    QMap<int, Change> changes;
    for (const QString& folder : view.list(records.folder, "change-*")) {
        const bool isOld = !view.exists(folder + "/facts");
        if (std::optional<Change> change =
                isOld ? changeInScript(view.text(folder + "/undo.sh"), folder) : std::nullopt) {
            change->time = timeOf(view, change->undoScript());
            changes[numberOf(folder)] = *change;
        }
    }
    if (view.exists(records.lastChangeFile())) {
        if (Result<Change> last = readRecord(records, view, records.lastChangeFile(), changeFromJson)) {
            last->time = timeOf(view, last->file);
            const int number = numberOf(last->folder);
            changes.insert(number, changes.value(number, *last))->file = last->file;
        }
    }
    for (Change& change : changes) {
        for (const Install& install :
             filtered(records.installs, [&](const Install& any) { return change.added.contains(any.id()); })) {
            change.concerns << install.concern();
            change.prefix = change.prefix.isEmpty() ? prefixOf(install.home) : change.prefix;
        }
        change.isFinal |= change.folder.isEmpty() && change.concerns.isEmpty();
    }
    return changes.values();
}

QList<Change> readHistory(Records& records, const SystemView& view)
{
    QMap<int, Change> changes;
    for (const QString& path : view.list(records.historyFolder(), "*.json")) {
        if (Result<Change> change = readRecord(records, view, path, changeFromJson)) {
            change->folder = records.folder + "/change-" + QString::number(numberOf(path));
            change->time = timeOf(view, path);
            changes[numberOf(path)] = *change;
        }
    }
    return changes.values();
}

} // namespace

Records readRecords(const SystemView& view, const Catalog& catalog, const QString& folder, bool root)
{
    Records records{.folder = folder, .root = root};
    if (view.isLive() && (root || ::geteuid() == 0))
        checkOnlyRootWrites(records, view);
    const bool trusted = records.problems.isEmpty();
    records.activity = trusted ? readActivity(view, records) : Records::Activity::Idle;

    for (const QString& path : view.list(records.installsFolder(), "*.json")) {
        if (Result<Install> install =
                readRecord(records, view, path, [&](const QJsonObject& stored, const QString& origin) {
                    return installFromJson(catalog, stored, origin);
                })) {
            install->storedId = fileNameOf(path).section('.', 0, 0);
            install->home = presentHome(view, install->home);
            install->toolkit = presentHome(view, install->toolkit);
            records.installs.append(*install);
        }
    }
    std::ranges::stable_sort(records.installs, {}, [](const Install& i) { return std::tuple(i.home, i.product); });

    records.changes = changesOfFormat1(records, view) + readHistory(records, view);
    for (Change& change : records.changes) {
        change.prefix = presentFolder(view, change.prefix);
        change.environment = presentHome(view, change.environment);
        change.home = presentHome(view, change.home);
        for (QString& concern : change.concerns)
            concern = concern.contains(':')
                          ? concern.section(':', 0, 0) + ':' + presentHome(view, concern.section(':', 1))
                          : concern;
    }
    return records;
}

QString nextChangeFolder(const SystemView& view, const Records& records)
{
    const QStringList taken = view.list(records.folder, "change-*") + view.list(records.historyFolder())
                              + mapped(records.changes, &Change::folder);
    return records.folder + "/change-" + QString::number(std::ranges::max(mapped(taken, numberOf) << 0) + 1);
}

} // namespace cw
