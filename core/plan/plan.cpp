#include "core/plan/plan.h"

#include "core/base/json.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/scripts/functions.h"

#include <numeric>
#include <span>

namespace cw {
namespace {

QJsonObject commandToJson(const Command& command)
{
    return {{"argv", QJsonArray::fromStringList(command.argv)}, {"input", QJsonArray::fromStringList(command.input)}};
}

QJsonObject effectsToJson(const Operation& operation)
{
    const Effects& effects = operation.effects;
    const auto packageToJson = [](const PackageAction& action) {
        return QJsonObject{{"action", action.verb}, {"name", action.name}, {"version", orNull(action.version)}};
    };
    return {{"packages", toJsonArray(effects.packages, packageToJson)},
            {"writes", QJsonArray::fromStringList(effects.writes)},
            {"removes", QJsonArray::fromStringList(effects.removes)},
            {"files", QJsonArray::fromStringList(effects.files)},
            {"size", orNull(effects.size)},
            {"restart", effects.needsRestart},
            {"final", operation.isFinal()}};
}

QJsonObject downloadToJson(const Download& download)
{
    return {{"component", download.component},
            {"url", download.url.toString(QUrl::RemovePassword | QUrl::FullyEncoded)},
            {"size", orNull(download.size)},
            {"cached", download.isCached},
            {"sha256", orNull(download.checksums.value(0))}};
}

} // namespace

bool Download::leavesOut(const QString& path) const
{
    return withoutStatic && QDir::match(staticLibraryPattern, fileNameOf(path));
}

void Plan::setTitle(const std::function<QString()>& make)
{
    title = make();
    logTitle = inEnglish(make);
}

QList<PackageAction> Plan::packageActions() const
{
    QList<PackageAction> all;
    for (const Operation& operation : operations)
        all += operation.effects.packages;
    return all;
}

qint64 Plan::downloadSize() const
{
    return std::transform_reduce(downloads.begin(), downloads.end(), qint64(0), std::plus(),
                                 std::mem_fn(&Download::size));
}

qint64 Plan::sizeToFetch() const
{
    return Plan{.downloads = filtered(downloads, std::not_fn(&Download::isCached))}.downloadSize();
}

QString Plan::stagingLock() const
{
    return stagingLockIn(cacheFolder.isEmpty() ? parentOf(stagingFolder) : cacheFolder);
}

Step& Plan::add(const Step& step)
{
    if (operations.isEmpty())
        begin(title);
    return operations.last().steps.emplace_back(step);
}

Step& Plan::addBookkeeping(const QString& why, const Command& command, const QList<Command>& undo)
{
    return add({.title = why, .command = command, .undo = undo, .role = Step::Role::Bookkeeping});
}

Step& Plan::addCheck(const QString& why, const Command& command)
{
    return add({.title = why, .command = command, .role = Step::Role::Check});
}

Step& Plan::addLong(const QString& why, const Command& command)
{
    return add({.title = why, .command = command, .isLong = true});
}

Step& Plan::addRefresh(const QString& why, const Command& command)
{
    return add({.title = why, .command = command, .undo = {command}, .isUndoneLast = true});
}

void Plan::makeFinalFrom(qsizetype first)
{
    for (Operation& operation : std::span(operations).subspan(size_t(first))) {
        for (Step& step : operation.steps)
            step.makeFinal();
    }
}

QList<Step> Plan::steps() const
{
    QList<Step> all;
    for (const Operation& operation : operations)
        all += operation.steps;
    return all;
}

qsizetype Plan::operationOf(qsizetype step) const
{
    return std::ranges::find_if(operations, [&](const Operation& any) { return (step -= any.steps.size()) < 0; })
           - operations.begin();
}

qsizetype Plan::pointOfNoReturn() const
{
    const QList<Step> all = steps();
    return std::ranges::find_if(all, &Step::final) - all.begin();
}

QString Plan::textOf(const Step& step, Input input) const
{
    const bool isCut = input == Input::Short
                       && (step.command.hasLongInput() || (!step.command.input.isEmpty() && !step.details.isEmpty()));
    const QString command = isCut ? textOf({step.command.argv}, step.asUser) + "  # "
                                        + Tr::tr("%n line(s) of input", nullptr, int(step.command.input.size()))
                                  : textOf(step.command, step.asUser);
    return step.onlyIf.argv.isEmpty() ? command : "! " + textOf(step.onlyIf, step.asUser) + " || " + command;
}

QStringList Plan::commandLines() const
{
    return mapped(steps(), [&](const Step& step) { return textOf(step); });
}

bool Plan::hasUserSteps() const
{
    return std::ranges::any_of(steps(), &Step::asUser) || std::ranges::any_of(preconditions, &Precondition::asUser);
}

void Plan::relocate(const QString& from, const QString& to)
{
    const auto move = [&](QString& word) {
        if (isInside(word, from))
            word = to + word.mid(from.size());
        else if (isInside(word, addressOfFile(from)))
            word = addressOfFile(to) + word.mid(addressOfFile(from).size());
    };
    const auto moveIn = [&](Command& command) { std::ranges::for_each(command.argv, move); };
    for (Precondition& precondition : preconditions)
        moveIn(precondition.test);
    for (Download& download : downloads)
        move(download.folder);
    for (Operation& operation : operations) {
        for (Step& step : operation.steps) {
            for (Command* command : {&step.command, &step.onlyIf, &step.diagnosis})
                moveIn(*command);
            std::ranges::for_each(step.undo, moveIn);
        }
    }
    move(stagingFolder);
}

void Plan::append(Plan part)
{
    part.relocate(part.functionsFile(), functionsFile());
    for (Precondition& precondition : part.preconditions)
        precondition.asUser |= !part.root;
    for (Operation& operation : part.operations) {
        for (Step& step : operation.steps)
            step.asUser |= !part.root;
    }
    preconditions += part.preconditions;
    operations += part.operations;
    warnings += part.warnings;
    notes += part.notes;
    notesBeforeRun += part.notesBeforeRun;
    licences += part.licences;
    downloads += part.downloads;
    obstacle = obstacle ? obstacle : part.obstacle;
    facts += part.root ? part.facts : QStringList();
    packageTool = packageTool ? packageTool : part.packageTool;
    passesProxy |= part.passesProxy;
    password = password.isEmpty() ? part.password : password;
    displaces.paths += part.displaces.paths;
    displaces.usesGpu |= part.displaces.usesGpu;
    afterFailure = (afterFailure + ' ' + part.afterFailure).trimmed();
}

QStringList Plan::outlook() const
{
    const QStringList lasting = mapped(filtered(operations, &Operation::isFinal), &Operation::title);
    const bool restarts = findIn(operations, [](const Operation& any) { return any.effects.needsRestart; });
    return {restarts ? Tr::tr("A restart is needed afterwards.") : Tr::tr("No restart is needed."),
            lasting.isEmpty() ? Tr::tr("All changes can be undone. If a command fails, they are rolled back.")
            : onlyAdds        ? Tr::tr("This repair only adds what is missing, so it has no undo.")
            : lasting.size() == operations.size() ? Tr::tr("This cannot be undone.")
                                                  : Tr::tr("These cannot be undone: %1.").arg(lasting.join("; "))};
}

QString Plan::bookkeepingNote() const
{
    return Tr::
        tr("Besides running these commands, the wizard keeps a lock file, a log, a recovery script and functions.sh in %1.")
            .arg(stateFolder);
}

Licence toolkitLicence()
{
    return {Tr::tr("CUDA Toolkit licence"), QUrl("https://docs.nvidia.com/cuda/eula/")};
}

Licence licenceOf(const AddOn& addOn)
{
    return {Tr::tr("%1 licence").arg(addOn.title), addOn.licence};
}

QJsonObject toJson(const Plan& plan)
{
    const auto stepToJson = [&](const Step& step) {
        QJsonObject json = commandToJson(step.command);
        json["title"] = step.title;
        json["role"] = nameOf(step.role);
        json["only_if"] = step.onlyIf.argv.isEmpty() ? QJsonValue() : commandToJson(step.onlyIf);
        json["details"] = QJsonArray::fromStringList(step.details);
        json["root"] = plan.root && !step.asUser;
        json["undo"] = toJsonArray(step.undo, commandToJson);
        json["final"] = step.final;
        json["on_failure"] = step.diagnosis.argv.isEmpty() ? QJsonValue() : commandToJson(step.diagnosis);
        json["awaits_restart"] = step.awaitsRestart;
        return json;
    };
    const auto operationToJson = [&](const Operation& operation) {
        return QJsonObject{{"title", operation.title},
                           {"effects", effectsToJson(operation)},
                           {"steps", toJsonArray(operation.steps, stepToJson)}};
    };
    const auto preconditionToJson = [](const Precondition& precondition) { return commandToJson(precondition.test); };
    return {{"title", plan.title},
            {"notes", QJsonArray::fromStringList(plan.allNotes())},
            {"needs_restart", plan.needsRestart},
            {"environment", orNull(plan.environment)},
            {"licenses", toJsonArray(plan.licences, [](const Licence& licence) { return licence.url.toString(); })},
            {"downloads", toJsonArray(plan.downloads, downloadToJson)},
            {"preconditions", toJsonArray(plan.preconditions, preconditionToJson)},
            {"operations", toJsonArray(plan.operations, operationToJson)},
            {"steps", toJsonArray(plan.steps(), stepToJson)},
            {"functions", orNull(plan.isEmpty() ? QString() : functionsFor(plan.packageTool))}};
}

Plan emptyPlan(const PrefixState& disk, const QString& title)
{
    return {.title = title,
            .root = disk.records.root,
            .prefix = disk.prefix,
            .stateFolder = disk.records.folder,
            .stagingFolder = disk.stagingFolder,
            .user = disk.user};
}

Plan newPlan(const PrefixState& disk, const std::function<QString()>& makeTitle)
{
    Plan plan = emptyPlan(disk);
    plan.setTitle(makeTitle);
    return plan;
}

QStringList Operation::describe() const
{
    QStringList sentences = cw::describe(effects.packages);
    if (!effects.removes.isEmpty()) {
        sentences << (effects.files.isEmpty()
                          ? Tr::tr("Deletes: %1").arg(effects.removes.join(", "))
                          : Tr::tr("Deletes %n installed file(s) from: %1", nullptr, int(effects.files.size()))
                                .arg(effects.removes.join(", ")));
    }
    if (!effects.writes.isEmpty())
        sentences << Tr::tr("Writes: %1").arg(effects.writes.join(", "));
    if (effects.size > 0)
        sentences << Tr::tr("Uses about %1 of disk space.").arg(sizeText(effects.size));
    return sentences;
}

} // namespace cw
