#include "core/doctor/fixes.h"

#include "core/advice/wish.h"
#include "core/base/command.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/catalog/distributions.h"
#include "core/machine/describe.h"

namespace cw::doctor {
namespace {

/// Empty for an environment that is not pixi's.
QStringList pixi(const EnvironmentDiagnostics& environment, const QString& verb)
{
    const QString project = captured(R"(^(.*)/\.pixi/envs/[^/]+$)", environment.home);
    return project.isEmpty() ? QStringList() : QStringList{"pixi", verb, "--manifest-path", project};
}

QStringList textsOf(const QList<Command>& commands)
{
    return mapped(commands, [](const Command& command) { return command.text(); });
}

QString sentence(const QString& form, const QStringList& commands, bool needsRestart)
{
    return (!form.isEmpty() ? form
            : needsRestart  ? Tr::tr("Run \"%1\", and restart.")
                            : Tr::tr("Run: %1"))
        .arg(commands.join(" && "));
}

} // namespace

QString run(const QString& command)
{
    return Tr::tr("Run: %1").arg(command);
}

Command sudo(const QStringList& argv)
{
    return {QStringList{"sudo"} + argv};
}

Fix byWizard(const QString& title, const QStringList& words, const QString& form)
{
    return {sentence(form, {Command{QStringList{"cuda-wizard"} + words}.text()}, false), {title, words}};
}

Fix byCommands(const Remedy& remedy, const QString& form)
{
    return {sentence(form, textsOf(remedy.commands), remedy.needsRestart), remedy};
}

Fix byPackage(const DoctorInput& machine, const PackageNames& names, Remedy remedy, const QString& form)
{
    const auto [command, name] = [&]() -> std::pair<QString, QString> {
        switch (machine.family().tool) {
        case PackageTool::Apt:
            return {"sudo apt-get install %1", names.apt};
        case PackageTool::Dnf:
            return {"sudo dnf install %1", names.dnf};
        case PackageTool::Zypper:
            return {"sudo zypper install %1", names.zypper};
        case PackageTool::Pacman:
            return {"sudo pacman -S %1", names.pacman};
        case PackageTool::None:
            break;
        }
        return {Tr::tr("your package manager's command that installs %1"), names.pacman};
    }();
    remedy.packages.install = {name};
    return {sentence(form, QStringList{command.arg(name)} + textsOf(remedy.commands), remedy.needsRestart),
            machine.family().tool == PackageTool::None ? Remedy() : remedy};
}

Fix byRestart(const QString& text)
{
    return {text, {.title = Tr::tr("Restart…"), .needsRestart = true}};
}

Fix driverInstall(const DoctorInput& machine, const QStringList& options)
{
    return driverFix(machine,
                     byWizard(machine.driver ? Tr::tr("Install a compatible driver") : Tr::tr("Install the driver"),
                              QStringList{"install", "--driver"} + options));
}

Fix driverReinstall(const DoctorInput& machine, const QString& form)
{
    return driverFix(machine,
                     {sentence(form, {"cuda-wizard uninstall --driver", "cuda-wizard install --driver"}, false),
                      {Tr::tr("Remove the driver to reinstall it"), {"uninstall", "--driver"}}});
}

Fix forAllGpus()
{
    return {
        Tr::tr(
            "No fix is needed if you use the other GPU for CUDA. To see which versions support all GPUs, run: cuda-wizard recommend --gpu all"),
        {Tr::tr("Show versions for all GPUs"), {"install", "--gpu", allGpus}}};
}

QString makeItWork(const Framework& framework, const DoctorInput& machine)
{
    return Tr::tr("Make my %1 %2 work")
        .arg(machine.catalog.frameworkTitle(framework.name), framework.version.series().text());
}

Fix itsOwnCuda(const Framework& framework, const DoctorInput& machine, const QString& form)
{
    QStringList words{"install", "--for", framework.name + '=' + framework.version.text()};
    if (const QString python = machine.interpreterOf(framework); !python.isEmpty())
        words << "--python" << python;
    return byWizard(makeItWork(framework, machine), words, form);
}

Command reinstallPackage(const DoctorInput& machine, const QString& name)
{
    const PackageTool tool = machine.family().tool;
    return sudo(wordsOf(tool == PackageTool::Dnf      ? "dnf reinstall --assumeyes"
                        : tool == PackageTool::Zypper ? "zypper --non-interactive install --force"
                        : tool == PackageTool::Pacman ? "pacman -S --noconfirm"
                                                      : "apt-get install --yes --reinstall")
                << name);
}

Command initramfsCommand(const DoctorInput& machine)
{
    const QString tool = machine.family().bootTools.value(0);
    return sudo(wordsOf(tool == "update-initramfs" ? "update-initramfs -u"
                        : tool == "mkinitcpio"     ? "mkinitcpio -P"
                                                   : "dracut --force"));
}

Repair takeOffThePath(const Copy& copy, const DoctorInput& machine)
{
    const bool isCached = copy.route >= Copy::Route::Cache;
    if (parentOf(copy.library.real) != copy.folder)
        return copy.library.isLink ? Repair{.removals = {copy.path()}, .refreshesLoader = isCached} : Repair();
    if (isCached && copy.cause)
        return {.edits = {{copy.cause, "# " + copy.cause.text}}, .refreshesLoader = true};
    if (isCached)
        return {.refreshesLoader = true};

    Repair repair;
    const LibraryFolder* folder = folderAt(machine.diagnostics, copy.folder);
    for (const Assignment& assignment : machine.diagnostics.shell.assignments) {
        const QString* entry = findIn(assignment.adds, [&](const QString& path) { return folder->is(path); });
        if (assignment.variable != "LD_LIBRARY_PATH" || !entry)
            continue;
        const QString rest = assignment.without.value(assignment.adds.indexOf(*entry));
        if (rest.isEmpty())
            return {};
        repair.edits.append({assignment.line, rest});
    }
    return repair;
}

QString exportLine(QStringList folders)
{
    folders.removeDuplicates();
    return "export LD_LIBRARY_PATH=" + shellQuoted(folders.join(':')) + R"(${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH})";
}

Fix driverFix(const DoctorInput& machine, const Fix& ordinary)
{
    return machine.system.ownsDriver() ? ordinary : whereDriverComesFrom(machine.system);
}

EnvironmentDiagnostics environmentOf(const QString& folder, const DoctorInput& machine)
{
    const EnvironmentDiagnostics* found =
        findIn(machine.diagnostics.environments,
               [&](const EnvironmentDiagnostics& any) { return any.folders.contains(folder); });
    return found ? *found : EnvironmentDiagnostics{.folders = {folder}, .python = "python", .hasPip = true};
}

Command pipCommand(const EnvironmentDiagnostics& environment, const QStringList& arguments)
{
    const bool onlyAdds = arguments.first() == "install" && arguments.filter("--").isEmpty();
    if (const QStringList add = pixi(environment, "add"); !add.isEmpty() && onlyAdds)
        return {add + QStringList{"--pypi"} + arguments.mid(1)};
    // It is uv that makes environments without pip.
    if (!environment.hasPip)
        return {QStringList{"uv", "pip", arguments.first(), "--python", environment.python} + arguments.mid(1)};
    return {QStringList{environment.python, "-m", "pip"} + arguments
            + (arguments.first() == "uninstall" ? QStringList{"--yes"} : QStringList())};
}

Command condaCommand(const EnvironmentDiagnostics& environment, const DoctorInput& machine,
                     const QStringList& arguments)
{
    if (const QStringList add = pixi(environment, "add"); !add.isEmpty())
        return {add + arguments};
    return {QStringList{machine.condaTool() ? machine.condaTool()->name : "conda", "install", "--yes", "--prefix",
                        environment.home, "--channel", "conda-forge"}
            + arguments};
}

Command reinstallCommand(const EnvironmentDiagnostics& environment, const DoctorInput& machine,
                         const PackageName& package)
{
    if (const QStringList reinstall = pixi(environment, "reinstall"); !reinstall.isEmpty())
        return {reinstall + QStringList{package.name}};
    if (package.isCondas)
        return condaCommand(environment, machine, {"--force-reinstall", package.name + '=' + package.version});
    QStringList arguments{"install", "--force-reinstall", "--no-deps", package.name + "==" + package.version};
    if (const QString variant = captured(R"(\+(cu\d+)$)", package.version);
        !variant.isEmpty() && package.name.startsWith("torch"))
        arguments << QStringList{"--index-url", "https://download.pytorch.org/whl/" + variant};
    return pipCommand(environment, arguments);
}

} // namespace cw::doctor
