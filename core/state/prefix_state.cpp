#include "core/state/prefix_state.h"

#include "core/machine/readers.h"

#include <pwd.h>
#include <unistd.h>

namespace cw {
namespace {

QStringList linesOf(const SystemView& view, const QString& path)
{
    QStringList lines = view.text(path).split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

} // namespace

PrefixState readPrefixState(const SystemView& view, const QString& prefix, const Records& records,
                            const QString& stagingFolder)
{
    PrefixState disk{
        .prefix = prefix, .records = records, .stagingFolder = stagingFolder, .entries = view.list(prefix)};
    disk.changeFolder = nextChangeFolder(view, records);
    disk.shells.hasFish = view.exists(fishFolder);
    if (view.exists(zshProfileFile))
        disk.shells.zshProfile = view.text(zshProfileFile);
    const QString wslLibcuda = "/usr/lib/wsl/lib/libcuda.so.1";
    disk.wsl.hasCopies = view.exists(wslLibcuda) && view.linkTarget(wslLibcuda).isEmpty();
    disk.wsl.hasLink = view.isTaken(wslLinkFolder + "/libcuda.so");
    disk.prefixIsToolkit = view.exists(prefix + "/bin/nvcc") && view.exists(prefix + "/nvvm");
    disk.forRunfile.hasPerl = !view.isLive() || view.exists("/usr/bin/perl");
    disk.forRunfile.hasLibxml2 = !view.isLive() || !findSystemLibrary(view, "libxml2.so.2").isEmpty();
    const passwd* account = ::getpwuid(::geteuid());
    disk.user = account ? QString::fromLocal8Bit(account->pw_name) : "nobody";
    disk.link.hasAlternatives = disk.isSystemWide() && view.isTaken("/etc/alternatives/cuda");
    disk.link.target = view.linkTarget(disk.defaultLink());
    for (QString folder = prefix; view.exists("/") && !view.exists(folder); folder = parentOf(folder))
        disk.missingFolders << folder;

    QStringList files = view.list(records.installsFolder(), "*.sh");
    for (const QString& folder : searchPathFolders)
        files += view.list(folder, searchPathPattern);
    for (const QString& file : std::as_const(files))
        disk.files.lines[file] = linesOf(view, file);

    for (const Install& install : records.installs) {
        const QString real = view.resolve(QDir(prefix).absoluteFilePath(install.previousDefault));
        if (!install.previousDefault.isEmpty() && !real.isEmpty())
            disk.link.earlierTargets[install.previousDefault] = real;
    }
    return disk;
}

} // namespace cw
