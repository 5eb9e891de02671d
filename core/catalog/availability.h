#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/packages.h"

namespace cw {

/// Where a driver comes from, in the order of preference.
enum class DriverRoute { Distro, Nvidia, Runfile };
template <>
inline constexpr auto enumNames<DriverRoute> = std::array{"distro", "nvidia", "runfile"};

struct AvailableDriver {
    DriverRoute route = DriverRoute::Distro;
    int branch = 0;
    KernelModule module = KernelModule::Open;

    bool operator==(const AvailableDriver&) const = default;
};

/// The releases that a server lists.
struct AvailableReleases {
    QMap<QString, QList<Version>> versions; ///< By product. Where it shows no list, it may have any.
    std::optional<QString> files;           ///< A mirror's index of the files that have no manifest.
    bool isFromCache = false;               ///< The server cannot be reached.

    bool has(const CudaRelease& release, Route route = Route::Archives) const;
    bool has(const AddOnBuild& build) const;
};

/// What a package manager has of toolkits and add-ons, each newest first.
struct AvailablePackages {
    QList<PackagedToolkit> toolkits;
    QList<PackagedAddOn> addOns;
};

/// What conda-forge has. Every list is newest first.
struct AvailableConda {
    QList<Version> cuda;
    QList<CondaPackage> cudnns;
    QList<CondaPackage> framework; ///< The CUDA builds of the one that was asked about.
};

/// What servers and package managers have said that they have. Where none has been asked, the advice goes by the
/// catalog.
struct Availability {
    std::optional<AvailableReleases> releases;
    std::optional<QList<AvailableDriver>> drivers;
    std::optional<AvailablePackages> packages;
    std::optional<QList<PackagedCompiler>> compilers; ///< Newest first.
    std::optional<AvailableConda> conda;
    std::optional<bool> canFetchCompiler;
    /// The packages for the GPU that a project's dependencies come to, each at the newest version that they allow.
    std::optional<QMap<QString, Version>> dependencies;
    QMap<QString, QList<Version>> wheels; ///< Of add-ons, by the name of the wheel.
    bool hasNewerContainerToolkit = true;
};

/// One for each flavour of module that `branch` has.
QList<AvailableDriver> flavoursOf(const Catalog& catalog, DriverRoute route, int branch);

// What the catalog expects to be there.
QList<AvailableDriver> expectedDrivers(const Catalog& catalog, const System& system);
AvailablePackages expectedPackages(const Catalog& catalog, const System& system);

} // namespace cw
