#include "core/state/package_system.h"

#include "core/base/lists.h"

#include <QRegularExpression>

namespace cw {

QStringList rpmRepositoryFiles(const SystemView& view)
{
    return view.list("/etc/yum.repos.d", "*.repo") + view.list("/etc/zypp/repos.d", "*.repo");
}

bool keyStaysInUse(const SystemView& view, const QStringList& going)
{
    return std::ranges::any_of(readAptSources(view), [&](const AptSource& source) {
        return source.signedBy == nvidiaKeyFile && !going.contains(source.line.file);
    });
}

QStringList readContainerRepositoryFiles(const SystemView& view)
{
    QStringList files;
    for (const char* folder :
         {"/etc/apt/sources.list.d", "/etc/apt/auth.conf.d", "/etc/yum.repos.d", "/etc/zypp/repos.d"})
        files << view.list(folder, containerRepositoryName + ".*");
    // NVIDIA's guide keeps the key in the same place, and a source that is switched off will need it again.
    const QStringList others = filtered(view.list("/etc/apt/sources.list.d") << "/etc/apt/sources.list",
                                        [&](const QString& file) { return !files.contains(file); });
    for (const QString& key : {containerAptKeyFile, containerRpmKeyFile}) {
        const auto namesIt = [&](const QString& file) { return view.text(file).contains(key); };
        if (!files.isEmpty() && view.exists(key) && !findIn(others, namesIt))
            files << key;
    }
    return files;
}

QStringList readRepositoryFiles(const SystemView& view, const PrefixState& disk, const PackageSystem& system)
{
    const auto isNvidias = [](const QString& address) {
        return address.contains(QRegularExpression("/compute/(cuda|machine-learning)/repos/|/cuda/repos/"));
    };
    // The paths go earlier, and a driver that stays needs its settings.
    QStringList files = disk.files.lines.keys().filter(
        QRegularExpression("^/etc/(apt|yum|zypp|dnf)(?!.*" + containerRepositoryName + ')'));
    for (const QString& file :
         view.list("/etc/apt/sources.list.d", "*.list") + view.list("/etc/apt/sources.list.d", "*.sources")) {
        const QStringList addresses = mapped(parseAptSources(view.text(file), file), &AptSource::uri);
        if (!addresses.isEmpty() && std::ranges::all_of(addresses, isNvidias))
            files << file;
    }
    for (const QString& file : rpmRepositoryFiles(view)) {
        if (const QString text = view.text(file); isNvidias(text) && text.count(QRegularExpression(R"((?m)^\[)")) == 1)
            files << file;
    }
    if (view.exists(nvidiaKeyFile) && system.family.tool == PackageTool::Apt && !keyStaysInUse(view, files))
        files << nvidiaKeyFile;
    files.removeDuplicates();
    return files;
}

} // namespace cw
