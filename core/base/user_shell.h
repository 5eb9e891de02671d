#pragma once

#include "core/base/names.h"

#include <QStringList>

// The lines that set variables in the shell that a person uses.
namespace cw {

/// Bash stands for every POSIX shell but zsh, which has the same syntax and other start-up files.
enum class UserShell { Bash, Zsh, Fish };
template <>
inline constexpr auto enumNames<UserShell> = std::array{"bash", "zsh", "fish"};

/// From a program's name or path, as $SHELL has it.
UserShell shellAt(const QString& program);

QString quotedFor(UserShell shell, const QString& word);
QString exportLine(UserShell shell, const QString& variable, const QString& value);
/// Puts `folder` first in the list `variable`, unless it is first already.
QString prependLine(UserShell shell, const QString& variable, const QString& folder);

/// Lines that put the toolkit at `home` first. Reading them twice does no harm.
QStringList toolkitLines(UserShell shell, const QString& home, bool withLibraries);

} // namespace cw
