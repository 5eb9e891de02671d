#include "app/cli/commands.h"

#include "app/cli/changes.h"
#include "app/cli/checks.h"
#include "app/cli/fleet.h"
#include "app/cli/help.h"
#include "app/cli/lab.h"
#include "app/cli/queries.h"
#include "app/cli/watch.h"
#include "core/actions/install.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {

QList<CommandInfo> commands()
{
    const QStringList elsewhere = wordsOf("root machine");
    const QStringList set = wordsOf(
        "for project cuda cudnn with route components no-static python python-version package kernel with-toolkit from-source stack gpu "
        "force no-driver driver-branch driver-route mirror index-url framework-index conda-channel container-key");
    const QStringList details =
        set
        + wordsOf(
            "prefix driver file samples keep-rolling no-compiler allow-unsupported-compiler patch-headers verbose");
    const QStringList installing = details + wordsOf("yes accept-licenses no-verify");
    const QStringList subject = wordsOf("cuda for project python route prefix");

    const QStringList ofInstalls = wordsOf(
        "file components driver-route driver-branch samples with-toolkit from-source no-static stack python-version package kernel");
    const QStringList choices = ofInstalls + wordsOf("python for project route cuda cudnn with");
    return {
        {.name = "detect",
         .summary = Tr::tr("Show the GPUs, the driver, the system and what is installed."),
         .run = detect,
         .options = elsewhere,
         .examples = {{"detect --json >machine.json",
                       Tr::tr("Save this machine's details, to plan its installation on another machine.")}}},
        {.name = "recommend",
         .summary = Tr::tr("Show the compatible versions, and why they were chosen."),
         .run = advise,
         .options = set + elsewhere,
         .examples = {{"recommend --for pytorch", Tr::tr("The newest PyTorch that fits this machine.")},
                      {"recommend --for tensorflow=2.15 --gpu 10de:2684",
                       Tr::tr("Check a specific version for a specific GPU.")}}},
        {.name = "plan",
         .summary = Tr::tr("Show the downloads and commands that install would run."),
         .run = showPlan,
         .options = details + elsewhere + QStringList{"script"},
         .examples = {{"plan --cuda 12.9", Tr::tr("Read what would be done. Nothing changes.")},
                      {"plan --script >install-cuda.sh",
                       Tr::tr("Save the plan as a script that runs without the wizard.")}}},
        {.name = "install",
         .summary = Tr::tr("Show the installation plan, ask for confirmation, run it and verify the result."),
         .run = install,
         .needsThisMachine = true,
         .options = installing,
         .examples = {{"install --for pytorch",
                       Tr::tr("Install PyTorch in its own environment, and a driver if one is needed.")},
                      {"install --for containers", Tr::tr("Let Docker and Podman use the GPU.")},
                      {"install --project ~/src/speech", Tr::tr("Install everything that a project's files require.")},
                      {"install --cuda 12.9 --no-driver --prefix ~/nvidia",
                       Tr::tr("Install into your own folder, without root.")},
                      {"install --yes --accept-licenses --json", Tr::tr("Install from a script, without prompts.")}}},
        {.name = "build-tensorflow",
         .summary = Tr::tr("Install TensorFlow from source, and keep its wheel. This takes hours."),
         .run = install,
         .needsThisMachine = true,
         .options = installing,
         .examples = {{"build-tensorflow --for tensorflow=1.5 --cuda 9.1",
                       Tr::tr("Build for a TensorFlow and CUDA combination that has no wheel.")}}},
        {.name = "upgrade",
         .summary =
             Tr::tr("Upgrade to the newest compatible version, or to the one you name. The old version is kept."),
         .run = upgrade,
         .needsThisMachine = true,
         .options = installing,
         .examples = {{"upgrade", Tr::tr("Upgrade the toolkit and its libraries.")},
                      {"upgrade --driver", Tr::tr("Upgrade only the driver.")}}},
        {.name = "use",
         .operand = "VERSION",
         .summary = Tr::tr("Set an installed toolkit as the default."),
         .run = use,
         .needsThisMachine = true,
         .options = wordsOf("prefix yes verbose"),
         .refusedOptions = ofInstalls + wordsOf("python for project route cudnn with driver"),
         .examples = {{"use 12.4", Tr::tr("Go back to the old toolkit after an upgrade.")}}},
        {.name = "verify",
         .summary = Tr::tr("Compile a CUDA kernel, test and benchmark cuDNN on each GPU, and test a framework."),
         .run = check,
         .needsThisMachine = true,
         .options = subject + wordsOf("with format"),
         .examples = {{"verify", Tr::tr("Check what was installed last, or the default toolkit.")},
                      {"verify --for jax", Tr::tr("Check that JAX runs on the GPU.")}}},
        {.name = "doctor",
         .summary = Tr::tr("Find why the GPU does not work, and show which libraries are loaded."),
         .run = runDoctor,
         .options =
             wordsOf("fix yes force verbose format project python prefix mirror index-url framework-index") + elsewhere,
         .refusedOptions = ofInstalls + wordsOf("for route cuda cudnn with gpu driver"),
         .examples = {{"doctor --fix", Tr::tr("Fix what can safely be fixed.")},
                      {"doctor --format markdown >report.md",
                       Tr::tr("Write an anonymised report to attach to a forum post.")},
                      {"doctor --machine lab/*.json", Tr::tr("Compare several saved machines in one table.")}}},
        {.name = "watch",
         .summary = Tr::tr(
             "Check whether an update has left the driver in need of a restart or a repair, now or after each update."),
         .run = runWatch,
         .needsThisMachine = true,
         .options = wordsOf("enable disable hold-driver release-driver fix quiet notify yes verbose"),
         .refusedOptions = choices + wordsOf("prefix driver"),
         .examples = {{"watch --enable", Tr::tr("Be told after an update, but only when something needs doing.")},
                      {"watch --hold-driver", Tr::tr("Keep unattended upgrades off the driver's packages.")}}},
        {.name = "list",
         .summary = Tr::tr(
             "List the driver, toolkits, libraries and frameworks, how each was installed, and available upgrades."),
         .run = list,
         .options = wordsOf("prefix python mirror") + elsewhere,
         .examples = {{"list --prefix ~/nvidia", Tr::tr("Also search that folder.")}}},
        {.name = "env",
         .summary = Tr::tr("Print the lines that make a shell use a toolkit or an environment."),
         .run = printEnvironment,
         .options = subject + wordsOf("shell add remove yes verbose"),
         .examples = {{"env --cuda 12.9",
                       Tr::tr("To use that toolkit in this shell, pass the output to eval (in fish, to source).")},
                      {"env --add", Tr::tr("Use the default toolkit in every new terminal.")}}},
        {.name = "uninstall",
         .summary = Tr::tr(
             "Remove what you select with --cuda VERSION (includes its libraries), --cudnn VERSION, --with NAME, --for FRAMEWORK, --driver or --all."),
         .run = uninstall,
         .needsThisMachine = true,
         .options = subject + wordsOf("cudnn with driver all no-driver yes force verbose"),
         .refusedOptions = ofInstalls,
         .examples = {{"uninstall --cuda 12.9", Tr::tr("Remove that toolkit, no matter how it was installed.")},
                      {"uninstall --all --no-driver", Tr::tr("Remove everything except the driver.")}}},
        {.name = "undo",
         .summary = Tr::tr("Undo the last change."),
         .run = undo,
         .needsThisMachine = true,
         .options = wordsOf("prefix yes force verbose"),
         .refusedOptions = choices,
         .examples = {{"undo", Tr::tr("You see the commands first.")}}},
        {.name = "resume",
         .summary = Tr::tr("Continue after a restart or an interrupted run."),
         .run = resume,
         .needsThisMachine = true,
         .options = wordsOf("yes force verbose"),
         .refusedOptions = choices,
         .examples = {{"resume", Tr::tr("After restarting, check that the new driver works.")}}},
        {.name = "bundle",
         .operand = "DIR",
         .summary = Tr::tr("Download an offline bundle into a folder, to install from with --mirror."),
         .run = runBundle,
         .options = set + elsewhere + wordsOf("yes accept-licenses"),
         .refusedOptions = wordsOf("file driver"),
         .examples = {{"bundle ~/cuda-bundle --machine machine.json",
                       Tr::tr("Make a bundle for an offline machine, from its saved details.")}}},
        {.name = "export",
         .summary = Tr::tr("Print the chosen versions as a stack file, a Dockerfile or an Ansible playbook."),
         .run = runExport,
         .options = set + elsewhere + wordsOf("format prefix accept-licenses"),
         .refusedOptions = wordsOf("file driver"),
         .examples = {{"export >cuda.stack", Tr::tr("Pin the versions in a stack file, for install --stack.")},
                      {"export --format ansible >cuda.yml", Tr::tr("Install the same versions on many machines.")}}},
        {.name = "cache",
         .summary = Tr::tr("Show the size of the download cache, empty it with --clear, or limit it with --limit."),
         .run = runCache,
         .needsThisMachine = true,
         .options = wordsOf("clear limit"),
         .refusedOptions = choices,
         .examples = {{"cache --limit 5", Tr::tr("Keep at most 5 GB.")}}},
        {.name = "repair-wsl",
         .summary = Tr::tr("Fix \"libcuda.so.1 is not a symbolic link\" in WSL2."),
         .run = repairWsl,
         .needsThisMachine = true,
         .options = wordsOf("script yes verbose"),
         .refusedOptions = choices,
         .examples = {{"repair-wsl --script >repair-libcuda.ps1",
                       Tr::tr("Print the repair as a script to run in Windows.")}}},
        {.name = "manual",
         .summary = Tr::tr("Print the manual page, for man."),
         .text = manualPage,
         .examples = {{"manual | man -l -", Tr::tr("Read the manual page without installing it.")}}},
        {.name = "completion",
         .summary = Tr::tr("Print the tab completion script for bash."),
         .text = bashCompletion,
         .examples = {{"completion >>~/.bash_completion", Tr::tr("Enable tab completion in every new terminal.")}}},
    };
}

std::optional<CommandInfo> commandNamed(const QString& name)
{
    const QList<CommandInfo> known = commands();
    const CommandInfo* command = findIn(known, [&](const CommandInfo& any) { return any.name == name; });
    return command ? std::optional(*command) : std::nullopt;
}

Result<> runCommand(Invocation invocation, Console& console)
{
    const auto say = [&](const QString& text, const QString& heading = {}, Tone tone = Tone::Plain) {
        console.answer({{invocation.command, text}});
        console.print(heading + text, tone);
        return Result<>();
    };
    const std::optional<CommandInfo> command = commandNamed(invocation.command);
    if (invocation.command == "version")
        return say(QCoreApplication::applicationVersion(), "cuda-wizard ");
    if (invocation.command == "help")
        return say(helpText(invocation.sources.catalog, commandNamed(invocation.helpTopic), console.width()), {},
                   Tone::Sections);
    if (command && command->text)
        return say(command->text(invocation.sources.catalog));
    if (!invocation.banner.isEmpty())
        Console::complain(invocation.banner + '\n');

    if (Result<> live = invocation.sources.checkLive(); !live && command && command->needsThisMachine)
        return live;
    if (!invocation.lab.isEmpty())
        return runDoctorOnLab(invocation, console);
    const Result<Wish> wish = withFiles(invocation.sources.catalog, invocation.wish, invocation.files);
    if (!wish)
        return wish.error();
    invocation.wish = *wish;

    const Result<SystemState> state = readSystemState(invocation.sources, invocation.wish.prefix);
    if (!state)
        return state.error();
    return (command ? command->run : overview)(*state, invocation, console);
}

} // namespace cw
