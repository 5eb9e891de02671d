#pragma once

#include "core/base/version.h"
#include "core/catalog/distributions.h"
#include "core/machine/add_on.h"

#include <QJsonObject>

namespace cw {

/// The distribution's own, in Debian and Ubuntu.
inline const QString debianToolkitPackage = "nvidia-cuda-toolkit";

struct PackagedToolkit {
    Version version;
    QString package;
};

struct PackagedAddOn {
    Version version;
    Version cuda; ///< What it was built for.
    QStringList packages;
    QString packageVersion;
    QString name = cudnnName;
};

struct PackagedCompiler {
    int gcc = 0;
    QString package;

    QString path() const { return "/usr/bin/g++-" + QString::number(gcc); }
};

/// "cuda-toolkit-12-4", which stays in its series and brings no driver.
QString toolkitPackageOf(const Version& cuda);

/// The packages whose versions say which cuDNNs apt has.
QStringList cudnnPackageNames(const Version& newestCuda);

/// From lines of "NAME VERSION" for those names.
QList<PackagedAddOn> parseCudnnPackages(const QString& list);
/// The same for one whose `debs` name their CUDA only in their version: "libnccl2 2.27.7-1+cuda13.0".
QList<PackagedAddOn> parseAddOnPackages(const AddOn& addOn, const QString& list);

/// CUDA 10.1 and 10.2 have their cuBLAS under these same names, and 10.1 cannot use the newer one.
inline const QStringList sharedCublasPackages{"libcublas10", "libcublas-dev"};

/// The newest version of those for `cuda`, from lines of "NAME VERSION". Empty for any other series.
QString sharedCublasFor(const Version& cuda, const QString& list);

/// One build of a package on conda-forge.
struct CondaPackage {
    Version version;
    Version cuda;   ///< What it was built for; null for a CPU build. For cuDNN from CUDA 11 on, only the major version.
    Version cudnn;  ///< The oldest that it takes, if it says.
    Version python; ///< Of a framework.
};

/// From the answer of micromamba, mamba or conda to `search --json NAME`, newest first.
QList<CondaPackage> parseCondaSearch(const QJsonObject& answer, const QString& name);

} // namespace cw
