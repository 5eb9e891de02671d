#include "core/verify/verify.h"

#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/verify/speed.h"

#include <QTemporaryDir>

namespace cw {
namespace {

using Status = Check::Status;

/// The environment's own, the toolkit's, one that a package put among the system's libraries, or with no toolkit any
/// wheel's.
const AddOnCopy* cudnnFor(const Machine& machine, const QString& home, const std::optional<Environment>& inside)
{
    const AddOnCopy* found = findIn(machine.cudnns, [&](const AddOnCopy& cudnn) {
        return inside && !inside->needsToolkit && cudnn.fromWheel && cudnn.environment == inside->home;
    });
    found = found || home.isEmpty() ? found : machine.cudnnIn(home);
    // An application that brings its libraries has no use for the system's.
    if (inside && !inside->needsToolkit && !inside->parts.value(0).isFramework)
        return found && found->fromWheel ? found : nullptr;
    found = found ? found : findIn(machine.cudnns, std::mem_fn(&AddOnCopy::isAmongSystemLibraries));
    return found || inside || !home.isEmpty() ? found : findIn(machine.cudnns, std::mem_fn(&AddOnCopy::fromWheel));
}

/// NVIDIA's wheels each have a folder in nvidia/, and the frameworks load cuBLAS from there before they load cuDNN.
QStringList wheelLibrariesBeside(const AddOnCopy& cudnn)
{
    const QDir wheels(parentOf(parentOf(parentOf(cudnn.library))));
    if (wheels.dirName() != "nvidia")
        return {};
    return mapped(wheels.entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                  [&](const QString& name) { return wheels.filePath(name + "/lib"); });
}

/// What the programs have said, before it is put into words.
struct Evidence {
    ProcessResult probe;
    std::optional<Compilation> compilation;   ///< Empty with no toolkit.
    QList<ProcessResult> parts;               ///< Of the environment.
    std::optional<ProcessResult> plainKernel; ///< Where there is nothing but the driver.
    QList<LoadedAddOn> addOns;
    QList<ContainerRun> containers;
};

/// Those in the toolkit at `home`, and for a toolkit of the system's also those that packages have brought.
QList<AddOnCopy> addOnsFor(const Machine& machine, const QString& home)
{
    return filtered(machine.otherAddOns, [&](const AddOnCopy& copy) {
        return !home.isEmpty()
               && (copy.toolkit == home
                   || (copy.isAmongSystemLibraries() && prefixOf(home) == systemPrefix
                       && !machine.addOnIn(home, copy.name)));
    });
}

/// An old card beside the others takes no part.
QList<int> gpusFor(const AddOnCopy& copy, const ProbeFindings& findings, const Machine& machine, const Catalog& catalog,
                   const QString& home)
{
    const Toolkit* toolkit = machine.toolkitAt(home);
    const std::optional<AddOnBuild> build =
        toolkit ? catalog.addOnFacts(copy.name, copy.version, toolkit->version) : std::nullopt;
    return filtered(findings.gpus.keys(), [&](int index) {
        return machine.system.wsl == 0 && (!build || build->runsOn(findings.gpus[index].capability));
    });
}

std::optional<Compilation> tryCompiler(const Machine& machine, const Catalog& catalog, const QString& home,
                                       const std::optional<Environment>& inside,
                                       const std::optional<QProcessEnvironment>& runIn, const std::stop_token& stop)
{
    if (inside && inside->ownCompiler)
        return compileKernel(machine, catalog, {inside->ownCompiler, inside->home}, runIn, stop, inside->activation);
    const Toolkit* toolkit = machine.toolkitAt(home);
    return toolkit ? std::optional(compileKernel(machine, catalog, *toolkit, runIn, stop)) : std::nullopt;
}

/// Its check, its compiler's and that of the kernel.
QList<Check> toolkitChecks(const Catalog& catalog, const std::optional<Compilation>& compilation,
                           const std::optional<Environment>& inside)
{
    if (!compilation) {
        const bool needsNone = inside && !inside->needsToolkit;
        const QString why =
            needsNone ? Tr::tr("The environment does not need a toolkit.") : Tr::tr("This check needs a toolkit.");
        return {{"toolkit", Status::Skipped, needsNone ? why : Tr::tr("No toolkit was found.")},
                {"compile", Status::Skipped, why},
                {"kernel", Status::Skipped, why}};
    }
    const Toolkit& toolkit = compilation->toolkit;
    QList<Check> checks{{"toolkit", Status::Passed, Tr::tr("%1 in %2").arg(toolkit.version.text(), toolkit.home)},
                        compileCheck(*compilation),
                        kernelCheck(*compilation, catalog)};
    for (Check& check : checks) {
        if (check.status == Status::Failed && inside && inside->needsToolkit)
            check = {check.id, Status::Warning, check.detail + '\n' + Tr::tr("The framework runs without it.")};
    }
    return checks;
}

/// The probe finds libraries as a program does that is started after the activation, or after "cuda-wizard env".
ProcessResult runProbe(const Toolkit* toolkit, const AddOnCopy* cudnn, const VerifyOptions& options,
                       const std::stop_token& stop)
{
    const std::optional<Environment>& inside = options.inside;
    const QString home = toolkit ? toolkit->home : QString();
    // The link keeps a colon in the toolkit's path from splitting the list.
    const QTemporaryDir scratch;
    QStringList first;
    QStringList last = cudnn && cudnn->fromWheel ? wheelLibrariesBeside(*cudnn) : QStringList();
    if (toolkit && !(cudnn && cudnn->fromWheel) && QFile::link(home + "/lib64", scratch.filePath("lib64"))) {
        // The system's default toolkit is reached through the loader's cache.
        const bool isCached = !inside && toolkit->isDefault && parentOf(home) == systemPrefix;
        (isCached ? last : first) << scratch.filePath("lib64");
    }
    // conda's Python and libraries name that folder themselves, and PyTorch's own cuDNN has its cuBLAS beside it.
    if (cudnn && cudnn->fromWheel && last.isEmpty())
        first << parentOf(cudnn->library);
    else if (inside && inside->isConda)
        last << inside->home + "/lib";

    const QString library = !cudnn                     ? QString()
                            : cudnn->toolkit.isEmpty() ? cudnn->library
                                                       : scratch.filePath("lib64/" + fileNameOf(cudnn->library));
    const Command probe = pipeline(
        R"(LD_LIBRARY_PATH=${1:+$1:}${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$2; export LD_LIBRARY_PATH="${LD_LIBRARY_PATH%:}"; shift 2; exec "$@")",
        {first.join(':'), last.join(':'), options.probe, library, QString::number(options.benchmarkTime.count()),
         QString::number(options.limit.count())});
    // The probe watches each of its steps. This is for one that is stuck in the kernel.
    ProcessResult process = runProcess(activated(inside ? inside->activation : QStringList(), probe),
                                       options.limit * 8 + options.benchmarkTime, options.environment, stop);
    process.errors.replace(scratch.path(), home);
    process.output.replace(scratch.path() + "/lib64/", "");
    return process;
}

/// Failed if the probe says so, and otherwise as given.
Check unlessFailed(const ProbeFindings& findings, const Check& check)
{
    constexpr qsizetype shown = 3;
    QStringList failures = findings.failures.value(check.id);
    if (failures.size() > shown)
        failures = failures.first(shown) << Tr::tr("%n more test(s) failed.", nullptr, int(failures.size() - shown));
    return failures.isEmpty() ? check : Check{check.id, Status::Failed, failures.join('\n')};
}

Check driverCheck(const ProbeFindings& findings, bool noGpu)
{
    if (noGpu)
        return {"driver", Status::Skipped, Tr::tr("It cannot be tested without a GPU.")};
    if (!findings.driverCuda && !findings.failures.contains("driver"))
        return {"driver", Status::Skipped, Tr::tr("The test ended before it reached this check.")};
    Check check = unlessFailed(
        findings, {"driver", Status::Passed,
                   Tr::tr("%1 supports CUDA up to %2.").arg(findings.driverPath, findings.driverCuda.text())});
    if (check.status == Status::Failed) {
        check.detail +=
            '\n'
            + (findings.driverPath.isEmpty() ? Tr::tr("Install the NVIDIA driver, and restart.")
                                             : Tr::tr("The library that was loaded is %1.").arg(findings.driverPath));
    }
    return check;
}

Check gpuCheck(const ProbeFindings& findings, bool noGpu, bool hidden)
{
    if (noGpu)
        return {"gpu", Status::Skipped,
                hidden ? Tr::tr("CUDA_VISIBLE_DEVICES hides every GPU.") : Tr::tr("No NVIDIA GPU was found.")};
    if (findings.gpus.isEmpty())
        return unlessFailed(findings, {"gpu", Status::Skipped, Tr::tr("The GPU could not be reached.")});
    return unlessFailed(findings, {"gpu", Status::Passed, mapped(findings.gpus, &ProbedGpu::name).join(", ")});
}

Check cudnnCheck(const ProbeFindings& findings, const AddOnCopy* cudnn, const std::optional<Compilation>& compilation)
{
    if (!cudnn)
        return {"cudnn", Status::Skipped, Tr::tr("cuDNN is not installed, so there is no benchmark.")};
    if (!findings.cudnnVersion)
        return unlessFailed(findings,
                            {"cudnn", Status::Skipped, Tr::tr("The test ended before it reached this check.")});
    const QString loaded = Tr::tr("%1 was loaded from %2.").arg(findings.cudnnVersion.text(), findings.cudnnPath);
    if (compilation && !cudnn->fromWheel && findings.cudnnCuda != 0
        && findings.cudnnCuda != compilation->toolkit.version.major())
        return {"cudnn", Status::Warning,
                Tr::tr("%1 It was built for CUDA %2, so it does not work with this toolkit.")
                    .arg(loaded, QString::number(findings.cudnnCuda))};
    if (!cudnn->version.covers(findings.cudnnVersion))
        return {"cudnn", Status::Warning,
                Tr::tr("%1 However, its header files are from version %2.").arg(loaded, cudnn->version.text())};
    return {"cudnn", Status::Passed, loaded};
}

Check librariesCheck(const ProbeFindings& findings)
{
    const QStringList strangers = filtered(findings.loadedLibraries, [&](const QString& path) {
        return fileNameOf(path).startsWith("libcudnn") && parentOf(path) != parentOf(findings.cudnnPath);
    });
    if (!strangers.isEmpty()) {
        return {
            "libraries", Status::Warning,
            Tr::tr("Some cuDNN libraries were loaded from another folder: %1. Remove that folder from LD_LIBRARY_PATH.")
                .arg(strangers.join(", "))};
    }
    if (findings.results.isEmpty() || findings.loadedLibraries.isEmpty())
        return {"libraries", Status::Skipped,
                Tr::tr("cuDNN loads its other libraries only when it runs a computation.")};
    return {"libraries", Status::Passed,
            Tr::tr("All cuDNN libraries were loaded from %1.").arg(parentOf(findings.cudnnPath))};
}

Check convolutionCheck(const ProbeFindings& findings)
{
    if (findings.results.isEmpty())
        return unlessFailed(
            findings, {"convolution", Status::Skipped, Tr::tr("This check needs a working GPU, driver and cuDNN.")});
    return unlessFailed(findings, {"convolution", Status::Passed,
                                   Tr::tr("All %n convolution(s) agree with the CPU's results.", nullptr,
                                          int(findings.results.size()))});
}

Report judge(const Evidence& evidence, const Machine& machine, const Catalog& catalog, const AddOnCopy* cudnn,
             const VerifyOptions& options)
{
    const ProbeFindings findings = interpretProbe(evidence.probe, catalog.peaks);
    const bool hidden = findings.sawNoDevice() && options.environment.contains("CUDA_VISIBLE_DEVICES");
    const bool sawGpu = !findings.gpus.isEmpty() || findings.failures.contains("gpu");
    const bool noGpu = !sawGpu && (machine.gpus.isEmpty() || hidden);

    Report report{.loadedLibraries = findings.loadedLibraries};
    report.checks << driverCheck(findings, noGpu) << gpuCheck(findings, noGpu, hidden)
                  << toolkitChecks(catalog, evidence.compilation, options.inside)
                  << cudnnCheck(findings, cudnn, evidence.compilation) << librariesCheck(findings)
                  << convolutionCheck(findings);
    for (const LoadedAddOn& addOn : evidence.addOns) {
        report.checks << addOnCheck(addOn, noGpu);
        if (addOn.addOn.allReduces)
            judgeAllReduce(addOn, report);
    }
    report.checks << containerChecks(evidence.containers, machine.containers, !findings.gpus.isEmpty(),
                                     options.isForContainers);
    report.ranInContainer =
        findIn(evidence.containers, [](const ContainerRun& run) { return run.process.succeeded(); });
    for (qsizetype index = 0; options.inside && index < evidence.parts.size(); ++index) {
        const FrameworkFindings said =
            interpretFrameworkTest(evidence.parts[index], *options.inside, options.inside->parts[index],
                                   noGpu ? 0 : std::max<qsizetype>(1, findings.gpus.size()));
        report.checks << said.checks;
        report.framework = report.framework.value_or(said.run);
        report.framework->usesGpu &= said.run.usesGpu;
    }
    if (const std::optional<ProcessResult>& kernel = evidence.plainKernel) {
        *std::ranges::find(report.checks, "kernel", &Check::id) =
            kernel->succeeded()
                ? Check{"kernel", Status::Passed,
                        Tr::tr("The driver compiled a kernel, and ran it on each GPU with the right result.")}
                : Check{"kernel", Status::Failed, Tr::tr("The computation failed: %1").arg(kernel->errors.trimmed())};
    }

    const bool anyFailed = findIn(report.checks, [](const Check& check) { return check.status == Status::Failed; });
    // What was installed has to compute. A cuDNN says nothing of the toolkit that it lies beside.
    const bool hasComputed = report.framework       ? report.framework->usesGpu
                             : evidence.compilation ? evidence.compilation->run.has_value()
                                                    : evidence.plainKernel || !findings.results.isEmpty();
    if (noGpu && !anyFailed) {
        report.status = Report::Status::NoGpu;
    } else if (!anyFailed && hasComputed && (report.ranInContainer || !options.isForContainers)) {
        report.status = Report::Status::Passed;
        report.benchmark = findings.results;
        report.checks << speedCheck(findings);
        report.setup =
            QString("driver %1, cuDNN %2")
                .arg(machine.driver ? machine.driver->version.text() : "for CUDA " + findings.driverCuda.text(),
                     findings.cudnnVersion.text());
    }
    // A host for containers is meant to have no CUDA.
    if (options.isForContainers && !evidence.compilation && !options.inside && !cudnn)
        report.checks.removeIf([](const Check& check) {
            return wordsOf("toolkit compile cudnn libraries convolution speed").contains(check.id);
        });
    return report;
}

} // namespace

Report verify(const Machine& machine, const Catalog& catalog, const QString& toolkit, const VerifyOptions& options,
              const std::stop_token& stop)
{
    const std::optional<Environment>& inside = options.inside;
    const QString home = inside ? inside->toolkit : toolkit;
    const AddOnCopy* cudnn = cudnnFor(machine, home, inside);
    Evidence evidence{runProbe(machine.toolkitAt(home), cudnn, options, stop)};
    const ProbeFindings findings = interpretProbe(evidence.probe);
    const bool hasGpu = !findings.gpus.isEmpty();
    evidence.compilation =
        tryCompiler(machine, catalog, home, inside, hasGpu ? std::optional(options.environment) : std::nullopt, stop);
    for (const AddOnCopy& copy : addOnsFor(machine, home)) {
        LoadedAddOn& loaded = evidence.addOns.emplace_back(loadAddOn(catalog.addOn(copy.name), copy, options, stop));
        if (loaded.addOn.allReduces)
            tryAllReduce(loaded, gpusFor(copy, findings, machine, catalog, home), options, stop);
    }
    if (hasGpu)
        evidence.containers = tryContainers(machine.containers, options, stop);
    // Before its first convolution, a framework with no machine code for the GPU has the driver compile all of it.
    for (const Computing& part : inside ? inside->parts : QList<Computing>())
        evidence.parts << runProcess(frameworkTest(*inside, part), options.limit * 6, options.environment, stop);
    if (hasGpu && !inside && !cudnn && !evidence.compilation)
        evidence.plainKernel = runProcess({{options.probe, "--kernel"}}, options.limit, options.environment, stop);

    Report report = judge(evidence, machine, catalog, cudnn, options);
    report.englishChecks = inEnglish([&] { return judge(evidence, machine, catalog, cudnn, options).checks; });
    return report;
}

} // namespace cw
