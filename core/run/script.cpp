#include "core/run/script.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/plan/file_steps.h"
#include "core/scripts/functions.h"
#include "core/state/records.h"

namespace cw {
namespace {

QString comment(const QString& text)
{
    return "# " + text.simplified();
}

QString assignment(const QString& name, const QString& value)
{
    return name + '=' + shellQuoted(value);
}

/// With room for more on its last line, which a here-document has not.
QString chainable(const Command& command, bool asUser)
{
    const QString text = command.text(asUser ? "as_user" : "");
    return text.contains('\n') ? "{ " + text + "\n}" : text;
}

QString function(const QString& name, const QList<Command>& commands, bool asUser = false)
{
    const QStringList texts = mapped(commands, [&](const Command& command) { return chainable(command, asUser); });
    return name + "() { " + (texts.isEmpty() ? ":" : texts.join(" && ")) + "; }";
}

/// Only the user's own shell reads the settings that the Runner hands on. Old Pythons take their encoding from LC_ALL.
QString asUserFunction(const Plan& plan)
{
    Command command = pipeline(R"(eval "${CUDA_WIZARD_SETTINGS-}"; LC_ALL=C.UTF-8 exec "$@")", {});
    if (plan.root && plan.user != "root")
        command = asUser(plan.user, command);
    return "as_user() { " + command.text() + R"( "$@"; })";
}

QString doFunction(const QString& name, const Step& step)
{
    QString text = chainable(step.command, step.asUser);
    if (!step.harmlessStatuses.isEmpty())
        text +=
            " || is_among $? "
            + shellQuoted(mapped(step.harmlessStatuses, [](int status) { return QString::number(status); }).join(' '));
    if (!step.onlyIf.argv.isEmpty())
        text.prepend("! " + chainable(step.onlyIf, step.asUser) + " || ");
    return name + "() { " + text + "; }";
}

/// The last first.
QString numbersOfStepsWith(bool Step::*trait, const QList<Step>& steps)
{
    QStringList numbers;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (steps[index].*trait)
            numbers.prepend(QString::number(index + 1));
    }
    return numbers.join(' ');
}

QString operationStarts(const Plan& plan)
{
    QStringList numbers;
    qsizetype next = 1;
    for (const Operation& operation : plan.operations)
        numbers << QString::number(std::exchange(next, next + operation.steps.size()));
    return numbers.join(' ');
}

QStringList preamble(const Plan& plan)
{
    const Records records{plan.stateFolder};
    QStringList lines{"umask 022", "export LC_ALL=C", "cd /"};
    if (plan.root)
        lines << "export PATH=/usr/sbin:/usr/bin:/sbin:/bin";
    if (plan.hasUserSteps())
        lines << asUserFunction(plan);
    return lines << assignment("journal", records.journalFolder())
                 << QString(
                        "take_lock() { exec 9>>%1 && flock -w 1 9 || { echo 'Another run is under way.'; exit 7; }; }")
                        .arg(shellQuoted(records.lockFile()));
}

QString recoveryScript(const Plan& plan)
{
    const Records records{plan.stateFolder};
    const QList<Step> steps = plan.steps();
    Command flush{{"sync", "--file-system", plan.stateFolder}};
    if (plan.root)
        flush.argv << "/etc";

    QStringList lines{"#!/bin/sh", comment(plan.logTitle),
                      "# If the run was cut off, this rolls it back, or finishes it once it is past undoing:",
                      comment(plan.textOf({{"sh", records.recoveryScript()}}))};
    lines << preamble(plan) << assignment("title", plan.logTitle) << assignment("log", records.logFile())
          << assignment("boot_failure", records.bootFailureFile())
          << assignment("step_count", QString::number(steps.size()))
          << assignment("operation_starts", operationStarts(plan))
          << assignment("first_final", QString::number(plan.pointOfNoReturn() + 1)) << function("flush", {flush});

    for (qsizetype index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        const QString number = QString::number(index + 1);
        lines << "";
        // The file is kept with the records, which are in English, and a step has its title in one language only.
        if (plan.title == plan.logTitle)
            lines << comment(step.title);
        lines << doFunction("do_" + number, step) << function("undo_" + number, step.undo, step.asUser);
        if (!step.diagnosis.argv.isEmpty())
            lines << function("explain_" + number, {step.diagnosis}, step.asUser);
        if (step.awaitsRestart)
            lines << assignment("restart_after", number);
    }
    lines << assignment("may_fail", numbersOfStepsWith(&Step::mayFail, steps))
          << assignment("late_steps", numbersOfStepsWith(&Step::isUndoneLast, steps))
          << assignment("long_steps", numbersOfStepsWith(&Step::isLong, steps))
          << assignment("carries_on", numbersOfStepsWith(&Step::resumable, steps));
    // The engine's first line is for the linter.
    const QString engine = builtInText("run/engine.sh").section('\n', 1);
    return lines.join('\n') + '\n' + engine;
}

} // namespace

QString runScript(const Plan& plan)
{
    // In braces, the shell reads all of it before it runs any, so a script that is cut short does nothing.
    QStringList lines{"{"};
    if (!plan.recoveryScript.isEmpty())
        return (lines << "exec " + plan.steps().first().command.text()
                             + (plan.resumable() ? R"( "$@" </dev/null)" : " </dev/null")
                      << "}\n")
            .join('\n');

    // An undo that was cut off has left the machine in a state that any plan can start from.
    lines
        << preamble(plan) << Command{{"mkdir", "-p", plan.stateFolder}}.text() + " || exit 1"
        << "take_lock"
        << R"([ ! -e "$journal/progress" ] || [ -e "$journal/undoing" ] ||)"
        << R"(    { echo "An earlier run was interrupted. Finish it or roll it back with: sh $journal/recover.sh" && exit 3; })"
        << R"(refuse() { printf '%s\n' "$1"; rm -rf "$journal" "${journal%/*}/scratch"; exit 3; })"
        << R"(rm -rf "$journal" && mkdir "$journal" && cat >"$journal/functions.sh" )"
               + hereDocument(functionsFor(plan.packageTool))
        << "[ $? -eq 0 ] || exit 1";
    for (const Precondition& precondition : plan.preconditions)
        lines << chainable(precondition.test, precondition.asUser) + " || refuse " + shellQuoted(precondition.failure);
    if (const std::optional<QStringList>& accepted = plan.displaces.accepted; plan.displaces && accepted) {
        lines << chainable(plan.call("no_other_users", plan.displaces.arguments(), *accepted + QStringList{"0,"}),
                           false)
                     + " || refuse '==> in-use 0'";
    }
    if (!plan.undoneFolder.isEmpty())
        lines << Command{{"printf", R"(%s\n)", plan.undoneFolder}}.text() + R"( >"$journal/undoing" || exit 1)";
    lines << R"(cat >"$journal/recover.sh" )" + hereDocument(recoveryScript(plan))
          << R"([ $? -eq 0 ] && : >"$journal/progress" && sync "$journal"/* "$journal" "$journal/.." || exit 1)"
          << R"(exec sh "$journal/recover.sh" --start "$@" </dev/null)"
          << "}\n";
    return lines.join('\n');
}

} // namespace cw
