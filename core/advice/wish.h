#pragma once

#include "core/base/text.h"
#include "core/catalog/availability.h"
#include "core/catalog/catalog.h"
#include "core/catalog/manifest.h"
#include "core/project/project.h"

namespace cw {

/// A cuDNN archive that the user already has.
struct CudnnFile {
    QString path;
    Version version;
    Version cuda; ///< What it was built for; null when its names do not say.
    qint64 size = 0;
    QString architecture; ///< Of its libraries; empty when they do not say.
};

/// A line of a stack file.
struct Pin {
    QString value;
    Line line;
};

inline const QString checksumPin = "sha256."; ///< With a component's name after it.
inline const QString wheelPin = "wheel.";     ///< With a package's name. Its value is the file's name and its checksum.
inline const QString condaPin = "conda.";     ///< Likewise.
inline const QString allGpus = "all";         ///< Also those that would be left out.
inline const QString architecturePin = "architecture";
inline const QString frameworkPart = "framework";

struct FrameworkWish {
    QString name; ///< Of a framework or an application. Empty for CUDA development, and for a project alone.
    Version version;
    QMap<QString, Version> others;  ///< That are to share its environment.
    std::optional<Project> project; ///< A version that is named above comes before the project's.
    QString purpose;                ///< Set by withBase(): what the environment is named after.
    bool fromSource = false;
    bool wantsToolkit = false; ///< Also beside a framework that brings its own CUDA, for building extensions.
    QString python;            ///< An interpreter or an environment. The Machine must have been read with it.
    Version pythonVersion;
    QStringList packages; ///< Further ones, as pip takes them.
    QString upgraded;     ///< The home of the environment that it is to follow.
    QStringList carried;  ///< What the user has added to that one.
    bool wantsKernel = false;
    QString environmentFolder; ///< Only the wizard's environments that are in there count. Empty for any.
    QString index;             ///< Stands in for every index of wheels, and where none are needed for conda-forge.
    QString ownIndex;          ///< Stands in for the framework's alone. It may hold {variant}.
    QString channel;           ///< Stands in for conda-forge.

    bool isEmpty() const { return name.isEmpty() && !project; }
    /// Only where its packages come from.
    FrameworkWish sources() const { return {.index = index, .ownIndex = ownIndex, .channel = channel}; }
    QStringList names() const { return (name.isEmpty() ? QStringList() : QStringList{name}) + others.keys(); }
    Version& versionOf(const QString& part) { return part == name ? version : others[part]; }
};

struct ToolkitWish {
    Version version;
    std::optional<ComponentSet> components;
    QString home; ///< Only the toolkit that is there counts.
    std::optional<Route> route;
    QList<Runfile> files; ///< The user's own installer, then its patches.
    bool wantsSamples = false;
    bool withoutStatic = false;
    bool keepsRolling = false; ///< The packages that follow NVIDIA's newest release stay.
    bool makesDefault = false; ///< Also a toolkit that is there already.
};

struct AddOnWish {
    Version version;
    bool isImplied = false; ///< By default, or by the toolkit that is upgraded. The user has not named it.
    bool mayBeWheel = false;

    bool operator==(const AddOnWish&) const = default;
};

struct DriverWish {
    bool none = false; ///< The driver is no part of the choice.
    bool only = false; ///< Nothing else is.
    std::optional<DriverRoute> route;
    std::optional<Runfile> file;
    int branch = 0;
};

struct ContainerWish {
    bool isWanted = false;
    bool isPurpose = false; ///< Unless there is another, the host then gets no CUDA.
    QString key;            ///< The fingerprint that a mirror signs with, where that is not NVIDIA's.
};

/// What may be done where the system's compiler does not suit nvcc.
struct CompilerWish {
    bool none = false; ///< No other may be installed or fetched.
    bool allowsUnsupported = false;
    bool patchesHeaders = false;
};

/// What the user has agreed to beforehand.
struct Consent {
    bool force = false;
    bool acceptsUnchecked = false; ///< An installer may run although no published checksum vouches for it.
    bool isUnattended = false;
};

/// What the user asks for. A null version leaves the choice to the advice, and a short one narrows it.
struct Wish {
    FrameworkWish framework;
    ToolkitWish toolkit;
    QMap<QString, AddOnWish> addOns{{cudnnName, {.isImplied = true}}};
    std::optional<CudnnFile> cudnnFile;
    DriverWish driver;
    CompilerWish compiler;
    QStringList gpus; ///< PCI ids: only these count, whether or not the machine has them. Or just allGpus.
    QString prefix = systemPrefix;
    bool isUpgrade = false; ///< What is installed gets no preference over something newer.
    Consent consent;
    QMap<QString, Pin> pins; ///< By key, if it comes from a stack file.
    ContainerWish containers;

    /// Of cudaName, frameworkPart or an add-on.
    Version& versionOf(const QString& part);

    Version addOnVersion(const QString& name) const { return addOns[name].version; }
    bool withCudnn() const { return addOns.contains(cudnnName); }
    /// cuDNN is not: --cudnn none leaves that out.
    bool isOptional(const QString& name) const { return name != cudnnName && addOns[name].isImplied; }
    /// Those that the user has asked for, by their name, a version or a file.
    QStringList namedAddOns() const;

    bool isOnlyForContainers() const { return containers.isPurpose && framework.isEmpty() && namedAddOns().isEmpty(); }
    bool needsNoCuda() const { return driver.only || isOnlyForContainers(); }
    bool mayRunUnchecked() const { return consent.force || consent.acceptsUnchecked; }

    /// What stands in for conda-forge. Where wheels are needed, `index` is theirs.
    QString condaChannel() const
    {
        const bool needsNoWheels = (framework.isEmpty() && std::ranges::none_of(addOns, &AddOnWish::mayBeWheel))
                                   || (toolkit.route == Route::Conda && !framework.project);
        return framework.channel.isEmpty() && needsNoWheels ? framework.index : framework.channel;
    }
    /// The keys of the pins that begin so.
    QStringList pinsOf(const QString& kind) const;
};

/// From "development", or words such as "pytorch=2.9" between spaces or commas. False if one is none of purposeUsage().
bool readPurpose(const Catalog& catalog, Wish& wish, const QString& purpose);
QString purposeUsage(const Catalog& catalog);

/// From "9.10" or "none". False for anything else.
bool readCudnn(Wish& wish, const QString& version);
/// From words such as "NAME" or "NAME=1.2", between spaces or commas. False if one is none of addOnUsage().
bool readAddOns(const Catalog& catalog, Wish& wish, const QString& words);
QString addOnUsage(const Catalog& catalog);

/// From a fingerprint, with or without spaces. False for anything else.
bool readContainerKey(Wish& wish, const QString& fingerprint);

inline bool isDriverBranch(int number)
{
    return number >= 300 && number <= 999;
}

} // namespace cw
