#include "core/actions/environments.h"

#include "core/advice/describe.h"
#include "core/advice/frameworks.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/fetch/cache.h"
#include "core/machine/readers.h"
#include "core/plan/environment/environment.h"
#include "core/state/python_packages.h"

#include <QStandardPaths>
#include <QStorageInfo>

#include <unistd.h>

namespace cw {
namespace {

Environment environmentOf(const Framework& framework, const SystemState& state)
{
    const Catalog& catalog = state.catalog();
    Environment environment{.title = state.catalog().titleOf(framework),
                            .home = framework.environment,
                            .python = state.machine.interpreterOf(framework),
                            .framework = framework.name,
                            .version = framework.version,
                            .needsToolkit = !framework.bringsCuda && !framework.isCpuOnly(),
                            .byWizard = framework.byWizard,
                            .parts = {{framework.name, catalog.titleOf(framework), framework.name}}};
    if (!environment.home.isEmpty())
        environment.activation = activationOf(state, environment.home);

    const auto serves = [&](const Toolkit& toolkit) { return canLoad(factsOf(framework, catalog), toolkit.version); };
    if (const Install* record = state.userRecords.find(Product::Environment, environment.home);
        record && framework.byWizard) {
        environment.toolkit = record->toolkit;
    } else if (const Toolkit* toolkit = environment.needsToolkit ? findIn(state.machine.toolkits, serves) : nullptr) {
        environment.toolkit = toolkit->home;
        environment.activation << toolkitLinesFor(toolkit->home, false);
    }
    return environment;
}

Environment environmentOf(const Install& record, const SystemState& state)
{
    Environment environment{.title = record.title(),
                            .home = record.home,
                            .python = record.home + "/bin/python",
                            .framework = record.framework,
                            .version = record.version,
                            .activation = activationOf(state, record.home),
                            .toolkit = record.toolkit,
                            .byWizard = true,
                            .project = record.project,
                            .projectName = record.projectName};
    for (const auto& [name, version] : record.parts()) {
        const FrameworkBuild build = state.catalog().frameworkFacts(name, version).value(0);
        if (const QString check = packagingOf(build).check; !check.isEmpty())
            environment.parts.append({name, build.fullTitle(), check, build.kind == FrameworkBuild::Kind::Framework});
        if (!build.program.isEmpty())
            environment.advice = whereToGet(build);
    }
    return environment;
}

bool isIn(const Environment& environment, const QString& prefix)
{
    return prefix.isEmpty() || parentOf(environment.home) == prefix;
}

} // namespace

QList<Environment> environmentsOn(const SystemState& state)
{
    QList<Environment> all = mapped(filtered(state.machine.frameworks, std::not_fn(&Framework::isPart)),
                                    [&](const Framework& framework) { return environmentOf(framework, state); });
    for (const MadeEnvironment& made : state.machine.madeEnvironments)
        all << environmentOf(*state.userRecords.find(Product::Environment, made.home), state);
    all.removeIf([](const Environment& environment) { return environment.python.isEmpty(); });
    for (const Install& record : state.userRecords.installs) {
        if (record.product == Product::Environment && record.framework.isEmpty()
            && state.view.exists(record.home + "/conda-meta"))
            all.append({.title = record.title(),
                        .home = record.home,
                        .version = record.version,
                        .activation = activationOf(state, record.home),
                        .byWizard = true});
    }
    for (Environment& environment : all) {
        const Install* record = state.userRecords.find(Product::Environment, environment.home);
        environment.isConda = !environment.home.isEmpty() && state.view.exists(environment.home + "/conda-meta");
        environment.needsActivation = !record || !record->preloads;
        if (environment.isConda && record && state.view.exists(environment.home + "/bin/nvcc") && record->components)
            environment.ownCompiler = record->cuda;
    }
    // Of a project's, the last that was made.
    const auto madeAt = [&](const Environment& any) {
        return any.projectName.isEmpty() ? QDateTime() : QFileInfo(any.home).birthTime();
    };
    std::ranges::stable_sort(all, std::greater(), [&](const Environment& any) {
        return std::tuple(any.byWizard, madeAt(any), any.version);
    });
    return all;
}

std::optional<Environment> chooseEnvironment(const SystemState& state, const Wish& wish, const QString& home,
                                             const QString& prefix)
{
    const std::optional<Program>& named = state.machine.namedPython;
    const bool isNamed = named && !wish.framework.python.isEmpty() && home.isEmpty();
    const auto matches = [&](const Environment& any) {
        if ((!home.isEmpty() && any.home != home)
            || (isNamed && (any.home != named->environment || (any.home.isEmpty() && any.python != named->path))))
            return false;
        if (const std::optional<Project>& project = wish.framework.project)
            return (any.project.isEmpty() ? any.projectName == project->name : any.project == project->folder)
                   && isIn(any, prefix);
        if (!wish.framework.name.isEmpty()
            && (any.framework != wish.framework.name || !wish.framework.version.covers(any.version)))
            return false;
        if (wish.toolkit.route == Route::Conda
            && (!any.isConda
                || (wish.framework.name.isEmpty()
                    && (!any.framework.isEmpty() || !wish.toolkit.version.covers(any.version)))))
            return false;
        return isNamed || isIn(any, prefix);
    };
    const QList<Environment> all = environmentsOn(state);
    if (const Environment* found = findIn(all, matches))
        return *found;

    // The user's own environment may have an application, or be a project's.
    const std::optional<Project>& project = wish.framework.project;
    const QString own = !home.isEmpty() ? home
                        : named         ? named->environment
                        : project       ? ownEnvironmentOf(*project, state.view)
                                        : QString();
    Install record{.product = Product::Environment,
                   .home = own,
                   .framework = project ? projectPurpose : wish.framework.name,
                   .projectName = project ? project->name : QString(),
                   .label = state.catalog().frameworkTitle(wish.framework.name)};
    const QList<PythonPackage> packages = own.isEmpty() ? QList<PythonPackage>() : readPythonPackages(state.view, own);
    for (const FrameworkBuild& entry : state.catalog().newestBuilds()) {
        const PythonPackage* package = findIn(packages, [&](const PythonPackage& any) {
            return (entry.packages + QStringList{normalisedPackageName(entry.name)}).contains(any.name);
        });
        const bool isMeant = project || wish.framework.name.isEmpty() || entry.name == wish.framework.name
                             || entry.name == state.catalog().framework(wish.framework.name).host;
        if (package && isMeant) {
            record.version = Version::atStartOf(package->version);
            record.label = wish.framework.name.isEmpty() ? entry.title : record.label;
            record.contents += ' ' + entry.name + '=' + record.version.text();
        }
    }
    if (record.contents.isEmpty())
        return std::nullopt;
    Environment environment = environmentOf(record, state);
    environment.byWizard = false;
    environment.isConda = state.view.exists(own + "/conda-meta");
    return environment;
}

std::optional<Environment> environmentAfterInstall(const SystemState& state, const Wish& wish, const QString& home)
{
    if (home.isEmpty() && wish.framework.python.isEmpty()
        && (wish.framework.name.isEmpty() || needsOnlyDriver(wish, state.catalog())))
        return std::nullopt;
    const bool isMade = mapped(state.machine.madeEnvironments, &MadeEnvironment::home).contains(home);
    return chooseEnvironment(
        state, {.framework = {.name = isMade ? QString() : wish.framework.name, .python = wish.framework.python}},
        home);
}

std::optional<Environment> usualEnvironment(const SystemState& state, const QString& prefix)
{
    const QList<Environment> all = filtered(
        environmentsOn(state), [&](const Environment& any) { return !any.home.isEmpty() && isIn(any, prefix); });
    const QStringList active{state.view.variable("VIRTUAL_ENV"), state.view.variable("CONDA_PREFIX")};
    const QString last = state.lastChanged().lastChange().environment;
    const Environment* found =
        findIn(all, [&](const Environment& any) { return any.byWizard && active.contains(any.home); });
    found = found ? found : findIn(all, [&](const Environment& any) { return any.home == last; });
    if (!found && !state.chooseToolkit({}, prefix))
        found = findIn(all, std::mem_fn(&Environment::byWizard));
    return found ? std::optional(*found) : std::nullopt;
}

QStringList activationOf(const SystemState& state, const QString& home, UserShell shell)
{
    const bool isFish = shell == UserShell::Fish;
    if (state.view.exists(home + "/pyvenv.cfg"))
        return {isFish ? "source " + quotedFor(shell, home + "/bin/activate.fish")
                       : ". " + shellQuoted(home + "/bin/activate")};
    // mamba 1 has no hook of its own, and always comes with conda.
    const Machine& machine = state.machine;
    const Program* tool =
        machine.tool("conda") && !machine.tool("micromamba") ? machine.tool("conda") : machine.condaTool();
    if (!tool)
        return {prependLine(shell, "PATH", home + "/bin")};
    const QString hook =
        quotedFor(shell, tool->path)
        + QString(tool->name == "conda" ? " shell.%1 hook" : " shell hook --shell %1").arg(isFish ? "fish" : "posix");
    return {isFish ? hook + " | source" : "eval \"$(" + hook + ")\"",
            tool->name + " activate " + quotedFor(shell, home)};
}

QString environmentFolderFor(const SystemState& state, const QString& prefix)
{
    const bool isOwn = prefix != systemPrefix && (::geteuid() == 0 || !state.recordsFor(prefix).root);
    const Result<QString> usual = parsePrefix("~/.venvs");
    return isOwn ? prefix : usual ? *usual : QDir::home().filePath(".venvs");
}

EnvironmentFolder readEnvironmentFolder(const SystemState& state, const QString& folder)
{
    const SystemView& view = state.view;
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/jupyter";
    const QString kernels = joinPath(qEnvironmentVariable("JUPYTER_DATA_DIR", data), "kernels");
    return {.disk = state.prefixAt(folder, state.userRecords),
            .buildFolder = sourceBuildFolder(),
            .unpackedWheels = Cache(downloadCache()).unpackedWheels(),
            .kernels = kernels,
            .takenKernels = view.list(kernels),
            .keptWheels = readKeptWheels(view, folder),
            .freeSpace = view.isLive() ? QStorageInfo(view.nearestExisting(folder)).bytesAvailable() : 0,
            .isUnderSudo = ::geteuid() == 0 && !view.variable("SUDO_USER").isEmpty()};
}

QStringList readKeptWheels(const SystemView& view, const QString& folder)
{
    return filtered(view.list(keptWheelsIn(folder)),
                    [&](const QString& path) { return !view.list(path, "*.whl").isEmpty(); });
}

QString ownEnvironmentOf(const Project& project, const SystemView& view)
{
    const QStringList usual{project.folder + "/.venv", project.folder + "/venv"};
    return filtered(usual, [&](const QString& home) { return !project.path.isEmpty() && isEnvironment(view, home); })
        .value(0);
}

bool needsOnlyDriver(const Wish& wish, const Catalog& catalog)
{
    return wish.isOnlyForContainers()
           || (catalog.framework(wish.framework.name).recipe == FrameworkBuild::Recipe::Driver
               && wish.framework.others.isEmpty());
}

bool needsEnvironment(const Wish& wish, const SystemState& state)
{
    const std::optional<Stack> stack =
        wish.framework.project ? recommendAsWished(state.machine, state.catalog(), wish).stack : std::nullopt;
    return stack ? stack->hasEnvironment() : !needsOnlyDriver(wish, state.catalog());
}

} // namespace cw
