#include "core/state/judge.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/scripts/functions.h"
#include "core/state/format_1.h"
#include "core/state/package_system.h"

#include <QSet>
#include <QTemporaryDir>

namespace cw {
namespace {

/// Versions by name, from pip's "NAME==VERSION".
QMap<QString, QString> versionsIn(const QString& list)
{
    QMap<QString, QString> versions;
    for (const QString& line : list.split('\n', Qt::SkipEmptyParts))
        versions[normalisedPackageName(line.section("==", 0, 0))] = line.section("==", 1);
    return versions;
}

/// What the change added to somebody's own environment goes, unless it has been updated or is needed by a later one.
void judgePythonPackages(Judgement& judgement, const SystemView& view, const QString& folder)
{
    if (!view.exists(folder + "/packages-after"))
        return;
    const QMap<QString, QString> before = versionsIn(view.text(folder + "/packages-before"));
    const QMap<QString, QString> after = versionsIn(view.text(folder + "/packages-after"));
    const auto wasAdded = [&](const PythonPackage& package) {
        return after.contains(package.name) && !before.contains(package.name);
    };
    QList<PythonPackage> going = readPythonPackages(view, judgement.change.environment);
    QList<PythonPackage> staying;
    const auto keep = [&](auto stays) {
        staying << filtered(going, stays);
        going.removeIf(stays);
    };
    keep([&](const PythonPackage& package) { return !wasAdded(package) || after[package.name] != package.version; });
    for (qsizetype index = 0; index < staying.size(); ++index) {
        const QStringList needs = before.contains(staying[index].name) ? QStringList() : staying[index].needs;
        keep([&](const PythonPackage& package) { return needs.contains(package.name); });
    }

    QSet<QString> shared;
    for (const PythonPackage& package : std::as_const(staying))
        shared += QSet<QString>(package.files.begin(), package.files.end());
    for (PythonPackage& package : going)
        package.files =
            filtered(uneditedFilesOf(view, package), [&](const QString& file) { return !shared.contains(file); });
    judgement.addedPackages = going;
    judgement.stayingPackages = mapped(filtered(staying, wasAdded), &PythonPackage::requirement);
}

Result<> askForVerdicts(Judgement& judgement, const SystemView& view)
{
    // An imported backup is unpacked there, and may be too large for /tmp.
    const bool isImported = judgement.change.format == 1;
    const QTemporaryDir scratch(isImported && QDir().mkpath(downloadCache()) ? parentOf(downloadCache()) + "/undo"
                                                                             : QString());
    const Records& records = judgement.disk.records;
    const QString facts = isImported ? scratch.filePath("imported") : judgement.change.folder;
    ProcessResult answer{
        .ending = ProcessResult::Ending::Exited, .status = !scratch.isValid(), .errors = scratch.errorString()};
    if (answer.succeeded() && isImported)
        answer = ask({"import_change", parentOf(judgement.script), facts, records.installsFolder()},
                     judgement.description, judgement.packageTool);
    if (answer.succeeded())
        answer = ask({"judge", facts, scratch.path()}, {}, judgement.packageTool);
    if (!answer.succeeded())
        return Error{Tr::tr("The record of \"%1\" could not be compared with the current state of this machine.")
                         .arg(judgement.change.title),
                     answer.errors.trimmed()};

    judgement.verdicts = answer.output.split('\n', Qt::SkipEmptyParts);
    for (const QString& verdict : std::as_const(judgement.verdicts)) {
        const Install* install =
            findIn(records.installs, [&](const Install& any) { return verdict.startsWith("tree " + any.id() + ' '); });
        if (!install)
            continue;
        QFile sorted(scratch.filePath(install->id() + ".sorted"));
        Contents contents =
            parseContents(sorted.open(QIODevice::ReadOnly) ? QString::fromUtf8(sorted.readAll()) : QString());
        findAdditions(contents, view, records, *install);
        judgement.trees.append({*install, contents});
    }
    return {};
}

Judgement blankFor(const SystemState& state, const Records& records, const Change& change)
{
    const QString place = change.environment.isEmpty() || records.root ? change.prefix : parentOf(change.environment);
    return {change, state.prefixAt(place.isEmpty() ? systemPrefix : place, records)};
}

QList<Judgement> partsOfFormat1(const SystemState& state, const Records& records, const Change& change,
                                const PackageSystem& system)
{
    const QString script = state.view.text(change.undoScript());
    const QString user = captured(R"(^as_user\(\) \{ runuser -u (\S+))", script);
    QList<Judgement> parts;
    for (const bool isUsers : {false, true}) {
        const ImportedChange imported = importChange(script, isUsers, records.root, system);
        Judgement part = blankFor(state, isUsers ? state.userRecords : records, change);
        if (isUsers
            && ((imported.description.isEmpty() && imported.pythonFolder.isEmpty())
                || (user.isEmpty() ? "root" : user) != part.disk.user))
            break;
        part.script = change.undoScript();
        part.description = imported.description;
        part.change.movedAside = imported.movedAside;
        if (script.isEmpty())
            part.description << "fact lost " + change.undoScript();
        if (isUsers) {
            part.change.concerns.clear();
            part.change.folder = imported.pythonFolder.isEmpty() ? part.disk.changeFolder : imported.pythonFolder;
        } else if (!change.file.isEmpty()) {
            part.earlierRecord = imported.earlierRecord;
        }
        if (imported.hasPackages)
            part.packageTool = system.family.tool;
        judgePythonPackages(part, state.view, imported.pythonFolder);
        parts << part;
    }
    return parts;
}

QList<Judgement> partsOf(const SystemState& state, const Records& records, const Change& change,
                         const PackageSystem& system)
{
    QList<Judgement> parts{blankFor(state, records, change)};
    if (change.concerns.contains(driverConcern) || change.concerns.contains(packagesConcern)
        || change.concerns.contains(containersConcern))
        parts.first().packageTool = system.family.tool;
    if (const Change* companion = findIn(state.userRecords.changes, [&](const Change& any) {
            return !any.isFinal && any.folder == change.companion && any.title == change.title;
        }))
        parts << blankFor(state, state.userRecords, *companion);
    for (Judgement& part : parts)
        judgePythonPackages(part, state.view, part.change.folder);
    return parts;
}

} // namespace

Result<QList<Judgement>> judgeChange(const SystemState& state, const Records& records, const Change& change)
{
    const PackageSystem system = state.packageSystem();
    QList<Judgement> parts = (change.format == 1 ? partsOfFormat1 : partsOf)(state, records, change, system);
    const Containers& containers = state.machine.containers;
    const auto isLasting = [](const CdiFile& file) { return file.path.startsWith("/etc/") && file.gone.isEmpty(); };
    for (Judgement& part : parts) {
        part.hasSystemd = system.hasSystemd;
        part.hasUnrefreshedCdiFile = !containers.hasCdiService && findIn(containers.cdiFiles, isLasting);
        if (const Result<> judged = askForVerdicts(part, state.view); !judged)
            return judged.error();
    }
    return parts;
}

} // namespace cw
