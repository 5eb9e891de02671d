#pragma once

#include "core/advice/wish.h"
#include "core/base/user_shell.h"
#include "core/plan/resolved_sources.h"
#include "core/state/system_state.h"
#include "core/verify/framework.h"

// The places where a framework, or conda's CUDA, can be used, and how to get into each.

namespace cw {

/// The wizard's own first.
QList<Environment> environmentsOn(const SystemState& state);

/// The one that `wish` means by its framework, its Python or its route. A `home` narrows it to that one, and a `prefix`
/// to those in there.
std::optional<Environment> chooseEnvironment(const SystemState& state, const Wish& wish, const QString& home,
                                             const QString& prefix = {});

/// The one to show and to verify after a plan for `wish`, whose environment is `home`.
std::optional<Environment> environmentAfterInstall(const SystemState& state, const Wish& wish, const QString& home);

/// For a user who names none: the active one if it is the wizard's, that of the last change, or with no toolkit at all
/// any of the wizard's.
std::optional<Environment> usualEnvironment(const SystemState& state, const QString& prefix = {});

/// The lines that activate the environment at `home`.
QStringList activationOf(const SystemState& state, const QString& home, UserShell shell = UserShell::Bash);

/// Where a new one goes: into the user's own prefix, and otherwise into ~/.venvs.
QString environmentFolderFor(const SystemState& state, const QString& prefix);

EnvironmentFolder readEnvironmentFolder(const SystemState& state, const QString& folder);

/// The folders in `folder` that hold a wheel from a source build.
QStringList readKeptWheels(const SystemView& view, const QString& folder);

/// The one that lies in the project's folder, if any.
QString ownEnvironmentOf(const Project& project, const SystemView& view);
bool needsOnlyDriver(const Wish& wish, const Catalog& catalog);

/// False for an application or a project that gets only a driver or a toolkit.
bool needsEnvironment(const Wish& wish, const SystemState& state);

} // namespace cw
