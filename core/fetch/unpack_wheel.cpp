#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/fetch/http.h"
#include "core/fetch/unpack.h"

#include <KZip>

namespace cw {
namespace {

Result<> copyMember(const KArchiveFile& member, const QString& path, const std::stop_token& stop)
{
    constexpr qint64 piece = 1 << 20;
    const std::unique_ptr<QIODevice> source(member.createDevice());
    QFile file(path);
    if (!QDir().mkpath(parentOf(path)) || !file.open(QIODevice::WriteOnly))
        return writeError(path, file.errorString());
    while (file.pos() < member.size() && !stop.stop_requested()) {
        const QByteArray bytes = source ? source->read(std::min(piece, member.size() - file.pos())) : QByteArray();
        if (bytes.isEmpty())
            return readError(member.name(), Tr::tr("It is incomplete or damaged."));
        if (file.write(bytes) != bytes.size() || !file.flush())
            return writeError(path, file.errorString());
    }
    if ((member.permissions() & 0100) != 0)
        file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    file.setFileTime(member.date(), QFile::FileModificationTime);
    return stop.stop_requested() ? stoppedError() : Result<>();
}

/// It makes no links, so nothing can lead out of `path`.
Result<> copyMembers(const KArchiveEntry* entry, const QString& path, const std::stop_token& stop)
{
    if (!entry || entry->name().startsWith("__") || !entry->symLinkTarget().isEmpty())
        return {};
    if (entry->name() == ".." || hasControlCharacters(entry->name()))
        return Error{Tr::tr("It has an entry with the forbidden name %1.").arg(entry->name().simplified())};
    if (entry->isFile())
        return copyMember(*static_cast<const KArchiveFile*>(entry), path, stop);
    const auto* folder = static_cast<const KArchiveDirectory*>(entry);
    for (const QString& name : folder->entries()) {
        if (Result<> copied = copyMembers(folder->entry(name), path + '/' + name, stop); !copied)
            return copied;
    }
    return {};
}

} // namespace

Result<> unpackWheel(const QString& file, const Download& download, const std::stop_token& stop)
{
    KZip wheel(file);
    Result<> result = wheel.open(QIODevice::ReadOnly) ? Result<>() : Error{Tr::tr("It is incomplete or damaged.")};
    for (const auto& [part, place] : {std::pair("/include", "/include"), std::pair("/lib", "/lib64")})
        result = result
                     ? copyMembers(wheel.directory()->entry(download.wheelFolder + part), download.folder + place, stop)
                     : result;
    return result ? result
                  : Error{Tr::tr("%1 cannot be unpacked.").arg(download.url.fileName()), errorText(result.error())};
}

} // namespace cw
