#pragma once

#include "core/base/capability.h"
#include "core/base/names.h"
#include "core/base/version.h"
#include "core/machine/add_on.h"
#include "core/machine/containers.h"
#include "core/machine/diagnostics/diagnostics.h"

#include <QList>

#include <array>
#include <optional>

namespace cw {

enum class KernelModule { Open, Proprietary };
template <>
inline constexpr auto enumNames<KernelModule> = std::array{"open", "proprietary"};

struct Gpu {
    QString id;      ///< "10de:2684"
    QString address; ///< "0000:01:00.0"
    QString name;
    QString architecture;
    ComputeCapability capability;
    bool known = true;                  ///< False when the facts are those of the newest GPU, for want of its own.
    int firstBranch = 0;                ///< Of the driver; 0 when no limit is known.
    int lastBranch = 0;                 ///< 0 while new drivers still support it.
    std::optional<KernelModule> module; ///< The one flavour that runs it, if only one does.
    QString boundTo;                    ///< The kernel driver that holds it, if any.

    bool runsWith(int branch, std::optional<KernelModule> flavour = {}) const
    {
        return branch >= firstBranch && (lastBranch == 0 || branch <= lastBranch)
               && (!module || !flavour || module == flavour);
    }
};

struct Driver {
    Version version; ///< Of the libraries on disk. In WSL, of the Windows driver.
    Version loaded;  ///< Of the module in the kernel, if one is loaded.
    std::optional<KernelModule> module;
};

struct Distribution {
    QString id;
    QStringList like;
    QString version;
    QString codename;
    QString name;

    bool is(const QString& family) const { return id == family || like.contains(family); }
};

struct System {
    Distribution distribution;
    QString kernel;
    QString architecture; ///< Of the processor, as uname spells it.
    Version glibc;
    std::optional<bool> secureBoot; ///< Empty when it cannot be read.
    int wsl = 0;                    ///< 1 or 2; 0 outside WSL.
    bool container = false;
    bool jetson = false;
    bool hasZlib = true;
    qint64 freeSpace = 0; ///< In bytes, at the prefix.
    qint64 memory = 0;    ///< In bytes; 0 when unknown, as is the next.
    int cores = 0;
    bool vgpu = false; ///< A guest with a virtual GPU, or with the GRID driver that is made for those.
    bool dgx = false;  ///< It runs DGX OS.
    QString cloud;     ///< "azure", "aws" or "google"; empty elsewhere.

    /// Whether something that was built for that processor runs here, as far as is known.
    bool runs(const QString& built) const { return architecture.isEmpty() || built.isEmpty() || built == architecture; }

    /// Whether the driver is the user's to choose, and not that of Windows, a host or the platform's maker.
    bool ownsDriver() const { return ownsModule() && !vgpu && !dgx; }
    /// Whether its own packages and kernels decide which module is loaded.
    bool ownsModule() const { return wsl == 0 && !container && !jetson; }
    bool bringsContainerToolkit() const { return dgx || jetson; }
};

/// A C++ compiler, a Python, or a program that makes environments.
struct Program {
    QString name; ///< "gcc", "clang", "python", "uv", "micromamba", "mamba", "conda" or "bazel"
    Version version;
    QString path;
    bool isDefault = false;
    bool makesVenvs = true; ///< Debian's Python cannot until python3-venv is installed.
    QString environment;    ///< The virtual or conda environment that a named Python belongs to.
    int wheelCuda = 0;      ///< The major version of CUDA that NVIDIA's wheels in there are for.
};

inline const QString systemPrefix = "/usr/local";

/// Debian's and Ubuntu's own toolkit has its programs and libraries among the system's, and only its version here.
inline const QString debianToolkitHome = "/usr/lib/cuda";

/// The folder whose `cuda` link can make the toolkit at `home` the default.
QString prefixOf(const QString& home);

struct Toolkit {
    Version version;
    QString home;
    bool isDefault = false; ///< The `cuda` link beside it points to it.
    Version sysroot;        ///< The glibc of the compiler that was fetched for it, if there is one.
};

/// Below a toolkit's home: NVIDIA's nvcc, where bin/nvcc is a script that gives it a compiler.
inline const QString wrappedNvcc = "bin/nvcc.real";

/// Below a toolkit's home: the g++ from conda-forge, with all that it needs.
inline const QString fetchedCompilerFolder = "conda-compiler";

inline QString fetchedLinkerFolderIn(const QString& home)
{
    return home + '/' + fetchedCompilerFolder + "/x86_64-conda-linux-gnu/bin";
}

inline QString fetchedCompilerIn(const QString& home)
{
    return home + '/' + fetchedCompilerFolder + "/bin/x86_64-conda-linux-gnu-g++";
}

/// One that is installed.
struct AddOnCopy {
    Version version;
    QString library;        ///< By its soname.
    QString toolkit;        ///< The home of the toolkit that it lies in, if any.
    bool fromWheel = false; ///< Or from conda.
    QString environment;
    QString name = cudnnName;

    bool isAmongSystemLibraries() const { return toolkit.isEmpty() && !fromWheel; }
};

inline const QString cpuVariant = "cpu";
inline const QString sourceVariant = "source";
inline const QString condaVariant = "conda";

/// One that is installed for some Python.
struct Framework {
    QString name; ///< As in the catalog.
    Version version;
    QString folder;
    QString variant; ///< As in the catalog, or one of those above. Empty when unknown.
    Version cuda;    ///< What it was built for, as far as it says.
    bool bringsCuda = false;
    QString environment; ///< Empty for a Python that is in none.
    Version python;
    bool byWizard = false;
    bool isPart = false; ///< Of an environment that the wizard has made for an application or a project.

    bool isCpuOnly() const { return variant == cpuVariant; }
    /// Those of NVIDIA, which may be there for another framework.
    bool looksIntoWheels() const { return name != "tensorflow" || version >= Version{2, 14}; }
    bool belongsTo(const Program& interpreter) const
    {
        return environment == interpreter.environment && python.covers(interpreter.version);
    }
};

/// An environment that the wizard has made for an application or a project.
struct MadeEnvironment {
    QString home;
    QString contents; ///< See Stack::contents.
    Version python;
};

/// All that the advice needs to know of a computer.
struct Machine {
    QList<Gpu> gpus;
    std::optional<Driver> driver;
    System system;
    QList<Program> compilers; ///< Newest first, as are the lists below.
    QList<Program> pythons;
    QList<Toolkit> toolkits;
    QList<AddOnCopy> cudnns;
    QList<AddOnCopy> otherAddOns;
    QList<Framework> frameworks;
    QList<MadeEnvironment> madeEnvironments;
    QList<Program> tools;               ///< That make environments, the fastest first, and then any Bazel.
    std::optional<Program> namedPython; ///< The one that the user has pointed the wizard at.
    QStringList pythonHomes;            ///< Where frameworks were sought. A saved machine has none.
    Containers containers;
    Diagnostics diagnostics; ///< Read only for the doctor.

    /// The driver that is on the disk is the one that runs, so NVIDIA's tools can ask it.
    bool runsItsDriver() const { return driver && (system.wsl != 0 || driver->loaded == driver->version); }
    const Toolkit* toolkitAt(const QString& home) const;
    QList<AddOnCopy> addOns() const { return cudnns + otherAddOns; }
    const AddOnCopy* addOnIn(const QString& home, const QString& name) const;
    const AddOnCopy* cudnnIn(const QString& home) const { return addOnIn(home, cudnnName); }
    /// The one that the `cuda` link in `prefix` points to, or else the newest there.
    const Toolkit* mainToolkitIn(const QString& prefix) const;
    const Program* defaultGcc() const;
    const Program* tool(const QString& name) const;
    /// micromamba, mamba or conda.
    const Program* condaTool() const;
    /// Empty if none is found.
    QString interpreterOf(const Framework& framework) const;
};

} // namespace cw
