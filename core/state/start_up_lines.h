#pragma once

#include "core/base/user_shell.h"
#include "core/machine/system_view.h"

namespace cw {

/// One line in a user's start-up file, and the wizard's own file of settings that it reads.
struct StartUpLine {
    /// A shell can have one of each.
    enum class Kind { Toolkit, Environment, Watch };

    Kind kind = Kind::Toolkit;
    UserShell shell = UserShell::Bash;
    QString line;
    QString file; ///< With its links followed.
    QString text; ///< Of that file.
    bool isWritable = true;
    QString settingsFile;
    QStringList settings;       ///< Its lines.
    QStringList missingFolders; ///< Of both files, deepest first.

    bool isInFile() const;
    /// The environment, the toolkit or the default link that the settings are for. Empty if there are none.
    QString subject() const;
};

/// The second line of the settings begins so, and goes on with their subject.
inline const QString subjectMark = "# For ";

/// Where it is, or would go. `evenIfUnread` prefers a file that has it, and that an earlier one now hides from bash.
StartUpLine readStartUpLine(const SystemView& view, StartUpLine::Kind kind, UserShell shell, bool evenIfUnread = false);
/// Those for toolkits and environments that are there.
QList<StartUpLine> readStartUpLines(const SystemView& view);

} // namespace cw
