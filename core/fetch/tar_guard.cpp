#include "core/fetch/tar_guard.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <numeric>

namespace cw {
namespace {

constexpr qint64 longestName = 4096;

bool isOneOf(char type, const QByteArray& types)
{
    return types.contains(type);
}

} // namespace

qint64 TarHeader::size() const
{
    bool isNumber = false;
    const qint64 size = field(124, 12).trimmed().toLongLong(&isNumber, 8);
    return isNumber ? size : -1;
}

int TarHeader::checksum() const
{
    const QByteArray summed = QByteArray(bytes).replace(148, 8, QByteArray(8, ' '));
    return std::accumulate(summed.begin(), summed.end(), 0, [](int total, char byte) { return total + uchar(byte); });
}

Error TarGuard::fileTooLarge()
{
    return refusal(Tr::tr("It has a file that is larger than the limit of %1.").arg("8 GiB"));
}

QString TarGuard::damaged()
{
    return Tr::tr("It is damaged or truncated, or it is not a tar archive.");
}

Result<> TarGuard::check(qint64 position, QByteArrayView block)
{
    if (position == m_nextHeader && block.size() == TarHeader::blockSize)
        return checkHeader({block.toByteArray()});
    // KTar reads no entry's bytes but these, unless it has lost its place.
    if (position + block.size() > m_nextHeader || !isOneOf(m_type, "LK"))
        return Error{damaged()};
    if (m_type == 'L')
        m_longName += block;
    return {};
}

Result<> TarGuard::checkHeader(const TarHeader& header)
{
    if (header.bytes[0] == '\0' && header.bytes[345] == '\0')
        return {};
    // A size of 8 GiB or more is stored in binary, which KTar takes for 0.
    if (header.hasItsChecksum() && uchar(header.bytes[124]) == 0x80)
        return fileTooLarge();
    m_type = header.type();
    if (!header.isSound()
        || (isOneOf(m_type, "LK") && (header.size() > longestName || header.field(0, 100) != "././@LongLink")))
        return Error{damaged()};
    m_nextHeader += TarHeader::blockSize + header.contentSize();
    if (m_nextHeader > largestUnpackedSize)
        return refusal(Tr::tr("Unpacked, it is larger than the limit of %1.").arg(sizeText(largestUnpackedSize)));
    if (++m_entries > mostEntries)
        return refusal(Tr::tr("It has more than the limit of %1 entries.").arg(textLocale().toString(mostEntries)));
    if (m_type == 'L')
        m_longName.clear();
    if (isOneOf(m_type, "LK"))
        return {};

    const QByteArray prefix = header.field(345, 155);
    m_name = (prefix.isEmpty() ? prefix : prefix + '/')
             + (m_longName.isEmpty() ? header.field(0, 100) : QByteArray(std::exchange(m_longName, {}).constData()));
    if (m_name.startsWith('/') || m_name.split('/').contains(".."))
        return Error{Tr::tr("The path %1 points outside the archive's top folder.").arg(name().simplified())};
    if (!isOneOf(m_type, "01257"))
        return Error{
            Tr::tr("%1 is a device, a pipe or another special file. Only files, folders and links are allowed.")
                .arg(name().simplified())};
    return {};
}

} // namespace cw
