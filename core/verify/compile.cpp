#include "core/verify/verify.h"

#include "core/advice/compilers.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"
#include "core/verify/framework.h"
#include "core/verify/probe.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <sys/statvfs.h>

namespace cw {
namespace {

/// Prints a line for each GPU: its compute capability, its name and "right" or what went wrong, with tabs between them.
const char* const kernelSource = R"(#include <stdio.h>
__global__ void square(int* values) { const int at = blockIdx.x * blockDim.x + threadIdx.x; values[at] = values[at] * values[at] + 1; }
const char* compute()
{
    int values[4096];
    int* onGpu = 0;
    for (int at = 0; at < 4096; ++at) values[at] = at;
    cudaError_t error = cudaMalloc(&onGpu, sizeof values);
    if (!error) error = cudaMemcpy(onGpu, values, sizeof values, cudaMemcpyHostToDevice);
    if (!error) { square<<<32, 128>>>(onGpu); error = cudaGetLastError(); }
    if (!error) error = cudaMemcpy(values, onGpu, sizeof values, cudaMemcpyDeviceToHost);
    if (error) return cudaGetErrorString(error);
    for (int at = 0; at < 4096; ++at) if (values[at] != at * at + 1) return "wrong";
    return "right";
}
int main()
{
    int count = 0;
    const cudaError_t error = cudaGetDeviceCount(&count);
    if (error) { fputs(cudaGetErrorString(error), stderr); return 1; }
    for (int gpu = 0; gpu < count; ++gpu) {
        cudaDeviceProp facts;
        if (cudaSetDevice(gpu) || cudaGetDeviceProperties(&facts, gpu)) { fputs(cudaGetErrorString(cudaGetLastError()), stderr); return 1; }
        printf("%d.%d\t%s\t%s\n", facts.major, facts.minor, facts.name, compute());
        cudaGetLastError();
    }
}
)";

/// Where programs may run. A hardened /tmp forbids that.
QString folderForPrograms()
{
    struct statvfs mount = {};
    const bool forbids =
        ::statvfs(QFile::encodeName(QDir::tempPath()).constData(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0;
    return forbids ? QDir::homePath() : QDir::tempPath();
}

} // namespace

Compilation compileKernel(const Machine& machine, const Catalog& catalog, const Toolkit& toolkit,
                          const std::optional<QProcessEnvironment>& runIn, const std::stop_token& stop,
                          const QStringList& activation)
{
    using namespace std::chrono_literals;

    const CudaRelease cuda = catalog.cudaFacts(toolkit.version);

    const QTemporaryDir scratch;
    const QTemporaryDir programs(folderForPrograms() + "/.cuda-wizard-XXXXXX");
    QFile source(scratch.filePath("kernel.cu"));
    if (!scratch.isValid() || !source.open(QIODevice::WriteOnly) || source.write(kernelSource) < 0 || !source.flush())
        return {toolkit};
    // Through a link, nvcc works even where its own path has characters that it cannot quote.
    QFile::link(toolkit.home, scratch.filePath("cuda"));
    QFile::link(programs.path(), scratch.filePath("programs"));
    const QString program = scratch.filePath("programs/kernel");
    const QString nvcc = scratch.filePath("cuda/bin/nvcc");
    Command command{{QFile::exists(nvcc) && activation.isEmpty() ? nvcc : "nvcc", source.fileName(), "-o", program}};
    const bool hasItsOwn = !activation.isEmpty() || QFile::exists(toolkit.home + '/' + wrappedNvcc);
    if (const Program* compiler = !hasItsOwn ? hostCompilerFor(cuda, machine) : nullptr)
        command.argv << "-ccbin" << compiler->path;

    QStringList targets;
    for (const Gpu& gpu : machine.gpus) {
        const ComputeCapability target = bestTarget(cuda.targets, gpu.capability);
        if (target)
            targets << target.text().remove('.');
    }
    targets.removeDuplicates();
    if (targets.isEmpty() && !machine.gpus.isEmpty())
        return {.toolkit = toolkit, .unfitGpu = titleOf(machine.gpus.first())};
    for (const QString& target : std::as_const(targets))
        command.argv << QString("-gencode=arch=compute_%1,code=sm_%1").arg(target);

    ProcessResult result = runProcess(activation.isEmpty() ? command : activated(activation, command), 3min,
                                      QProcessEnvironment::systemEnvironment(), stop);
    result.errors = QString(result.errors + result.output).replace(scratch.filePath("cuda"), toolkit.home);
    return {toolkit,
            targets,
            {},
            result,
            result.succeeded() && runIn
                ? std::optional(runProcess(activated(activation, {{program}}), 3min, *runIn, stop))
                : std::nullopt};
}

Check compileCheck(const Compilation& compilation)
{
    const auto failed = [](const QString& detail) { return Check{"compile", Check::Status::Failed, detail}; };
    const auto& [toolkit, targets, unfitGpu, nvcc, run] = compilation;
    if (!unfitGpu.isEmpty())
        return failed(Tr::tr("CUDA %1 cannot compile for the %2.").arg(toolkit.version.text(), unfitGpu));
    if (!nvcc)
        return failed(Tr::tr("No temporary file can be written in %1.").arg(QDir::tempPath()));
    if (nvcc->ending == ProcessResult::Ending::TimedOut)
        return failed(Tr::tr("nvcc hung, and was stopped."));
    if (!nvcc->succeeded())
        return failed(Tr::tr("nvcc could not build a kernel: %1")
                          .arg(nvcc->errors.split('\n', Qt::SkipEmptyParts).mid(0, 6).join('\n')));
    return {"compile", Check::Status::Passed,
            targets.isEmpty() ? Tr::tr("nvcc built a kernel for its default GPU.")
                              : Tr::tr("nvcc built a kernel for %1.").arg("sm_" + targets.join(", sm_"))};
}

Check kernelCheck(const Compilation& compilation, const Catalog& catalog)
{
    const auto check = [](Check::Status status, const QStringList& sentences) {
        return Check{"kernel", status, sentences.join(' ')};
    };
    const std::optional<ProcessResult>& run = compilation.run;
    const Version& cuda = compilation.toolkit.version;
    if (!run)
        return check(Check::Status::Skipped, {Tr::tr("This check needs a working compiler and GPU.")});
    const QStringList lines = run->output.split('\n').filter(QRegularExpression(R"(^\d+\.\d+\t.*\t)"));
    if (!run->succeeded() || lines.isEmpty()) {
        const bool isTooNew = run->errors.contains("driver version is insufficient");
        return check(Check::Status::Failed,
                     {isTooNew ? Tr::tr("Programs built with CUDA %1 do not start, as the driver is too old for it.")
                                     .arg(cuda.series().text())
                               : whyItEnded(*run, titleOf(Product::Cuda, cuda), {})});
    }

    QStringList right;
    QStringList failures;
    QStringList beyond;
    for (const QString& line : lines) {
        const QStringList fields = line.split('\t');
        if (fields[2] == "right")
            right << fields[1];
        else if (!bestTarget(catalog.cudaFacts(cuda).targets, ComputeCapability::parse(fields[0])))
            beyond << Tr::tr("CUDA %1 cannot compile for the %2.").arg(cuda.text(), fields[1]);
        else
            failures << (fields[2] == "wrong" ? Tr::tr("The result on %1 is wrong.").arg(fields[1])
                                              : Tr::tr("It failed on %1: %2.").arg(fields[1], fields[2]));
    }
    if (!failures.isEmpty() || right.isEmpty())
        return check(Check::Status::Failed, failures + beyond);
    return check(beyond.isEmpty() ? Check::Status::Passed : Check::Status::Warning,
                 QStringList{Tr::tr("Its result on %1 agrees with the CPU's.").arg(right.join(", "))} + beyond);
}

} // namespace cw
