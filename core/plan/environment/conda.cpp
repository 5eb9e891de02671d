#include "core/plan/environment/conda.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/environment/wheel_request.h"

#include <QRegularExpression>

namespace cw {
namespace {

QStringList condaCudaSpecs(const Stack& stack, const Wish& wish)
{
    const QString release = stack.cuda.version.text();
    const QString series = stack.cuda.version.series().text();
    if (stack.cuda.version.major() < 12)
        return {"cudatoolkit=" + series};

    QStringList specs{"cuda-version=" + series};
    if (stack.framework && !wish.framework.wantsToolkit && !stack.needsNvcc() && !stack.compilesProject)
        return specs;
    // A framework's build says which series it takes, and not which release.
    const QString version = stack.framework ? series : release;
    const ComponentSet components = wish.toolkit.components.value_or(ComponentSet::Standard);
    specs << (components == ComponentSet::Full ? "cuda-toolkit=" : "cuda-compiler=") + version;
    if (components == ComponentSet::Standard)
        specs << "cuda-libraries-dev=" + version;
    return specs;
}

QStringList condaFrameworkSpecs(const FrameworkChoice& framework)
{
    const FrameworkPackaging packaging = packagingOf(framework.build);
    const QString version = framework.build.version.text();
    // Without the build's name the solver would take a build for the CPU wherever that is easier.
    QStringList specs{packaging.condaBuild + '=' + version + "=cuda"
                      + QString(framework.build.cuda.series().text()).remove('.') + '*'};
    if (packaging.condaPackage != packaging.condaBuild)
        specs << packaging.condaPackage + '=' + version;
    return specs;
}

Result<> create(Plan& plan, const EnvironmentChange& change, const QString& folder, const QString& title)
{
    if (!change.machine.condaTool() && !change.machine.system.runs(change.resolved.catalog.toolArchitecture))
        return noCondaTool();
    const CondaRequest request = condaRequestFor(change.stack, change.wish);
    QStringList files;
    for (Download file : change.resolved.wheels.condaFiles) {
        file.folder = joinPath(plan.stagingFolder, "conda");
        files << addressOfFile(file.stagedFile());
        plan.downloads << file;
    }
    // The solver goes by the driver that is loaded, and the one that is to come may not be yet.
    const QStringList driver =
        change.stack.route == Route::Conda
            ? QStringList{"env", "CONDA_OVERRIDE_CUDA=" + change.stack.cuda.version.series().text()}
            : QStringList();
    const QStringList command =
        driver + condaCreateCommand(plan, change, change.scratch()) + QStringList{"--prefix", folder};
    plan.addLong(title,
                 {command + (files.isEmpty() ? request.channels + request.specs : QStringList{"--offline"} + files)});
    return {};
}

} // namespace

QStringList condaChannelOptions(const QString& index)
{
    return {"--override-channels", "--channel", index.isEmpty() ? "conda-forge" : index};
}

Error noCondaTool()
{
    return refusal(
        Tr::tr("This needs micromamba, mamba or conda. None of them was found, and micromamba cannot be fetched."), {},
        Tr::tr("Put one of them on the PATH, or choose another route."));
}

bool isCondas(const Stack& stack, const Wish& wish)
{
    const auto isSpec = [](const Requirement& any) { return !any.condaSpec.isEmpty() && any.name != "pip"; };
    return stack.route == Route::Conda
           || (stack.framework && wish.framework.python.isEmpty() && findIn(ownLinesOf(stack, wish), isSpec));
}

CondaRequest condaRequestFor(const Stack& stack, const Wish& wish)
{
    Wish routed = wish;
    routed.toolkit.route = stack.route;
    CondaRequest request{.channels = condaChannelOptions(routed.condaChannel())};
    if (stack.route == Route::Conda) {
        request.specs = condaCudaSpecs(stack, wish);
        if (stack.cudnn())
            request.specs << (stack.framework ? cudnnRequirement("cudnn", stack, wish)
                                              : "cudnn=" + stack.cudnn()->version.text());
        if (stack.framework)
            request.specs << condaFrameworkSpecs(*stack.framework);
    }
    if (!stack.framework)
        return request;
    request.specs << "python=" + stack.framework->python.text();
    if (!isCondas(stack, wish))
        return request;
    request.specs << "pip" << mapped(ownLinesOf(stack, wish), &Requirement::condaSpec);
    request.specs.removeAll(QString());
    for (const PackageSource& source : wish.framework.project.value_or(Project()).sources) {
        // The framework and its CUDA come from conda-forge, and a named channel stands in for all.
        if (source.isChannel() && wish.framework.channel.isEmpty()
            && !source.address.contains(QRegularExpression("^(pytorch|nvidia)(/|$)")))
            request.channels << source.option << source.address;
    }
    return request;
}

Result<> createCondaEnvironment(Plan& plan, const EnvironmentChange& change)
{
    const Stack& stack = change.stack;
    if (stack.route == Route::Conda)
        plan.licences << toolkitLicence();
    if (stack.route == Route::Conda && stack.cudnn())
        plan.licences << licenceOf(change.resolved.catalog.addOn(cudnnName));
    const QStringList channels = condaRequestFor(stack, change.wish).channels;
    for (const PackageSource& source : change.wish.framework.project.value_or(Project()).sources) {
        if (channels.contains(source.address))
            plan.notes
                << Tr::tr(
                       "The project installs packages from %1. Continue only if you trust that source. It is named in %2")
                       .arg(source.address, Conclusion{source.line}.shown().citation());
    }
    return create(plan, change, change.home, Tr::tr("Create the environment from conda-forge"));
}

QStringList condaCreateCommand(Plan& plan, const InstallInput& input, const QString& scratch, const QString& component)
{
    if (const Program* tool = input.machine.condaTool())
        return {tool->path, "create", "--yes"};
    Download download = downloadOf(input.resolved.catalog.micromamba, component, input.resolved.mirror);
    download.folder = joinPath(plan.stagingFolder, download.component);
    plan.downloads << download;
    const QString program = scratch + "/micromamba";
    plan.add({Tr::tr("Set up a temporary copy of the verified micromamba"),
              {{"install", "-m", "755", download.stagedFile(), program}}});
    return {program, "create", "--root-prefix", scratch + "/packages", "--yes"};
}

Result<> addCondaPython(Plan& plan, const EnvironmentChange& change, const QString& folder)
{
    return create(plan, change, folder,
                  Tr::tr("Get Python %1 from conda-forge, for this environment alone")
                      .arg(change.stack.framework->python.text()));
}

} // namespace cw
