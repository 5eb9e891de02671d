#include "core/plan/start_up_line.h"

#include "core/base/tr.h"
#include "core/plan/file_steps.h"

namespace cw {

Result<Plan> planStartUpLine(const PrefixState& disk, const StartUpLine& place, const QString& subject,
                             const QStringList& lines)
{
    const bool isFish = place.shell == UserShell::Fish;
    const QStringList settings =
        QStringList{writtenBy, subjectMark + subject,
                    QString(isFish ? "if test -e %1" : "if [ -e %1 ]; then").arg(quotedFor(place.shell, subject))}
        << lines << (isFish ? "end" : "fi");
    if (place.isInFile() && place.settings == settings)
        return emptyPlan(disk, Tr::tr("New terminals already use %1").arg(subject));
    if (!place.isInFile() && !place.isWritable) {
        return refusal(Tr::tr("%1 is read-only, so the wizard cannot add a line to it.").arg(place.file), {},
                       Tr::tr("Add these lines with the tool that manages that file:") + '\n' + lines.join('\n'));
    }

    Plan plan = newPlan(disk, [&] { return Tr::tr("Use %1 in every new terminal").arg(subject); });
    plan.begin(plan.title);
    if (!place.subject().isEmpty() && place.subject() != subject)
        plan.notes << Tr::tr("New terminals no longer use %1.").arg(place.subject());
    addStartUpLine(plan, place, settings);
    plan.notes << Tr::tr("Terminals that are already open do not change. Open a new one.");
    return plan;
}

void addStartUpLine(Plan& plan, const StartUpLine& place, const QStringList& settings)
{
    createFolders(plan, place.missingFolders);
    overwriteFile(plan, place.settingsFile, settings, Tr::tr("Write the settings to a separate file"));
    if (!place.isInFile())
        appendLine(plan, place.file, place.text, place.line, Tr::tr("Add one line that loads that file"));
    plan.addCheck(Tr::tr("Check that the edit is there"), {{"grep", "-qF", "-e", place.line, place.file}});
}

void removeStartUpLine(Plan& plan, const StartUpLine& line)
{
    plan.begin(Tr::tr("Remove the wizard's line from %1").arg(line.file));
    if (line.isInFile() && !line.isWritable)
        plan.notes
            << Tr::tr("%1 is read-only, so the wizard's line stays in it. It no longer does anything.").arg(line.file);
    else if (line.isInFile())
        deleteLine(plan, line.file, line.line, Tr::tr("Delete that line"));
    removeFiles(plan, {line.settingsFile}, Tr::tr("Delete the settings file that the line loads"));
    plan.addCheck(Tr::tr("Check that they are gone"), plan.call("check_absent", {line.settingsFile}));
}

} // namespace cw
