#include "core/fetch/programs.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/fetch/cache.h"
#include "core/fetch/download.h"

#include <KCompressionDevice>
#include <KTar>
#include <QBuffer>

#include <mutex>

namespace cw {
namespace {

QByteArray programIn(const QByteArray& package, const PackedProgram& packed)
{
    QBuffer part;
    part.setData(package.mid(packed.offset, packed.size));
    KCompressionDevice unpacked(&part, false, KCompressionDevice::Zstd);
    QBuffer whole;
    whole.setData(unpacked.open(QIODevice::ReadOnly) ? unpacked.readAll() : QByteArray());
    KTar tar(&whole);
    const KArchiveFile* file = tar.open(QIODevice::ReadOnly) ? tar.directory()->file(packed.path) : nullptr;
    return file ? file->data() : QByteArray();
}

} // namespace

Result<QString> obtainProgram(const Download& download, const QString& cache, const std::stop_token& stop)
{
    // The window may ask again before an abandoned question has ended.
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    const QString program = Cache(cache).pathOfProgram(download);
    if (QFileInfo(program).isExecutable())
        return program;
    QDir().mkpath(cache);
    const Result<QString> path = obtain(
        download, cache, [](FileProgress) {}, stop);
    QFile file(path ? *path : QString());
    if (!path || !file.open(QIODevice::ReadOnly))
        return path ? readError(*path, file.errorString()) : path.error();

    const QByteArray content = download.packed ? programIn(file.readAll(), *download.packed) : file.readAll();
    if (content.isEmpty())
        return readError(*path, Tr::tr("It contains no program."));
    if (const Result<> saved = saveFile(program, content); !saved)
        return saved.error();
    QFile::setPermissions(program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return program;
}

} // namespace cw
