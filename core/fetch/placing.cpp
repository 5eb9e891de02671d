#include "core/fetch/unpack.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/fetch/spool_device.h"

#include <KTar>

#include <filesystem>
#include <mutex>

namespace cw {
namespace {

namespace fs = std::filesystem;

fs::path native(const QString& path)
{
    return QFile::encodeName(path).toStdString();
}

/// Going up is allowed only at the start. After a name, which may be another link, ".." could lead anywhere.
bool staysInside(const QString& link, const QString& target)
{
    QStringList names = target.split('/', Qt::SkipEmptyParts);
    names.removeAll(".");
    qsizetype depth = link.count('/');
    for (; !names.isEmpty() && names.first() == ".."; names.removeFirst())
        --depth;
    return !target.startsWith('/') && depth >= 0 && !names.contains("..");
}

class Placer
{
public:
    Placer(const Download& download, const QString& spoolFolder, const KArchiveDirectory& top)
        : m_download(download)
        , m_spoolFolder(spoolFolder)
        , m_top(top)
    {
    }

    /// The reason for stopping, or an empty string.
    QString placeAll()
    {
        QString problem = placeFolder(m_top, {});
        for (const auto& [link, original] : std::as_const(m_hardLinks)) {
            // A second name for a symbolic link would read its target from another depth.
            const auto* entry = m_top.file(original);
            if (problem.isEmpty() && (!entry || !entry->symLinkTarget().isEmpty()))
                problem = Tr::tr("The link %1 points outside the archive.").arg(link);
            if (problem.isEmpty())
                fs::create_hard_link(inside(destination(original, false)), inside(link), m_error);
        }
        return problem.isEmpty() && m_error ? QString::fromStdString(m_error.message()) : problem;
    }

private:
    fs::path inside(const QString& path) const { return native(joinPath(m_download.folder, path)); }

    QString destination(const QString& path, bool isFolder) const
    {
        if (m_download.verbatim)
            return path;
        if (!path.contains('/') && !isFolder)
            return "licenses/" + m_download.component + '/' + path;
        return isInside(path, "lib") ? "lib64" + path.mid(3) : path;
    }

    /// Makes each folder of `path`, and never goes through a link.
    bool makeFolders(const QString& path)
    {
        fs::path folder = inside({});
        for (const QString& name : path.split('/', Qt::SkipEmptyParts)) {
            folder /= native(name);
            std::error_code exists;
            fs::create_directory(folder, exists);
            if (!fs::is_directory(fs::symlink_status(folder, exists)))
                return false;
        }
        return true;
    }

    QString placeFolder(const KArchiveDirectory& folder, const QString& prefix)
    {
        for (const QString& name : folder.entries()) {
            const KArchiveEntry* entry = folder.entry(name);
            const QString path = prefix + name;
            if (!entry || name == ".." || name == "." || hasControlCharacters(name))
                return Tr::tr("It has an entry with the forbidden name %1.").arg(path.simplified());
            // The toolkit gets its own link between these two.
            if (!m_download.verbatim && !entry->isDirectory() && (path == "lib" || path == "lib64"))
                continue;

            if (m_download.leavesOut(name))
                continue;

            const QString place = destination(path, entry->isDirectory());
            if (!makeFolders(entry->isDirectory() ? place : parentOf(place)))
                return Tr::tr("The folder for %1 cannot be created.").arg(path);
            QString problem = entry->isDirectory()
                                  ? placeFolder(*static_cast<const KArchiveDirectory*>(entry), path + '/')
                                  : placeFile(*static_cast<const KArchiveFile*>(entry), place);
            if (!problem.isEmpty())
                return problem;
        }
        return {};
    }

    QString placeFile(const KArchiveFile& entry, const QString& place)
    {
        const QString target = entry.symLinkTarget();
        fs::remove(inside(place), m_error);
        // KTar shows a hard link as a symbolic one, but its target starts at the top of the archive.
        if (const QString member = target.startsWith("./") ? target.mid(2) : target;
            member.startsWith(m_top.name() + '/')) {
            m_hardLinks.append({place, QDir::cleanPath(member.section('/', 1))});
        } else if (!target.isEmpty()) {
            if (!staysInside(place, target))
                return Tr::tr("The link %1 points outside the archive.").arg(place);
            fs::create_symlink(native(target), inside(place), m_error);
        } else {
            // The spooled file has the padding of its last block, and an empty one was never made.
            QFile file(spooledFile(m_spoolFolder, entry.position()));
            const qint64 size = file.exists() ? entry.size() : 0;
            if (!file.open(QIODevice::ReadWrite) || !file.resize(size)
                || !file.setFileTime(entry.date(), QFile::FileModificationTime))
                return file.errorString();
            fs::permissions(native(file.fileName()), fs::perms((entry.permissions() & 0777) | 0600), m_error);
            fs::rename(native(file.fileName()), inside(place), m_error);
        }
        return m_error ? place + ": " + QString::fromStdString(m_error.message()) : QString();
    }

    const Download& m_download;
    const QString& m_spoolFolder;
    const KArchiveDirectory& m_top;
    QList<std::pair<QString, QString>> m_hardLinks;
    std::error_code m_error;
};

} // namespace

QString placeEntries(const KArchiveDirectory& top, const QString& spoolFolder, const Download& download)
{
    // One at a time, so that no archive can turn a folder into a link while another is being placed in it.
    static std::mutex placing;
    const std::scoped_lock lock(placing);
    return Placer(download, spoolFolder, top).placeAll();
}

} // namespace cw
