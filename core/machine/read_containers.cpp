#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/process.h"
#include "core/machine/readers.h"

#include <QDateTime>
#include <QRegularExpression>

#include <unistd.h>

namespace cw {
namespace {

using EngineKind = ContainerEngine::Kind;

QString firstThere(const SystemView& view, const QStringList& paths)
{
    return filtered(paths, [&](const QString& path) { return view.exists(path); }).value(0);
}

QString programNamed(const SystemView& view, const QString& name)
{
    return firstThere(
        view, {"/usr/local/bin/" + name, "/usr/bin/" + name, "/usr/sbin/" + name, homeFolderOf(view) + "/bin/" + name});
}

/// As it says itself, or for a folder as dpkg says of one of `packages`, which is a regular expression.
Version programVersion(const SystemView& view, const QString& program, const QString& packages)
{
    if (!view.isLive())
        return Version(captured("^Package: (?:" + packages + R"()\n(?:.+\n)*?Version: (?:\d+:)?(\d+(\.\d+)*))",
                                view.text("/var/lib/dpkg/status")));
    const ProcessResult said = runProcess({{program, "--version"}}, std::chrono::seconds(10));
    return Version(captured(R"((?i)version:? v?(\d+(\.\d+)+))", said.output));
}

/// `units` is the folder in which an administrator overrides docker.service.
DockerSettings readDockerSettings(const SystemView& view, const QString& usualFile, const QString& units)
{
    QString options;
    for (const QString& file :
         QStringList{units + "/docker.service"} + view.list(units + "/docker.service.d", "*.conf"))
        options += mapped(view.lines(file, R"(^\s*[^#;\s])"), &Line::text).join('\n') + '\n';
    const QString named = captured(R"(--config-file[= ]["']?(/[^\s"']+))", options);
    const QString file = named.isEmpty() ? usualFile : named;

    const QByteArray text = view.bytes(file);
    const Result<QJsonObject> parsed = text.trimmed().isEmpty() ? QJsonObject() : parseJsonObject(text, file);
    const QJsonValue json = parsed ? *parsed : QJsonObject();
    const QJsonValue cdi = json["features"]["cdi"];
    const QString driver = captured(R"(native\.cgroupdriver=(\w+))", options + QString::fromUtf8(text));
    const bool isInClosedFolder =
        view.exists(parentOf(file)) && !QFileInfo(view.hostPath(parentOf(file))).isExecutable();
    return {.file = view.exists(file) ? view.resolve(file) : file,
            .exists = view.exists(file) || isInClosedFolder,
            .isPrivate = isInClosedFolder || (view.exists(file) && !QFileInfo(view.hostPath(file)).isReadable()),
            .fault = parsed ? QString() : parsed.error().details,
            .keys = json.toObject().keys(),
            .hasRuntime = json["runtimes"]["nvidia"].isObject(),
            .hasRuntimeOption = options.contains(QRegularExpression("--add-runtime[= ].?nvidia=")),
            .isRuntimeDefault = json["default-runtime"] == "nvidia",
            .enablesCdi = cdi.isBool() ? std::optional(cdi.toBool()) : std::nullopt,
            .usesSystemdCgroups = driver.isEmpty() ? view.exists("/sys/fs/cgroup/cgroup.controllers")
                                                         && view.exists("/run/systemd/system")
                                                   : driver == "systemd"};
}

QList<ContainerEngine> readDaemons(const SystemView& view, const QString& client)
{
    const QString daemon = programNamed(view, "dockerd");
    // A folder may hold only the telling files of a machine.
    if (daemon.isEmpty() && (view.isLive() || client.isEmpty() || view.text(client).contains("podman")))
        return {};
    const Version version = programVersion(view, daemon, "docker-ce|docker\\.io|moby-engine");
    const auto read = [&](EngineKind kind, const QString& running, const QString& settings, const QString& units) {
        // An update replaces the toolkit's programs, but not the folder of its settings.
        const QDateTime arrival = QFileInfo(view.hostPath(parentOf(containerSettingsFile))).birthTime();
        const QDateTime start = QFileInfo(view.hostPath(running + "/docker.pid")).lastModified();
        return ContainerEngine{.kind = kind,
                               .version = version,
                               .program = client,
                               .socket = running + "/docker.sock",
                               .isRunning = start.isValid(),
                               .predatesToolkit = start.isValid() && arrival.isValid() && start < arrival,
                               .settings = readDockerSettings(view, settings + "/docker/daemon.json", units)};
    };

    QList<ContainerEngine> daemons;
    if (!isInside(daemon, homeFolderOf(view) + "/bin"))
        daemons << read(EngineKind::Docker, "/var/run", "/etc", "/etc/systemd/system");
    const QString settings = configurationFolderOf(view);
    if (view.exists(settings + "/systemd/user/docker.service"))
        daemons << read(EngineKind::RootlessDocker,
                        view.variable("XDG_RUNTIME_DIR").isEmpty() ? "/run/user/" + QString::number(::getuid())
                                                                   : view.variable("XDG_RUNTIME_DIR"),
                        settings, settings + "/systemd/user");
    return daemons;
}

QList<ContainerEngine> readEngines(const SystemView& view)
{
    const QString client = programNamed(view, "docker");
    QList<ContainerEngine> engines;
    if (view.linkTarget("/usr/bin/docker").startsWith("/mnt/wsl"))
        engines.append(
            {.kind = EngineKind::WindowsDesktop, .program = "/usr/bin/docker", .socket = "/var/run/docker.sock"});
    else
        engines << readDaemons(view, client);
    if (view.isTaken("/snap/bin/docker")) {
        const QString snap = view.text("/snap/docker/current/meta/snap.yaml");
        engines.append({.kind = EngineKind::SnapDocker,
                        .version = Version(captured(R"(^version: \D*(\d+(\.\d+)+))", snap)),
                        .program = "/snap/bin/docker",
                        .socket = "/var/run/docker.sock"});
    }
    if (view.exists("/opt/docker-desktop"))
        engines.append({.kind = EngineKind::LinuxDesktop, .program = client});
    if (const QString podman = programNamed(view, "podman"); !podman.isEmpty())
        engines.append({EngineKind::Podman, programVersion(view, podman, "podman"), podman});
    return engines;
}

QList<CdiFile> readCdiFiles(const SystemView& view)
{
    static const QRegularExpression hostPath(R"re(hostPath"?\s*:\s*["']?(/(?:usr|lib)[^\s"',}]+))re");
    QList<CdiFile> files;
    for (const QString& path : view.list("/etc/cdi") + view.list("/var/run/cdi")) {
        const QString text = path.endsWith(".yaml") || path.endsWith(".json") ? view.text(path) : QString();
        if (captured(R"re(kind"?\s*:\s*["']?(nvidia\.com/gpu))re", text).isEmpty())
            continue;
        CdiFile& file =
            files.emplace_back(CdiFile{.path = path,
                                       .hasGroups = text.contains("additionalGids"),
                                       .needsToolkit = text.contains(QRegularExpression("nvidia-(ctk|cdi-hook)"))});
        for (const QRegularExpressionMatch& match : hostPath.globalMatch(text)) {
            if (!view.exists(match.captured(1)) && file.gone.size() < 3)
                file.gone.append({path, int(text.first(match.capturedStart()).count('\n')) + 1, match.captured(1)});
        }
    }
    return files;
}

bool isEnabled(const SystemView& view, const QString& unit)
{
    const QStringList folders =
        view.list("/etc/systemd/system", "*.target.wants") + view.list("/usr/lib/systemd/system", "*.target.wants");
    return view.linkTarget("/etc/systemd/system/" + unit) != "/dev/null"
           && findIn(folders, [&](const QString& folder) { return view.exists(joinPath(folder, unit)); });
}

/// The words of the last line that sets it.
QStringList serviceSetting(const SystemView& view, const QString& name)
{
    const QList<Line> lines = view.lines(cdiServiceFile, R"(^\s*)" + name + '=');
    return lines.value(lines.size() - 1)
        .text.section('=', 1)
        .split(QRegularExpression(R"([\s,"']+)"), Qt::SkipEmptyParts);
}

Line readLostAuthority(const SystemView& view)
{
    for (const QString& file : view.list("/etc/yum.repos.d", "*.repo")) {
        const Line line = view.lines(file, R"(^\s*sslcacert\s*=)").value(0);
        if (line && view.text(file).contains("libnvidia-container")
            && !view.exists(line.text.section('=', 1).trimmed()))
            return line;
    }
    return {};
}

} // namespace

Containers readContainers(const SystemView& view)
{
    const QString tool = containerToolkitFolder + "/nvidia-ctk";
    const bool hasHook = view.exists(containerToolkitFolder + "/nvidia-container-runtime-hook");
    // Before 1.12 there was only the hook.
    const Version version =
        hasHook || view.exists(tool)
            ? programVersion(view, firstThere(view, {tool, containerToolkitFolder + "/nvidia-container-cli"}),
                             "nvidia-container-toolkit(?:-base)?")
            : Version();
    return {.engines = readEngines(view),
            .hasToolkit = hasHook || view.exists(tool),
            .toolkit = version,
            .hasHook = hasHook,
            .hasCdiService = isEnabled(view, cdiService),
            .cdiFlags = serviceSetting(view, cdiFlagsVariable),
            .serviceCdiFile = serviceSetting(view, "NVIDIA_CTK_CDI_OUTPUT_FILE_PATH").value(0, bootCdiFile),
            .hasOwnCdiUnit = view.exists(ownCdiUnit),
            .cdiFiles = readCdiFiles(view),
            .noCgroups = view.lines(containerSettingsFile, R"(^\s*no-cgroups\s*=\s*true)").value(0),
            .oldHook = firstThere(view, {"/usr/share/containers/oci/hooks.d/oci-nvidia-hook.json"}),
            .lostAuthority = readLostAuthority(view),
            .enforcesSelinux = view.text("/sys/fs/selinux/enforce").startsWith('1')};
}

} // namespace cw
