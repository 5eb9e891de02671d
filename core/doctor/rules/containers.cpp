// Whether containers get the GPU. Only inside one does that keep other programs from it, so these are warnings.

#include "core/advice/containers.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/doctor/fixes.h"
#include "core/doctor/loader.h"
#include "core/doctor/rule.h"
#include "core/machine/describe.h"
#include "core/plan/containers/recipe.h"

namespace cw::doctor {
namespace {

using Engine = ContainerEngine::Kind;

/// None where they could not have a GPU anyway.
Containers containersOn(const DoctorInput& machine)
{
    return machine.gpus.isEmpty() || machine.system.container ? Containers() : machine.containers;
}

Fix bySettingUpContainers(const QString& title = {})
{
    return byWizard(title.isEmpty() ? Tr::tr("Let containers use the GPU") : title,
                    {"install", "--for", containersName});
}

/// A warning whose repair writes the CDI file anew.
Finding withNewCdiFile(const DoctorInput& machine, const QString& message, const QStringList& evidence,
                       const CdiFile& file)
{
    const Containers& containers = machine.containers;
    // A file without that field may be so for an engine that the wizard does not know.
    const bool staysOld = !file.gone.isEmpty() && !file.hasGroups && containers.toolkit >= Version{1, 19, 1};
    const bool isForOldEngine = containers.needsOldCdiFlag(containers.toolkit);
    const Command generate = generateCdi(file.path, staysOld || isForOldEngine);
    Repair repair{.rewrites = {{file.path, generate}}};
    QString commands = generate.text("sudo");
    if (isForOldEngine && containers.hasCdiService && !containers.cdiFlags.contains(oldCdiFlag)) {
        const Command append{{"tee", "-a", cdiServiceFile}, {"", oldCdiFlagLine(containers)}};
        repair.rewrites.append({cdiServiceFile, append});
        commands += " && " + append.text("sudo");
    }
    if (isForOldEngine && containers.hasOwnCdiUnit) {
        const Command edit{
            {"sed", "-i", "/^ExecStart=/{/--feature-flag/!s/$/ --feature-flag " + oldCdiFlag + "/}", ownCdiUnit}};
        repair.rewrites.append({ownCdiUnit, edit});
        commands += " && " + edit.text("sudo");
    }
    return {Warning, message, evidence, run(commands),
            containers.hasToolkit && machine.runsItsDriver() ? repair : Repair()};
}

Findings startedWithoutGpu(const DoctorInput& machine)
{
    const QList<Loader> loaders = loadersOn(machine);
    if (machine.gpus.isEmpty() || loaders.isEmpty() || loaders.last().winnerOf("libcuda.so.1"))
        return {};
    return {
        {Error,
         Tr::tr(
             "This container was started without the GPU. The driver has to come from its host, and must not be installed in here."),
         {Tr::tr("The host has a %1, but this container has no libcuda.so.1.").arg(titleOf(machine.gpus.first()))},
         Tr::tr("On the host, have the wizard set up containers, and start this one with --gpus all.")}};
}

Findings toolkitMissing(const DoctorInput& machine)
{
    if (machine.system.container)
        return startedWithoutGpu(machine);
    const Containers containers = containersOn(machine);
    if (const ContainerEngine* snap = containers.engine(Engine::SnapDocker)) {
        if (containers.hasToolkit && (!snap->version || snap->version >= Version{29, 2}))
            return {
                {Warning,
                 Tr::tr(
                     "Docker's snap has its own Container Toolkit. From Docker 29.2 on, it fails when the system has one too."),
                 {snap->program, titleOf(Product::Containers, containers.toolkit)},
                 byWizard(Tr::tr("Uninstall it"), {"uninstall", "--with", containersName},
                          Tr::tr("Install Docker from packages instead of the snap, or run: %1"))}};
        return {
            {Note,
             Tr::tr(
                 "Docker's snap has its own Container Toolkit, so nothing is installed for it. Start its containers with --runtime nvidia."),
             {snap->program},
             Tr::tr("Do not install the NVIDIA Container Toolkit beside it.")}};
    }

    const ContainerEngine* lacking = findIn(containers.engines, [&](const ContainerEngine& engine) {
        return engine.needsToolkit() && !containers.hasToolkit;
    });
    if (!lacking)
        return {};
    // Some distributions install Podman for everybody.
    return {
        {lacking->hasOwnDaemon() ? Warning : Note,
         lacking->settings.isRuntimeDefault
             ? Tr::tr(
                 "Docker's default runtime is nvidia, but the NVIDIA Container Toolkit is not installed, so no container can start.")
             : Tr::tr("%1 has no NVIDIA Container Toolkit, so its containers cannot use the GPU.")
                   .arg(lacking->title()),
         {Tr::tr("%1 exists, but /usr/bin/nvidia-ctk is missing.").arg(lacking->program)},
         bySettingUpContainers()}};
}

Findings toolkitUnsafe(const DoctorInput& machine)
{
    const Version& version = machine.containers.toolkit;
    const Version& safe = machine.catalog.containerToolkit.oldestSafe;
    if (!version || version >= safe || machine.system.container)
        return {};
    return {
        {Warning,
         Tr::tr(
             "This NVIDIA Container Toolkit has known security flaws, by which a container can reach the host. They are fixed in %1, and perhaps by your distribution's patches.")
             .arg(safe.text()),
         {titleOf(Product::Containers, version)},
         machine.system.bringsContainerToolkit() ? Fix(Tr::tr("Update the system."))
                                                 : bySettingUpContainers(Tr::tr("Upgrade the Container Toolkit"))}};
}

Findings engineUnfit(const DoctorInput& machine)
{
    const Containers containers = containersOn(machine);
    Findings findings;
    for (const ContainerEngine& engine : containers.engines) {
        if (const QString why = whyEngineCannot(engine, containers); !why.isEmpty())
            findings.append({containers.hasToolkit || !engine.needsToolkit() ? Warning : Note,
                             why,
                             {engine.program},
                             byWizard(Tr::tr("Let containers use the GPU"), {"install", "--for", containersName},
                                      Tr::tr("Once that is fixed, run: %1"))});
    }
    return findings;
}

Findings dockerNotSetUp(const DoctorInput& machine)
{
    const Containers containers = containersOn(machine);
    Findings findings;
    for (const ContainerEngine& docker : filtered(containers.engines, &ContainerEngine::hasOwnDaemon)) {
        const DockerSettings& settings = docker.settings;
        const bool isRoots = docker.kind == Engine::Docker;
        const bool findsCdi = docker.version >= Version{29, 2} && docker.usesCdi() && !containers.cdiFiles.isEmpty();
        if (!settings.fault.isEmpty())
            findings.append({Warning,
                             Tr::tr("%1 is not valid JSON, so Docker cannot start with it.").arg(settings.file),
                             {settings.fault},
                             Tr::tr("Correct that file, and restart Docker.")});
        else if (!containers.hasToolkit)
            continue;
        else if (isRoots && !containers.hasHook && !findsCdi)
            findings.append(
                {Warning,
                 Tr::tr("Only a part of the NVIDIA Container Toolkit is installed, so Docker's --gpus fails."),
                 {Tr::tr("There is no %1.").arg("/usr/bin/nvidia-container-runtime-hook")},
                 bySettingUpContainers()});
        else if (isRoots && docker.predatesToolkit)
            findings.append(
                {Warning,
                 Tr::tr(
                     "Docker was started before the NVIDIA Container Toolkit was installed, so --gpus fails until Docker is restarted."),
                 {"/var/run/docker.pid", parentOf(containerSettingsFile)},
                 bySettingUpContainers(Tr::tr("Restart Docker"))});
        else if (isRoots && !settings.isPrivate && !settings.hasRuntime && !settings.hasRuntimeOption)
            findings.append(
                {Note,
                 Tr::tr(
                     "Docker has no runtime named nvidia. --gpus works without it, but --runtime=nvidia and many Compose files do not."),
                 {settings.file},
                 bySettingUpContainers()});
        else if (!isRoots && docker.needsCdiEnabled() && !settings.enablesCdi.has_value() && !containers.noCgroups)
            findings.append({Warning,
                             Tr::tr("%1 gets the GPU through CDI, which is not switched on.").arg(docker.title()),
                             {settings.file},
                             bySettingUpContainers()});
    }
    return findings;
}

Findings cdiMissing(const DoctorInput& machine)
{
    const Containers containers = containersOn(machine);
    const ContainerEngine* needing = findIn(
        containers.engines, [](const ContainerEngine& any) { return any.kind != Engine::Docker && any.usesCdi(); });
    if (!needing || !containers.hasToolkit || !containers.cdiFiles.isEmpty() || !machine.driver)
        return {};
    const bool isRefreshed = (containers.hasCdiService || containers.hasOwnCdiUnit) && machine.system.wsl == 0;
    return {withNewCdiFile(
        machine, Tr::tr("There is no CDI file that describes the GPU, so %1 cannot pass it on.").arg(needing->title()),
        {Tr::tr("There is no %1.").arg("/etc/cdi/nvidia.yaml, " + bootCdiFile)},
        {isRefreshed ? containers.serviceCdiFile : lastingCdiFile})};
}

Findings cdiTooNew(const DoctorInput& machine)
{
    const Containers containers = containersOn(machine);
    const ContainerEngine* old =
        findIn(containers.engines, [](const ContainerEngine& any) { return any.usesCdi() && any.needsOldCdi(); });
    const CdiFile file = containers.cdiFiles.value(containers.cdiFiles.size() - 1);
    if (!old || !file.hasGroups || !file.gone.isEmpty())
        return {};
    return {withNewCdiFile(
        machine,
        Tr::tr("%1 cannot read the CDI file, which is in a newer format, so it finds no GPU.").arg(old->title()),
        {file.path + ": additionalGids"}, file)};
}

Findings staleCdi(const DoctorInput& machine)
{
    const QList<CdiFile>& files = machine.containers.cdiFiles;
    const QList<CdiFile> stale = filtered(files, [&](const CdiFile& file) {
        return !file.gone.isEmpty() && machine.driver && !machine.system.container;
    });
    return mapped(stale, [&](const CdiFile& file) {
        const QStringList evidence = mapped(file.gone, &Line::citation);
        // Nothing refreshes a file in /etc, and the toolkit's service writes the later one at each boot.
        if (files.last().gone.isEmpty() && files.last().path.startsWith("/var/run/"))
            return Finding{Note,
                           Tr::tr("%1 is left over from an earlier driver. A newer file overrides it.").arg(file.path),
                           evidence,
                           run(Command{{"rm", file.path}}.text("sudo")),
                           {.removals = {file.path}}};
        return withNewCdiFile(
            machine,
            Tr::tr(
                "%1 refers to files of an earlier driver, so containers that request the GPU through CDI cannot start.")
                .arg(file.path),
            evidence, file);
    });
}

Findings noCgroups(const DoctorInput& machine)
{
    const Containers containers = containersOn(machine);
    const Line& line = containers.noCgroups;
    const ContainerEngine* rootless = containers.engine(Engine::RootlessDocker);
    const ContainerEngine* roots = containers.engine(Engine::Docker);
    if (!line || !roots || (rootless && !roots->isRunning))
        return {};
    // Other users may rely on it too, but nothing shows that.
    const Repair repair{.edits = {{line, QString(line.text).replace("true", "false")}}};
    return {
        {Warning,
         Tr::tr(
             "The Container Toolkit's setting no-cgroups is on. It is meant for rootless Docker, and keeps the containers of ordinary Docker from the GPU."),
         {line.citation()},
         Tr::tr("Set it to false. Rootless Docker 25 and later can use CDI instead."),
         rootless ? Repair() : repair}};
}

Findings oldHook(const DoctorInput& machine)
{
    const Containers containers = containersOn(machine);
    const ContainerEngine* podman = containers.engine(Engine::Podman);
    if (containers.oldHook.isEmpty() || !podman || !podman->knowsCdi() || containers.cdiFiles.isEmpty())
        return {};
    return {{Warning,
             Tr::tr("Podman runs NVIDIA's old OCI hook as well as CDI, and the two conflict."),
             {containers.oldHook},
             run(Command{{"rm", containers.oldHook}}.text("sudo")),
             {.removals = {containers.oldHook}}}};
}

/// Neither is a fault of the machine: it depends on how a container is started.
Findings runOptions(const DoctorInput& machine)
{
    const Containers containers = containersOn(machine);
    const ContainerEngine* docker = containers.engine(Engine::Docker);
    Findings findings;
    if (containers.hasHook && docker && docker->settings.usesSystemdCgroups && docker->version
        && docker->version < Version{29, 2})
        findings.append(
            {Note,
             Tr::tr(
                 "A container that is started with --gpus can lose the GPU when systemd reloads, as it does during updates."),
             {Tr::tr("%1 uses systemd's cgroup driver.").arg(docker->title())},
             Tr::tr("Start long jobs with this instead: %1")
                 .arg(docker->usesCdi() ? "--device nvidia.com/gpu=all"
                                        : "--runtime nvidia --env NVIDIA_VISIBLE_DEVICES=all")});
    if (containers.hasToolkit && containers.enforcesSelinux && containers.anyNeedsToolkit())
        findings.append(
            {Note,
             Tr::tr("SELinux keeps confined containers from the GPU."),
             {"/sys/fs/selinux/enforce: 1"},
             Tr::tr("Start them with --security-opt=label=disable, which lifts that container's confinement.")});
    return findings;
}

Findings repositoryOutdated(const DoctorInput& machine)
{
    const Line& line = machine.containers.lostAuthority;
    if (!line)
        return {};
    return {
        {Warning,
         Tr::tr(
             "The Container Toolkit's repository names a certificate file that this system no longer has, so dnf cannot read it."),
         {line.citation()},
         Tr::tr("Remove that line."),
         {.edits = {{line, "# " + line.text}}}}};
}

} // namespace

QList<Rule> containerRules()
{
    return {{"container-toolkit-missing", toolkitMissing, {"libcuda-missing", "gpus-hidden", "driver-unusable"}},
            {"container-toolkit-unsafe", toolkitUnsafe},
            {"container-engine-unfit", engineUnfit},
            {"docker-not-set-up", dockerNotSetUp},
            {"cdi-missing", cdiMissing},
            {"cdi-too-new", cdiTooNew},
            {"cdi-stale", staleCdi},
            {"container-no-cgroups", noCgroups},
            {"container-old-hook", oldHook},
            {"container-run-options", runOptions},
            {"container-repository-outdated", repositoryOutdated}};
}

} // namespace cw::doctor
