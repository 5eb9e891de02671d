#include "core/advice/frameworks.h"
#include "core/advice/objections.h"
#include "core/advice/solver_input.h"
#include "core/doctor/loader.h"
#include "core/doctor/rule.h"

#include <QRegularExpression>

namespace cw::doctor {
namespace {

/// Somebody's project may depend on its very version.
Fix ownEnvironmentFor(const Framework& framework, const DoctorInput& machine, bool keepsVersion = true)
{
    const bool isKnown = findIn(machine.catalog.frameworks, [&](const FrameworkBuild& build) {
        return build.name == framework.name && framework.version.series().covers(build.version);
    });
    return byWizard(Tr::tr("Install a working %1").arg(machine.catalog.frameworkTitle(framework.name)),
                    {"install", "--for",
                     keepsVersion && isKnown ? framework.name + '=' + framework.version.text() : framework.name},
                    Tr::tr("Install a compatible version in its own environment: %1"));
}

/// Makes a rule of a check that looks at one framework.
template <Findings (*check)(const Framework&, const DoctorInput&)>
Findings eachFramework(const DoctorInput& machine)
{
    Findings findings;
    for (const Framework& framework : machine.frameworks)
        findings += check(framework, machine);
    return findings;
}

/// From 2.14 on, TensorFlow's plain wheel is meant to get its CUDA from its extra.
bool lacksItsExtra(const Framework& framework, const DoctorInput& machine)
{
    return framework.name == "tensorflow" && framework.variant == "gpu" && framework.version >= Version{2, 14}
           && machine.toolkits.isEmpty();
}

Findings cpuOnly(const Framework& framework, const DoctorInput& machine)
{
    if (machine.gpus.isEmpty() && !machine.system.jetson)
        return {};
    // Packages such as Keras and tensorflowjs pull in a plain JAX that nobody means to compute with.
    const bool isBystander = findIn(machine.frameworks, [&](const Framework& other) {
        return other.folder == framework.folder && !other.isCpuOnly() && !lacksItsExtra(other, machine);
    });
    if (framework.isCpuOnly() || lacksItsExtra(framework, machine))
        return {{errorIf(!isBystander),
                 Tr::tr("%1 is a CPU-only installation, and no driver or toolkit can make it use the GPU.")
                     .arg(machine.placeOf(framework)),
                 {framework.name == "jax" ? Tr::tr("Its environment has no jax_cuda plug-in.")
                  : framework.isCpuOnly() ? Tr::tr("Its own files say that it was built without CUDA.")
                                          : Tr::tr("Its environment has no nvidia wheels, and there is no toolkit.")},
                 ownEnvironmentFor(framework, machine)}};

    const PythonDiagnostics python = diagnosticsOn(framework, machine);
    const QString plugin = python.wheels.keys().filter(QRegularExpression(R"(^jax_cuda\d+_plugin$)")).value(0);
    if (framework.name == "jax" && !plugin.isEmpty()
        && python.wheels.value("jaxlib", python.wheels[plugin]) != python.wheels[plugin])
        return {
            {Error,
             Tr::tr("%1 has a CUDA plug-in of another version, which does not start. It then falls back to the CPU.")
                 .arg(machine.placeOf(framework)),
             {"jaxlib " + python.wheels["jaxlib"], plugin + ' ' + python.wheels[plugin]},
             byCommands(
                 {.title = makeItWork(framework, machine),
                  .commands = {pipCommand(
                      environmentOf(framework.folder, machine),
                      {"install", normalisedPackageName(plugin) + "==" + python.wheels["jaxlib"],
                       normalisedPackageName(plugin).replace("plugin", "pjrt") + "==" + python.wheels["jaxlib"]})}})}};

    const bool isLedThere = std::ranges::all_of(loadersOn(machine, &framework), [](const Loader& loader) {
        return findIn(loader.copiesOf(loader.names(R"(libcudnn\.so\.\d+)").value(0)),
                      [](const Copy& copy) { return copy.route != Copy::Route::Own; });
    });
    if (framework.variant != "and-cuda" || !machine.cudaOf(framework) || !python.condaPackages.isEmpty()
        || python.hasLibraryLinks || isLedThere
        || !packagingOf(factsOf(framework, machine.catalog)).defects.contains("hidden-libraries"))
        return {};
    return {
        {Error,
         Tr::tr(
             "%1 is a release that does not find the CUDA libraries that pip has installed for it, and then uses the CPU.")
             .arg(machine.placeOf(framework)),
         {Tr::tr("%1/tensorflow has no links to them.").arg(framework.folder)},
         byCommands({.title = makeItWork(framework, machine),
                     .commands = {pipeline(R"(cd "$1" && ln -s ../nvidia/*/lib/*.so* .)",
                                           {framework.folder + "/tensorflow"})}})}};
}

Findings cudaMismatch(const Framework& framework, const DoctorInput& machine)
{
    const Version cuda = machine.cudaOf(framework);
    const QString name = runtimeNameOf(cuda);
    const FrameworkBuild build = cuda ? factsOf(framework, machine.catalog) : FrameworkBuild();
    if (!cuda || framework.bringsCuda || lacksItsExtra(framework, machine)
        || std::ranges::all_of(loadersOn(machine, &framework), [&](const Loader& loader) {
               const std::optional<Copy> runtime = loader.winnerOf(name);
               return runtime && VersionRange{{}, build.maxCuda}.contains(runtime->library.version);
           }))
        return {};
    const Toolkit* fitting =
        findIn(machine.toolkits, [&](const Toolkit& toolkit) { return canLoad(build, toolkit.version); });
    return {
        {Error,
         fitting
             ? Tr::tr("%1 needs CUDA %2, which is installed but not on the library search path.")
                   .arg(machine.placeOf(framework), cuda.series().text())
             : Tr::tr(
                   "%1 was built for CUDA %2. It loads the libraries of exactly that version, so an older or newer toolkit will not work.")
                   .arg(machine.placeOf(framework), cuda.series().text()),
         QStringList{Tr::tr("The library search path has no %1.")
                         .arg(build.maxCuda ? name + " (" + cuda.series().text() + ')' : name)}
             + mapped(machine.toolkits,
                      [](const Toolkit& toolkit) {
                          return Tr::tr("CUDA %1 is in %2.").arg(toolkit.version.text(), toolkit.home);
                      }),
         fitting ? Fix(
             Tr::tr("Before you start it, run: eval \"$(cuda-wizard env --cuda %1)\"").arg(fitting->version.text()),
             {Tr::tr("Use CUDA %1 in my shell").arg(cuda.series().text()),
              {"env", "--add", "--cuda", fitting->version.text()}})
                 : itsOwnCuda(framework, machine, Tr::tr("Install that CUDA version alongside the existing one: %1"))}};
}

Findings lacksGpu(const Framework& framework, const DoctorInput& machine)
{
    if (!machine.cudaOf(framework))
        return {};
    const Catalog& catalog = machine.catalog;
    const FrameworkBuild build = factsOf(framework, catalog);
    const QList<ComputeCapability> targets = catalog.cudaFacts(build.cuda).targets;
    const QList<Gpu> gpus = gpusThatCount(machine, machine.catalog, {});
    const QList<Gpu> newer = filtered(gpus, [&](const Gpu& gpu) {
        return gpu.capability >= std::max(build.minGpu, std::ranges::min(targets))
               && (!hasBinariesFor(build, gpu) || !bestTarget(targets, gpu.capability));
    });
    return mapped(newer, [&](const Gpu& gpu) {
        const bool isKnownToFail =
            gpu.capability.major >= 10 && packagingOf(build).defects.contains("fails-on-blackwell");
        const bool compiles = build.ptx && !isKnownToFail;
        return Finding{
            errorIf(!compiles && newer.size() == gpus.size()),
            compiles
                ? Tr::tr(
                      "%1 has no precompiled code for the %2. The driver has to compile it on first use, which takes minutes and may fail.")
                      .arg(machine.placeOf(framework), titleOf(gpu))
                : Tr::tr(
                      "%1 was not built for the %2. It reports the GPU as available, and then fails. A newer toolkit does not change that.")
                      .arg(machine.placeOf(framework), titleOf(gpu)),
            {Tr::tr("It was built with CUDA %1, and the GPU has compute capability %2.")
                 .arg(build.cuda.text(), gpu.capability.text())},
            ownEnvironmentFor(framework, machine, false)};
    });
}

/// Each of its own libraries that another hides, after the one that does.
QList<std::pair<Copy, Copy>> hiddenLibrariesOf(const Framework& framework, const DoctorInput& machine)
{
    const PythonDiagnostics python = diagnosticsOn(framework, machine);
    const auto isOwn = [&](const Copy& copy) {
        return std::ranges::any_of(python.libraryFolders, [&](const QString& own) {
            return folderAt(machine.diagnostics, own) == folderAt(machine.diagnostics, copy.folder);
        });
    };
    QList<std::pair<Copy, Copy>> hidden;
    for (const Loader& loader : loadersOn(machine, &framework)) {
        for (const QString& name : loader.names(R"(lib(cudnn|cublas|cublasLt|nvJitLink)\.so\.\d+)")) {
            const QList<Copy> copies = loader.copiesOf(name);
            const Copy* own =
                findIn(copies, [&](const Copy& copy) { return isOwn(copy) && copy.folder.contains("-packages/"); });
            own = own ? own : findIn(copies, isOwn);
            const Version& version = copies.first().library.version;
            if (framework.bringsCuda && own && own != &copies.first() && (!version || version != own->library.version))
                hidden.append({copies.first(), *own});
        }
    }
    return hidden;
}

bool isCondas(const Copy& copy, const Framework& framework, const DoctorInput& machine)
{
    QStringList homes = mapped(machine.diagnostics.shell.shells,
                               [](const Session& shell) { return shell.variables.value("CONDA_PREFIX"); });
    homes << framework.environment;
    return findIn(homes, [&](const QString& home) {
        return !home.isEmpty()
               && folderAt(machine.diagnostics, home + "/lib") == folderAt(machine.diagnostics, copy.folder);
    });
}

Findings hiddenBy(bool byConda, const Framework& framework, const DoctorInput& machine)
{
    const auto isOlder = [](const std::pair<Copy, Copy>& pair) {
        return pair.first.library.version && pair.first.library.version.series() < pair.second.library.version.series();
    };
    const auto hidden = filtered(hiddenLibrariesOf(framework, machine),
                                 [&](const auto& pair) { return isCondas(pair.first, framework, machine) == byConda; });
    if (hidden.isEmpty())
        return {};
    const auto* older = findIn(hidden, isOlder);
    const auto& [winner, own] = older ? *older : hidden.first();
    // Other programs may rely on that folder, so doctor --fix leaves it to the user.
    const bool isInVariable = winner.route != Copy::Route::Own && winner.route < Copy::Route::Cache
                              && parentOf(winner.library.real) == winner.folder;
    const Repair repair = isInVariable ? takeOffThePath(winner, machine) : Repair();
    return {
        {errorIf(older),
         (older ? Tr::tr("%1 loads an older %2 from %3 instead of its own copy.")
                : Tr::tr("%1 loads a different %2 from %3 instead of its own copy."))
             .arg(machine.placeOf(framework), winner.library.name, winner.folder),
         winner.evidence() << Tr::tr("It is used instead of %1.").arg(own.title()),
         Fix(winner.route == Copy::Route::Own
                 ? Tr::tr("Keep conda's CUDA and pip's in separate environments.")
                 : Tr::tr(
                     "Remove that folder from the variable, at least when you use this framework. The framework needs nothing from that folder."),
             {repair ? Tr::tr("Remove that folder from the variable") : QString(), {}, repair})}};
}

Findings libraryShadowed(const Framework& framework, const DoctorInput& machine)
{
    return hiddenBy(false, framework, machine);
}

Findings condaShadows(const Framework& framework, const DoctorInput& machine)
{
    if (Findings hidden = hiddenBy(true, framework, machine); !hidden.isEmpty())
        return hidden;
    const PythonDiagnostics python = diagnosticsOn(framework, machine);
    const QStringList wheels = python.wheels.keys().filter("nvidia_cudnn_cu");
    QStringList evidence = mapped(wheels, [&](const QString& name) { return name + ' ' + python.wheels[name]; });
    if (const QString condas = python.condaPackages.value("cudnn");
        !condas.isEmpty() && condas != python.wheels.value(wheels.value(0)))
        evidence << Tr::tr("cudnn %1, from conda").arg(condas);
    if (evidence.size() < 2)
        return {};
    return {
        {Warning,
         Tr::tr(
             "%1 has more than one cuDNN, and they overwrite or hide each other. This happens when frameworks share an environment.")
             .arg(framework.folder),
         evidence, ownEnvironmentFor(framework, machine)}};
}

Findings libdeviceMissing(const Framework& framework, const DoctorInput& machine)
{
    // From 2.11 on, Keras's optimisers compile with XLA.
    const bool compiles =
        framework.name == "jax" || (framework.name == "tensorflow" && framework.version >= Version{2, 11});
    const Toolkit* usual = machine.mainToolkitIn(systemPrefix);
    const bool isInToolkit = findIn(machine.diagnostics.toolkits, [&](const ToolkitDiagnostics& any) {
        return any.hasLibdevice && usual && usual->isDefault && usual->home == any.home;
    });
    if (!compiles || !machine.cudaOf(framework) || lacksItsExtra(framework, machine) || !machine.diagnostics.wereRead
        || isInToolkit || diagnosticsOn(framework, machine).hasLibdevice)
        return {};
    const ToolkitDiagnostics* other =
        findIn(machine.diagnostics.toolkits, std::mem_fn(&ToolkitDiagnostics::hasLibdevice));
    return {{Error,
             Tr::tr("%1 finds the GPU, but training fails, as its compiler XLA finds no libdevice.")
                 .arg(machine.placeOf(framework)),
             {Tr::tr("There is no nvvm/libdevice in its wheels, in /usr/local/cuda, or where XLA_FLAGS points.")},
             other ? Fix(Tr::tr("Before you start it, run: %1")
                             .arg("export XLA_FLAGS=" + shellQuoted("--xla_gpu_cuda_data_dir=" + other->home)))
                   : byCommands({.title = makeItWork(framework, machine),
                                 .commands = {pipCommand(
                                     environmentOf(framework.folder, machine),
                                     {"install", machine.cudaOf(framework).major() < 13
                                                     ? "nvidia-cuda-nvcc-cu" + machine.cudaOf(framework).first(1).text()
                                                     : "nvidia-cuda-nvcc"})}})}};
}

Findings pythonUnsupported(const DoctorInput& machine)
{
    const Catalog& catalog = machine.catalog;
    const Program* python = findIn(machine.pythons, std::mem_fn(&Program::isDefault));
    Findings findings;
    for (const QString& name : python ? catalog.frameworkNames() : QStringList()) {
        const FrameworkBuild* newest = findIn(
            catalog.frameworks, [&](const FrameworkBuild& build) { return build.name == name && !build.untested; });
        const bool isInstalled =
            findIn(machine.frameworks, [&](const Framework& framework) { return framework.name == name; });
        if (!isInstalled && python->version > newest->python.max)
            findings.append(
                {Note,
                 Tr::tr("The default Python is too new for %1, so pip will say that there is no such package.")
                     .arg(newest->title),
                 {Tr::tr("%1 is version %2, but %3 %4 supports only Python %5 or older.")
                      .arg(python->path, python->version.text(), newest->title, newest->version.text(),
                           newest->python.max.text())},
                 byWizard(Tr::tr("Install %1").arg(newest->title), {"install", "--for", name},
                          Tr::tr("If you need it, this command installs it with a compatible Python: %1"))});
    }
    return findings;
}

} // namespace

QList<Rule> frameworkRules()
{
    return {{"framework-cpu-only", eachFramework<cpuOnly>},
            {"framework-cuda-mismatch", eachFramework<cudaMismatch>},
            {"framework-lacks-gpu", eachFramework<lacksGpu>},
            {"conda-shadows", eachFramework<condaShadows>},
            {"library-shadowed", eachFramework<libraryShadowed>},
            {"libdevice-missing", eachFramework<libdeviceMissing>},
            {"python-unsupported", pythonUnsupported}};
}

} // namespace cw::doctor
