#pragma once

#include "core/machine/diagnostics/cuda_libraries.h"
#include "core/machine/gpu_table.h"
#include "core/machine/machine.h"
#include "core/machine/system_view.h"

namespace cw {

/// What it takes of the catalog to recognise the things on a machine.
struct MachineFacts {
    GpuTable gpus;
    CudaLibraryTable libraries;
    QList<AddOn> addOns; ///< cuDNN first.

    QList<AddOn> otherAddOns() const { return addOns.mid(1); }
    /// An empty one for a name that is none's.
    AddOn addOn(const QString& name) const;
};

/// Looks at files only, but for nvidia-smi where nothing else names a GPU. It can block on that for some seconds.
/// Toolkits are sought in the usual places and in `prefixes`; free space is that of the first prefix.
/// Frameworks are sought in the usual Pythons and in `pythonHomes`.
Machine readMachine(const SystemView& view, const MachineFacts& facts, const QStringList& prefixes = {"/usr/local"},
                    const QStringList& pythonHomes = {});

// Its parts, a file for each.

System readSystem(const SystemView& view, const GpuTable& table, const QString& prefix);

bool hasGridDriver(const SystemView& view);

struct Graphics {
    QList<Gpu> gpus;
    std::optional<Driver> driver;
};
Graphics readGraphics(const SystemView& view, const GpuTable& table, const System& system);
/// Finds the line of NVIDIA's module in modules.dep, also for grep -E. Its first group is the path.
inline const QString driverModuleLine =
    R"(^((\S*/)?nvidia(-current|-tesla(-[0-9]+)?|-legacy-\w+)?(-open)?\.ko[.a-z]*):)";
/// The path of NVIDIA's module for that kernel; empty when it has none.
QString findDriverModule(const SystemView& view, const QString& kernel);

QList<Program> readCompilers(const SystemView& view);
QList<Program> readPythons(const SystemView& view);

QList<Toolkit> readToolkits(const SystemView& view, const QStringList& prefixes);
QList<Program> readTools(const SystemView& view);
/// In the toolkits, and for one that packages bring also among the system's libraries.
QList<AddOnCopy> readAddOns(const SystemView& view, const AddOn& addOn, const QList<Toolkit>& toolkits);
/// Also those that wheels and conda have brought.
QList<AddOnCopy> readCudnns(const SystemView& view, const AddOn& cudnn, const QList<Toolkit>& toolkits,
                            const QStringList& pythonHomes);
/// On a live system it asks the engines and the toolkit for their versions.
Containers readContainers(const SystemView& view);
QList<Framework> readFrameworks(const SystemView& view, const QStringList& homes);

/// For a folder, that of its first user.
QString homeFolderOf(const SystemView& view);
/// Usually ~/.config.
QString configurationFolderOf(const SystemView& view);

/// The folders above `lib` of the system's Pythons, the user's packages, the active environment, and the environments
/// in conda's list, in the usual folders and in the working folder.
QStringList usualPythonHomes(const SystemView& view);

bool isEnvironment(const SystemView& view, const QString& home);
/// The one that "python3" starts in for this process. Empty for none.
QString activeEnvironment(const SystemView& view);

struct PackageFolder {
    QString path;
    QString environment; ///< Empty for a Python that is in none.
    Version python;      ///< Null for a folder that every Python 3 reads.
};
QList<PackageFolder> packageFoldersIn(const SystemView& view, const QStringList& homes);
/// The interpreter at `path`, or that of the environment there.
std::optional<Program> readPython(const SystemView& view, const QString& path);
bool canMakeVenvs(const SystemView& view, const Program& python);

/// What the wizard has put into the toolkit at `home` to point nvcc at a compiler.
QStringList findCompilerPointers(const SystemView& view, const QString& home);

/// The one that a runfile has left in the toolkit at `home`; empty when there is none.
QString findUninstaller(const SystemView& view, const QString& home);
/// From the headers in `include`; null when there are none.
Version readAddOnVersion(const SystemView& view, const AddOn& addOn, const QString& include);
/// NVIDIA's headers, and the libraries of that major version, which are what guides tell people to copy.
QStringList addOnFilesIn(const SystemView& view, const AddOn& addOn, const QString& include, const QString& libraries,
                         int major);

/// The system's own folders of 64-bit libraries, each once.
QStringList systemLibraryFolders(const SystemView& view);
/// Empty when it is in none of them.
QString findSystemLibrary(const SystemView& view, const QString& name);

/// The module by which the Python of one of the wizard's environments finds the libraries of CUDA.
inline const QString preloader = "_cuda_wizard_preload";

} // namespace cw
