#include "core/base/user_shell.h"

#include "core/base/command.h"
#include "core/base/paths.h"

namespace cw {

UserShell shellAt(const QString& program)
{
    return fromName<UserShell>(fileNameOf(program).section('-', 0, 0)).value_or(UserShell::Bash);
}

QString quotedFor(UserShell shell, const QString& word)
{
    // In fish a backslash is special between single quotes too, and so is a leading percent sign outside them.
    if (shell != UserShell::Fish || (shellQuoted(word) == word && !word.startsWith('%')))
        return shellQuoted(word);
    return '\'' + QString(word).replace('\\', R"(\\)").replace('\'', R"(\')") + '\'';
}

QString exportLine(UserShell shell, const QString& variable, const QString& value)
{
    return QString(shell == UserShell::Fish ? "set -gx %1 %2" : "export %1=%2").arg(variable, quotedFor(shell, value));
}

QString prependLine(UserShell shell, const QString& variable, const QString& folder)
{
    return QString(shell == UserShell::Fish
                       ? R"(test "$%1[1]" = %2; or set -gx %1 %2 (string split -n : "$%1"))"
                       : R"(case ":${%1-}" in :%2 | :%2:*) ;; *) export %1=%2"${%1:+:$%1}" ;; esac)")
        .arg(variable, quotedFor(shell, folder));
}

QStringList toolkitLines(UserShell shell, const QString& home, bool withLibraries)
{
    QStringList lines{exportLine(shell, "CUDA_HOME", home), prependLine(shell, "PATH", home + "/bin")};
    if (withLibraries)
        lines << prependLine(shell, "LD_LIBRARY_PATH", home + "/lib64");
    return lines;
}

} // namespace cw
