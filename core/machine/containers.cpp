#include "core/machine/containers.h"

#include "core/base/lists.h"
#include "core/base/tr.h"

namespace cw {

QString ContainerEngine::title() const
{
    const std::array names{QString("Docker"),         Tr::tr("Rootless Docker"), Tr::tr("Docker's snap"),
                           QString("Docker Desktop"), QString("Docker Desktop"), QString("Podman")};
    return (names.at(size_t(kind)) + ' ' + version.text()).trimmed();
}

bool ContainerEngine::knowsCdi() const
{
    return kind == Kind::Podman ? !version || version >= Version{4, 1} : hasOwnDaemon() && version >= Version{25};
}

bool ContainerEngine::needsOldCdi() const
{
    return knowsCdi() && version < (kind == Kind::Podman ? Version{5, 1} : Version{26, 1});
}

QStringList ContainerEngine::gpuOptions() const
{
    const QStringList byCdi{"--device", "nvidia.com/gpu=all"};
    if (kind == Kind::Podman)
        return byCdi + QStringList{"--security-opt=label=disable"};
    if (kind == Kind::SnapDocker)
        return {"--runtime", "nvidia", "--env", "NVIDIA_VISIBLE_DEVICES=all"};
    return kind == Kind::RootlessDocker && knowsCdi() ? byCdi : QStringList{"--gpus", "all"};
}

const ContainerEngine* Containers::engine(ContainerEngine::Kind kind) const
{
    return findIn(engines, [&](const ContainerEngine& any) { return any.kind == kind; });
}

bool Containers::anyNeedsToolkit() const
{
    return std::ranges::any_of(engines, &ContainerEngine::needsToolkit);
}

bool Containers::needsOldCdiFlag(const Version& writer) const
{
    return writer >= Version{1, 19, 1} && std::ranges::any_of(engines, &ContainerEngine::needsOldCdi);
}

} // namespace cw
