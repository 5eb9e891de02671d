#include "core/plan/watch.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"
#include "core/plan/start_up_line.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// Where the user has no systemd running, the units start with the next one.
Step& tellUsersSystemd(Plan& plan, const QString& why, const QStringList& words)
{
    return plan.add({.title = why,
                     .command = {QStringList{"systemctl", "--user"} + words},
                     .undo = {plan.call("follow_unit", {watchUnitName + ".path"})},
                     .onlyIf = pipeline("systemctl --user show-environment >/dev/null 2>&1", {}),
                     .isUndoneLast = true});
}

QStringList pathUnitLines()
{
    QStringList lines{writtenBy, "[Unit]", "Description=CUDA Wizard: notice updates of packages and kernels", "[Path]"};
    // Any install of a driver writes the loader's cache, also a runfile's, and zypper's, whose log only root can see.
    // The last is the wizard's own log, so that a repair takes its notification back.
    for (const char* path :
         {"/boot", "/usr/lib/modules", "/etc/ld.so.cache", "/var/lib/dpkg/status", "/var/lib/pacman/local",
          "/var/log/dnf.rpm.log", "/var/log/dnf5.log", "/var/lib/cuda-wizard/runs.log"})
        lines << QString("PathChanged=") + path;
    return lines;
}

QStringList loginLines(const StartUpLine& login, const QString& program)
{
    const QString form = login.shell == UserShell::Fish
                             ? "if status is-login; and isatty stdout; and test -x %1; %1 watch --quiet; end; true"
                             : "if [ -t 1 ] && [ -x %1 ]; then %1 watch --quiet || true; fi";
    return {writtenBy, form.arg(quotedFor(login.shell, program))};
}

/// As one word of a systemd unit's command.
QString unitQuoted(const QString& word)
{
    return '"' + QString(word).replace(QRegularExpression(R"((["\\]))"), R"(\\1)").replace('%', "%%").replace('$', "$$")
           + '"';
}

} // namespace

void addWatch(Plan& plan, const Watch& watch, const WatchProgram& program, const StartUpLine& login)
{
    plan.begin(Tr::tr("Check the GPU after each update"));
    if (!program.original.isEmpty()) {
        plan.effects().writes << watch.copy;
        plan.add({.title = Tr::tr("Copy the wizard, so that the check still works after the AppImage has been moved"),
                  .command = {{"cp", "-RPT", "--remove-destination", "--reflink=auto", program.original, watch.copy}},
                  .paths = program.paths});
    }
    const QString units = parentOf(watch.serviceUnit);
    QStringList folders =
        QStringList{parentOf(parentOf(units)), parentOf(units), units} + mapped(watch.links, parentOf);
    folders.removeDuplicates();
    createFolders(plan, folders);
    // systemd takes no quotes or backslashes in the path of a program, but does in its arguments.
    overwriteFile(plan, watch.serviceUnit,
                  {writtenBy, "[Unit]", "Description=CUDA Wizard: check that the GPU survives the updates",
                   "After=graphical-session.target", "DefaultDependencies=no", "StartLimitIntervalSec=0", "[Service]",
                   R"(ExecStart=/bin/sh -c 'exec "$$0" watch --notify' )" + unitQuoted(program.path),
                   "KillMode=process", "Nice=10"},
                  Tr::tr("Write a user unit that runs the quick checks, and ends"));
    overwriteFile(plan, watch.pathUnit, pathUnitLines(),
                  Tr::tr("Have systemd start it when packages or kernels have changed"));
    const auto enable = [&](const QStringList& links, const QString& why) {
        const QStringList targets =
            mapped(links, [](const QString& link) -> QString { return "../" + fileNameOf(link); });
        plan.add(
            {.title = why, .command = {QStringList{"ln", "-sft", parentOf(links.first())} + targets}, .paths = links});
    };
    enable(watch.links.first(2), Tr::tr("Enable both units"));
    enable(watch.links.last(1), Tr::tr("Also run the check once the desktop is up"));
    tellUsersSystemd(plan, Tr::tr("Have systemd read the units"), {"daemon-reload"});
    tellUsersSystemd(plan, Tr::tr("Start watching"), {"restart", fileNameOf(watch.pathUnit)});
    plan.addCheck(Tr::tr("Check that the wizard can be started from there"), {{program.path, "--version"}});

    if (!login.isInFile() && !login.isWritable) {
        plan.notes << Tr::tr("%1 is read-only, so the wizard cannot add a line to it.").arg(login.file);
        return;
    }
    plan.begin(Tr::tr("Show the message at a login without a desktop, too"));
    addStartUpLine(plan, login, loginLines(login, program.path));
}

void removeWatch(Plan& plan, const Watch& watch, const QStringList& copied)
{
    plan.begin(Tr::tr("Stop checking the GPU after updates"));
    // It is not loaded if systemd has not read it yet.
    tellUsersSystemd(plan, Tr::tr("Stop watching"), {"stop", fileNameOf(watch.pathUnit)}).harmlessStatuses = {5};
    const QStringList files = watch.links + QStringList{watch.pathUnit, watch.serviceUnit, watch.memory};
    removeFiles(plan, files, Tr::tr("Delete the units"));
    plan.add({.title = Tr::tr("Delete the copy of the wizard"),
              .command = {{"rm", "-rf", watch.copy}},
              .role = copied.isEmpty() ? Step::Role::Bookkeeping : Step::Role::Work,
              .paths = copied});
    plan.addCheck(Tr::tr("Check that they are gone"), plan.call("check_absent", files));
    for (const StartUpLine& line : watch.lines)
        removeStartUpLine(plan, line);
}

} // namespace cw
