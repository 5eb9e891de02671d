#include "core/machine/system_view.h"

#include "core/base/lists.h"
#include "core/base/paths.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

#include <array>
#include <climits>
#include <dirent.h>
#include <fnmatch.h>
#include <unistd.h>

namespace cw {
namespace {

// QFileInfo::readSymLink() needs Qt 6.6.
QString readLink(const QString& path)
{
    std::array<char, PATH_MAX> target{};
    const ssize_t size = ::readlink(QFile::encodeName(path).constData(), target.data(), target.size());
    return size < 0 ? QString() : QFile::decodeName(QByteArray(target.data(), size));
}

} // namespace

SystemView SystemView::live()
{
    SystemView view = folder("/");
    view.m_live = true;
    return view;
}

SystemView SystemView::folder(const QString& root)
{
    SystemView view;
    view.m_root = QDir(root).canonicalPath();
    return view;
}

QString SystemView::resolve(const QString& path) const
{
    if (m_root.isEmpty() || path.isEmpty())
        return {};

    QStringList resolved;
    QStringList rest = path.split('/', Qt::SkipEmptyParts);
    int linksLeft = 40; // The kernel's limit.
    while (!rest.isEmpty()) {
        const QString name = rest.takeFirst();
        if (name == "..")
            resolved = resolved.mid(0, resolved.size() - 1);
        if (name == "." || name == "..")
            continue;

        const QString onHost = joinPath(m_root, (resolved + QStringList{name}).join('/'));
        const QString target = readLink(onHost);
        if (target.isEmpty() ? !QFileInfo::exists(onHost) : --linksLeft < 0)
            return {};
        if (target.isEmpty())
            resolved.append(name);
        else if (target.startsWith('/'))
            resolved.clear();
        rest = target.split('/', Qt::SkipEmptyParts) + rest;
    }
    return '/' + resolved.join('/');
}

QString SystemView::hostPath(const QString& path) const
{
    const QString resolved = resolve(path);
    return resolved.isEmpty() ? QString() : joinPath(m_root, resolved);
}

bool SystemView::isFolder(const QString& path) const
{
    return QFileInfo(hostPath(path)).isDir();
}

QString SystemView::linkTarget(const QString& path) const
{
    const QString parent = hostPath(parentOf(path));
    return parent.isEmpty() ? QString() : readLink(joinPath(parent, fileNameOf(path)));
}

QString SystemView::nearestExisting(QString path) const
{
    while (!exists(path) && path != parentOf(path))
        path = parentOf(path);
    return path;
}

QByteArray SystemView::bytes(const QString& path) const
{
    QFile file(hostPath(path));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    // Files in /proc and /sys misstate their size, so it cannot be asked for first.
    QByteArray content;
    for (QByteArray piece; content.size() < 16 << 20 && !(piece = file.read(1 << 16)).isEmpty();)
        content += piece;
    return content;
}

QString SystemView::text(const QString& path) const
{
    return QStringDecoder(QStringDecoder::Utf8).decode(bytes(path));
}

QList<Line> SystemView::lines(const QString& path, const QString& pattern) const
{
    const QRegularExpression wanted(pattern);
    return filtered(numberedLines(text(path), path), [&](const Line& line) { return line.text.contains(wanted); });
}

void SystemView::map(const QString& path, const std::function<void(QByteArrayView)>& look) const
{
    QFile file(hostPath(path));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return;
    if (const uchar* start = file.map(0, file.size()))
        look({start, file.size()});
}

QStringList SystemView::list(const QString& folder, const QString& pattern) const
{
    // QDir takes several times as long, which shows with /usr/bin and /usr/lib.
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(QFile::encodeName(hostPath(folder))), ::closedir);
    const QByteArray wanted = QFile::encodeName(pattern);
    QStringList paths;
    while (const dirent* entry = stream ? ::readdir(stream.get()) : nullptr) {
        const QByteArrayView name(+entry->d_name);
        if (!name.startsWith('.') && ::fnmatch(wanted, entry->d_name, FNM_NOESCAPE) == 0 && name.isValidUtf8())
            paths << joinPath(folder, QString::fromUtf8(name));
    }
    paths.sort();
    return paths;
}

QString SystemView::variable(const char* name) const
{
    return m_live ? qEnvironmentVariable(name) : QString();
}

QList<Line> numberedLines(const QString& text, const QString& file)
{
    int number = 0;
    return mapped(text.split('\n'), [&](const QString& line) {
        return Line{file, ++number, line.endsWith('\r') ? line.chopped(1) : line};
    });
}

} // namespace cw
