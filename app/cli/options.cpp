#include "app/cli/options.h"

#include "core/actions/check.h"
#include "core/actions/fleet.h"
#include "core/actions/install.h"
#include "core/base/tr.h"
#include "core/base/user_shell.h"

namespace cw {

QString Option::synopsis() const
{
    return ((letter.isEmpty() ? QString() : '-' + letter + ", ") + dashed() + ' ' + value).trimmed();
}

QList<Option> allOptions(const Catalog& catalog)
{
    const QStringList addOns = mapped(catalog.otherAddOns(), &AddOn::name);
    const QStringList purposes = catalog.frameworkNames() + catalog.frameworkNames(FrameworkBuild::Kind::Application);
    return {
        {"for", "PURPOSE",
         Tr::tr(
             "What to install for: development (the default), containers, or one of %1. Add =VERSION to choose a version. If you name several, they share one environment.")
             .arg(purposes.join(", ")),
         QStringList{"development", containersName} + purposes},
        {"project", "PATH", Tr::tr("Read the requirements from this project folder or project file.")},
        {"cuda", "VERSION",
         Tr::tr("The CUDA version. A partial version, such as 12, selects the newest matching release.")},
        {"cudnn", "VERSION", Tr::tr("The cuDNN version, or none."), {"none"}},
        {"with", "NAME",
         Tr::tr(
             "An extra library for the toolkit: %1. Add =VERSION to choose a version. Or containers, for GPUs in Docker and Podman. Can be repeated.")
             .arg(addOns.join(", ")),
         addOns + QStringList{containersName}},
        {"file", "FILE",
         Tr::tr(
             "A file that you already have: a cuDNN archive, a toolkit runfile or a driver runfile. Can be given once for each kind.")},
        {"route", "ROUTE", Tr::tr("Where the toolkit comes from: archives (the default), packages, runfile or conda."),
         namesOf<Route>()},
        {"python", "PATH",
         Tr::tr(
             "Choose versions compatible with this environment or Python interpreter. If the framework is missing there, it is added.")},
        {"python-version", "VERSION", Tr::tr("The Python version for a new environment, such as 3.12.")},
        {"package", "NAME",
         Tr::tr("An extra package for the environment, such as pandas or numpy<2. Can be repeated.")},
        {"kernel", {}, Tr::tr("Register the environment as a Jupyter kernel.")},
        {"with-toolkit",
         {},
         Tr::tr("Install a toolkit for building extensions, even if the framework does not need one.")},
        {"from-source", {}, Tr::tr("Build TensorFlow from source, even if a compatible wheel exists.")},
        {"index-url", "URL",
         Tr::tr("A package index to use for all wheels. If no wheels are needed, it replaces conda-forge.")},
        {"framework-index", "URL",
         Tr::tr(
             "A package index to use instead of the framework's own. {variant} in the URL is replaced by a name such as cu126.")},
        {"conda-channel", "URL", Tr::tr("A conda channel to use instead of conda-forge.")},
        {"samples", {}, Tr::tr("Also install the CUDA samples (CUDA 11.5 or older) and the packages that they need.")},
        {"keep-rolling",
         {},
         Tr::tr(
             "With --route packages: keep the cuda package that follows the newest release, instead of replacing it with a pinned version.")},
        {"no-compiler", {}, Tr::tr("Do not install or download g++ for nvcc.")},
        {"allow-unsupported-compiler",
         {},
         Tr::tr(
             "Make nvcc accept a gcc that is too new, instead of downloading a supported one. This can give wrong results.")},
        {"patch-headers",
         {},
         Tr::tr("As a last resort, edit the toolkit's headers for a compiler or glibc that is too new.")},
        {"no-driver", {}, Tr::tr("Leave the driver as it is.")},
        {"driver", {}, Tr::tr("Install, upgrade or uninstall the driver.")},
        {"driver-branch", "NUMBER", Tr::tr("The driver's branch, such as 580.")},
        {"driver-route", "ROUTE", Tr::tr("Where the driver comes from: distro, nvidia or runfile."),
         namesOf<DriverRoute>()},
        {"gpu",
         "ID",
         Tr::tr("A GPU to choose versions for: a PCI ID such as 10de:2684, or all. Can be repeated."),
         {allGpus}},
        {"force",
         {},
         Tr::tr(
             "Continue even if the versions are incompatible, a runfile has no known checksum, programs are using what will be removed, or the change cannot be undone.")},
        {"components", "SET", Tr::tr("How much of the toolkit: minimal, standard (the default) or full."),
         namesOf<ComponentSet>()},
        {"no-static", {}, Tr::tr("Leave out the static libraries, except the one that nvcc always links.")},
        {"stack", "FILE", Tr::tr("Use the versions pinned in this stack file, made by export.")},
        {"prefix", "DIR",
         Tr::tr(
             "The folder for toolkits (as DIR/cuda-X.Y) and environments. By default, toolkits go in /usr/local and environments in ~/.venvs.")},
        {"mirror", "URL|DIR", Tr::tr("A mirror (URL or folder) to use instead of NVIDIA's server.")},
        {"container-key", "FINGERPRINT",
         Tr::tr("The key that your mirror signs the Container Toolkit's repository with, if that is not NVIDIA's.")},
        {"all", {}, Tr::tr("With uninstall: remove all CUDA software, or with --prefix only what is in that folder.")},
        {"yes", {}, Tr::tr("Run the plan without asking."), {}, "y"},
        {"verbose", {}, Tr::tr("Show every step of a plan: the backups, the checks and each command's undo."), {}, "v"},
        {"accept-licenses", {}, Tr::tr("Accept NVIDIA's licences without being asked.")},
        {"no-verify", {}, Tr::tr("Do not run verify after an install.")},
        {"script",
         {},
         Tr::tr("With plan: print a shell script that stands alone. With repair-wsl: print the repair for Windows.")},
        {"fix",
         {},
         Tr::tr(
             "With doctor: plan the safe fixes, ask for confirmation and apply them. With watch: do the same for the problem that it reports.")},
        {"format", "NAME",
         Tr::tr(
             "With doctor or verify: print a report to attach to a post, as markdown or json. With export: stack (the default), dockerfile or ansible."),
         namesOf<ReportFormat>() + namesOf<ExportFormat>()},
        {"clear", {}, Tr::tr("With cache: delete the downloads.")},
        {"limit", "GB", Tr::tr("With cache: limit the cache to this many gigabytes from now on.")},
        {"shell", "NAME", Tr::tr("With env: bash, zsh or fish. The default is the one that $SHELL names."),
         namesOf<UserShell>()},
        {"add",
         {},
         Tr::tr(
             "With env: add one line to the shell's startup file, such as ~/.bashrc, so that every new terminal has these settings.")},
        {"remove", {}, Tr::tr("With env: remove the wizard's lines from the shell's startup file, such as ~/.bashrc.")},
        {"enable",
         {},
         Tr::tr("With watch: check after each update, and send a notification when something needs doing.")},
        {"disable", {}, Tr::tr("With watch: stop checking, and let unattended upgrades change the driver again.")},
        {"hold-driver",
         {},
         Tr::tr(
             "With watch: keep unattended upgrades off the driver, which then gets security fixes only when you update.")},
        {"release-driver", {}, Tr::tr("With watch: let unattended upgrades change the driver again.")},
        {"quiet", {}, Tr::tr("With watch: print nothing unless something needs doing.")},
        {"notify",
         {},
         Tr::tr("With watch: wait for any update to end, and send a desktop notification for a new problem.")},
        {"root", "DIR", Tr::tr("Look at this folder as if it were /. Changes nothing.")},
        {"machine", "FILE",
         Tr::tr(
             "Inspect the machine described by saved detect --json output or by a report. Changes nothing. doctor takes several, or a folder of them.")},
        {"json", {}, Tr::tr("Print one JSON object, on failure too.")},
        {"help", {}, Tr::tr("Show the general help, or the help for a command."), {}, "h"},
        {"version", {}, Tr::tr("Show the version.")},
    };
}

} // namespace cw
