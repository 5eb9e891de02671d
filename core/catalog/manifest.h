#pragma once

#include "core/base/names.h"
#include "core/base/result.h"
#include "core/base/version.h"

#include <QJsonObject>
#include <QUrl>

#include <array>

namespace cw {

enum class Product { Cuda, AddOn, Driver, Environment, Compiler, Containers, Watch, DriverHold };
template <>
inline constexpr auto enumNames<Product> =
    std::array{"cuda", "add-on", "driver", "environment", "compiler", "containers", "watch", "driver-hold"};

/// Whether it has no folder of its own, and goes when its toolkit does.
inline bool liesInToolkit(Product product)
{
    return product == Product::AddOn || product == Product::Compiler;
}

/// The toolkit, wherever it is named beside add-ons.
inline const QString cudaName = "cuda";

/// "CUDA 13.0.2". An add-on has a title of its own.
QString titleOf(Product product, const Version& version);

/// Each takes in the one before it.
enum class ComponentSet { Minimal, Standard, Full };
template <>
inline constexpr auto enumNames<ComponentSet> = std::array{"minimal", "standard", "full"};

/// Which of the archives in a toolkit's manifest are taken.
struct Components {
    QList<QStringList> sets; ///< What each ComponentSet adds.
    QStringList required;
    QStringList ownFolder;
};

/// One component's archive, as a manifest describes it.
struct Archive {
    QString component;
    Version version;
    QString path; ///< Below the manifest's folder.
    QString sha256;
    qint64 size = 0;
    bool wantsOwnFolder = false; ///< It is not laid out as a part of the toolkit.
};

/// One of NVIDIA's redistrib_X.json files.
struct Manifest {
    QJsonObject json;
    QString origin;
    QUrl url;

    /// What it has of `set` for the processor `architecture`. Driver parts are in no set.
    Result<QList<Archive>> toolkit(const Components& components, ComponentSet set, const QString& architecture) const;
    Result<Archive> addOn(const QString& component, const Version& cuda, const QString& architecture) const;
};

/// The releases that a folder's index page, or any list of its file names, mentions.
QList<Version> manifestLabels(const QString& index);

} // namespace cw
