#include "core/plan/driver/boot.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"

#include <QRegularExpression>

namespace cw {
namespace {

void updateGrub(Plan& plan, const BootSettings& boot)
{
    if (!boot.updateGrub.argv.isEmpty())
        plan.addRefresh(Tr::tr("Regenerate the boot menu"), boot.updateGrub);
}

Command grubby(const QString& option, const QString& word)
{
    return {{"grubby", "--update-kernel=ALL", "--no-etc-grub-update", option + '=' + word}};
}

/// A step for each file of `lines`, in which sed replaces `pattern` on the lines that have `address`.
void editLines(Plan& plan, const QList<Line>& lines, const QString& address, const QString& pattern,
               const QString& replacement, const QString& why)
{
    QMap<QString, QStringList> diffs;
    for (const Line& line : lines)
        diffs[line.file] << '-' + line.text
                         << '+' + QString(line.text).replace(QRegularExpression(pattern), replacement);
    const QString script =
        (address.isEmpty() ? address : '/' + address + "/ ") + "s/" + pattern + '/' + replacement + "/g";
    // The driver's packages may have taken the file along.
    for (const auto& [file, diff] : diffs.asKeyValueRange())
        editFile(plan, file, script, diff, why).onlyIf = {{"test", "-e", file}};
}

} // namespace

void restartIntoTextMode(Plan& plan, const BootSettings& boot)
{
    const QString blocked = "modprobe.blacklist=nouveau,nova_core,nova_drm";
    // Lines of their own can be taken out again whatever else has been edited by then.
    const QString mark = " # cuda-wizard";
    const auto loud = [](const QString& variable, const QString& more) {
        return QString(R"sh(export %1="$(echo "$%1" | sed -E 's/\bquiet\b/text/; s/\b(splash|rhgb)\b//g')%2")sh")
            .arg(variable, more);
    };
    const QStringList lines{"export GRUB_TERMINAL=console" + mark, loud("GRUB_CMDLINE_LINUX_DEFAULT", {}) + mark,
                            loud("GRUB_CMDLINE_LINUX", ' ' + blocked) + mark};
    const auto diff = [&](char sign) { return mapped(lines, [&](const QString& line) { return sign + line; }); };
    const QStringList sed{"sed", "-i", "--follow-symlinks"};
    const Command takeOut{sed + QStringList{'/' + mark + "$/d", grubSettingsFile}};

    plan.effects().writes << grubSettingsFile << defaultTargetLink;
    plan.add({.title = Tr::tr("Set the next boot to text mode, without nouveau"),
              .command = {sed + QStringList{"$r /dev/stdin", grubSettingsFile}, lines},
              .undo = {takeOut},
              .details = diff('+')});
    updateGrub(plan, boot);
    if (boot.hasGrubby)
        plan.add({Tr::tr("Apply the same change to the boot entries"),
                  grubby("--args", blocked),
                  {grubby("--remove-args", blocked)}});
    const Command earlierTarget = boot.defaultTarget.isEmpty()
                                      ? Command{{"rm", "-f", defaultTargetLink}}
                                      : Command{{"ln", "-sfnT", boot.defaultTarget, defaultTargetLink}};
    plan.add({.title = Tr::tr("Do not start the desktop at the next boot"),
              .command = {{"systemctl", "set-default", "multi-user.target"}},
              .undo = {earlierTarget},
              .awaitsRestart = true});

    plan.add({Tr::tr("Restore the default systemd target first, in case a later step fails"), earlierTarget});
    plan.add({.title = Tr::tr("Restore the boot settings"), .command = takeOut, .details = diff('-')});
    if (boot.hasGrubby)
        plan.add({Tr::tr("Apply the same change to the boot entries"), grubby("--remove-args", blocked)});
    plan.add({Tr::tr("Regenerate the boot menu"), boot.updateGrub});
    plan.addBookkeeping(Tr::tr("Flush these changes to disk"), {{"sync"}});
}

void freeNouveau(Plan& plan, const BootSettings& boot, const QString& goingFile)
{
    editLines(plan, filtered(boot.nouveauBlocks, [&](const Line& line) { return line.file != goingFile; }),
              nouveauBlock, "^", "# ", Tr::tr("Remove nouveau from the blacklist"));
    editLines(plan, boot.earlyModules, "^MODULES=", R"(\bnvidia[a-z_-]* ?)", {},
              Tr::tr("Leave NVIDIA's modules out of the initramfs"));
    for (const QString& file : boot.xorgFiles) {
        plan.effects().removes << file;
        plan.effects().writes << file + ".disabled";
        plan.add({.title = Tr::tr("Stop configuring Xorg to use NVIDIA's driver"),
                  .command = {{"mv", "-T", file, file + ".disabled"}},
                  .onlyIf = {{"test", "-e", file}},
                  .paths = {file, file + ".disabled"}});
    }
    if (boot.grubBlocks.isEmpty())
        return;

    editLines(plan, boot.grubBlocks, {}, nouveauBootWord, {}, Tr::tr("Remove nouveau from the blacklist"));
    for (const Line& line : boot.hasGrubby ? boot.grubBlocks : QList<Line>()) {
        for (const QRegularExpressionMatch& word : QRegularExpression(nouveauBootWord).globalMatch(line.text)) {
            const Command undo = grubby("--args", word.captured(1));
            plan.add({Tr::tr("Apply the same change to the boot entries"),
                      grubby("--remove-args", word.captured(1)),
                      {undo}});
            plan.facts << refreshFact(undo);
        }
    }
    updateGrub(plan, boot);
}

void updateInitramfs(Plan& plan, const BootSettings& boot)
{
    if (!boot.updateInitramfs.argv.isEmpty())
        plan.addRefresh(Tr::tr("Rebuild the initramfs with those settings"), boot.updateInitramfs);
}

} // namespace cw
