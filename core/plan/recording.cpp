#include "core/plan/recording.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"

#include <QJsonDocument>

namespace cw {
namespace {

bool belongsTo(Part part, const Step& step, const Plan& plan)
{
    return (plan.root && step.asUser) == (part == Part::Users);
}

Step bookkeeping(Part part, const QString& why, const Command& command, const QList<Command>& undo = {})
{
    return {
        .title = why, .command = command, .undo = undo, .role = Step::Role::Bookkeeping, .asUser = part == Part::Users};
}

QString recordText(const Plan& plan, const PrefixState& disk, Change change)
{
    change.title = plan.logTitle;
    change.prefix = disk.prefix;
    change.environment = plan.environment;
    return QString::fromUtf8(QJsonDocument(toJson(change)).toJson(QJsonDocument::Compact));
}

} // namespace

void backUpPaths(Plan& plan, const PrefixState& disk, Part part)
{
    const QString& folder = disk.changeFolder;
    const auto isBackedUp = [&](const Step& step) {
        return belongsTo(part, step, plan) && !step.paths.isEmpty() && !step.final;
    };
    // A named archive is written once, with the paths of all its steps.
    QMap<QString, QStringList> named;
    for (const Step& step : filtered(plan.steps(), isBackedUp))
        named[step.archive] << step.paths;

    int archives = 0;
    for (Operation& operation : plan.operations) {
        QList<Step> steps;
        for (auto first = operation.steps.begin(); first != operation.steps.end();) {
            if (!isBackedUp(*first)) {
                steps << *first++;
                continue;
            }
            const auto last = std::find_if(first, operation.steps.end(), [&](const Step& step) {
                return !isBackedUp(step) || step.archive != first->archive;
            });
            const QString archive = first->archive.isEmpty() ? QString("files-%1.tar").arg(++archives) : first->archive;
            QList<Step> group(first, last);
            QStringList paths = first->archive.isEmpty() ? QStringList() : named[archive];
            for (Step& step : group) {
                paths << step.paths;
                step.undo << plan.call("put_back", {folder}, step.paths);
            }
            paths.removeDuplicates();
            steps << bookkeeping(part, Tr::tr("Back up what is about to change"),
                                 plan.call("keep", {folder, archive}, paths))
                  << group
                  << bookkeeping(part, Tr::tr("Record the state of the files after the change"),
                                 plan.call("note", {folder, archive}, paths));
            first = last;
        }
        operation.steps = steps;
    }

    const auto opening = std::ranges::find_if(plan.operations, [&](const Operation& operation) {
        return part == Part::Owners
               || findIn(operation.steps, [&](const Step& step) { return belongsTo(part, step, plan); });
    });
    Precondition free = isAbsent(folder);
    free.asUser = part == Part::Users;
    plan.require(free);
    opening->steps.prepend(bookkeeping(part, Tr::tr("Create the folders for the records and the backups"),
                                       {{"mkdir", "-p", disk.records.installsFolder(), folder}},
                                       {{{"rm", "-rf", folder}}}));
}

void recordChange(Plan& plan, const PrefixState& disk, Change change, QStringList facts, Part part)
{
    backUpPaths(plan, disk, part);
    if (part == Part::Owners)
        facts << plan.facts;
    for (const Step& step : plan.steps()) {
        if (step.isUndoneLast && !step.isOnlyRolledBack && step.role == Step::Role::Work && belongsTo(part, step, plan))
            facts << mapped(step.undo, [](const Command& command) {
                // The run's file of functions is gone by then, and the undo has its own.
                const bool isCall = command.argv.value(1).endsWith("/functions.sh");
                return refreshFact(isCall ? Command{QStringList{"call"} + command.argv.mid(2)} : command);
            });
    }
    facts.removeDuplicates();
    const QString record = disk.records.recordOfChange(disk.changeFolder);
    plan.add(bookkeeping(part, Tr::tr("Record this change, with a script that undoes it from a text console"),
                         plan.call("record_change", {disk.changeFolder, record},
                                   QStringList{recordText(plan, disk, std::move(change))} + facts),
                         {plan.call("forget_record", {record})}));
}

void recordFinalChange(Plan& plan, const PrefixState& disk, Change change)
{
    change.isFinal = true;
    plan.addBookkeeping(Tr::tr("Record this change"),
                        plan.call("record_final", {disk.records.recordOfChange(disk.changeFolder)},
                                  {recordText(plan, disk, change)}))
        .final = true;
    plan.addBookkeeping(Tr::tr("Delete the backups"), {{"rm", "-rf", disk.changeFolder}}).final = true;
}

} // namespace cw
