#pragma once

#include "core/advice/wish.h"
#include "core/base/lists.h"
#include "core/base/result.h"
#include "core/catalog/catalog.h"

namespace cw {

enum class DriverAction { None, Keep, Install, Replace };
template <>
inline constexpr auto enumNames<DriverAction> = std::array{"none", "keep", "install", "replace"};

/// How well a driver serves a CUDA, from best to worst.
enum class DriverFit { Full, Limited, TooOld };

struct DriverChoice {
    DriverAction action = DriverAction::None;
    int branch = 0;
    std::optional<KernelModule> module;
    DriverFit fit = DriverFit::Full;
    DriverRoute route = DriverRoute::Distro; ///< Of a new one.

    bool changes() const { return action == DriverAction::Install || action == DriverAction::Replace; }
};

inline const Version oldestPythonForUv{3, 8};
/// Of TensorFlow's source, Bazel's cache and its output, roughly.
constexpr qint64 sourceBuildSize = 30'000'000'000;

struct FrameworkChoice {
    FrameworkBuild build;
    bool fromSource = false;
    Version python;
    QString interpreter; ///< To make a new environment with. Empty when none that is installed can.
    QString environment; ///< The one that it is in, or is added to. Empty for a new one.
    bool isInstalled = false;
    bool getsMore = false; ///< It is there, and other packages are to be added to its environment.

    // Of a build from source.
    QList<ComputeCapability> targets; ///< A null one stands for a GPU that the build's CUDA cannot compile for.
    std::optional<HermeticCuda> hermetic;

    QString variant() const { return fromSource ? sourceVariant : build.variant; }
    QString title() const { return build.fullTitle(); }
    bool bringsCuda() const { return build.bringsCuda && !fromSource; }
    bool isMakersWheel() const { return variant() != sourceVariant && variant() != condaVariant; }
    /// It is there, in a Python that is in no environment, such as the system's.
    bool isOutsideEnvironments() const { return isInstalled && environment.isEmpty(); }
    bool needsPython() const { return !isInstalled && environment.isEmpty() && interpreter.isEmpty(); }
};

/// What lets nvcc work beside a compiler or a glibc that is too new for it.
struct CompilerFix {
    QString compiler; ///< The g++ to point nvcc at.
    QString package;  ///< That brings it, unless it is there.
    bool allowsUnsupported = false;
    bool disablesCheck = false; ///< In host_config.h, for a release with no -allow-unsupported-compiler.
    QStringList mathFunctions;  ///< To be declared as glibc declares them.
    int fetchedGcc = 0;         ///< That conda-forge is to bring.
    Version sysroot;            ///< The glibc that the compiler has of its own, if it is one from there.
};

struct AddOnChoice : AddOnBuild {
    bool isKept = false;
    std::optional<PackagedAddOn> packaged;

    bool isPackaged() const { return packaged.has_value(); }
};

/// What becomes of the NVIDIA Container Toolkit.
struct ContainerChoice {
    enum class Action { None, Keep, Install, Upgrade };

    Action action = Action::None; ///< None where the engines or the platform bring their own.
    Version version;              ///< Of the one that is there.
    QStringList engines;          ///< Their titles.

    bool changes() const { return action == Action::Install || action == Action::Upgrade; }
};
template <>
inline constexpr auto enumNames<ContainerChoice::Action> = std::array{"none", "keep", "install", "upgrade"};

/// A set of versions, from the driver up.
struct Stack {
    DriverChoice driver;
    CudaRelease cuda;
    QList<AddOnChoice> addOns;                ///< cuDNN first.
    std::optional<FrameworkChoice> framework; ///< The base of the environment, which decides its CUDA.
    QList<FrameworkBuild> companions;         ///< The other frameworks and applications.
    QString purpose;                          ///< The one of those that the user has named, or projectPurpose.
    bool compilesProject = false;
    QString extra; ///< The project's.
    /// Tells an environment for an application or a project from any other: NAME=VERSION for each of its parts, and
    /// some other words.
    QString contents;
    QString home; ///< Of the toolkit; empty when wheels or conda bring all the CUDA that is needed.
    bool keepsToolkit = false;
    Route route = Route::Archives; ///< Of a new toolkit.
    QString toolkitPackage;
    CompilerFix compilerFix;
    std::optional<ContainerChoice> containers; ///< Only if they are wished for.

    QList<FrameworkBuild> builds() const
    {
        return (framework ? QList{framework->build} : QList<FrameworkBuild>()) + companions;
    }
    /// That of the purpose, or else the first.
    FrameworkBuild lead() const
    {
        const QList<FrameworkBuild> all = builds();
        const FrameworkBuild* named = findIn(all, [&](const FrameworkBuild& any) { return any.name == purpose; });
        return named ? *named : all.value(0);
    }
    bool needsNvcc() const { return std::ranges::any_of(builds(), &FrameworkBuild::needsNvcc); }
    bool hasToolkit() const { return !home.isEmpty(); }
    bool addsToolkit() const { return hasToolkit() && !keepsToolkit; }
    bool hasEnvironment() const { return framework || route == Route::Conda; }
    /// Whether the toolkit is there for its compiler too, and not only for the libraries that a wheel loads.
    bool compiles() const
    {
        return hasToolkit() && (!framework || framework->fromSource || framework->bringsCuda() || needsNvcc());
    }
    bool hasCudnnInEnvironment() const { return route == Route::Conda || (framework && framework->bringsCuda()); }

    const AddOnChoice* addOn(const QString& name) const
    {
        return findIn(addOns, [&](const AddOnChoice& any) { return any.name == name; });
    }
    const AddOnChoice* cudnn() const { return addOn(cudnnName); }
    std::optional<PackagedAddOn> packagedCudnn() const { return cudnn() ? cudnn()->packaged : std::nullopt; }
    QList<PackagedAddOn> packagedAddOns() const
    {
        return mapped(filtered(addOns, &AddOnChoice::isPackaged), [](const AddOnChoice& any) { return *any.packaged; });
    }
    bool isInEnvironment(const QString& name) const { return name == cudnnName && hasCudnnInEnvironment(); }
    /// Whether that add-on is in the toolkit already, or is to go there.
    bool keeps(const QString& name) const { return addOn(name) && addOn(name)->isKept && !isInEnvironment(name); }
    bool adds(const QString& name) const
    {
        return hasToolkit() && addOn(name) && !addOn(name)->isKept && !isInEnvironment(name);
    }
    QList<AddOnChoice> newAddOns() const
    {
        return filtered(addOns, [&](const AddOnChoice& any) { return adds(any.name); });
    }
};

struct Recommendation {
    std::optional<Stack> stack; ///< Empty when nothing fits.
    QStringList reasons;        ///< For each choice, or for the refusal.
    QStringList warnings;
    QStringList workarounds;      ///< What is wrong with a release or the machine, and the wizard deals with by itself.
    std::optional<Stack> nearest; ///< After a refusal: what fits when one wish is given up.
    Wish nearestWish;             ///< The wish that leads to it.
    QString nearestOptions;       ///< That take it for a project, on the command line.
    std::optional<Project> project;
    QList<Conclusion> conclusions;
    QList<Gpu> gpus; ///< Those that count.
};

/// The newest set that fits every GPU, the driver and the wish, and that changes as little as it can.
Recommendation recommend(const Machine& machine, const Catalog& catalog, const Wish& wish,
                         const Availability& available = {});
/// The same, without the long search for the nearest set after a refusal.
Recommendation recommendAsWished(const Machine& machine, const Catalog& catalog, const Wish& wish,
                                 const Availability& available = {});

/// For a recommendation that has no stack.
Error refusalOf(const Recommendation& recommendation);

/// What stands between this machine and working on its GPUs, whatever the wish. Each sentence has its remedy.
QStringList obstaclesOn(const Machine& machine, const Catalog& catalog);

/// Another version for one part of a wish.
struct Alternative {
    Version version;
    QString objection; ///< Empty when it fits.
};

/// Every known version for `part`, as Wish::versionOf() takes it, newest first, with the rest of the wish as it is.
QList<Alternative> alternatives(const Machine& machine, const Catalog& catalog, const Wish& wish, const QString& part,
                                const Availability& available = {});

} // namespace cw
