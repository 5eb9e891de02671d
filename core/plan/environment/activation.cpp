#include "core/plan/environment/environment.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/machine/readers.h"
#include "core/plan/environment/wheels.h"
#include "core/plan/file_steps.h"
#include "core/plan/search_paths.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cw {
namespace {

/// deactivate puts PATH back by itself.
const QStringList activationVariables{"CUDA_HOME", "LD_LIBRARY_PATH", "XLA_FLAGS", "UV_CONSTRAINT"};

QString constraintsOf(const QString& home)
{
    return home + "/constraints.txt";
}

QString jsonText(const QJsonObject& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace

Command written(const QString& path, const QStringList& lines)
{
    // A user may not open /dev/stdin again, where that is root's pipe.
    Command command = pipeline(R"(mkdir -p "${1%/*}" && cat >"$1")", {path});
    command.input = lines;
    return command;
}

void hookIntoActivation(Plan& plan, const PrefixState& disk, const Install& environment)
{
    const QString script = environment.home + "/bin/activate";
    const QString lines = shellQuoted(disk.records.activationOf(environment));
    plan.addBookkeeping(Tr::tr("Make activating the environment also activate its toolkit, if it has one"),
                        {{"tee", "-a", script}, {"", "[ ! -r " + lines + " ] || . " + lines}});
    plan.addBookkeeping(
        Tr::tr("Make deactivating the environment also deactivate its toolkit"),
        {{"sed", "-i", R"(/^deactivate *() *{/a\    ! command -v cuda_wizard_leave >/dev/null || cuda_wizard_leave)",
          script}});
}

void hookIntoCondasActivation(Plan& plan, const PrefixState& disk, const Install& environment)
{
    const QString lines = shellQuoted(disk.records.activationOf(environment));
    plan.addBookkeeping(
        Tr::tr("Make activating the environment also activate its toolkit, if it has one"),
        written(environment.home + "/etc/conda/activate.d/cuda-wizard.sh", {"[ ! -r " + lines + " ] || . " + lines}));
    plan.addBookkeeping(Tr::tr("Make deactivating the environment also deactivate its toolkit"),
                        written(environment.home + "/etc/conda/deactivate.d/cuda-wizard.sh",
                                {"! command -v cuda_wizard_leave >/dev/null || cuda_wizard_leave"}));
}

void writeActivation(Plan& plan, const EnvironmentChange& change, const Install& environment)
{
    const PrefixState& disk = change.disk();
    const Stack& stack = change.stack;
    QStringList lines{writtenBy};
    for (const QString& name : activationVariables)
        lines << QString("cuda_wizard_%1=${%1-}").arg(name);
    lines << "cuda_wizard_leave() {";
    for (const QString& name : activationVariables)
        lines
            << QString(R"(    export %1="$cuda_wizard_%1"; [ -n "$%1" ] || unset %1; unset cuda_wizard_%1)").arg(name);
    // uv reads no settings from an environment.
    const QString constraints = constraintsOf(environment.home);
    lines << QStringList{"    unset -f cuda_wizard_leave", "}"}
          << QString(R"([ ! -r %1 ] || export UV_CONSTRAINT=%2"${UV_CONSTRAINT:+ $UV_CONSTRAINT}")")
                 .arg(shellQuoted(constraints), shellQuoted(addressOfFile(constraints)));
    if (stack.hasToolkit())
        lines << toolkitLinesFor(stack.home, stack.hasCudnnInEnvironment());
    writeFile(plan, disk, disk.records.activationOf(environment), lines,
              stack.hasToolkit() ? Tr::tr("Have the environment use the toolkit in %1").arg(stack.home)
                                 : Tr::tr("Make uv keep to the pinned versions while the environment is active"))
        .role = stack.hasToolkit() ? Step::Role::Work : Step::Role::Bookkeeping;
}

void holdVersions(Plan& plan, const EnvironmentChange& change, bool isCondas)
{
    const QStringList held = heldVersions(change);
    const QString constraints = constraintsOf(change.home);
    if (held.isEmpty())
        return;
    plan.add({Tr::tr("Prevent a later pip install from replacing the CUDA build"),
              {{"tee", constraints},
               QStringList{"# Written by CUDA Wizard. To change one of these, first delete its line."} + held}});
    QStringList settings{"[install]", "constraint = " + addressOfFile(constraints)};
    if (const QStringList pages = linkPagesFor(change); !pages.isEmpty() && change.wish.pinsOf(wheelPin).isEmpty())
        settings << "find-links = " + pages.join(' ');
    if (!change.wish.framework.index.isEmpty())
        settings << "index-url = " + change.wish.framework.index;
    plan.addBookkeeping(Tr::tr("Configure the environment's pip with the pinned versions and the package index"),
                        written(change.home + "/pip.conf", settings));
    if (isCondas) {
        plan.addBookkeeping(
            Tr::tr("Make uv keep to the pinned versions while the environment is active"),
            written(change.home + "/conda-meta/state",
                    {jsonText({{"env_vars", QJsonObject{{"UV_CONSTRAINT", addressOfFile(constraints)}}}})}));
    }
}

void preloadLibraries(Plan& plan, const EnvironmentChange& change, const Install* listed)
{
    const Stack& stack = change.stack;
    // A framework that brings its CUDA finds it, and only its extensions need to be told of the toolkit.
    QStringList loading;
    QStringList all;
    for (const FrameworkBuild& build : stack.builds()) {
        const QString module = packagingOf(build).module;
        all << module;
        if (build.host.isEmpty()
            && (build.kind != FrameworkBuild::Kind::Framework || !stack.framework->bringsCuda()
                || build.name != stack.framework->build.name))
            loading << module;
    }
    all.removeAll(QString());
    loading.removeAll(QString());
    if (loading.isEmpty() && (!stack.hasToolkit() || all.isEmpty()))
        return;

    const QJsonObject settings{{"modules", QJsonArray::fromStringList(all)},
                               {"loading", QJsonArray::fromStringList(loading)},
                               {"toolkit", stack.home},
                               {"from_toolkit", stack.hasToolkit() && !stack.framework->bringsCuda()}};
    const QString site = "lib/python" + stack.framework->python.series().text() + "/site-packages/";
    const QMap<QString, QStringList> files{
        {site + preloader + ".py", builtInText("scripts/preload.py").trimmed().split('\n')},
        {site + preloader + ".json", {jsonText(settings)}},
        {site + preloader + ".pth", {"import " + preloader}}};
    for (const auto& [name, lines] : files.asKeyValueRange()) {
        Step& step =
            plan.addBookkeeping(Tr::tr("Let the environment's Python find the CUDA libraries without activation"),
                                written(joinPath(change.home, name), lines));
        step.paths = listed ? QStringList{joinPath(change.home, name)} : QStringList();
    }
    if (listed)
        listAgain(plan, change.disk(), *listed, files.keys());
}

void addKernel(Plan& plan, const Install& environment)
{
    const QString folder = joinPath(environment.home, kernelFolder);
    const QJsonArray command{environment.home + "/bin/python", "-m", "ipykernel_launcher", "-f", "{connection_file}"};
    plan.addBookkeeping(
        Tr::tr("Write a Jupyter kernel spec for the environment"),
        written(
            folder + "/kernel.json",
            {jsonText({{"argv", command}, {"language", "python"}, {"display_name", fileNameOf(environment.home)}})}));
    plan.addBookkeeping(Tr::tr("Create the folder of your Jupyter kernels"),
                        {{"mkdir", "-p", parentOf(environment.kernel)}});
    plan.require(isAbsent(environment.kernel));
    plan.effects().writes << environment.kernel;
    plan.add({.title = Tr::tr("Make the kernel visible to Jupyter"),
              .command = {{"ln", "-sT", folder, environment.kernel}},
              .paths = {environment.kernel}});
}

QStringList toolkitLinesFor(const QString& home, bool bringsCuda, UserShell shell)
{
    if (bringsCuda)
        return toolkitLines(shell, home, false);
    // TensorFlow loads CUPTI, and XLA looks for libdevice in /usr/local/cuda unless it is told otherwise.
    return QStringList{prependLine(shell, "LD_LIBRARY_PATH", home + "/extras/CUPTI/lib64")}
           << toolkitLines(shell, home, true)
           << (shell == UserShell::Fish
                   ? R"(set -gx XLA_FLAGS "--xla_gpu_cuda_data_dir='$CUDA_HOME'" $XLA_FLAGS)"
                   : R"(export XLA_FLAGS="--xla_gpu_cuda_data_dir='$CUDA_HOME'${XLA_FLAGS:+ $XLA_FLAGS}")");
}

QStringList fishActivation(const QString& home, const QString& toolkit, bool bringsCuda)
{
    const QString names = activationVariables.join(' ');
    const QString constraints = constraintsOf(home);
    // Deactivating an environment changes one of those two variables.
    return QStringList{"for name in " + names + "; set -g cuda_wizard_$name $$name; end",
                       "function cuda_wizard_leave --on-variable VIRTUAL_ENV --on-variable CONDA_PREFIX",
                       "    for name in " + names,
                       "        set -l saved cuda_wizard_$name",
                       R"(        set -gx $name $$saved; test -n "$$saved"; or set -e $name; set -e $saved)",
                       "    end",
                       "    functions -e cuda_wizard_leave",
                       "end",
                       QString("test ! -r %1; or set -gx UV_CONSTRAINT %2 $UV_CONSTRAINT")
                           .arg(quotedFor(UserShell::Fish, constraints),
                                quotedFor(UserShell::Fish, addressOfFile(constraints)))}
           + (toolkit.isEmpty() ? QStringList() : toolkitLinesFor(toolkit, bringsCuda, UserShell::Fish));
}

} // namespace cw
