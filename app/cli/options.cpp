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
             "What it is for: development (the default), or one of %1. It may have =VERSION, and several share one environment.")
             .arg(purposes.join(", ")),
         QStringList{"development"} + purposes},
        {"project", "PATH", Tr::tr("A project's folder, or one of its files, that says what it needs.")},
        {"cuda", "VERSION", Tr::tr("The CUDA version. A short one means its newest release.")},
        {"cudnn", "VERSION", Tr::tr("The cuDNN version, or none."), {"none"}},
        {"with", "NAME",
         Tr::tr("Another library for the toolkit: %1. It may have =VERSION, and can be given for each.")
             .arg(addOns.join(", ")),
         addOns},
        {"file", "FILE",
         Tr::tr(
             "A cuDNN archive, or a toolkit's or driver's runfile, that you already have. It can be given for each.")},
        {"route", "ROUTE", Tr::tr("Where the toolkit comes from: archives (the default), packages, runfile or conda."),
         namesOf<Route>()},
        {"python", "PATH",
         Tr::tr("An environment, or a Python, to fit the versions to. A framework that it lacks is added.")},
        {"python-version", "VERSION", Tr::tr("The Python of a new environment, such as 3.12.")},
        {"package", "NAME",
         Tr::tr("Another package for the environment, such as pandas or numpy<2. It can be given for each.")},
        {"kernel", {}, Tr::tr("Register the environment as a Jupyter kernel.")},
        {"with-toolkit", {}, Tr::tr("Add a toolkit beside a framework that needs none, for building extensions.")},
        {"from-source", {}, Tr::tr("Build TensorFlow from source, even where a wheel fits.")},
        {"index-url", "URL",
         Tr::tr("An index that stands in for all indexes of wheels, or where none are needed for conda-forge.")},
        {"framework-index", "URL",
         Tr::tr("An index that stands in for the framework's own. {variant} in it becomes a name such as cu126.")},
        {"conda-channel", "URL", Tr::tr("A channel that stands in for conda-forge.")},
        {"samples", {}, Tr::tr("Also the samples, up to CUDA 11.5, and the packages that they need.")},
        {"keep-rolling", {}, Tr::tr("With --route packages: do not swap the rolling cuda package for a pinned one.")},
        {"no-compiler", {}, Tr::tr("Install or fetch no g++ for nvcc.")},
        {"allow-unsupported-compiler",
         {},
         Tr::tr("Have nvcc accept a gcc that is too new, instead of fetching one. That can give wrong results.")},
        {"patch-headers",
         {},
         Tr::tr("As a last resort, edit the toolkit's headers for a compiler or glibc that is too new.")},
        {"no-driver", {}, Tr::tr("Leave the driver as it is.")},
        {"driver", {}, Tr::tr("Install, upgrade or uninstall the driver.")},
        {"driver-branch", "NUMBER", Tr::tr("The driver's branch, such as 580.")},
        {"driver-route", "ROUTE", Tr::tr("Where the driver comes from: distro, nvidia or runfile."),
         namesOf<DriverRoute>()},
        {"gpu", "ID", Tr::tr("A GPU that counts, such as 10de:2684, or all. It can be given for each."), {allGpus}},
        {"force",
         {},
         Tr::tr(
             "Accept a set that does not fit or a runfile without its checksum, and go on where programs are using what goes, or where there is no way back.")},
        {"components", "SET", Tr::tr("How much of the toolkit: minimal, standard (the default) or full."),
         namesOf<ComponentSet>()},
        {"no-static", {}, Tr::tr("Leave the static libraries out, but for the one that nvcc always links.")},
        {"stack", "FILE", Tr::tr("Take the set that this file from export pins.")},
        {"prefix", "DIR",
         Tr::tr(
             "The folder of the toolkits, as DIR/cuda-X.Y, and of the environments. The defaults are /usr/local and ~/.venvs.")},
        {"mirror", "URL|DIR", Tr::tr("An address or a folder that stands in for NVIDIA's server.")},
        {"all", {}, Tr::tr("With uninstall: everything of CUDA, or with --prefix all that is in there.")},
        {"yes", {}, Tr::tr("Run the plan without asking."), {}, "y"},
        {"verbose", {}, Tr::tr("Show every step of a plan: the backups, the checks and each command's undo."), {}, "v"},
        {"accept-licenses", {}, Tr::tr("Accept NVIDIA's licences without being asked.")},
        {"no-verify", {}, Tr::tr("Do not run verify after an install.")},
        {"script",
         {},
         Tr::tr("With plan: print a shell script that stands alone. With repair-wsl: print the repair for Windows.")},
        {"fix", {}, Tr::tr("With doctor: plan the repairs that are safe, ask, and make them.")},
        {"format", "NAME",
         Tr::tr(
             "With doctor or verify: print a report to attach to a post, as markdown or json. With export: stack (the default), dockerfile or ansible."),
         namesOf<ReportFormat>() + namesOf<ExportFormat>()},
        {"clear", {}, Tr::tr("With cache: delete the downloads.")},
        {"limit", "GB", Tr::tr("With cache: keep at most so many gigabytes from now on.")},
        {"shell", "NAME", Tr::tr("With env: bash, zsh or fish. The default is the one that $SHELL names."),
         namesOf<UserShell>()},
        {"add",
         {},
         Tr::tr("With env: add one line to the shell's start-up file, so that every new terminal has these settings.")},
        {"remove", {}, Tr::tr("With env: remove the wizard's lines from the shell's start-up file.")},
        {"root", "DIR", Tr::tr("Look at this folder as if it were /. Changes nothing.")},
        {"machine", "FILE", Tr::tr("Look at a saved detect --json, or at a report. Changes nothing.")},
        {"json", {}, Tr::tr("Print one JSON object, on failure too.")},
        {"help", {}, Tr::tr("Show the help, or that of a command."), {}, "h"},
        {"version", {}, Tr::tr("Show the version.")},
    };
}

} // namespace cw
