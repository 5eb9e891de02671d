#include "core/advice/containers.h"

#include "core/advice/solver_input.h"
#include "core/base/tr.h"

namespace cw {
namespace {

using ToolkitAction = ContainerChoice::Action;

/// From 29.2 on, the snap fails beside a toolkit on the host.
bool wouldBreakSnap(const SolverInput& input)
{
    const Containers& containers = input.machine.containers;
    return containers.engine(ContainerEngine::Kind::SnapDocker) && !containers.hasToolkit && !input.wish.consent.force;
}

ToolkitAction actionFor(const SolverInput& input)
{
    const Containers& containers = input.machine.containers;
    if (input.machine.system.bringsContainerToolkit())
        return containers.hasToolkit ? ToolkitAction::Keep : ToolkitAction::None;
    if (wouldBreakSnap(input) || (!containers.engines.isEmpty() && !containers.anyNeedsToolkit()))
        return ToolkitAction::None;
    if (!containers.hasToolkit)
        return ToolkitAction::Install;
    // One that is too old to tell its version counts too.
    const bool isUnsafe = containers.toolkit < input.catalog.containerToolkit.oldestSafe;
    const bool lacksHook = !containers.hasHook && containers.engine(ContainerEngine::Kind::Docker);
    const bool isUpgraded = input.wish.isUpgrade && input.available.hasNewerContainerToolkit;
    return isUnsafe || lacksHook || isUpgraded ? ToolkitAction::Upgrade : ToolkitAction::Keep;
}

QString reasonForToolkit(const ContainerChoice& choice, const SolverInput& input)
{
    const Version& safe = input.catalog.containerToolkit.oldestSafe;
    if (input.machine.system.bringsContainerToolkit())
        return Tr::tr("The NVIDIA Container Toolkit is a part of DGX OS and of JetPack, so it is left to them.");
    if (choice.action == ToolkitAction::Keep)
        return Tr::tr("%1 stays: it is already installed, and it is compatible.")
            .arg(titleOf(Product::Containers, choice.version));
    if (choice.version && choice.version < safe && choice.changes())
        return Tr::tr("%1 has known security flaws, so it is upgraded to %2 or later.")
            .arg(titleOf(Product::Containers, choice.version), safe.text());
    return choice.changes()
               ? Tr::tr(
                     "The NVIDIA Container Toolkit gives containers the GPU. It comes from the system's repositories if they have %1 or later, and otherwise from NVIDIA's. Earlier releases have security flaws.")
                     .arg(safe.text())
               : QString();
}

} // namespace

std::optional<ContainerChoice> chooseForContainers(const SolverInput& input)
{
    const Containers& containers = input.machine.containers;
    if (!input.wish.containers.isWanted)
        return std::nullopt;
    return ContainerChoice{actionFor(input), containers.toolkit, mapped(containers.engines, &ContainerEngine::title)};
}

QString containerLimit(const Stack& stack, const SolverInput& input)
{
    if (stack.containers && input.machine.system.container)
        return Tr::tr("This is a container itself. Set up GPUs for containers on its host.");
    if (stack.containers && input.wish.prefix != systemPrefix)
        return Tr::
            tr("The NVIDIA Container Toolkit comes as system packages, so it cannot go into %1. Install it separately (cuda-wizard install --for containers).")
                .arg(input.wish.prefix);
    return {};
}

QStringList containerReasons(const Stack& stack, const SolverInput& input)
{
    if (!stack.containers)
        return {};
    const Containers& containers = input.machine.containers;
    QStringList reasons{reasonForToolkit(*stack.containers, input)};
    if (input.wish.isOnlyForContainers())
        reasons << Tr::tr("No CUDA Toolkit is needed: each image brings its own CUDA.");
    if (containers.engine(ContainerEngine::Kind::SnapDocker))
        reasons << Tr::tr(
            "Docker's snap has its own Container Toolkit, so nothing is installed for it. Start its containers with --runtime nvidia.");
    if (containers.engine(ContainerEngine::Kind::WindowsDesktop))
        reasons << Tr::tr(
            "Docker Desktop passes the GPU on by itself, so nothing is installed for it. It needs its WSL2 back end and a current driver in Windows.");
    return reasons;
}

QStringList containerWarnings(const Stack& stack, const SolverInput& input)
{
    if (!stack.containers)
        return {};
    const Containers& containers = input.machine.containers;
    QStringList warnings =
        mapped(containers.engines, [&](const ContainerEngine& any) { return whyEngineCannot(any, containers); });
    if (containers.engines.isEmpty())
        warnings << howToGetAnEngine();
    if (wouldBreakSnap(input) && containers.anyNeedsToolkit())
        warnings << Tr::tr(
            "The other engines need the NVIDIA Container Toolkit, but that would break GPUs in Docker's snap, so it is left out. Remove the snap, or continue anyway (--force).");
    warnings.removeAll(QString());
    return warnings;
}

QString whyEngineCannot(const ContainerEngine& engine, const Containers& containers)
{
    using Kind = ContainerEngine::Kind;
    if (engine.kind == Kind::LinuxDesktop)
        return Tr::tr(
            "Docker Desktop for Linux runs its containers in a virtual machine, which has no GPU. Use Docker Engine or Podman instead.");
    if (engine.kind == Kind::Podman && !engine.knowsCdi())
        return Tr::tr("%1 is too old to pass the GPU on. Upgrade it to %2 or later.").arg(engine.title(), "4.1");
    // NVIDIA's way for it, no-cgroups, would take the GPU from root's containers.
    if (engine.kind == Kind::RootlessDocker && !engine.knowsCdi() && !containers.noCgroups)
        return Tr::tr("%1 is too old to pass the GPU on. Upgrade it to %2 or later.").arg(engine.title(), "25");
    if (engine.kind == Kind::RootlessDocker && engine.knowsCdi() && engine.settings.enablesCdi == false)
        return Tr::tr("%1 gets the GPU through CDI, which %2 switches off. Set \"cdi\" to true there.")
            .arg(engine.title(), engine.settings.file);
    return {};
}

QString howToGetAnEngine()
{
    return Tr::tr(
        "Neither Docker nor Podman is installed. Install your distribution's package podman, or Docker Engine from https://docs.docker.com/engine/install/, and then run the wizard for containers again.");
}

} // namespace cw
