#include "core/plan/repair.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"

namespace cw {
namespace {

Command lineHas(const Line& line, const QString& text)
{
    return pipeline(R"(sed -n "$2p" "$1" | grep -qF -e "$3")", {line.file, QString::number(line.number), text});
}

void addEdit(Plan& plan, const PrefixState& disk, const Repair::Edit& edit)
{
    const Line& line = edit.line;
    const QString number = QString::number(line.number);
    plan.require({lineHas(line, line.text), Tr::tr("%1 has changed since the plan was made.").arg(line.file)});
    editFile(plan, disk.realPathOf(line.file),
             number + "s|" + sedPattern(line.text) + '|' + sedReplacement(edit.replacement) + '|',
             {'-' + line.text, '+' + edit.replacement}, Tr::tr("Change line %1 of %2").arg(number, line.file));
}

void addLinkForCopy(Plan& plan, const Repair::Link& copy)
{
    const QString original = joinPath(parentOf(copy.path), copy.target);
    plan.require(
        {{{"cmp", "--silent", copy.path, original}}, Tr::tr("%1 is not a copy of %2.").arg(copy.path, original)});
    plan.effects().writes << copy.path;
    plan.add({.title = Tr::tr("Replace the copy %1 by a link").arg(fileNameOf(copy.path)),
              .command = {{"ln", "-sfT", copy.target, copy.path}},
              .paths = {copy.path}});
}

void addChecks(Plan& plan, const Repair& repair)
{
    for (const Repair::Edit& edit : repair.edits)
        plan.addCheck(Tr::tr("Check that the line was changed"), lineHas(edit.line, edit.replacement));
    for (const Repair::Rewrite& rewrite : repair.rewrites)
        plan.addCheck(Tr::tr("Check that the file was written"), {{"test", "-s", rewrite.path}});
    for (const QString& library : repair.executableStacks)
        plan.addCheck(Tr::tr("Check that the edit is there"), plan.call("check_plain_stack", {library}));
    const QStringList links = mapped(repair.links + repair.copies, &Repair::Link::path);
    for (const QString& link : links)
        plan.addCheck(Tr::tr("Check that the link leads to the library"), {{"test", "-e", link}});
    if (const QStringList gone = filtered(repair.removals, [&](const QString& path) { return !links.contains(path); });
        !gone.isEmpty())
        plan.addCheck(Tr::tr("Check that they are gone"), plan.call("check_absent", gone));
}

template <typename T>
void addNew(QList<T>& items, const QList<T>& others)
{
    items += filtered(others, [&](const T& other) { return !items.contains(other); });
}

} // namespace

QStringList Repair::paths() const
{
    return mapped(edits, [](const Edit& edit) { return edit.line.file; }) + removals
           + mapped(links + copies, &Link::path) + mapped(rewrites, &Rewrite::path) + executableStacks;
}

Repair Repair::partFor(const std::function<bool(const QString&)>& wanted) const
{
    const auto isWanted = [&](const Link& link) { return wanted(link.path); };
    return {.edits = filtered(edits, [&](const Edit& edit) { return wanted(edit.line.file); }),
            .removals = filtered(removals, wanted),
            .links = filtered(links, isWanted),
            .copies = filtered(copies, isWanted),
            .rewrites = filtered(rewrites, [&](const Rewrite& rewrite) { return wanted(rewrite.path); }),
            .executableStacks = filtered(executableStacks, wanted)};
}

void Repair::add(const Repair& other)
{
    // A second edit of one line would not find its text. The next check will ask for it again.
    edits += filtered(other.edits, [&](const Edit& edit) { return !mapped(edits, &Edit::line).contains(edit.line); });
    addNew(removals, other.removals);
    addNew(links, other.links);
    addNew(copies, other.copies);
    copies.removeIf([&](const Link& copy) { return removals.contains(copy.path); });
    addNew(reinstalls, other.reinstalls);
    addNew(rewrites, other.rewrites);
    addNew(executableStacks, other.executableStacks);
    refreshesLoader |= other.refreshesLoader;
}

void addRepair(Plan& plan, const PrefixState& disk, const Repair& repair)
{
    for (const Repair::Edit& edit : repair.edits)
        addEdit(plan, disk, edit);
    for (const Repair::Link& copy : repair.copies)
        addLinkForCopy(plan, copy);
    if (!repair.removals.isEmpty()) {
        removeFiles(plan, repair.removals, Tr::tr("Delete the conflicting files"));
        plan.displaces.paths << repair.removals;
    }
    for (const Repair::Link& link : repair.links) {
        if (!repair.removals.contains(link.path))
            plan.require(isAbsent(link.path));
        plan.effects().writes << link.path;
        plan.add({.title = Tr::tr("Link %1 to %2").arg(fileNameOf(link.path), link.target),
                  .command = {{"ln", "-sT", link.target, link.path}},
                  .paths = {link.path}});
    }
    for (const Repair::Rewrite& rewrite : repair.rewrites) {
        plan.effects().writes << rewrite.path;
        plan.add({.title = Tr::tr("Write %1").arg(rewrite.path), .command = rewrite.command, .paths = {rewrite.path}});
    }
    if (!repair.executableStacks.isEmpty()) {
        plan.effects().writes << repair.executableStacks;
        plan.add(
            {.title = Tr::tr(
                 "Clear the executable stack flag in the framework's libraries, as glibc 2.41 and later refuse it"),
             .command = plan.call("clear_executable_stack", repair.executableStacks),
             .paths = repair.executableStacks});
    }
    addChecks(plan, repair);
}

} // namespace cw
