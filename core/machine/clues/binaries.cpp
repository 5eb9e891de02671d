#include "core/machine/clues/binaries.h"

#include <QMap>

#include <climits>
#include <cstring>
#include <elf.h>

namespace cw {
namespace {

template <typename T>
std::optional<T> recordAt(QByteArrayView file, quint64 offset)
{
    if (offset > quint64(file.size()) || quint64(file.size()) - offset < sizeof(T))
        return std::nullopt;
    T record{};
    std::memcpy(&record, file.data() + offset, sizeof record);
    return record;
}

QString stringAt(QByteArrayView file, quint64 offset)
{
    if (offset >= quint64(file.size()))
        return {};
    const QByteArrayView rest = file.sliced(qsizetype(offset));
    return QString::fromLocal8Bit(
        rest.first(qsizetype(qstrnlen(rest.data(), std::min<qsizetype>(rest.size(), PATH_MAX)))));
}

QList<Elf64_Phdr> segmentsOf(QByteArrayView file, const Elf64_Ehdr& header)
{
    QList<Elf64_Phdr> segments;
    for (quint64 index = 0; index < header.e_phnum; ++index) {
        if (const auto segment = recordAt<Elf64_Phdr>(file, header.e_phoff + index * sizeof(Elf64_Phdr)))
            segments << *segment;
    }
    return segments;
}

} // namespace

std::optional<ElfFacts> parseElf(QByteArrayView file)
{
    const auto header = recordAt<Elf64_Ehdr>(file, 0);
    if (!header || !file.startsWith(ELFMAG))
        return std::nullopt;
    if (header->e_ident[EI_CLASS] != ELFCLASS64)
        return ElfFacts{.is64Bit = false};

    const QList<Elf64_Phdr> segments = segmentsOf(file, *header);
    const auto dynamic = std::ranges::find(segments, PT_DYNAMIC, &Elf64_Phdr::p_type);
    QMap<Elf64_Sxword, quint64> tags;
    for (quint64 offset = 0; dynamic != segments.end() && offset < dynamic->p_filesz; offset += sizeof(Elf64_Dyn)) {
        const auto entry = recordAt<Elf64_Dyn>(file, dynamic->p_offset + offset);
        if (!entry || entry->d_tag == DT_NULL)
            break;
        tags[entry->d_tag] = entry->d_un.d_val;
    }

    static const QMap<int, QString> architectures{
        {EM_X86_64, "x86_64"}, {EM_AARCH64, "aarch64"}, {EM_PPC64, "ppc64le"}};
    ElfFacts facts{.hasRpath = tags.contains(DT_RPATH) && !tags.contains(DT_RUNPATH),
                   .architecture = architectures.value(header->e_machine),
                   .isWhole = header->e_shoff + quint64(header->e_shnum) * header->e_shentsize <= quint64(file.size())};
    // The strings are given by their address in memory.
    for (const Elf64_Phdr& segment : segments) {
        const quint64 within = tags.value(DT_STRTAB) - segment.p_vaddr;
        if (segment.p_type == PT_LOAD && within < segment.p_filesz && tags.contains(DT_SONAME))
            facts.soname = stringAt(file, segment.p_offset + within + tags[DT_SONAME]);
    }
    return facts;
}

std::optional<QStringList> parseLoaderCache(QByteArrayView file)
{
    struct Entry {
        quint32 flags, name, path, unused;
        quint64 hardware;
    };
    constexpr quint64 countOffset = 20;
    constexpr quint64 headerSize = 48;
    constexpr quint32 x86_64 = 0x0303;
    constexpr quint32 aarch64 = 0x0a03;

    // Before glibc 2.32, a table in an older format comes first.
    const qsizetype start = file.indexOf("glibc-ld.so.cache1.1");
    const QByteArrayView cache = file.sliced(std::max<qsizetype>(start, 0));
    const auto count = recordAt<quint32>(cache, countOffset);
    if (start < 0 || !count)
        return std::nullopt;
    QStringList paths;
    for (quint64 index = 0; index < *count; ++index) {
        const auto entry = recordAt<Entry>(cache, headerSize + index * sizeof(Entry));
        if (!entry)
            return std::nullopt;
        if (entry->flags == x86_64 || entry->flags == aarch64)
            paths << stringAt(cache, entry->path);
    }
    return paths;
}

} // namespace cw
