#include "core/fetch/unpack.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/fetch/download.h"
#include "core/fetch/spool_device.h"
#include "core/fetch/xz_device.h"

#include <KCompressionDevice>
#include <KTar>
#include <QMimeDatabase>
#include <QTemporaryDir>
#include <QThread>

namespace cw {
namespace {

/// Null for an archive that is not compressed.
std::unique_ptr<QIODevice> decoderFor(QIODevice& archive, const Unpacker::Limits& limits)
{
    if (XzDevice::canRead(archive))
        return std::make_unique<XzDevice>(archive, limits.threads, limits.memory);
    const auto type = KCompressionDevice::compressionTypeForMimeType(QMimeDatabase().mimeTypeForData(&archive).name());
    if (type == KCompressionDevice::None)
        return {};
    auto decoder = std::make_unique<KCompressionDevice>(&archive, false, type);
    decoder->open(QIODevice::ReadOnly);
    return decoder;
}

/// What a file is that no decoder takes, by its first bytes. Empty where it may be a plain tar archive.
QString otherFormatOf(QIODevice& archive)
{
    const QList<std::pair<QByteArray, QString>> formats{{"PK\3\4", "zip"},
                                                        {"!<arch>\ndebian", ".deb"},
                                                        {"\xed\xab\xee\xdb", ".rpm"},
                                                        {"7z\xbc\xaf", "7z"},
                                                        {"\x28\xb5\x2f\xfd", "zstd"},
                                                        {"BZh91AY", "bzip2"},
                                                        {"\4\"M\x18", "lz4"},
                                                        {"LZIP", "lzip"}};
    const QByteArray start = archive.peek(16);
    const auto* found = findIn(formats, [&](const auto& format) { return start.startsWith(format.first); });
    return found ? found->second : QString();
}

} // namespace

/// The list of entries lives in the KTar, which needs its device until it goes.
struct Unpacker::Spooled {
    Spooled(QIODevice& source, const QString& pattern, const SpoolDevice::Filter& keeps)
        : folder(pattern)
        , device(source, folder.path(), keeps)
        , tar(&device)
    {
    }

    QTemporaryDir folder;
    SpoolDevice device;
    KTar tar;
};

Unpacker::Unpacker(Download download, const Limits& limits)
    : m_download(std::move(download))
    , m_limits(limits)
{
}

Unpacker::~Unpacker() = default;

Error Unpacker::failure(const Error& reason) const
{
    return {Tr::tr("%1 cannot be unpacked.").arg(m_download.url.fileName()), reason.summary, {}, reason.outcome};
}

Result<> Unpacker::spool(QIODevice& archive)
{
    const std::unique_ptr<QIODevice> decoder = decoderFor(archive, m_limits);
    if (const QString format = decoder ? QString() : otherFormatOf(archive); !format.isEmpty()) {
        return m_result = failure(refusal(
                   Tr::tr(
                       "Its format is %1. The wizard reads only tar archives, uncompressed or compressed with xz or gzip.")
                       .arg(format)));
    }
    const auto keeps = [this](const QString& name) { return m_download.leavesOut(name) ? 0 : m_limits.largestKept; };
    QDir().mkpath(m_download.folder);
    m_spooled = std::make_unique<Spooled>(decoder ? *decoder : archive, m_download.folder + ".spool", keeps);
    const bool isListed = m_spooled->folder.isValid() && m_spooled->tar.open(QIODevice::ReadOnly);
    const auto* xz = dynamic_cast<const XzDevice*>(decoder.get());
    if (!m_spooled->folder.isValid())
        m_result = failure(refusal(m_spooled->folder.errorString()));
    else if (const Result<> finished = m_spooled->device.finish(); !finished)
        m_result = failure(xz && xz->needsTooMuchMemory() ? refusal(xz->errorString()) : finished.error());
    else
        m_result = isListed ? Result<>() : failure({TarGuard::damaged()});
    return m_result;
}

Result<QString> Unpacker::place()
{
    if (!m_result)
        return m_result.error();
    const KArchiveDirectory& root = *m_spooled->tar.directory();
    const KArchiveEntry* top = root.entries().size() == 1 ? root.entry(root.entries().first()) : nullptr;
    if (!top || !top->isDirectory())
        return failure({Tr::tr("It does not have everything in one top folder, as NVIDIA's archives do.")});
    const QString problem =
        placeEntries(*static_cast<const KArchiveDirectory*>(top), m_spooled->folder.path(), m_download);
    return problem.isEmpty() ? Result(top->name()) : failure({problem});
}

Result<QString> unpack(const QString& archive, const Download& download, const Reporter& report,
                       const std::stop_token& stop, qint64 largestKept)
{
    Unpacker unpacker(download, {QThread::idealThreadCount(), qint64(200) << 20, largestKept});
    const Result<QString> read = obtain({.url = QUrl::fromLocalFile(archive)}, {}, report, stop,
                                        {[&](QIODevice& file) { return unpacker.spool(file); }});
    return read ? unpacker.place() : read;
}

} // namespace cw
