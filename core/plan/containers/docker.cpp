// Docker's settings are edited here, and not by nvidia-ctk, which lays the file out anew and can drop other features.

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/containers/recipe.h"
#include "core/plan/file_steps.h"

namespace cw {
namespace {

const QMap<QString, QString> dockerValues{{"runtimes.nvidia", R"({"args":[],"path":"nvidia-container-runtime"})"},
                                          {"features.cdi", "true"}};

bool wasAdded(const QString& key, const DockerSettings& settings, const Records& records)
{
    return findIn(records.changes,
                  [&](const Change& any) { return any.dockerKeys.contains(settings.file + ':' + key); });
}

/// `changes` are as draft_json takes them.
void editDockerSettings(Plan& plan, const DockerSettings& settings, const QStringList& changes, const QString& why)
{
    const QString draft = settings.file + ".new";
    plan.require(isAbsent(draft));
    plan.require({{{"test", "!", "-L", settings.file}},
                  Tr::tr("%1 is a link to a file that is not there. Bring that file back, or delete the link.")
                      .arg(settings.file)});
    createFolders(plan, settings.exists ? QStringList() : QStringList{parentOf(settings.file)});
    plan.addBookkeeping(Tr::tr("Make a copy of %1 in which only these keys differ").arg(settings.file),
                        plan.call("draft_json", {settings.file, draft}, changes), {{{"rm", "-f", draft}}});
    plan.effects().writes << settings.file;
    plan.add({.title = why,
              .command = {{"mv", "-f", draft, settings.file}},
              .details = changes,
              .paths = {settings.file},
              .archive = jsonArchive});
}

void restartDocker(Plan& plan, const ContainerEngine& docker, const PackageSystem& system)
{
    const QStringList systemctl =
        wordsOf(docker.kind == ContainerEngine::Kind::RootlessDocker ? "systemctl --user" : "systemctl");
    const bool hasUnit = system.bootsWithSystemd || docker.kind == ContainerEngine::Kind::RootlessDocker;
    const Command restart{hasUnit ? systemctl + QStringList{"restart", "docker"} : wordsOf("service docker restart")};
    plan.displaces.paths << "unix://" + docker.socket;
    Step& step = plan.addRefresh(Tr::tr("Restart Docker, which stops its running containers"), restart);
    step.isOnlyRolledBack = true;
    // After a few failed starts systemd refuses the next.
    if (hasUnit)
        step.undo.prepend({systemctl + QStringList{"reset-failed", "docker"}});
}

} // namespace

QStringList configureDocker(Plan& plan, const ContainerEngine& docker, const PackageSystem& system,
                            const Records& records, bool getsHook, bool mayRestart)
{
    const DockerSettings& settings = docker.settings;
    // Without root, the runtime and the hook cannot reach the device cgroups, so CDI is the way.
    const bool isRoots = docker.kind == ContainerEngine::Kind::Docker;
    QStringList changes;
    QStringList added;
    const auto add = [&](const QString& key, bool isLacking) {
        // Of a file that only root can read, the records are all that is known.
        if (!isLacking || (settings.isPrivate && wasAdded(key, settings, records)))
            return;
        changes << '+' + key + ' ' + dockerValues[key];
        added << key;
        if (const QString parent = key.section('.', 0, 0); !settings.keys.contains(parent))
            added << parent;
    };
    add("runtimes.nvidia", isRoots && !settings.hasRuntime && !settings.hasRuntimeOption);
    const bool addsRuntime = !changes.isEmpty();
    add("features.cdi", docker.needsCdiEnabled() && !settings.enablesCdi.has_value());
    if (!changes.isEmpty() && !settings.exists)
        added << QString();
    const bool restarts =
        mayRestart && docker.isRunning && (!changes.isEmpty() || (isRoots && (getsHook || docker.predatesToolkit)));
    if (changes.isEmpty() && !restarts)
        return {};

    plan.begin(Tr::tr("Let %1 use the GPU").arg(docker.title()));
    if (!changes.isEmpty())
        editDockerSettings(plan, settings, changes, Tr::tr("Add these keys to Docker's settings, and keep all others"));
    if (restarts) {
        restartDocker(plan, docker, system);
        plan.addCheck(
            Tr::tr("Check that Docker has started with its new settings"),
            pipeline(
                R"(for try in 1 2 3 4 5 6 7 8 9 10; do "$1" --host "unix://$2" info --format '{{json .Runtimes}}' | grep -q "$3" && exit; sleep 2; done; false)",
                {docker.program, docker.socket, addsRuntime ? "nvidia" : "runc"}));
    }
    return mapped(added, [&](const QString& key) -> QString { return settings.file + ':' + key; });
}

void unconfigureDocker(Plan& plan, const ContainerEngine& docker, const PackageSystem& system, const Records& records)
{
    const DockerSettings& settings = docker.settings;
    if (!settings.fault.isEmpty())
        plan.warnings << Tr::tr(
                             "%1 is not valid JSON, so it stays as it is. Remove the runtime nvidia from it yourself.")
                             .arg(settings.file);
    if (!settings.exists || !settings.fault.isEmpty())
        return;
    const bool mayBeDefault = settings.isRuntimeDefault || settings.isPrivate;
    QStringList changes(mayBeDefault ? 1 : 0, R"(-default-runtime "nvidia")");
    for (const auto& [key, value] : dockerValues.asKeyValueRange()) {
        if (wasAdded(key, settings, records))
            changes << '-' + key + ' ' + value;
        if (const QString parent = key.section('.', 0, 0); wasAdded(parent, settings, records))
            changes << '-' + parent + " {}";
    }
    if (changes.isEmpty())
        return;

    plan.begin(Tr::tr("Take the GPU out of the settings of %1").arg(docker.title()));
    editDockerSettings(plan, settings, changes,
                       Tr::tr("Remove these keys from Docker's settings, and keep all others"));
    if (wasAdded({}, settings, records))
        plan.add({.title = Tr::tr("Delete that file if the wizard created it, and it has no keys left"),
                  .command = {{"rm", settings.file}},
                  .role = Step::Role::Bookkeeping,
                  .onlyIf = pipeline(R"(printf '{\n}\n' | cmp -s - "$1")", {settings.file}),
                  .paths = {settings.file},
                  .archive = jsonArchive});
    // Until then no container could start.
    if (mayBeDefault && docker.isRunning)
        restartDocker(plan, docker, system);
}

} // namespace cw
