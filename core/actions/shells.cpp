#include "core/actions/shells.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/environment/environment.h"
#include "core/plan/recording.h"
#include "core/plan/search_paths.h"
#include "core/plan/start_up_line.h"

#include <QProcess>
#include <QStandardPaths>

namespace cw {
namespace {

bool isInStartUp(const SystemState& state, const Usage& usage)
{
    const StartUpLine line = readStartUpLine(state.view, usage.kind, usage.shell);
    return line.isInFile() && line.subject() == usage.subject;
}

QStringList fishLinesFor(const SystemState& state, const Environment& environment)
{
    if (environment.home.isEmpty())
        return environment.toolkit.isEmpty() ? QStringList()
                                             : toolkitLinesFor(environment.toolkit, false, UserShell::Fish);
    return activationOf(state, environment.home, UserShell::Fish)
           + fishActivation(environment.home, environment.toolkit, !environment.needsToolkit);
}

/// Each with the words that come before a command. The first two start the one that the user has chosen.
QList<QStringList> terminals()
{
    return {{"xdg-terminal-exec"},
            {"x-terminal-emulator", "-e"},
            {"ptyxis", "--"},
            {"kgx", "--"},
            {"gnome-terminal", "--"},
            {"konsole", "-e"},
            {"xfce4-terminal", "-x"},
            {"alacritty", "-e"},
            {"kitty"},
            {"foot"},
            {"xterm", "-e"}};
}

} // namespace

UserShell loginShellOf(const SystemState& state)
{
    return shellAt(state.view.variable("SHELL"));
}

Usage howToUse(const SystemState& state, const Environment& environment, UserShell shell)
{
    Usage usage{.kind = StartUpLine::Kind::Environment,
                .shell = shell,
                .subject = environment.place(),
                .shellLines = shell == UserShell::Fish ? fishLinesFor(state, environment) : environment.activation,
                .interpreter = environment.python,
                .folder = environment.project,
                .options = environment.python.isEmpty()
                               ? QStringList{"--route", "conda", "--cuda", environment.version.text()}
                               : QStringList{"--python", environment.python}};
    usage.isSetUp = usage.shellLines.isEmpty() || isInStartUp(state, usage);
    usage.advice =
        usage.shellLines.isEmpty()
            ? Tr::tr("%1 works with %2, and needs no activation.").arg(environment.title, environment.python)
        : usage.isSetUp
            ? Tr::tr("New terminals start with %1 activated.").arg(environment.title)
            : Tr::tr("To use %1, activate its environment in a terminal, and run Python there.").arg(environment.title);
    usage.advice = (environment.advice + '\n' + usage.advice).trimmed();
    return usage;
}

QStringList linesFor(const SystemState& state, const Toolkit& toolkit, UserShell shell)
{
    QString home = toolkit.home;
    for (const Records& records : state.allRecords()) {
        if (const Install* install = records.find(Product::Cuda, toolkit.home); install && needsAlias(toolkit.home))
            home = records.aliasOf(*install);
    }
    const bool loaderKnowsIt = toolkit.isDefault && parentOf(toolkit.home) == systemPrefix;
    return toolkitLines(shell, home, !loaderKnowsIt);
}

Usage howToUse(const SystemState& state, const Toolkit& toolkit, UserShell shell)
{
    // A start-up file should follow the default when that changes.
    const QString prefix = prefixOf(toolkit.home);
    const QString link = joinPath(prefix, "cuda");
    const bool followsLink = state.view.resolve(link) == state.view.resolve(toolkit.home) && !needsAlias(toolkit.home);
    Usage usage{.shell = shell,
                .subject = followsLink ? link : toolkit.home,
                .shellLines =
                    followsLink ? toolkitLines(shell, link, prefix != systemPrefix) : linesFor(state, toolkit, shell)};
    if (prefix != systemPrefix)
        usage.options << "--prefix" << prefix;
    if (!followsLink)
        usage.options << "--cuda" << toolkit.version.text();
    const bool isSystemWide = prefix == systemPrefix && toolkit.isDefault
                              && hasDefaultPaths(state.prefixAt(prefix, state.systemRecords), shell);
    usage.isSetUp = isSystemWide || isInStartUp(state, usage);
    usage.advice = isSystemWide    ? Tr::tr("nvcc is on the PATH from your next login.")
                   : usage.isSetUp ? Tr::tr("nvcc is on the PATH in every new terminal.")
                                   : Tr::tr("To use it, add this toolkit to your terminal's PATH.");
    return usage;
}

Result<Plan> proposeStartUpLine(const SystemState& state, const Usage& usage)
{
    if (const Result<> ready = state.checkReady(state.userRecords); !ready)
        return ready.error();
    const PrefixState disk = state.prefixAt(parentOf(usage.subject), state.userRecords);
    if (usage.shellLines.isEmpty())
        return emptyPlan(disk, usage.advice);
    Result<Plan> plan =
        planStartUpLine(disk, readStartUpLine(state.view, usage.kind, usage.shell), usage.subject, usage.shellLines);
    if (!plan || plan->isEmpty())
        return plan;
    const bool isEnvironment = usage.kind == StartUpLine::Kind::Environment;
    const Install subject{.product = isEnvironment ? Product::Environment : Product::Cuda,
                          .home = isEnvironment ? usage.subject : state.view.resolve(usage.subject)};
    plan->environment = isEnvironment && state.view.exists(usage.subject + "/bin") ? usage.subject : QString();
    recordChange(*plan, disk, {.concerns = {subject.concern()}});
    return plan;
}

Result<Plan> proposeStartUpRemoval(const SystemState& state, const QList<StartUpLine>& lines)
{
    if (const Result<> ready = state.checkReady(state.userRecords); !ready)
        return ready.error();
    const PrefixState disk = state.prefixAt(parentOf(lines.value(0).subject()), state.userRecords);
    if (lines.isEmpty())
        return emptyPlan(disk, Tr::tr("Your shell's startup file has no lines from the wizard"));
    Plan plan = newPlan(disk, [] { return Tr::tr("Remove the wizard's settings from your shell"); });
    for (const StartUpLine& line : lines)
        removeStartUpLine(plan, line);
    plan.notes << Tr::tr("Terminals that are already open do not change. Open a new one.");
    recordChange(plan, disk, {});
    return plan;
}

Command shellFor(const Usage& usage)
{
    const QString lines = usage.shellLines.join('\n');
    if (usage.shell == UserShell::Fish)
        return {{"fish", "--init-command", lines}};
    if (usage.shell == UserShell::Bash)
        return {{"bash", "-c", R"(exec bash --rcfile <(printf '%s\n' '[ ! -r ~/.bashrc ] || . ~/.bashrc' "$1"))",
                 "bash", lines}};
    // zsh takes no further file, only another folder for all of them.
    return pipeline(
        R"(folder=$(mktemp -d) && printf '%s\n' 'rm -r "$ZDOTDIR"; ZDOTDIR=$OWN_ZDOTDIR; unset OWN_ZDOTDIR' )"
        R"('[ ! -r "$ZDOTDIR/.zshenv" ] || . "$ZDOTDIR/.zshenv"' )"
        R"('[ ! -r "$ZDOTDIR/.zshrc" ] || . "$ZDOTDIR/.zshrc"' "$1" >"$folder/.zshrc" && )"
        R"(OWN_ZDOTDIR=${ZDOTDIR:-$HOME} ZDOTDIR=$folder exec zsh)",
        {lines});
}

Result<> openTerminal(const Usage& usage)
{
    const QString folder = QFileInfo(usage.folder).isDir() ? usage.folder : QDir::homePath();
    for (const QStringList& words : terminals()) {
        if (const QString program = QStandardPaths::findExecutable(words.first());
            !program.isEmpty() && QProcess::startDetached(program, words.mid(1) + shellFor(usage).argv, folder))
            return {};
    }
    return Error{Tr::tr("No terminal program was found."),
                 {},
                 Tr::tr("Open a terminal yourself, and paste these lines into it:") + '\n'
                     + usage.shellLines.join('\n')};
}

} // namespace cw
