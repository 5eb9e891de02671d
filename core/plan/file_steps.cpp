#include "core/plan/file_steps.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace cw {
namespace {

Precondition isUnchanged(const PrefixState& disk, const QString& path)
{
    if (!disk.files.lines.contains(path))
        return isAbsent(path);
    Command compare = pipeline(R"sh([ "$(cat)" = "$(cat "$1")" ])sh", {path});
    compare.input = disk.files.lines[path];
    return {compare, Tr::tr("%1 has changed since the plan was made.").arg(path)};
}

Command storing(const PrefixState& disk, const Install& install)
{
    return {{"tee", disk.records.recordOf(install)},
            {QString::fromUtf8(QJsonDocument(toJson(install)).toJson(QJsonDocument::Compact))}};
}

} // namespace

Precondition isAbsent(const QString& path)
{
    return {{{"test", "!", "-e", path}}, Tr::tr("%1 is in the way. It was not expected to exist.").arg(path)};
}

void createPrefix(Plan& plan, const PrefixState& disk)
{
    if (!disk.missingFolders.isEmpty())
        plan.addBookkeeping(Tr::tr("Create the folder to install into"), {{"mkdir", "-p", disk.prefix}}).paths =
            disk.missingFolders;
}

Step& writeFile(Plan& plan, const PrefixState& disk, const QString& path, const QStringList& lines, const QString& why)
{
    plan.require(isUnchanged(disk, path));
    return overwriteFile(plan, path, lines, why);
}

Step& overwriteFile(Plan& plan, const QString& path, const QStringList& lines, const QString& why)
{
    if (!isInside(path, plan.stateFolder))
        plan.effects().writes << path;
    return plan.add({.title = why, .command = {{"tee", path}, lines}, .paths = {path}});
}

void createFolders(Plan& plan, const QStringList& folders)
{
    if (!folders.isEmpty())
        plan.addBookkeeping(Tr::tr("Create the folders for the settings"), {QStringList{"mkdir", "-p"} + folders})
            .paths = folders;
}

Step& removeFile(Plan& plan, const PrefixState& disk, const QString& path, const QString& why)
{
    plan.require(isUnchanged(disk, path));
    return removeFiles(plan, {path}, why);
}

Step& removeFiles(Plan& plan, const QStringList& files, const QString& why)
{
    plan.effects().removes << filtered(files, [&](const QString& file) { return !isInside(file, plan.stateFolder); });
    return plan.add({.title = why, .command = {QStringList{"rm", "-f", "--"} + files}, .paths = files});
}

Step& editFile(Plan& plan, const QString& path, const QString& script, const QStringList& diff, const QString& why)
{
    if (!plan.effects().writes.contains(path))
        plan.effects().writes << path;
    return plan.add({.title = why,
                     .command = {{"sed", "-i", "--follow-symlinks", "-E", "-e", script, path}},
                     .details = diff,
                     .paths = {path}});
}

Step& appendLine(Plan& plan, const QString& path, const QString& text, const QString& line, const QString& why)
{
    const QStringList ending(text.isEmpty() || text.endsWith('\n') ? 0 : 1);
    plan.effects().writes << path;
    return plan.add({.title = why, .command = {{"tee", "-a", path}, ending + QStringList{line}}, .paths = {path}});
}

Step& deleteLine(Plan& plan, const QString& path, const QString& line, const QString& why)
{
    return editFile(plan, path, R"(\|^\s*)" + sedPattern(line) + R"(\s*$|d)", {'-' + line}, why);
}

QString sedPattern(const QString& text)
{
    // A backslash would only keep a bar from ending the pattern, in which it would then mean "or".
    static const QRegularExpression special(R"(([\\.*+?^$(){}[\]]))");
    return QString(text).replace(special, R"(\\1)").replace('|', R"([\x7c])");
}

QString sedReplacement(const QString& text)
{
    static const QRegularExpression special(R"(([\\&|]))");
    return QString(text).replace(special, R"(\\1)");
}

void writeRecord(Plan& plan, const PrefixState& disk, const Install& install)
{
    plan.addBookkeeping(Tr::tr("Record %1 as installed").arg(install.title()), storing(disk, install),
                        {{{"rm", "-f", disk.records.recordOf(install)}}});
}

void rewriteRecord(Plan& plan, const PrefixState& disk, const Install& install)
{
    plan.addBookkeeping(Tr::tr("Record %1 as installed").arg(install.title()), storing(disk, install)).paths = {
        disk.records.recordOf(install)};
}

void takeOwnCopy(Plan& plan, Download download, const QString& copy)
{
    download.folder = joinPath(plan.stagingFolder, download.component);
    if (!findIn(plan.downloads, [&](const Download& other) { return other.folder == download.folder; }))
        plan.downloads << download;
    plan.addBookkeeping(Tr::tr("Make a root-owned copy of %1").arg(download.url.fileName()),
                        {{"install", "-m", "644", download.stagedFile(), copy}}, {{{"rm", "-f", copy}}});
    if (!download.checksums.isEmpty())
        plan.addCheck(Tr::tr("Check that copy"),
                      {{"sha256sum", "--check", "--quiet"}, {download.checksums.first() + "  " + copy}});
}

void makeDraft(Plan& plan, const QString& staged, const QString& draft, const QString& title)
{
    const Command discard{{"rm", "-rf", draft}};
    plan.require(isAbsent(draft));
    // Moving would leave the user able to write libraries that root loads.
    if (plan.root) {
        plan.add({Tr::tr("Copy the checked files of %1, so that root owns them").arg(title),
                  {{"cp", "-RPT", "--preserve=timestamps", "--reflink=auto", staged, draft}},
                  {discard}});
    } else {
        plan.add({Tr::tr("Move the checked files of %1 next to their destination").arg(title),
                  {{"mv", "-T", staged, draft}},
                  {discard}});
    }
    plan.addBookkeeping(Tr::tr("Make the files readable by everyone, and writable only by their owner"),
                        {{"chmod", "-R", "u+w,a+rX,go-w", draft}});
}

void listFiles(Plan& plan, const PrefixState& disk, const QString& draft, const Install& install)
{
    const QString inventory = disk.records.inventoryOf(install);
    plan.addBookkeeping(Tr::tr("List every file, so that an uninstall removes these and no others"),
                        plan.call("list_files", {draft, inventory}), {{{"rm", "-f", inventory}}});
}

void listAgain(Plan& plan, const PrefixState& disk, const Install& install, const QStringList& names)
{
    const QString inventory = disk.records.inventoryOf(install);
    plan.addBookkeeping(Tr::tr("List those files again, so that an uninstall still removes them"),
                        plan.call("list_again", {install.home, inventory}, names))
        .paths = {inventory};
}

Command takeOut(const Plan& plan, const PrefixState& disk, const Install& install)
{
    return plan.call("take_out", {install.home, disk.records.inventoryOf(install)});
}

void checkWhole(Plan& plan, const PrefixState& disk, const Install& install, const QStringList& needed)
{
    plan.addCheck(Tr::tr("Check that every file of %1 is in its place").arg(install.title()),
                  plan.call("check_whole", QStringList{install.home, disk.records.inventoryOf(install)} + needed));
}

qint64 unpackedSizeOf(const QList<Download>& downloads)
{
    return Plan{.downloads = downloads}.downloadSize() * 9 / 4;
}

Command deleteFolders(const QStringList& folders)
{
    return pipeline(R"(find "$@" -type d ! -writable -exec chmod u+w {} + 2>/dev/null; rm -rf "$@")", folders);
}

Command asUser(const QString& user, Command command)
{
    command.argv = QStringList{"runuser", "-u", user, "--"} + command.argv;
    return command;
}

} // namespace cw
