#pragma once

#include "core/base/version.h"
#include "core/machine/apt_sources.h"

#include <QMap>

#include <optional>

// What the doctor needs to know of a computer beyond what the advice does. These are observations, and no verdicts.
// An empty optional could not be read.

namespace cw {

struct HardwareDiagnostics {
    bool hasPciList = false;
    QStringList withoutWindow; ///< The addresses of GPUs to which the firmware has given no memory window.
    QString screenGpu;         ///< The address of another maker's GPU that the machine starts on.
    QList<Line> xorgDrivers;   ///< Those of Xorg's static settings.
    bool hasNvSwitch = false;
    bool hasFabricManager = false;
    QStringList switchers; ///< The programs here that switch a laptop's GPU on and off.
};

struct Kernel {
    QString release;
    bool isListed = false; ///< Its modules.dep is there. Otherwise nothing is known of the module.
    QString module;        ///< The path of NVIDIA's.
    Version moduleVersion;
    std::optional<bool> isSigned;
    bool hasHeaders = false;
    int gcc = 0;     ///< That built it.
    Line buildError; ///< The first in DKMS's log.

    bool lacksModule() const { return isListed && module.isEmpty(); }
};

struct KernelDiagnostics {
    QList<Kernel> kernels; ///< The one that runs, then the newest in /boot if that is another.
    QList<Line> settings;  ///< Of modprobe and the kernel's command line, where they name a GPU driver.
    QStringList staleDkms; ///< Entries whose source is gone.
    int cc = 0;            ///< The gcc that the command `cc` is.
    bool enforcesSignatures = false;
    QString certificate; ///< With which this machine signs the modules that it builds.
    std::optional<bool> isEnrolled;
    bool hasUvmNode = false;
    bool canMakeNodes = false;
    int suspends = 0;
    std::optional<bool> hasGspFirmware; ///< For the driver's version.
    std::optional<bool> usesHmm;        ///< As the loaded nvidia-uvm says.
    std::optional<QStringList> log;     ///< What the kernel has said of NVIDIA's modules since it was booted.
};

/// A 64-bit library of the driver, CUDA or cuDNN, under one of its names.
struct Library {
    QString name;
    QString real; ///< Its path with all links followed.
    bool isLink = false;
    Version version;
    QString soname;
    qint64 size = 0;
};

struct LibraryFolder {
    QString path; ///< With all links followed.
    QStringList aliases;
    QList<Library> libraries;
    bool isCondas = false; ///< It is the "lib" of a conda environment.

    bool is(const QString& folder) const { return folder == path || aliases.contains(folder); }
};

struct LoaderDiagnostics {
    QList<LibraryFolder> folders;     ///< Only those that have such libraries.
    QList<Line> configured;           ///< The folders of ld.so.conf, in its order.
    std::optional<QStringList> cache; ///< The paths in ld.so.cache, in its order.
    QStringList defaults;
};

/// A start-up file sets a variable.
struct Assignment {
    Line line;
    QString variable;
    QStringList adds;    ///< The entries that it names, if the variable is a list. Otherwise the value.
    QStringList without; ///< For each entry of LD_LIBRARY_PATH, the text that leaves out just that, if there is one.
};

/// The variables that programs are started with.
struct Session {
    bool isLogin = false; ///< Those of a new terminal. Otherwise the wizard's own, as from a desktop launch.
    QMap<QString, QString> variables;
    QStringList nvccs; ///< In the order of its PATH.
    bool isScheduled = false;
};

struct Nvcc {
    QString path;
    QString home; ///< Of its toolkit.
};

struct ShellDiagnostics {
    QList<Session> shells; ///< The login shell first.
    QList<Assignment> assignments;
    QList<Nvcc> nvccs;
};

struct ToolkitDiagnostics {
    QString home;
    Line gccLimit;                        ///< The test in host_config.h.
    bool isCompilerChosen = false;        ///< nvcc has been pointed at another.
    std::optional<QList<Line>> plainMath; ///< Where math_functions.h lacks glibc's exception specification.
    bool hasLibdevice = false;
    QString uninstaller;     ///< A runfile's.
    Line acceptsAnyCompiler; ///< Where its check has been switched off, with no other compiler named.
};

/// A folder of Python packages that has a framework.
struct PythonDiagnostics {
    QString folder;
    QMap<QString, QString> wheels; ///< Versions by name, of NVIDIA's and the frameworks'.
    QMap<QString, QString> condaPackages;
    QStringList libraryFolders;
    bool hasRpath = false; ///< The framework looks there before it heeds LD_LIBRARY_PATH.
    QList<Assignment> activation;
    bool hasLibdevice = false;    ///< Its own, or where XLA_FLAGS points.
    bool hasLibraryLinks = false; ///< In TensorFlow's folder, to NVIDIA's wheels.
};

/// A package that pip, uv or conda has installed.
struct PackageName {
    QString name;
    QString version;
    bool isCondas = false;
    bool isForGpu = false;
    QStringList requiredBy;

    QString title() const { return name + ' ' + version; }
};

/// A library of CUDA that a package uses, and that nothing in its environment gives it.
struct LibraryNeed {
    QStringList names;        ///< Any one will do. The oldest comes first.
    QString binary;           ///< That asks for it. Empty where only the catalog knows.
    bool isOnlyNamed = false; ///< The binary loads without it, and may never open it.
    QString outOfReach;       ///< A file of that name in another package, where this one does not look.
    QStringList companions;   ///< The names of the libraries beside that file, which it may load in turn.
    QStringList otherMajors;  ///< Files in the environment that are this library in another major version.
};

/// A package for the GPU, where something about it may be amiss.
struct PackageDiagnostics {
    PackageName package;
    int cuda = 0; ///< The major version that it was built for, if its names tell.
    QList<LibraryNeed> needs;
    QStringList lostLibraries;    ///< Of CUDA. Its own list has them, and the disk does not.
    QStringList executableStacks; ///< Its binaries that ask for one.
    QString searchedFolder;       ///< One of its own, in which its binaries look for libraries.
    bool extendsTorch = false;
    bool findsWheels = false; ///< It loads NVIDIA's wheels wherever they lie.
};

/// Files that two packages both list, with different contents.
struct SharedFiles {
    QList<PackageName> packages;
    QStringList paths; ///< The first few.
    QString onDisk;    ///< The title of the one whose copy is there, if that can be told.
};

/// A virtual or conda environment, or one folder of packages of a Python that is in none.
struct EnvironmentDiagnostics {
    QString home; ///< Empty for the latter.
    QStringList folders;
    QString python;
    bool isAside = false;     ///< Another one has been named, or is active.
    bool wasExamined = false; ///< There is not always time for all that are aside.
    bool hasPip = false;
    QStringList nvidiaWheels;
    QList<Assignment> activation;
    QList<PackageDiagnostics> packages;
    QList<SharedFiles> shared;

    QString place() const { return home.isEmpty() ? folders.value(0) : home; }
};

struct PackagingDiagnostics {
    std::optional<QMap<QString, QString>> packages; ///< Versions by name, of those with NVIDIA's or CUDA's name.
    QStringList unfinished;                         ///< Those that dpkg has not set up.
    bool hasRunfileDriver = false;
    QList<AptSource> sources; ///< Those of CUDA, and any others that apt holds against each other.
    bool hasSequoia = false;
    QString lockHolder; ///< "unattended-upgr (812)"
    bool wasInterrupted = false;
    QStringList proxyVariables; ///< Only their names.
    bool managerHasProxy = false;
    QStringList transitional; ///< Packages that only lead on to others.
};

struct TemporaryFolder {
    QString path;
    qint64 freeSpace = 0; ///< 0 when unknown.
    Line noexec;
};

struct GpuMemory {
    QString gpu;
    qint64 free = 0;
    qint64 total = 0; ///< 0 where not even a context fitted.
};

/// What the driver did when it was started, with the wizard's own variables.
struct Trial {
    int code = 0; ///< CUDA's error.
    QString failure;
    Version cuda; ///< The newest that it supports.
    QList<GpuMemory> memory;
};

/// One of the wizard's, with files that are gone or ruined.
struct DamagedInstall {
    QString title;
    QString home;
    QStringList files; ///< The first few.
};

struct Diagnostics {
    bool wereRead = false;
    HardwareDiagnostics hardware;
    KernelDiagnostics kernel;
    LoaderDiagnostics loader;
    ShellDiagnostics shell;
    QList<ToolkitDiagnostics> toolkits;
    QList<PythonDiagnostics> pythons;
    PackagingDiagnostics packaging;
    TemporaryFolder temporary;
    std::optional<Trial> trial;
    QList<DamagedInstall> damaged;
    QList<EnvironmentDiagnostics> environments;
};

} // namespace cw
