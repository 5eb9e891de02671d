#pragma once

#include "core/base/user_shell.h"
#include "core/plan/plan.h"

namespace cw {

/// Brings the wizard's files in /etc from what the recorded installs need to what `installs` need. One that the user
/// changed stays. `withDefault` is for those that lead through the default link.
void updateSearchPaths(Plan& plan, const PrefixState& disk, const QList<Install>& installs, bool withDefault);
/// Whether a login with that shell has the default toolkit on its PATH.
bool hasDefaultPaths(const PrefixState& disk, UserShell shell = UserShell::Bash);

Command refreshLoaderCache();
/// As the last step that concerns libraries.
void addLoaderRefresh(Plan& plan);

/// nvcc pastes its own path into shell commands, and a colon would split PATH.
bool needsAlias(const QString& home);

} // namespace cw
