#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/machine/diagnostics/read_diagnostics.h"

#include <QRegularExpression>
#include <QStorageInfo>

#include <sys/stat.h>

namespace cw {
namespace {

/// NVIDIA's and CUDA's in dpkg's list, where they have a line that starts so.
QStringList packagesWith(const SystemView& view, const QString& line)
{
    const QRegularExpression entry(R"((?m)^Package: (\S*(?:nvidia|cuda)\S*)\n(?:.+\n)*?)" + line);
    QStringList names;
    for (const QRegularExpressionMatch& match : entry.globalMatch(view.text("/var/lib/dpkg/status")))
        names << match.captured(1);
    return names;
}

/// The file is always there, so only the kernel's list tells whether it is locked.
QString readLockHolder(const SystemView& view)
{
    struct stat lock = {};
    if (::stat(QFile::encodeName(view.hostPath("/var/lib/dpkg/lock-frontend")).constData(), &lock) != 0)
        return {};
    const QString process =
        captured(QString(R"(WRITE\s+(\d+) \w+:\w+:%1 )").arg(lock.st_ino), view.text("/proc/locks"));
    return process.isEmpty() ? QString()
                             : (view.text("/proc/" + process + "/comm").trimmed() + " (" + process + ')').trimmed();
}

bool managerHasProxy(const SystemView& view)
{
    const QStringList files = view.list("/etc/apt/apt.conf.d")
                              << QStringList{"/etc/apt/apt.conf", "/etc/dnf/dnf.conf", "/etc/sysconfig/proxy"};
    return std::ranges::any_of(files, [&](const QString& file) {
        return !view.lines(file, R"((?i)^(?!\s*(#|//)).*proxy[\w:-]*\s*=?\s*"?(\w+://|/))").isEmpty();
    });
}

QList<AptSource> readTellingSources(const SystemView& view)
{
    const QList<AptSource> all = readAptSources(view, AptSource::Kinds::All);
    return filtered(all, [&](const AptSource& source) {
        return source.isCudas() || findIn(all, [&](const AptSource& other) {
                   return other.address() == source.address() && other.signedBy != source.signedBy;
               });
    });
}

} // namespace

PackagingDiagnostics readPackagingDiagnostics(const SystemView& view)
{
    PackagingDiagnostics diagnostics{.unfinished = packagesWith(view, R"(Status: \S+ \S+ (?:half-|unpacked))"),
                                     .hasRunfileDriver = view.exists("/usr/bin/nvidia-uninstall"),
                                     .sources = readTellingSources(view),
                                     .hasSequoia = view.exists("/usr/bin/sqv"),
                                     .lockHolder = readLockHolder(view),
                                     .wasInterrupted = !view.list("/var/lib/dpkg/updates", "[0-9]*").isEmpty(),
                                     .managerHasProxy = managerHasProxy(view),
                                     .transitional =
                                         packagesWith(view, "Description: .*(?i:transitional|dummy package)")};

    // A password may hold any character but a space, and a comment anything at all.
    static const QRegularExpression password(R"(://\S*@)");
    static const QRegularExpression comment(R"(\s+#.*)");
    for (AptSource& source : diagnostics.sources) {
        source.uri.replace(password, "://");
        source.line.text.replace(password, "://").remove(comment);
        // It may be the key itself.
        source.signedBy =
            source.signedBy.size() > 200 ? '#' + QString::number(qChecksum(source.signedBy.toUtf8())) : source.signedBy;
    }
    for (const char* name : {"http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"}) {
        if (!view.variable(name).isEmpty()
            || !view.lines("/etc/environment", QString(R"(^\s*(export\s+)?%1=..)").arg(name)).isEmpty())
            diagnostics.proxyVariables << name;
    }
    return diagnostics;
}

TemporaryFolder readTemporaryFolder(const SystemView& view)
{
    TemporaryFolder folder{view.resolve(view.variable("TMPDIR").isEmpty() ? "/tmp" : view.variable("TMPDIR"))};
    Line mount;
    for (const Line& line : view.lines("/proc/self/mountinfo")) {
        // The last that leads to it covers the others.
        if (const QString point = line.text.section(' ', 4, 4);
            point == "/" || (!point.isEmpty() && isInside(folder.path, point)))
            mount = point.size() >= mount.text.section(' ', 4, 4).size() ? line : mount;
    }
    if (mount.text.section(' ', 5, 5).split(',').contains("noexec"))
        folder.noexec = {mount.file, mount.number, mount.text.section(' ', 4, 5)};
    folder.freeSpace = view.isLive() ? std::max<qint64>(0, QStorageInfo(folder.path).bytesAvailable())
                                     : captured(R"(\bsize=(\d{1,12})k)", mount.text).toLongLong() * 1024;
    return folder;
}

} // namespace cw
