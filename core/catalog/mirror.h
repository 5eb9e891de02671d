#pragma once

#include "core/catalog/manifest.h"

#include <QUrl>

namespace cw {

/// Where the files come from: NVIDIA's server, or an address or folder that stands in for it.
class Mirror
{
public:
    Mirror() = default;
    static Result<Mirror> at(const QString& urlOrFolder);

    bool isNvidia() const { return m_base.isEmpty(); }
    /// With no slash at its end.
    QUrl base() const;
    /// Where a mirror folder holds the file that this one, or its maker, has at `url`.
    QString placeOf(const QUrl& url) const;
    /// The folder of a product's manifests, or `path` below it.
    QUrl redist(const QString& product, const QString& path = {}) const;
    /// A file that has no manifest, by its path on NVIDIA's server. A mirror holds those as files/NAME.
    QUrl looseFile(const QString& path) const;
    /// Where to get a file that is known by its whole address. One of the user's own stays where it is.
    QUrl locate(const QUrl& original) const
    {
        return isNvidia() || original.isLocalFile() ? original : looseFile(original.path());
    }
    /// The folder of NVIDIA's packages for a distribution, such as "debian12".
    QUrl repository(const QString& name) const { return below("cuda/repos/" + name + "/x86_64/"); }
    /// The one that goes with openSUSE's own modules, which NVIDIA keeps on another server.
    QUrl openSuseRepository(const QString& release) const;
    /// The Container Toolkit's, which NVIDIA keeps at `original`. A mirror holds it as libnvidia-container/.
    QUrl containerRepository(const QUrl& original) const
    {
        return isNvidia() ? original : below("libnvidia-container/");
    }

private:
    QUrl below(const QString& path) const;

    QUrl m_base;
};

/// A path, or an address without its password.
QString displayText(const QUrl& url);

} // namespace cw
