#include "core/plan/search_paths.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/machine.h"
#include "core/plan/file_steps.h"

#include <QRegularExpression>

namespace cw {
namespace {

const QString profileFile = "/etc/profile.d/cuda-wizard.sh";
const QString fishFile = fishFolder + "/cuda-wizard.fish";
const QString zshLine = "[ ! -r " + profileFile + " ] || . " + profileFile;

QString whyItIsWritten(const QString& path, const QStringList& lines)
{
    return path == profileFile ? Tr::tr("Put nvcc on every user's PATH from the next login")
           : path == fishFile  ? Tr::tr("Put nvcc on the PATH of the fish shell")
                               : Tr::tr("Add %1 to the library search path").arg(lines.last());
}

/// Most distributions have zsh read /etc/profile. Debian and Ubuntu do not, and have no folder for its settings.
bool zshReadsProfile(const PrefixState& disk)
{
    return !captured(R"(^[^#\n]*(/etc/profile))", disk.shells.zshProfile.value_or(QString())).isEmpty();
}

void updateZsh(Plan& plan, const PrefixState& disk, bool withDefault)
{
    const std::optional<QString>& text = disk.shells.zshProfile;
    if (text && withDefault && !zshReadsProfile(disk))
        appendLine(plan, zshProfileFile, *text, zshLine, Tr::tr("Put nvcc on the PATH of zsh"));
    else if (text && !withDefault && text->contains(zshLine))
        deleteLine(plan, zshProfileFile, zshLine, Tr::tr("Remove nvcc from every user's PATH"));
}

QMap<QString, QStringList> searchPathFiles(const PrefixState& disk, const QList<Install>& installs, bool withDefault)
{
    const QStringList header{writtenBy};
    // The loader reads these in the order of their names, so the default toolkit's libraries win.
    const auto loaderFile = [](const QString& name) { return "/etc/ld.so.conf.d/cuda-wizard-" + name + ".conf"; };

    QMap<QString, QStringList> files;
    for (const Install& install : installs) {
        if (prefixOf(install.home) == disk.prefix && !install.forFramework)
            files[loaderFile(fileNameOf(install.home))] = header + QStringList{install.home + "/lib64"};
    }
    if (withDefault) {
        files[loaderFile("0-default")] = header + QStringList{disk.defaultLink() + "/lib64"};
        files[profileFile] = header + toolkitLines(UserShell::Bash, disk.defaultLink(), false);
        if (disk.shells.hasFish || disk.files.lines.contains(fishFile))
            files[fishFile] = header + toolkitLines(UserShell::Fish, disk.defaultLink(), false);
    }
    return files;
}

} // namespace

void updateSearchPaths(Plan& plan, const PrefixState& disk, const QList<Install>& installs, bool withDefault)
{
    if (!disk.isSystemWide())
        return;
    const QMap<QString, QStringList> before = searchPathFiles(disk, disk.records.installs, true);
    const QMap<QString, QStringList> after = searchPathFiles(disk, installs, withDefault);
    for (const auto& [path, lines] : after.asKeyValueRange()) {
        if (!disk.files.lines.contains(path))
            writeFile(plan, disk, path, lines, whyItIsWritten(path, lines));
    }
    for (const auto& [path, lines] : before.asKeyValueRange()) {
        if (after.contains(path) || !disk.files.lines.contains(path))
            continue;
        if (disk.files.lines[path] != lines) {
            plan.notes << Tr::tr("%1 stays, because it has been edited.").arg(path);
            continue;
        }
        removeFile(plan, disk, path,
                   path.endsWith(".conf") ? Tr::tr("Remove %1 from the library search path").arg(lines.last())
                                          : Tr::tr("Remove nvcc from every user's PATH"));
    }
    updateZsh(plan, disk, withDefault);
}

bool hasDefaultPaths(const PrefixState& disk, UserShell shell)
{
    return disk.files.lines.contains(shell == UserShell::Fish ? fishFile : profileFile)
           && (shell != UserShell::Zsh || !disk.shells.zshProfile || zshReadsProfile(disk));
}

void addLoaderRefresh(Plan& plan)
{
    // Without -X it would move the links that have just come back.
    plan.addRefresh(Tr::tr("Update the shared library cache"), refreshLoaderCache()).undo.first().argv << "-X";
}

Command refreshLoaderCache()
{
    return {{"ldconfig"}};
}

bool needsAlias(const QString& home)
{
    static const QRegularExpression special(R"([$"`\\:;])");
    return home.contains(special);
}

} // namespace cw
