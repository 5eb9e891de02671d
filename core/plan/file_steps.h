#pragma once

#include "core/plan/plan.h"

// The moves that recipes are made of. Each adds its steps, and the preconditions that they rely on.

namespace cw {

/// The first line of a file of settings that is the wizard's own.
inline const QString writtenBy = "# Written by CUDA Wizard.";

// Archives whose paths files.sh treats in a way of their own.
inline const QString linkArchive = "link.tar";
inline const QString loginArchive = "login.tar";
inline const QString jsonArchive = "json.tar";

/// cuDNN's has the same name in every format of the records.
inline QString addOnArchive(const QString& name)
{
    return name == cudnnName ? "cudnn.tar" : "add-on-" + name + ".tar";
}

Precondition isAbsent(const QString& path);

void createPrefix(Plan& plan, const PrefixState& disk);

Step& writeFile(Plan& plan, const PrefixState& disk, const QString& path, const QStringList& lines, const QString& why);
/// Whatever it holds by then.
Step& overwriteFile(Plan& plan, const QString& path, const QStringList& lines, const QString& why);
/// Those that are not there. An undo deletes them if they are empty.
void createFolders(Plan& plan, const QStringList& folders);
Step& removeFile(Plan& plan, const PrefixState& disk, const QString& path, const QString& why);
/// By their exact names.
Step& removeFiles(Plan& plan, const QStringList& files, const QString& why);
/// With a sed script, which makes the change that `diff` shows.
Step& editFile(Plan& plan, const QString& path, const QString& script, const QStringList& diff, const QString& why);
/// To a file that has `text` now, or is not there.
Step& appendLine(Plan& plan, const QString& path, const QString& text, const QString& line, const QString& why);
/// Each line that is `line`, however it is indented.
Step& deleteLine(Plan& plan, const QString& path, const QString& line, const QString& why);
/// For an extended regular expression, and for its replacement, between bars.
QString sedPattern(const QString& text);
QString sedReplacement(const QString& text);

/// Of one that the plan adds.
void writeRecord(Plan& plan, const PrefixState& disk, const Install& install);
/// Of one that is there.
void rewriteRecord(Plan& plan, const PrefixState& disk, const Install& install);

/// Adds `download` to the plan, and checks a copy that the user cannot change.
void takeOwnCopy(Plan& plan, Download download, const QString& copy);

/// Brings `staged` to `draft`, a new folder on the prefix's file system that belongs to whoever runs the plan.
void makeDraft(Plan& plan, const QString& staged, const QString& draft, const QString& title);
/// Lists what `draft` holds as the files of `install`, and gets both onto the disk.
void listFiles(Plan& plan, const PrefixState& disk, const QString& draft, const Install& install);
/// Adds those files of `install`, which the plan has changed, to its list.
void listAgain(Plan& plan, const PrefixState& disk, const Install& install, const QStringList& names);
/// The roll-back of putting `install` in place.
Command takeOut(const Plan& plan, const PrefixState& disk, const Install& install);
/// `needed` are names below its home that must lead to a file.
void checkWhole(Plan& plan, const PrefixState& disk, const Install& install, const QStringList& needed);
/// What those unpack to, roughly.
qint64 unpackedSizeOf(const QList<Download>& downloads);

/// With all that is in them, read-only or not. Only for folders that are the wizard's alone.
Command deleteFolders(const QStringList& folders);

/// For a plan that runs as root.
Command asUser(const QString& user, Command command);

} // namespace cw
