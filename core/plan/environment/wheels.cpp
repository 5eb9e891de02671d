#include "core/plan/environment/wheels.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/environment/conda.h"
#include "core/plan/environment/tensorflow_build.h"
#include "core/plan/environment/wheel_request.h"

#include <QRegularExpression>

namespace cw {
namespace {

QString stagedWheelsOf(const EnvironmentChange& change)
{
    return joinPath(change.disk().stagingFolder, "wheels");
}

/// Empty where pip has to do.
QString uvOf(const EnvironmentChange& change)
{
    const ResolvedWheels& wheels = change.resolved.wheels;
    return wheels.uvFile ? joinPath(change.disk().stagingFolder, "uv/uv") : wheels.ownUv;
}

/// Whether the pip of a new environment can be one that reports its progress to a program.
bool getsRecentPip(const EnvironmentChange& change)
{
    return change.stack.framework->python >= Version{3, 8} && change.stack.framework->environment.isEmpty();
}

QStringList pip(const EnvironmentChange& change, const QString& verb)
{
    const QString python = change.home + "/bin/python";
    if (const QString uv = uvOf(change); !uv.isEmpty())
        return {uv, "pip", verb, "--python", python};
    return {python, "-m", "pip", verb};
}

QStringList indexOptions(const EnvironmentChange& change)
{
    const QString index =
        change.wish.framework.index.isEmpty() ? change.resolved.wheels.usersIndex : change.wish.framework.index;
    return index.isEmpty() ? QStringList() : QStringList{"--index-url", index};
}

/// uv keeps each wheel unpacked, and an environment's files are further names for those.
QStringList fromStagedWheels(const EnvironmentChange& change)
{
    return {"--no-config", "--offline",    "--cache-dir",         change.resolved.environments.unpackedWheels,
            "--no-index",  "--find-links", stagedWheelsOf(change)};
}

QString requirementOf(const Download& wheel)
{
    return wheel.component + "==" + WheelName::parse(wheel.url.fileName()).version;
}

/// Returns the option that names the file, or none where there are no lines.
QStringList listOption(Plan& plan, const EnvironmentChange& change, const QString& option, const QStringList& lines)
{
    const QString folder =
        change.stack.framework->environment.isEmpty() ? change.scratch() : change.disk().changeFolder;
    const QString file = folder + '/' + option.mid(2) + ".txt";
    if (lines.isEmpty())
        return {};
    plan.addBookkeeping(Tr::tr("Pin the versions that may be installed"), written(file, lines));
    return {option, addressOfFile(file)};
}

QString wheelsTitle(const FrameworkChoice& framework)
{
    return framework.bringsCuda() && !framework.isInstalled && framework.isMakersWheel()
               ? Tr::tr("Install the wheels of %1, with NVIDIA's libraries").arg(framework.title())
               : Tr::tr("Install the wheels");
}

/// What a package's build looks at to find nvcc, and to know what to compile for.
QStringList buildVariables(const EnvironmentChange& change)
{
    const Stack& stack = change.stack;
    const QString toolkit = stack.hasToolkit() ? stack.home : change.home;
    QStringList targets = mapped(change.machine.gpus,
                                 [&](const Gpu& gpu) { return bestTarget(stack.cuda.targets, gpu.capability).text(); });
    targets.removeAll(QString());
    targets.removeDuplicates();
    return {"env",
            "CUDA_HOME=" + toolkit,
            "PATH=" + change.home + "/bin:" + toolkit + "/bin:/usr/local/bin:/usr/bin:/bin",
            "TORCH_CUDA_ARCH_LIST="
                + (targets.isEmpty() ? std::ranges::max(stack.cuda.targets).text() : targets.join(';')),
            "MAX_JOBS=" + QString::number(std::max(1, buildJobsFor(change.machine.system) / 2)),
            "CMAKE_ARGS=-DGGML_CUDA=on"};
}

/// Has the installer itself ask the index, for what could not be listed beforehand.
void installFromIndex(Plan& plan, const EnvironmentChange& change, const WheelRequest& request,
                      const QStringList& options)
{
    const ResolvedWheels& wheels = change.resolved.wheels;
    const bool hasUv = !uvOf(change).isEmpty();
    QStringList arguments = options
                            + listOption(plan, change, "--constraint",
                                         request.constraints + (wheels.files ? heldVersions(change) : QStringList()));
    if (hasUv)
        arguments << listOption(plan, change, "--overrides", request.overrides)
                  << listOption(plan, change, "--excludes",
                                wheels.files || !request.later.isEmpty() ? request.excluded : QStringList());
    if (!wheels.files) {
        const QStringList needed =
            request.requirements + (hasUv ? request.optional.filter(QRegularExpression("^pip$")) : QStringList());
        if (!needed.isEmpty())
            plan.addLong(wheelsTitle(*change.stack.framework),
                         {pipInstall(change) + arguments + linkOptions(change) + needed});
        for (const QString& extra : request.optional.filter(QRegularExpression("^(?!pip$)")))
            plan.addLong(Tr::tr("Add %1, if the index has it").arg(extra),
                         {pipInstall(change) + arguments + linkOptions(change) + request.requirements << extra})
                .harmlessStatuses = {1};
    }

    QStringList later = request.later + wheels.built;
    for (const QString& folder : request.folders) {
        const QString copy =
            change.stack.framework->environment.isEmpty() ? change.scratch() : change.disk().changeFolder;
        later << copy + '/' + QString::number(later.size()) + '-' + fileNameOf(folder);
        plan.add({Tr::tr("Copy %1, so that building it does not change the project").arg(folder),
                  {{"cp", "-RT", "--reflink=auto", folder, later.last()}}});
    }
    if (later.isEmpty())
        return;
    // The others are named again, so that what they ask of these holds.
    const QStringList rest = request.requirements.filter(QRegularExpression("^[^@]*$"));
    const bool compiles = change.stack.hasToolkit() || change.stack.route == Route::Conda;
    QStringList command =
        (compiles ? buildVariables(change) : QStringList()) + pipInstall(change) + arguments + request.laterOptions;
    if (!wheels.files)
        command << linkOptions(change);
    if (compiles && change.stack.framework->build.name == "pytorch" && change.stack.hasToolkit())
        command << "--no-build-isolation";
    if (request.laterOptions.contains("--index-url") && command.count("--index-url") > 1)
        command.remove(command.indexOf("--index-url"), 2);
    plan.addLong(Tr::tr("Fetch or build the other packages"), {command + later + rest});
}

void install(Plan& plan, const EnvironmentChange& change, const QStringList& options = {})
{
    const WheelRequest request = wheelRequestFor(change.stack, change.wish);
    const QList<Download> files = change.resolved.wheels.files.value_or(QList<Download>());
    // Where conda has brought a package, a wheel of it is left unused.
    const bool keepsCondas = isCondas(change.stack, change.wish) && change.resolved.wheels.built.isEmpty()
                             && !request.requirements.isEmpty();
    const QStringList wanted =
        keepsCondas ? request.requirements : QStringList{"--no-deps"} + mapped(files, requirementOf);
    if (!files.isEmpty())
        plan.addLong(wheelsTitle(*change.stack.framework),
                     {pip(change, "install") + fromStagedWheels(change) + wanted});
    if (change.resolved.wheels.files && request.optional.contains("pip")
        && !mapped(files, &Download::component).contains("pip"))
        plan.addLong(Tr::tr("Install pip in the environment, so that the system's pip is never used there"),
                     {{change.home + "/bin/python", "-m", "ensurepip", "--default-pip"}})
            .harmlessStatuses = {1};
    installFromIndex(plan, change, request, options);
    plan.warnings << request.warnings;
    plan.notes << request.notes << change.resolved.wheels.notes;
}

} // namespace

void fixDefects(Plan& plan, const EnvironmentChange& change)
{
    const QStringList defects = packagingOf(change.stack.framework->build).defects;
    if (defects.contains("executable-stack")) {
        plan.add(
            {Tr::tr("Clear the executable stack flag in the framework's libraries, as glibc 2.41 and later refuse it"),
             pipeline(R"(sh "$1" clear_executable_stack "$2"/lib/python*/site-packages/torch/lib/*.so*)",
                      {plan.functionsFile(), change.home})});
    }
    if (!defects.contains("hidden-libraries"))
        return;
    for (
        const char* script :
        {R"(cd "$1"/lib/python*/site-packages/tensorflow && find ../nvidia -path "*/lib/*.so*" -exec ln -sf -t . {} +)",
         R"([ -e "$1/bin/ptxas" ] || find "$1"/lib/python*/site-packages/nvidia -name ptxas -exec ln -sf -t "$1/bin" {} +)"}) {
        plan.add({Tr::tr("Link the CUDA libraries and ptxas to where this TensorFlow release looks for them"),
                  pipeline(script, {change.home}),
                  {plan.call("unlink_hidden_libraries", {change.home})}});
    }
}

QStringList linkPagesFor(const EnvironmentChange& change)
{
    const WheelRequest request = wheelRequestFor(change.stack, change.wish);
    const QStringList wanted =
        mapped(request.requirements + request.optional, packageNameIn) + change.stack.framework->build.packages;
    QStringList pages = request.links;
    for (const auto& [name, index] : request.indexOf.asKeyValueRange()) {
        if (wanted.contains(name))
            pages << index + (index.endsWith('/') ? "" : "/") + name + '/';
    }
    return pages;
}

QStringList linkOptions(const EnvironmentChange& change)
{
    QStringList options;
    for (const QString& page : linkPagesFor(change))
        options << "--find-links" << page;
    return options;
}

QStringList heldVersions(const EnvironmentChange& change)
{
    const WheelRequest request = wheelRequestFor(change.stack, change.wish);
    const std::optional<QList<Download>>& files = change.resolved.wheels.files;
    QStringList held;
    for (const QString& text : files ? mapped(*files, requirementOf) : request.requirements) {
        if (const std::optional<Requirement> one = parseRequirement(text);
            one && request.held.contains(one->name) && !one->versions.isEmpty())
            held << Requirement{.name = one->name, .versions = one->versions, .build = one->build}.text();
    }
    const FrameworkBuild& base = change.stack.framework->build;
    if (!change.stack.framework->isMakersWheel() && !base.packages.isEmpty())
        held << base.packages.first() + "==" + base.version.text() + ".*";
    return held;
}

void addWheelDownloads(Plan& plan, const EnvironmentChange& change)
{
    const ResolvedWheels& wheels = change.resolved.wheels;
    if (wheels.uvFile)
        plan.downloads.emplace_back(*wheels.uvFile).folder = parentOf(uvOf(change));
    const FrameworkChoice& framework = *change.stack.framework;
    const QString python =
        framework.environment.isEmpty() ? framework.interpreter : framework.environment + "/bin/python";
    constexpr qint64 large = 2'000'000;
    for (Download wheel : wheels.files.value_or(QList<Download>())) {
        wheel.folder = stagedWheelsOf(change);
        if (wheel.size > large && !python.isEmpty()) {
            wheel.unpacking = {QStringList{uvOf(change), "pip", "install", "--python", python, "--link-mode", "symlink",
                                           "--target", wheel.folder + '-' + wheel.component}
                               + fromStagedWheels(change) + QStringList{"--no-deps", requirementOf(wheel)}};
        }
        plan.downloads << wheel;
    }
    if (wheels.unreachable) {
        plan.obstacle = wheels.unreachable;
        plan.notesBeforeRun << Tr::tr("The index cannot be reached, so this plan does not list the wheels.");
    }
}

Result<> createVenv(Plan& plan, const EnvironmentChange& change)
{
    const FrameworkChoice& framework = *change.stack.framework;
    const QString ownPython = change.home + "/python";
    const QString title = Tr::tr("Create a virtual environment with Python %1").arg(framework.python.text());
    const QString uv = uvOf(change);
    const QStringList venv{uv, "venv", "--no-project", "--allow-existing", "--python"};
    if (framework.needsPython() && !change.resolved.wheels.ownUv.isEmpty()
        && change.resolved.wheels.condaFiles.isEmpty()) {
        plan.addLong(
            Tr::tr("Get Python %1 with uv, and create a virtual environment with it").arg(framework.python.text()),
            {QStringList{"env", "UV_PYTHON_INSTALL_DIR=" + ownPython} + venv << framework.python.text()
                                                                             << change.home});
        return {};
    }

    // Debian's Python cannot make one by itself.
    const auto cannot = [&](const Program& any) { return any.path == framework.interpreter && !any.makesVenvs; };
    const bool fetches = framework.needsPython() || (uv.isEmpty() && findIn(change.machine.pythons, cannot));
    if (Result<> fetched = fetches ? addCondaPython(plan, change, ownPython) : Result<>(); !fetched)
        return fetched;
    const QString python = fetches ? ownPython + "/bin/python" : framework.interpreter;
    plan.add({title, {(uv.isEmpty() ? QStringList{python, "-m", "venv"} : venv + QStringList{python}) << change.home}});
    if (uv.isEmpty()) {
        plan.addLong(
            Tr::tr("Upgrade pip to a version that supports these wheels"),
            {pip(change, "install") << indexOptions(change) << (getsRecentPip(change) ? "pip>=24.1" : "pip>=20.3")});
    }
    return {};
}

QStringList pipInstall(const EnvironmentChange& change)
{
    // Wheels are unpacked in TMPDIR, and /tmp is often too small for these.
    QStringList command = change.stack.framework->environment.isEmpty()
                              ? QStringList{"env", "TMPDIR=" + change.scratch()}
                              : QStringList();
    command << pip(change, "install");
    // For an old Python, a package's newest release often comes only as source.
    if (uvOf(change).isEmpty())
        command << QStringList{"--prefer-binary", "--progress-bar"} << (getsRecentPip(change) ? "raw" : "off");
    return command << indexOptions(change);
}

void addWheels(Plan& plan, const EnvironmentChange& change)
{
    install(plan, change);
    if (change.stack.framework->isMakersWheel())
        fixDefects(plan, change);
}

void addWheelsToExisting(Plan& plan, const EnvironmentChange& change)
{
    const QString folder = change.disk().changeFolder;
    const QString before = folder + "/packages-before";
    // A roll-back may come after the staged uv is gone.
    const auto listInto = [&](const QString& file) { return plan.call("list_packages", {change.home, file}); };
    const Command listAfter = listInto(folder + "/packages-after");
    const Command dropKept{{"rm", "-rf", change.home + "/.cuda-wizard-kept"}};

    plan.effects().writes << change.home;
    plan.addBookkeeping(Tr::tr("List the packages that are in %1 now").arg(change.home), listInto(before));
    plan.addBookkeeping(Tr::tr("Back up the existing packages' files, in case any is overwritten"),
                        plan.call("keep_files", {change.home}),
                        {listAfter, plan.call("take_back_packages", {change.home, folder}), dropKept});
    install(plan, change, {"--constraint", addressOfFile(before)});
    plan.addCheck(Tr::tr("Check that no file of another package has been overwritten"),
                  plan.call("check_nothing_overwritten", {change.home}));
    if (!change.stack.framework->isInstalled)
        fixDefects(plan, change);
    checkFramework(plan, change);
    plan.addBookkeeping(Tr::tr("List the packages again, so that an undo removes only the new ones"), listAfter);
    plan.addBookkeeping(Tr::tr("Delete the temporary files"), dropKept);
    plan.afterFailure = Tr::tr(
        "If the new packages conflict with those in your environment, let the wizard create a new environment (leave out --python).");
}

void reinstallWheels(Plan& plan, const EnvironmentChange& change, const QList<PythonPackage>& packages)
{
    // The cache's files are the very ones that are damaged.
    plan.addLong(Tr::tr("Reinstall the packages that have missing files, at the same versions"),
                 {pipInstall(change) << QStringList{"--force-reinstall", "--no-deps", "--no-cache-dir"}
                                     << linkOptions(change) << mapped(packages, &PythonPackage::requirement)});
    if (change.stack.framework->isMakersWheel())
        fixDefects(plan, change);
}

void checkFramework(Plan& plan, const EnvironmentChange& change)
{
    for (const FrameworkBuild& build : change.stack.builds()) {
        if (const QString module = packagingOf(build).module; !module.isEmpty())
            plan.addCheck(Tr::tr("Check that the environment's Python finds %1").arg(build.title),
                          plan.call("check_importable", {change.home, module}));
    }
}

} // namespace cw
