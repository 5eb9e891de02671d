// Usage: cuda-wizard-probe [LIBCUDNN [SECONDS [LIMIT]]]
//        cuda-wizard-probe --kernel | --all-reduce LIBNCCL GPU... | --property|--number|--stores FUNCTION LIBRARY
//
// Loads that cuDNN and the driver, and runs the convolutions on all GPUs at once, for as many of them as the seconds
// allow. No one step may take longer than LIMIT seconds. It prints one JSON object a line, each as soon as it is known,
// so that whatever was learnt before a crash or a hang survives it.

#include "app/probe/all_reduce.h"
#include "app/probe/convolution.h"
#include "app/probe/kernel.h"
#include "app/probe/monitor.h"
#include "app/probe/watch.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <thread>

namespace probe {
namespace {

std::string json(const std::string& text)
{
    std::string escaped;
    for (const unsigned char byte : text)
        escaped +=
            byte < ' ' || byte == '"' || byte == '\\' ? fmt::format("\\u{:04x}", byte) : std::string(1, char(byte));
    return '"' + escaped + '"';
}

void report(const char* event, const std::string& fields)
{
    fmt::print("\n{{\"event\": \"{}\", {}}}\n", event, fields);
    std::fflush(stdout);
}

/// Runs `work`, and reports a failure in it as one of `check`.
bool attempt(const char* check, const std::string& subject, const std::function<void()>& work)
{
    const std::string place = fmt::format(R"("check": "{}", "subject": {})", check, json(subject));
    report("begin", place);
    const WatchedStep step(place);
    try {
        work();
        return true;
    } catch (const Failure& failure) {
        report("failure", fmt::format(R"({}, "code": {}, "message": {})", place, failure.code, json(failure.what())));
        return false;
    }
}

/// 32, as in training, unless memory is short: each image takes up to 16 MiB with its share of the workspace.
int batchFor(const Device& device)
{
    return int(std::clamp<std::size_t>(device.freeMemory() / (32 << 20), 1, 32));
}

void measure(const Device& device, int index, const Cudnn& cudnn, Handle handle, const Problem& problem,
             Clock::time_point deadline)
{
    const Measurement result = convolve(device, cudnn, handle, problem, deadline);
    const int batch = problem.tensors[Input].count;
    if (!(result.milliseconds > 0))
        throw Failure("the driver measured no time");
    report("result",
           fmt::format(R"("gpu": {}, "layer": "{}", "pass": "{}", "precision": "{}", "batch": {}, )"
                       R"("algorithm": {}, "milliseconds": {}, "tflops": {}, "error": {})",
                       index, problem.layer.name, problem.pass.name, problem.precision.name, batch, result.algorithm,
                       result.milliseconds, problem.layer.operations(batch) / result.milliseconds / 1e9, result.error));
}

void benchmark(const Device& device, int index, const Cudnn& cudnn, Clock::duration time)
{
    const Monitor monitor(device.busId());
    const std::optional<unsigned> load = monitor.load();
    const Owned handle = cudnn.create(cudnn.cudnnCreate, cudnn.cudnnDestroy, "cudnnCreate");
    const int batch = batchFor(device);
    const std::vector<Precision> precisions = precisionsFor(device.attribute(cu::capabilityMajor), cudnn.series());

    // The first has to load or even compile cuDNN's kernels, so the clock starts after it.
    Clock::time_point deadline = Clock::now() + time;
    const int all = int(passes.size() * precisions.size() * resnetLayers.size());
    int done = 0;
    Clock::duration longest{};
    unsigned long long throttles = 0;
    for (const Pass& pass : passes) {
        for (const Precision& precision : precisions) {
            for (const Layer& layer : resnetLayers) {
                const Clock::time_point start = Clock::now();
                if (done > 0 && start + longest > deadline)
                    continue;
                attempt("convolution",
                        fmt::format("{}, {}, {}, {}", layer.name, pass.name, precision.name, device.name()), [&] {
                            measure(device, index, cudnn, handle.get(), {layer, pass, precision, batch},
                                    start + (deadline - start) / (all - done));
                        });
                throttles |= monitor.throttles().value_or(0);
                if (done++ > 0)
                    longest = std::max(longest, Clock::now() - start);
                else
                    deadline = Clock::now() + time;
            }
        }
    }
    report("conditions", fmt::format(R"("gpu": {}, "left_out": {}, "load": {}, "throttles": {})", index, all - done,
                                     load.value_or(0), throttles));
}

void examineGpu(const Driver& driver, int index, const std::optional<Cudnn>& cudnn, Clock::duration time)
{
    attempt("gpu", fmt::format("GPU {}", index), [&] {
        const Device device(driver, index);
        const auto [free, total] = device.memory();
        report("gpu", fmt::format(R"("index": {}, "name": {}, "capability": "{}.{}", "multiprocessors": {}, )"
                                  R"("kilohertz": {}, "free": {}, "total": {})",
                                  index, json(device.name()), device.attribute(cu::capabilityMajor),
                                  device.attribute(cu::capabilityMinor), device.attribute(cu::multiprocessors),
                                  device.attribute(cu::clockRate), free, total));
        if (cudnn)
            attempt("convolution", device.name(), [&] { benchmark(device, index, *cudnn, time); });
    });
}

void run(const std::string& cudnnPath, Clock::duration time)
{
    std::optional<Cudnn> cudnn;
    if (!cudnnPath.empty()) {
        attempt("cudnn", cudnnPath, [&] {
            const Cudnn library(cudnnPath);
            report("cudnn", fmt::format(R"("path": {}, "cuda": {}, "version": "{}.{}.{}")", json(library.path()),
                                        library.cudaMajor(), library.versionPart(dnn::majorVersion),
                                        library.versionPart(dnn::minorVersion), library.versionPart(dnn::patchLevel)));
            cudnn = library;
        });
    }

    std::optional<Driver> driver;
    int gpuCount = 0;
    attempt("driver", "libcuda.so.1", [&] {
        driver.emplace("libcuda.so.1");
        int version = 0;
        driver->cuDriverGetVersion(&version);
        report("driver", fmt::format(R"("path": {}, "cuda": "{}.{}")", json(driver->path()), version / 1000,
                                     version % 1000 / 10));
        driver->check(driver->cuInit(0), "cuInit");
        driver->check(driver->cuDeviceGetCount(&gpuCount), "cuDeviceGetCount");
    });

    std::vector<std::jthread> threads(gpuCount);
    for (int index = 0; index < gpuCount; ++index)
        threads[index] = std::jthread([&, index] { examineGpu(*driver, index, cudnn, time); });
    threads.clear();

    std::vector<std::string> files = loadedLibraries();
    std::ranges::transform(files, files.begin(), json);
    report("end", fmt::format(R"("loaded": [{}])", fmt::join(files, ", ")));
}

/// Prints the version of any library. Its `function` tells that part by part, returns it as one number such as 20301,
/// or stores that number.
void printVersion(std::string_view option, const char* function, const char* path)
{
    void* const address = Library(path).symbol(function);
    std::array<int, 3> parts{};
    if (option == "--property") {
        for (int part = 0; part < 3; ++part)
            reinterpret_cast<Status (*)(int, int*)>(address)(part, &parts.at(part));
    } else {
        int number = 0;
        if (option == "--number")
            number = int(reinterpret_cast<size_t (*)()>(address)());
        else
            reinterpret_cast<Status (*)(int*)>(address)(&number);
        // NCCL had one digit for the minor version up to 2.8.
        const int unit = option == "--stores" && number < 10000 ? 1000 : 10000;
        parts = {number / unit, number % unit / 100, number % 100};
    }
    fmt::print("{}\n", fmt::join(parts, "."));
}

Driver startedDriver()
{
    Driver driver("libcuda.so.1");
    driver.check(driver.cuInit(0), "cuInit");
    return driver;
}

/// Prints the name of each.
void runKernelOnEachGpu()
{
    const Driver driver = startedDriver();
    int count = 0;
    driver.check(driver.cuDeviceGetCount(&count), "cuDeviceGetCount");
    if (count == 0)
        throw Failure("there is no GPU");
    for (int index = 0; index < count; ++index) {
        const Device device(driver, index);
        runPlainKernel(driver, device);
        fmt::print("{}\n", device.name());
    }
}

void runAllReduce(const char* path, std::span<char*> indexes)
{
    std::vector<int> gpus;
    std::ranges::transform(indexes, std::back_inserter(gpus), [](const char* index) { return std::atoi(index); });
    const AllReduce result = allReduce(startedDriver(), Nccl(path), gpus);
    report("all-reduce", fmt::format(R"("bytes": {}, "bus": {})", result.bytes, result.busGigabytesPerSecond));
}

/// The small jobs, which say on standard error why they fail.
int runOption(std::string_view option, std::span<char*> arguments)
{
    try {
        if (option == "--kernel")
            runKernelOnEachGpu();
        else if (option == "--all-reduce" && arguments.size() > 1)
            runAllReduce(arguments[0], arguments.subspan(1));
        else if (arguments.size() == 2)
            printVersion(option, arguments[0], arguments[1]);
        else
            return 2;
        return 0;
    } catch (const Failure& failure) {
        fmt::print(stderr, "{}\n", failure.what());
        return 1;
    }
}

} // namespace
} // namespace probe

int main(int argc, char** argv)
{
    if (argc > 1 && std::string_view(argv[1]).starts_with("--"))
        return probe::runOption(argv[1], std::span(argv + 2, argc - 2));

    // A tenth of the time is kept for the last convolution, and for closing down.
    const std::chrono::milliseconds time(900L * (argc > 2 ? std::atoi(argv[2]) : 20));
    probe::startWatching(std::chrono::seconds(argc > 3 ? std::atoi(argv[3]) : 300));
    probe::run(argc > 1 ? argv[1] : "", time);
}
