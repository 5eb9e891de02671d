// Whether the CUDA of each toolkit and framework suits the driver and the GPU, and whether nvcc can compile.

#include "core/advice/frameworks.h"
#include "core/advice/solver_input.h"
#include "core/doctor/overview.h"
#include "core/doctor/rule.h"

namespace cw::doctor {
namespace {

/// Something that has a CUDA of its own.
struct CudaUser {
    QString title;
    CudaRelease cuda;
    bool isInUse = true; ///< False for a toolkit that lies beside the default one.
    QString purpose;     ///< As --for takes it.
};

QList<CudaUser> cudaUsersOn(const DoctorInput& machine)
{
    const Catalog& catalog = machine.catalog;
    QList<CudaUser> users = mapped(machine.toolkits, [&](const Toolkit& toolkit) {
        return CudaUser{Tr::tr("The toolkit in %1").arg(toolkit.home), catalog.cudaFacts(toolkit.version),
                        &toolkit == mainToolkitOf(machine), "development"};
    });
    for (const Framework& framework : machine.frameworks) {
        if (const Version cuda = machine.cudaOf(framework))
            users.append({machine.placeOf(framework), catalog.cudaFacts(cuda), true, framework.name});
    }
    return users;
}

Findings driverTooOld(const DoctorInput& machine)
{
    if (!machine.driver || machine.gpus.isEmpty())
        return {};
    const Version& driver = machine.driver->version;
    const Fix update = driverFix(machine, byWizard(Tr::tr("Upgrade the driver"), {"upgrade", "--driver"}));
    Findings findings;
    for (const Gpu& gpu : machine.gpus) {
        if (machine.system.wsl == 0 && gpu.known && driver.major() < gpu.firstBranch)
            findings.append({errorIf(machine.gpus.size() == 1),
                             Tr::tr("The driver is too old for the %1.").arg(titleOf(gpu)),
                             {Tr::tr("The driver is %1, and that GPU needs %2 or later.")
                                  .arg(driver.text(), QString::number(gpu.firstBranch))},
                             machine.gpus.size() == 1 ? update : driverInstall(machine, {"--gpu", allGpus})});
    }
    // A forward-compatibility library lets a data centre GPU do more than its driver's number says.
    const Version supported = machine.diagnostics.trial.value_or(Trial()).cuda;
    for (const CudaUser& user : cudaUsersOn(machine)) {
        const Version least = machine.system.wsl != 0 ? user.cuda.leastDriver.onWindows : user.cuda.leastDriver.onLinux;
        if (driver >= least || supported >= user.cuda.version.series())
            continue;
        const Fix older = byWizard(Tr::tr("Install an older CUDA"), {"install", "--no-driver", "--for", user.purpose},
                                   Tr::tr("Or install an older CUDA: %1"));
        findings.append(
            {errorIf(user.isInUse),
             Tr::tr("%1 has CUDA %2, which is too new for the driver.")
                 .arg(user.title, user.cuda.version.series().text()),
             {Tr::tr("The driver is %1, and that CUDA needs %2 or later.").arg(driver.text(), least.text())},
             Fix(update.text + '\n' + older.text, update.remedy ? update.remedy : older.remedy)});
    }
    return findings;
}

Findings gpuDropped(const DoctorInput& machine)
{
    Findings findings;
    const QList<Gpu> gpus = gpusThatCount(machine, machine.catalog, {});
    const auto check = [&](const QString& title, const QString& version, bool isInUse, const QString& purpose,
                           const ComputeCapability& oldest) {
        const QList<Gpu> dropped = filtered(gpus, [&](const Gpu& gpu) { return gpu.capability < oldest; });
        if (!dropped.isEmpty())
            findings.append({errorIf(isInUse && dropped.size() == gpus.size()),
                             Tr::tr("%1 no longer supports the %2.").arg(title, titleOf(dropped.first())),
                             {Tr::tr("%1 needs compute capability %2, and the GPU has %3.")
                                  .arg(version, oldest.text(), dropped.first().capability.text())},
                             byWizard(Tr::tr("Install compatible versions"), {"install", "--for", purpose},
                                      Tr::tr("Install the last versions that support this GPU: %1"))});
        return !dropped.isEmpty();
    };
    const Catalog& catalog = machine.catalog;
    const auto checkCudnn = [&](const AddOnCopy* cudnn, const Version& cuda, bool isInUse, const QString& purpose) {
        if (const std::optional<AddOnBuild> build =
                cudnn ? catalog.addOnFacts(cudnnName, cudnn->version, cuda) : std::nullopt)
            check(Tr::tr("The cuDNN in %1").arg(parentOf(cudnn->library)), "cuDNN " + cudnn->version.text(), isInUse,
                  purpose, ComputeCapability::parse(build->gpus.min.text()));
    };

    for (const Toolkit& toolkit : machine.toolkits) {
        const bool isMain = &toolkit == mainToolkitOf(machine);
        const AddOnCopy* cudnn = machine.cudnnIn(toolkit.home);
        if (!check(Tr::tr("The toolkit in %1").arg(toolkit.home), "CUDA " + toolkit.version.text(), isMain,
                   "development", std::ranges::min(catalog.cudaFacts(toolkit.version).targets)))
            checkCudnn(cudnn || !isMain ? cudnn
                                        : findIn(machine.cudnns, std::mem_fn(&AddOnCopy::isAmongSystemLibraries)),
                       toolkit.version, isMain, "development");
    }
    for (const Framework& framework : machine.frameworks) {
        if (!machine.cudaOf(framework))
            continue;
        const FrameworkBuild build = factsOf(framework, catalog);
        const ComputeCapability oldest =
            std::max(build.minGpu, std::ranges::min(catalog.cudaFacts(build.cuda).targets));
        if (!check(machine.placeOf(framework), machine.catalog.titleOf(framework) + " (" + build.variant + ')', true,
                   framework.name, oldest))
            checkCudnn(findIn(machine.cudnns,
                              [&](const AddOnCopy& cudnn) { return isInside(cudnn.library, framework.folder); }),
                       build.cuda, true, framework.name);
    }
    return findings;
}

Findings nvccShadowed(const DoctorInput& machine)
{
    const Toolkit* usual = mainToolkitOf(machine);
    const ShellDiagnostics& diagnostics = machine.diagnostics.shell;
    if (!usual || diagnostics.shells.isEmpty())
        return {};
    // Compilers are run from a terminal. In a container each one gets the image's variables, as this process has.
    const Session& shell = machine.system.container ? diagnostics.shells.last() : diagnostics.shells.first();
    const Fix fix = byWizard(Tr::tr("Add the toolkit to my shell"), {"env", "--add"},
                             Tr::tr("Add the toolkit to your shell's start-up file: %1"));
    if (shell.nvccs.isEmpty())
        return {
            {Note,
             Tr::tr(
                 "A new terminal has no nvcc on its PATH. Do not install the distribution's toolkit to fix this: that would add a second, older toolkit."),
             {Tr::tr("nvcc is at %1/bin/nvcc.").arg(usual->home)},
             fix}};

    const QString first = shell.nvccs.first();
    const Nvcc* winner = findIn(diagnostics.nvccs, [&](const Nvcc& nvcc) { return nvcc.path == first; });
    const QString named = QDir::cleanPath(shell.variables.value("CUDA_HOME"));
    const Toolkit* wanted = machine.toolkitAt(named) ? machine.toolkitAt(named) : usual;
    const bool isChosen = first == named + "/bin/nvcc" || first == shell.variables.value("CONDA_PREFIX") + "/bin/nvcc"
                          || first == prefixOf(wanted->home) + "/cuda/bin/nvcc";
    if (!winner || winner->home == wanted->home || isChosen)
        return {};
    const bool isDistributions = winner->home == debianToolkitHome;
    const Toolkit* hiding = machine.toolkitAt(winner->home);
    return {
        {isDistributions || !named.isEmpty() ? Warning : Note,
         Tr::tr(
             "The nvcc on the PATH does not belong to CUDA %1 in %2, so builds use a different toolkit than you may expect.")
             .arg(wanted->version.text(), wanted->home),
         {hiding ? first + " (" + hiding->version.text() + ')' : first,
          isDistributions ? QString() : originOf(machine, "PATH", parentOf(first))},
         isDistributions && hiding
             ? byWizard(Tr::tr("Uninstall the distribution's toolkit"),
                        {"uninstall", "--cuda", hiding->version.series().text()},
                        Tr::tr("Remove the distribution's toolkit: %1"))
             : Fix(fix.text + '\n' + Tr::tr("Then delete CMake's cache, which still points to the old toolkit."),
                   fix.remedy)}};
}

Findings installDamaged(const DoctorInput& machine)
{
    return mapped(machine.diagnostics.damaged, [](const DamagedInstall& install) {
        return Finding{Error,
                       Tr::tr("Files of %1 in %2 are missing or damaged.").arg(install.title, install.home),
                       install.files,
                       Tr::tr("Reinstall them. Your own files in that folder are kept."),
                       {.reinstalls = {install.home}}};
    });
}

Findings compilerTooNew(const DoctorInput& machine)
{
    const Program* gcc = machine.defaultGcc();
    const bool isNamed = machine.diagnostics.shell.shells.value(0).variables.contains("NVCC_CCBIN");
    Findings findings;
    for (const ToolkitDiagnostics& diagnostics : machine.diagnostics.toolkits) {
        const Toolkit* toolkit = machine.toolkitAt(diagnostics.home);
        if (!gcc || !toolkit || isNamed || diagnostics.isCompilerChosen)
            continue;
        const int limit = diagnostics.gccLimit ? captured(R"((\d+))", diagnostics.gccLimit.text).toInt()
                                               : machine.catalog.cudaFacts(toolkit->version).maxGcc;
        if (gcc->version.major() > limit)
            findings.append(
                {Warning,
                 (diagnostics.acceptsAnyCompiler
                      ? Tr::tr(
                          "The nvcc in %1 supports gcc up to version %2, but has been set to accept any version. NVIDIA warns that this can give wrong results.")
                      : Tr::tr(
                          "The nvcc in %1 refuses the default compiler, as it supports gcc only up to version %2. Prebuilt programs still run."))
                     .arg(diagnostics.home, QString::number(limit)),
                 {Tr::tr("%1 is %2.").arg(gcc->path, titleOf(*gcc)), diagnostics.gccLimit.citation(),
                  diagnostics.acceptsAnyCompiler.citation()},
                 byWizard(Tr::tr("Install a compatible compiler"), {"install", "--cuda", toolkit->version.text()},
                          Tr::tr("Make nvcc use an older compiler, without changing the default compiler: %1"))});
    }
    return findings;
}

Findings glibcTooNew(const DoctorInput& machine)
{
    const Version& glibc = machine.system.glibc;
    if (!glibc && !machine.toolkits.isEmpty())
        return {
            {Unknown,
             Tr::tr(
                 "The glibc version cannot be read, so it is unknown whether the toolkit's headers are compatible with it.")}};
    const auto clashes = [&](const Line& line) { return glibc >= Version{2, line.text.contains("rsqrt") ? 42 : 41}; };
    Findings findings;
    for (const ToolkitDiagnostics& diagnostics : machine.diagnostics.toolkits) {
        const Toolkit* toolkit = machine.toolkitAt(diagnostics.home);
        const Version newest = toolkit ? machine.catalog.cudaFacts(toolkit->version).maxGlibc : Version();
        const QList<Line> lines = filtered(diagnostics.plainMath.value_or(QList<Line>()), clashes);
        if (toolkit && !(toolkit->sysroot && diagnostics.isCompilerChosen)
            && (diagnostics.plainMath ? !lines.isEmpty() : newest && glibc > newest))
            findings.append(
                {Warning,
                 Tr::tr(
                     "The maths headers in %1 clash with this system's, so nvcc cannot compile. Prebuilt programs still run.")
                     .arg(diagnostics.home),
                 QStringList{"glibc " + glibc.text()} + mapped(lines, &Line::citation),
                 byWizard(Tr::tr("Install a compatible compiler"), {"install", "--cuda", toolkit->version.text()},
                          Tr::tr("Make nvcc use a compiler that has the headers of an older glibc: %1"))});
    }
    return findings;
}

Findings versionsDiffer(const DoctorInput& machine)
{
    const QList<CudaVersion> versions = cudaVersionsOn(machine);
    if (std::ranges::all_of(versions, [&](const CudaVersion& any) {
            return any.version.series().covers(versions.first().version.series());
        }))
        return {};
    return {
        {Note,
         Tr::tr(
             "Different tools show different CUDA versions here, which is normal. nvidia-smi shows the newest version that the driver supports, nvcc shows its toolkit's version, and each framework brings its own."),
         mapped(versions, [](const CudaVersion& any) { return factOf(any).label + ": " + factOf(any).value; }),
         Tr::tr(
             "No action is needed, unless you compile extensions for a framework. In that case, install the framework with the toolkit that matches its CUDA version (--with-toolkit).")}};
}

} // namespace

QList<Rule> toolkitRules()
{
    return {{"install-damaged", installDamaged, {"library-missing"}},
            {"gpu-dropped", gpuDropped},
            {"driver-too-old", driverTooOld},
            {"nvcc-shadowed", nvccShadowed},
            {"compiler-too-new", compilerTooNew},
            {"glibc-too-new", glibcTooNew},
            {"cuda-versions-differ", versionsDiffer}};
}

} // namespace cw::doctor
