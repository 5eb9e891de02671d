#pragma once

#include "core/plan/plan.h"

namespace cw {

/// The one POSIX shell script that carries out the steps of `plan`. Its optional argument is a file whose appearance
/// cancels the run. It exits with an Outcome, and reports on lines of the form "==> WORD NUMBER".
///
/// It takes the lock, writes functions.sh and tests the preconditions. Then it writes recover.sh, which holds every
/// step and its undo, and hands over to that file. So the script that a user can run after a crash is the very one that
/// was running.
QString runScript(const Plan& plan);

/// A script that needs no wizard: it downloads, checks and unpacks the files, then runs runScript().
QString standaloneScript(const Plan& plan);

/// The same as one command for a terminal, which works beside the window whose staging folder is in use. The licences
/// have been accepted there.
QString pastedScript(Plan plan);

/// Has tar give `file` the same layout as the wizard's own unpacking does.
Command unpackCommand(const Download& download, const QString& file);

} // namespace cw
