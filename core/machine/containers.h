#pragma once

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/base/version.h"

#include <optional>

namespace cw {

/// In options and JSON: as a purpose, as an add-on and as a product.
inline const QString containersName = "containers";

inline const QString containerToolkitFolder = "/usr/bin";
inline const QString containerSettingsFile = "/etc/nvidia-container-runtime/config.toml";
/// From toolkit 1.18 on, this service writes `bootCdiFile` at each boot, by the settings in `cdiServiceFile`.
inline const QString cdiService = "nvidia-cdi-refresh.service";
inline const QString cdiServiceFile = "/etc/nvidia-container-toolkit/nvidia-cdi-refresh.env";
inline const QString cdiFlagsVariable = "NVIDIA_CTK_CDI_GENERATE_FEATURE_FLAGS";
/// Keeps a CDI file to the form that Podman before 5.1 and Docker before 26.1 can read.
inline const QString oldCdiFlag = "no-additional-gids-for-device-nodes";
/// The wizard's own, for a toolkit without that service.
inline const QString ownCdiUnit = "/etc/systemd/system/cuda-wizard-cdi.service";
inline const QString bootCdiFile = "/var/run/cdi/nvidia.yaml";
inline const QString lastingCdiFile = "/etc/cdi/nvidia.yaml";

/// What daemon.json, and the options that a Docker daemon is started with, say of the GPU.
struct DockerSettings {
    QString file; ///< With its links followed.
    bool exists = false;
    bool isPrivate = false; ///< Only root can read it, so nothing is known of its keys.
    QString fault;          ///< Why it is no JSON object.
    QStringList keys;       ///< Those at the top.
    bool hasRuntime = false;
    bool hasRuntimeOption = false; ///< The daemon's options name that runtime.
    bool isRuntimeDefault = false;
    std::optional<bool> enablesCdi;
    bool usesSystemdCgroups = false;
};

/// A program that starts containers.
struct ContainerEngine {
    enum class Kind { Docker, RootlessDocker, SnapDocker, WindowsDesktop, LinuxDesktop, Podman };

    Kind kind = Kind::Docker;
    Version version; ///< Null when unknown.
    QString program;
    // Of Docker.
    QString socket;
    bool isRunning = false;
    bool predatesToolkit = false; ///< Its daemon was started before the toolkit came, and so knows no --gpus.
    DockerSettings settings;

    /// "Podman 4.9.3"
    QString title() const;
    bool hasOwnDaemon() const { return kind == Kind::Docker || kind == Kind::RootlessDocker; }
    /// The others bring their own, or cannot use a GPU at all.
    bool needsToolkit() const { return hasOwnDaemon() || kind == Kind::Podman; }
    bool knowsCdi() const;
    /// It is a Docker that knows CDI, and has it off unless its settings say otherwise.
    bool needsCdiEnabled() const { return hasOwnDaemon() && knowsCdi() && version < Version{28, 2}; }
    bool usesCdi() const { return knowsCdi() && settings.enablesCdi.value_or(!needsCdiEnabled()); }
    bool needsOldCdi() const;
    /// Those of its "run" command that give a container every GPU.
    QStringList gpuOptions() const;
};
template <>
inline constexpr auto enumNames<ContainerEngine::Kind> =
    std::array{"docker", "rootless-docker", "snap-docker", "docker-desktop-windows", "docker-desktop-linux", "podman"};

/// A file that tells container engines what to mount for the GPU.
struct CdiFile {
    QString path;
    QList<Line> gone; ///< The first few that name a file which is not there.
    bool hasGroups = false;
    bool needsToolkit = true; ///< It names the toolkit's programs, as every generated one does.
};

/// The engines, and the NVIDIA Container Toolkit that gives them the GPU.
struct Containers {
    QList<ContainerEngine> engines;
    bool hasToolkit = false;
    Version toolkit;            ///< Null when unknown.
    bool hasHook = false;       ///< Docker's --gpus needs it, and the toolkit's base package lacks it.
    bool hasCdiService = false; ///< And it is enabled.
    // That service's settings.
    QStringList cdiFlags;
    QString serviceCdiFile = bootCdiFile;
    bool hasOwnCdiUnit = false;
    QList<CdiFile> cdiFiles; ///< NVIDIA's. The last one counts.
    // What is known to get in the way.
    Line noCgroups;
    QString oldHook;
    Line lostAuthority; ///< In the toolkit's rpm repository, an sslcacert that names a file which is not there.
    bool enforcesSelinux = false;

    const ContainerEngine* engine(ContainerEngine::Kind kind) const;
    bool anyNeedsToolkit() const;
    /// For a CDI file that the toolkit of that version writes.
    bool needsOldCdiFlag(const Version& writer) const;
};

} // namespace cw
