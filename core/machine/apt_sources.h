#pragma once

#include "core/machine/system_view.h"

#include <QDir>

namespace cw {

/// One suite of one apt repository, from either of the two formats.
struct AptSource {
    QString uri;
    QString suite;
    QStringList components;
    QString signedBy;
    Line line; ///< In the newer format, the one with its address.

    enum class Kinds { Binary, All };

    bool isCudas() const { return uri.contains("/cuda/repos/"); }
    /// The same for all that apt takes for one source.
    QString address() const
    {
        const QString processor = QSysInfo::buildCpuArchitecture().replace("x86_64", "amd64");
        return QDir::cleanPath(uri.section(':', 1).replace("$(ARCH)", processor) + '/' + suite);
    }
};

/// The name of the `file` says which format it has. Only enabled sources count.
QList<AptSource> parseAptSources(const QString& text, const QString& file,
                                 AptSource::Kinds kinds = AptSource::Kinds::Binary);
/// In the order in which apt reads them.
QList<AptSource> readAptSources(const SystemView& view, AptSource::Kinds kinds = AptSource::Kinds::Binary);

} // namespace cw
