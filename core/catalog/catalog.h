#pragma once

#include "core/base/capability.h"
#include "core/catalog/distributions.h"
#include "core/catalog/frameworks.h"
#include "core/catalog/manifest.h"
#include "core/catalog/packages.h"
#include "core/machine/readers.h"

#include <QDate>
#include <QUrl>

namespace cw {

/// A program inside a conda package, with the place of the package's .tar.zst in its file.
struct PackedProgram {
    QString path;
    qint64 offset = 0;
    qint64 size = 0;
};

/// One of NVIDIA's .run installers, or another program that comes as one file.
struct Runfile {
    Version version; ///< Null for the catalog's own.
    QUrl url;
    QString sha256; ///< Empty where none is known.
    qint64 size = 0;
    QString architecture; ///< Of one of the catalog's toolkits.
    std::optional<PackedProgram> packed;
};

/// How a toolkit gets onto the machine.
enum class Route { Archives, Packages, Runfile, Conda };
template <>
inline constexpr auto enumNames<Route> = std::array{"archives", "packages", "runfile", "conda"};

struct CudaRelease {
    Version version;
    QList<ComputeCapability> targets;
    DriverNeed fullDriver;  ///< With it everything works.
    DriverNeed leastDriver; ///< With it machine code runs, by minor-version compatibility.
    int maxGcc = 0;
    int safeGcc = 0;
    int maxClang = 0;
    Version minGlibc;
    Version maxGlibc; ///< The newest whose headers nvcc can compile; null when none is known to clash.
    bool untested = false;
    QList<Runfile> runfiles; ///< The installer, then its patches.

    /// Older releases come only as runfiles.
    bool hasArchives() const { return version >= Version{11, 4, 2}; }
};

/// A release of an add-on as built for one CUDA.
struct AddOnBuild {
    QString name;
    QString label; ///< "cuDNN"
    Version version;
    Version cuda;       ///< 12 or 10.2: it serves every toolkit that this covers,
    Version oldestCuda; ///< from this one on.
    VersionRange gpus;  ///< Compute capabilities. Code for one also runs on the rest of its major version.
    bool hasManifest = true;
    QString file;           ///< Below the server's root, for a release that has none.
    QStringList checksums;  ///< SHA-256 of `file`, then of any copy that NVIDIA's login serves under that name.
    QString architecture;   ///< Of `file`. A manifest has its own.
    QString libraryFolder;  ///< Below `lib`, where one archive serves several versions of CUDA.
    bool untested = false;  ///< Also a preview, or one with a known defect.
    DriverNeed leastDriver; ///< Null where its CUDA's own is all that it needs.
    QString wheel;          ///< The name of the one that it comes in. An index then stands in for the manifests.

    QString title() const { return label + ' ' + version.text(); }
    bool serves(const Version& toolkit) const { return cuda.covers(toolkit) && toolkit >= oldestCuda; }
    bool runsOn(const ComputeCapability& gpu) const
    {
        return Version{gpu.major, gpu.minor} >= gpus.min && gpu.major <= gpus.max.major();
    }
};

struct DriverBranch {
    int number = 0;
    Version newest;
    QList<KernelModule> modules;
    bool maintained = false;
    Version newestKernel; ///< The newest that it is known to build on, if any is known.
    Runfile runfile;
};

/// Operations for each multiprocessor and clock tick, from one compute capability on. 0 where unknown.
struct PeakRates {
    ComputeCapability from;
    qint64 plain = 0;
    qint64 tensor = 0;
    qint64 geforceTensor = 0;
};

/// The NVIDIA Container Toolkit. One repository serves every distribution.
struct ContainerToolkitFacts {
    QUrl repository;
    QString key;        ///< Its fingerprint.
    Version oldestSafe; ///< Earlier releases let a container break out.
    Version newest;
    QStringList packages; ///< The one that brings the others, then the one with the service that writes the CDI file.
    QString alternative;  ///< Fedora's own name for all of it.
};

/// What is known of which versions work together, and where they come from. Every list of versions is newest first.
struct Catalog : MachineFacts {
    QDate date; ///< Up to which its facts were gathered.
    QList<CudaRelease> cuda;
    Components components;
    QMap<QString, QList<AddOnBuild>> addOnBuilds;
    QList<DriverBranch> drivers;
    QList<FrameworkBuild> frameworks; ///< The most asked-for framework first, and the applications last.
    QList<Family> families;
    QList<DistributionFacts> distributions;
    Runfile micromamba;
    Runfile uv;
    QMap<QString, Runfile> bazels; ///< Each an installer, or the program itself.
    QList<PeakRates> peaks;
    ContainerToolkitFacts containerToolkit;
    // The processors that these are for.
    QString driverArchitecture;
    QString repositoryArchitecture;
    QString toolArchitecture;

    /// Takes in a release of `product`, which is cudaName or an add-on's, with the facts of its nearest neighbour.
    void addRelease(const QString& product, const Version& version);

    /// The facts for any version, such as an installed one: its own, or its nearest neighbour's.
    CudaRelease cudaFacts(const Version& version) const;
    std::optional<AddOnBuild> addOnFacts(const QString& name, const Version& version, const Version& toolkit) const;
    /// The builds of the nearest release, under the number `version`. They are untested outside a known series, and
    /// for a framework that changes within one.
    QList<FrameworkBuild> frameworkFacts(const QString& name, const Version& version) const;
    /// Null for a branch that the catalog lacks.
    const DriverBranch* branchFacts(int number) const;
    /// One with no package tool for a distribution that is in none.
    Family familyOf(const Distribution& distribution) const;
    DistributionFacts factsAbout(const System& system) const;

    /// Takes in a release of a framework or an application in the same way.
    void addBuilds(const QString& name, const Version& version);
    QStringList frameworkNames(FrameworkBuild::Kind kind = FrameworkBuild::Kind::Framework) const;
    /// Its newest build, or one with no name.
    FrameworkBuild framework(const QString& name) const;
    /// That of each framework, application and part.
    QList<FrameworkBuild> newestBuilds() const;
    QString frameworkTitle(const QString& name) const { return framework(name).title; }
    /// "PyTorch 2.5.1"
    QString titleOf(const Framework& framework) const
    {
        return frameworkTitle(framework.name) + ' ' + framework.version.text();
    }
    /// That newer versions may exist, once the catalog is more than six months old. Empty until then.
    QString ageWarning(QDate today) const;
};

/// Fails on any field that is missing, malformed or unknown, and names its file and entry.
Result<Catalog> loadCatalog(const QString& folder = ":/catalog");

} // namespace cw
