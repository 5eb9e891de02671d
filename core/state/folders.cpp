#include "core/state/folders.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/machine.h"
#include "core/machine/system_view.h"

#include <QStandardPaths>

namespace cw {
namespace {

QString cacheFolder()
{
    return joinPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation), "cuda-wizard");
}

} // namespace

Result<QString> parsePrefix(const QString& text)
{
    const auto unusable = [&](const QString& reason) {
        return usageError(Tr::tr("\"%1\" cannot be used as the installation folder.").arg(text.simplified()), reason);
    };
    const QString path = absolutePathOf(text);
    if (text.isEmpty())
        return unusable(Tr::tr("The path is empty."));
    if (const Result<> readable = checkEncoding(path); !readable)
        return readable.error();
    if (hasControlCharacters(path))
        return unusable(Tr::tr("The path has a line break or another control character in it."));
    const SystemView view = SystemView::live();
    const QString existing = view.nearestExisting(path);
    if (!view.isFolder(existing))
        return unusable(Tr::tr("%1 is a file.").arg(existing));
    if (isInside(path, cacheFolder()))
        return unusable(Tr::tr("It is inside the wizard's cache folder, which the wizard empties from time to time."));
    // Records name a folder by one path, however the user came to it. Some systems make /usr/local a link.
    const QString real = joinPath(view.resolve(existing), path.mid(existing.size()));
    return real == view.resolve(systemPrefix) ? systemPrefix : real;
}

// QStandardPaths::GenericStateLocation needs Qt 6.7.
QString userStateFolder()
{
    const QString chosen = qEnvironmentVariable("XDG_STATE_HOME");
    return joinPath(chosen.startsWith('/') ? chosen : QDir::homePath() + "/.local/state", "cuda-wizard");
}

QString packageListFolder()
{
    return cacheFolder() + "/packages";
}

QString sourceBuildFolder()
{
    return cacheFolder() + "/builds";
}

QString downloadCache()
{
    return cacheFolder() + "/downloads";
}

QString usualStagingFolder()
{
    return cacheFolder() + "/staging";
}

} // namespace cw
