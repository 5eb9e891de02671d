#pragma once

#include "core/actions/environments.h"
#include "core/plan/plan.h"
#include "core/state/start_up_lines.h"

// How a user's shell gets to a toolkit or an environment: for now, or in every new terminal.
namespace cw {

/// The one that $SHELL names.
UserShell loginShellOf(const SystemState& state);

struct Usage {
    StartUpLine::Kind kind = StartUpLine::Kind::Toolkit;
    UserShell shell = UserShell::Bash;
    QString subject; ///< The environment, the toolkit, or the link to it while it is the default.
    QString advice;
    QStringList shellLines;
    QString interpreter;  ///< For an editor.
    QString folder;       ///< For a terminal to start in.
    QStringList options;  ///< That name it to the env command.
    bool isSetUp = false; ///< New terminals have it already, or will from the next login.
};

Usage howToUse(const SystemState& state, const Environment& environment, UserShell shell);
Usage howToUse(const SystemState& state, const Toolkit& toolkit, UserShell shell);

/// Lines that make one shell use this very toolkit, whichever is the default later.
QStringList linesFor(const SystemState& state, const Toolkit& toolkit, UserShell shell);

Result<Plan> proposeStartUpLine(const SystemState& state, const Usage& usage);
Result<Plan> proposeStartUpRemoval(const SystemState& state, const QList<StartUpLine>& lines);

/// An interactive shell that has read the user's own start-up files, and then those lines.
Command shellFor(const Usage& usage);
/// Starts that shell in the desktop's terminal.
Result<> openTerminal(const Usage& usage);

} // namespace cw
