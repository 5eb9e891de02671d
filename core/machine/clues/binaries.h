#pragma once

#include <QByteArrayView>
#include <QStringList>

#include <optional>

// The loader's two binary formats. Damaged input gives an empty answer.

namespace cw {

struct ElfFacts {
    bool is64Bit = true;
    QString soname;
    bool hasRpath = false; ///< And no DT_RUNPATH, which would switch it off.
    QString architecture;  ///< As uname spells it; empty for one that NVIDIA does not build for.
    bool isWhole = true;   ///< The file is as long as its header says.
};

/// Empty for what is no ELF file.
std::optional<ElfFacts> parseElf(QByteArrayView file);

/// The paths of the 64-bit libraries in ld.so.cache. Among those of one name, the loader takes the first.
std::optional<QStringList> parseLoaderCache(QByteArrayView file);

} // namespace cw
