#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/containers/recipe.h"
#include "core/plan/file_steps.h"

namespace cw {
namespace {

QString ownCdiUnitLink()
{
    return "/etc/systemd/system/multi-user.target.wants/" + fileNameOf(ownCdiUnit);
}

void addOwnCdiUnit(Plan& plan, const Command& generate)
{
    overwriteFile(plan, ownCdiUnit,
                  {writtenBy, "[Unit]", "Description=CUDA Wizard: describe NVIDIA's GPUs for container engines",
                   "ConditionPathExists=/usr/bin/nvidia-ctk", "ConditionPathExists=/usr/bin/nvidia-smi",
                   "After=systemd-modules-load.service " + cdiService, "Before=docker.service podman-restart.service",
                   "[Service]", "Type=oneshot", "ExecStartPre=-/usr/bin/nvidia-smi -L",
                   "ExecStart=/usr/bin/" + generate.text(), "[Install]", "WantedBy=multi-user.target"},
                  Tr::tr("Write a systemd unit that generates the CDI file at each boot"));
    plan.add({.title = Tr::tr("Enable that unit"),
              .command = {{"systemctl", "enable", fileNameOf(ownCdiUnit)}},
              .paths = {ownCdiUnitLink()}});
}

void removeOwnCdiUnit(Plan& plan)
{
    removeFiles(plan, {ownCdiUnitLink(), ownCdiUnit}, Tr::tr("Delete the wizard's unit for the CDI file"));
}

void addOldCdiFlag(Plan& plan, const Containers& containers)
{
    createFolders(plan, {parentOf(cdiServiceFile)});
    // The file may come only with the packages, so its last line is taken to be unfinished.
    appendLine(plan, cdiServiceFile, "#", oldCdiFlagLine(containers),
               Tr::tr("Keep the CDI file readable for Podman before 5.1 and Docker before 26.1"));
}

void writeCdi(Plan& plan, const QString& file, const Command& command, bool isForOldEngines)
{
    plan.effects().writes << file;
    plan.add({.title = Tr::tr("Generate the CDI file"), .command = command, .paths = {parentOf(file), file}});
    plan.addCheck(Tr::tr("Check that the engines can read the CDI file"),
                  isForOldEngines ? pipeline(R"(grep -q nvidia.com/gpu "$1" && ! grep additionalGids "$1")", {file})
                                  : Command{{"grep", "-q", "nvidia.com/gpu", file}});
}

} // namespace

QString cdiReminder()
{
    return Tr::tr("Once the driver is running, have the CDI file for containers generated (cuda-wizard doctor --fix).");
}

Command generateCdi(const QString& file, bool withOldFlag)
{
    return {QStringList{"nvidia-ctk", "cdi", "generate", "--output=" + file}
            + (withOldFlag ? QStringList{"--feature-flag", oldCdiFlag} : QStringList())};
}

QString oldCdiFlagLine(const Containers& containers)
{
    return cdiFlagsVariable + '=' + (containers.cdiFlags + QStringList{oldCdiFlag}).join(',');
}

void addCdi(Plan& plan, const ContainerChange& change, const Containers& containers, bool isDriverReady)
{
    const bool hasSystemd = change.system.bootsWithSystemd;
    const bool hasService = hasSystemd && (containers.hasCdiService || change.bringsCdiService);
    const bool withOldFlag = containers.needsOldCdiFlag(change.toolkit);
    const QString file = hasService ? containers.serviceCdiFile : hasSystemd ? bootCdiFile : lastingCdiFile;
    if (containers.cdiFiles.isEmpty() && std::ranges::none_of(containers.engines, &ContainerEngine::knowsCdi))
        return;

    const CdiFile present = containers.cdiFiles.value(containers.cdiFiles.size() - 1);
    const bool serves = !present.path.isEmpty() && present.gone.isEmpty() && !(withOldFlag && present.hasGroups)
                        && change.request.isEmpty();
    plan.begin(Tr::tr("Describe the GPUs for container engines (CDI)"));
    if ((hasService || (hasSystemd && !change.request.isEmpty())) && withOldFlag
        && !containers.cdiFlags.contains(oldCdiFlag))
        addOldCdiFlag(plan, containers);
    if (hasService && containers.hasOwnCdiUnit)
        removeOwnCdiUnit(plan);
    else if (hasSystemd && !hasService && !(containers.hasOwnCdiUnit && serves))
        addOwnCdiUnit(plan, generateCdi(file, withOldFlag));

    if (!isDriverReady && !hasSystemd)
        plan.notes << cdiReminder();
    if (isDriverReady && !serves)
        writeCdi(plan, file,
                 hasService ? Command{{"systemctl", "restart", cdiService}} : generateCdi(file, withOldFlag),
                 withOldFlag);
    if (plan.operations.last().steps.isEmpty())
        plan.operations.removeLast();
}

void removeCdi(Plan& plan, const Containers& containers)
{
    if (containers.hasOwnCdiUnit)
        removeOwnCdiUnit(plan);
    if (const QList<CdiFile> files = filtered(containers.cdiFiles, &CdiFile::needsToolkit); !files.isEmpty())
        removeFiles(plan, mapped(files, &CdiFile::path),
                    Tr::tr("Delete the CDI files, which name the toolkit's programs"));
}

} // namespace cw
