#include "core/base/lists.h"
#include "core/machine/gpu_table.h"
#include "core/verify/speed.h"
#include "core/verify/verify.h"
#include "tests/support/mirror_folder.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

namespace {

/// `settings` are NAME=VALUE.
VerifyOptions optionsWith(const QStringList& settings, int seconds = 200, int benchmarkSeconds = 0)
{
    VerifyOptions options{.limit = std::chrono::seconds(seconds),
                          .benchmarkTime = std::chrono::seconds(benchmarkSeconds)};
    options.environment.remove("CUDA_VISIBLE_DEVICES");
    options.environment.insert("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
    for (const QString& setting : settings)
        options.environment.insert(setting.section('=', 0, 0), setting.section('=', 1));
    return options;
}

/// Verifies a stand-in toolkit with the real probe, on the doubles.
Report verifyWith(const QStringList& settings, const QStringList& gpus = {"10de:2684"}, int seconds = 200,
                  int benchmarkSeconds = 150)
{
    const Sandbox sandbox;
    const QString home = sandbox.path(awkwardName + ":/cuda-13.0");
    writeCudnnTree(home, "9.19.0", "lib64");
    sh(R"(mkdir "$1/bin" && cp "$2" "$1/bin/nvcc")", {home, SOURCE_FOLDER "/tests/support/stand-in-nvcc"});
    const Machine machine{.gpus = mapped(gpus, [](const QString& id) { return testCatalog().gpus.identify(id); }),
                          .toolkits = {{{13, 0, 2}, home}},
                          .cudnns = {{{9, 19, 0}, home + "/lib64/libcudnn.so.9", home}}};

    return verify(machine, testCatalog(), home, optionsWith(settings, seconds, benchmarkSeconds));
}

QString resultOf(const Report& report, const QString& id)
{
    const Check* check = findIn(report.checks, [&](const Check& any) { return any.id == id; });
    return nameOf(check->status) + ": " + check->detail;
}

QString precisionsOn(const Report& report, int gpu)
{
    QStringList names = mapped(filtered(report.benchmark, [&](const Measurement& result) { return result.gpu == gpu; }),
                               &Measurement::precision);
    names.removeDuplicates();
    return names.join(' ');
}

} // namespace

class VerifyTest : public QObject
{
    Q_OBJECT

private slots:
    void severalGpusRunAnAllReduce_data()
    {
        QTest::addColumn<QString>("gpus");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("expected");
        QTest::newRow("three") << "89 86 89"
                               << ""
                               << "passed: 3 GPUs added up";
        QTest::newRow("beside an old card") << "35 89 89"
                                            << ""
                                            << "passed: 2 GPUs added up";
        QTest::newRow("one") << "89 61"
                             << ""
                             << "skipped: This check needs two GPUs";
        QTest::newRow("one wrong value") << "89 89"
                                         << "peers-corrupt"
                                         << "failed: .*the sums on Test double 1 are wrong";
        QTest::newRow("no start") << "89 89"
                                  << "no-shared-memory"
                                  << "failed: .*ncclCommInitAll: unhandled system error";
        QTest::newRow("a hang") << "89 89"
                                << "peers-hang"
                                << "failed: .*hung.*\n.*NCCL_P2P_DISABLE";
    }
    void severalGpusRunAnAllReduce()
    {
        QFETCH(QString, gpus);
        QFETCH(QString, fault);
        QFETCH(QString, expected);
        const Sandbox sandbox;
        const QString home = sandbox.path("cuda-13.0");
        sh(R"(mkdir -p "$1/bin" && cp "$2" "$1/bin/nvcc")", {home, SOURCE_FOLDER "/tests/support/stand-in-nvcc"});
        const Machine machine{.gpus = {testCatalog().gpus.identify("10de:2684")},
                              .toolkits = {{{13, 0, 2}, home}},
                              .otherAddOns = {{.version = {2, 28, 9},
                                               .library = BUILD_FOLDER "/tests/nccl-double/libnccl.so.2",
                                               .toolkit = home,
                                               .name = "nccl"}}};
        const Report report =
            verify(machine, testCatalog(), home,
                   optionsWith({"DOUBLE_GPUS=" + gpus, "DOUBLE_FAULT=" + fault}, fault == "peers-hang" ? 9 : 200));
        VERIFY_CONTAINS(resultOf(report, "nccl"), "passed: 2.28.9 was loaded");
        VERIFY_CONTAINS(resultOf(report, "all-reduce"), QRegularExpression('^' + expected));
        QCOMPARE(report.status == Report::Status::Failed, !fault.isEmpty());
        QCOMPARE(toJson(report)["all_reduce"].toObject()["bus_gb_per_second"].toDouble() > 0,
                 expected.startsWith("passed"));
    }

    void rightNumbersPassOnEachGpu()
    {
        const Report report = verifyWith({"DOUBLE_GPUS=89 52"});
        QCOMPARE(resultOf(report, "convolution"), "passed: All 105 convolutions agree with the CPU's results.");
        QCOMPARE(report.status, Report::Status::Passed);
        QCOMPARE(precisionsOn(report, 0), "FP32 TF32 FP16 BF16");
        QCOMPARE(precisionsOn(report, 1), "FP32");
        VERIFY_CONTAINS(resultOf(report, "driver"), "cuda-double/libcuda.so.1");
        VERIFY_CONTAINS(resultOf(report, "cudnn"), awkwardName + ":/cuda-13.0/lib64/libcudnn.so.9.19.0");
        VERIFY_CONTAINS(resultOf(report, "compile"), "sm_89");

        // ResNet-50's first layer takes 118 million multiply-adds for an image.
        const Measurement first = report.benchmark.first();
        QCOMPARE(qRound64(first.tflops * first.milliseconds * 1e9), 2 * 118'013'952);
        // Of the double's engines, only the right one runs at this speed.
        for (const Measurement& result :
             filtered(report.benchmark, [](const Measurement& any) { return any.precision == "BF16"; }))
            QCOMPARE(result.shareText(), "59%");
        QCOMPARE(toJson(report)["benchmark"].toArray().size(), 35);
        QCOMPARE(toJson(report)["benchmark_backward"].toArray().size(), 70);
        QVERIFY(resultOf(report, "speed").startsWith("passed"));
    }

    void withNoEnginesTheOlderInterfaceServes()
    {
        const Report report = verifyWith({"DOUBLE_GPUS=52", "DOUBLE_FAULT=no-engines"});
        QCOMPARE(mapped(report.benchmark, [](const Measurement& result) { return qRound(result.tflops); }),
                 QList<int>(21, 24));
    }

    void whatDoesNotFitIntoTheTimeIsLeftOut()
    {
        const Report report = verifyWith({}, {"10de:2684"}, 200, 0);
        QCOMPARE(report.benchmark.size(), 1);
        VERIFY_CONTAINS(resultOf(report, "speed"), "skipped: There were too few measurements");
        VERIFY_CONTAINS(resultOf(report, "speed"), "83 convolutions were skipped because time ran out");
    }

    void aSlowStartTakesNothingFromTheBenchmark()
    {
        QVERIFY(verifyWith({"DOUBLE_GPUS=52", "DOUBLE_START_SECONDS=2"}, {"10de:2684"}, 200, 2).benchmark.size() > 1);
    }

    void theNextEngineIsTakenWhenMemoryRunsOut()
    {
        const Report report = verifyWith({"DOUBLE_GPUS=52", "DOUBLE_FAULT=memory-taken"});
        QCOMPARE(report.status, Report::Status::Passed);
        QCOMPARE(qRound(report.benchmark.last().tflops), 15);
    }

    void aCrashIsBlamedOnTheGpuThatHadIt()
    {
        const Report report = verifyWith({"DOUBLE_GPUS=52 52", "DOUBLE_FAULT=first-crashes"});
        VERIFY_CONTAINS(resultOf(report, "convolution"), "conv1 7x7, forward, FP32, Test double 0: the test crashed");
    }

    void theKernelHasToRunAndBeRight()
    {
        const auto kernelWith = [](const QString& setting) {
            const Report report = verifyWith({setting}, {"10de:2684"}, 200, 0);
            return nameOf(report.status) + ", " + resultOf(report, "kernel");
        };
        QCOMPARE(kernelWith("DOUBLE_GPUS=89"), "passed, passed: Its result on Test double 0 agrees with the CPU's.");
        VERIFY_CONTAINS(kernelWith("DOUBLE_FAULT=old-driver"),
                        "failed, failed: Programs built with CUDA 13.0 do not start");
        VERIFY_CONTAINS(kernelWith("DOUBLE_KERNEL=wrong"), "failed, failed: The result on Test double 0 is wrong.");
        VERIFY_CONTAINS(kernelWith("DOUBLE_KERNEL=out of memory"),
                        "failed, failed: It failed on Test double 0: out of memory.");
    }

    void anotherCudasCudnnProvesNothingAboutTheToolkit()
    {
        VERIFY_CONTAINS(resultOf(verifyWith({"DOUBLE_CUDNN_CUDA=12"}, {"10de:2684"}, 200, 0), "cudnn"),
                        "built for CUDA 12");

        const Sandbox sandbox;
        writeCudnnTree(sandbox.path("nvidia/cudnn"), "9.19.0", "lib");
        sh(R"(mkdir -p "$1/bin" && cp "$2" "$1/bin/nvcc")",
           {sandbox.path("cuda"), SOURCE_FOLDER "/tests/support/stand-in-nvcc"});
        const Machine machine{.gpus = {testCatalog().gpus.identify("10de:2684")},
                              .toolkits = {{{13, 0, 2}, sandbox.path("cuda")}},
                              .cudnns = {{{9, 19, 0}, sandbox.path("nvidia/cudnn/lib/libcudnn.so.9"), {}, true}}};
        const Report report = verify(machine, testCatalog(), sandbox.path("cuda"), optionsWith({}));
        VERIFY_CONTAINS(resultOf(report, "cudnn"), "skipped");
        VERIFY_CONTAINS(report.verdict(), "Verified: a kernel ran on the GPU");
    }

    void theProbeFindsLibrariesAsTheEnvironmentDoes()
    {
        const Sandbox sandbox;
        const auto pathFor = [&](const Machine& machine, const std::optional<Environment>& inside) {
            VerifyOptions options = optionsWith({"LD_LIBRARY_PATH=/users"});
            sandbox.shadow("probe",
                           R"sh(echo "$LD_LIBRARY_PATH" | tr : '\n' | xargs realpath -m >"$(dirname "$0")/seen")sh");
            options.probe = sandbox.path("bin/probe");
            options.inside = inside;
            verify(machine, testCatalog(), machine.toolkits.value(0).home, options);
            return readText(sandbox.path("bin/seen")).trimmed().replace('\n', ':');
        };
        const Toolkit beside{{12, 4}, "/opt/cuda-12.4"};
        QCOMPARE(pathFor({.toolkits = {beside}}, {}), "/opt/cuda-12.4/lib64:/users");
        QCOMPARE(pathFor({.cudnns = {{{8, 9, 7}, "/env/lib/libcudnn.so.8", {}, true, "/env"}}},
                         Environment{.home = "/env",
                                     .activation = {"export LD_LIBRARY_PATH=/activated:$LD_LIBRARY_PATH"},
                                     .isConda = true}),
                 "/env/lib:/activated:/users");
    }

    void aSlowGpuIsNamedWithTheLikelyCause()
    {
        for (const auto& [setting, words] :
             {std::pair("DOUBLE_LOAD=97", "keeping the GPU 97% busy"), std::pair("DOUBLE_THROTTLES=72", "too hot"),
              std::pair("DOUBLE_THROTTLES=4", "power limit"),
              std::pair("DOUBLE_THROTTLES=1", "batches were too small")}) {
            const QString said = resultOf(verifyWith({"DOUBLE_GPUS=52", "DOUBLE_SPEED=0.1", setting}), "speed");
            VERIFY_CONTAINS(
                said,
                "warning: The Test double 0 is far slower than it should be: it reaches 6% of its peak speed in FP32.");
            VERIFY_CONTAINS(said, words);
        }
    }

    void aRealH100IsNormalAndWouldBeSlowAtAThirdOfItsSpeed()
    {
        ProbeFindings findings =
            interpretProbe({.output = readText(SOURCE_FOLDER "/tests/fixtures/h100-probe.txt")}, testCatalog().peaks);
        QCOMPARE(findings.results.size(), 84);
        QCOMPARE(speedCheck(findings).status, Check::Status::Passed);
        QVERIFY(!speedCheck(findings).detail.contains("busy"));
        findings.gpus[0].load = 100;
        VERIFY_CONTAINS(speedCheck(findings).detail, "which is normal. Another program was keeping the GPU 100% busy");
        for (Measurement& result : findings.results)
            result.tflops /= 3;
        QCOMPARE(speedCheck(findings).status, Check::Status::Warning);
    }

    void peaksAreThoseOfTheDataSheets()
    {
        const auto peaks = [](const QString& name, const QString& capability, int multiprocessors, int megahertz,
                              const QString& precisions) {
            return mapped(precisions.split(' '), [&](const QString& precision) {
                return qRound(peakOf({name, ComputeCapability::parse(capability), multiprocessors, megahertz * 1000},
                                     precision, testCatalog().peaks));
            });
        };
        QCOMPARE(peaks("GeForce GTX 1080 Ti", "6.1", 28, 1582, "FP32 FP16"), QList({11, 11}));
        QCOMPARE(peaks("Tesla V100-SXM2", "7.0", 80, 1530, "FP32 FP16"), QList({16, 125}));
        QCOMPARE(peaks("Tesla T4", "7.5", 40, 1590, "FP32 FP16"), QList({8, 65}));
        QCOMPARE(peaks("NVIDIA GeForce GTX 1660", "7.5", 22, 1785, "FP32 FP16"), QList({5, 5}));
        QCOMPARE(peaks("NVIDIA A100", "8.0", 108, 1410, "FP32 TF32 BF16"), QList({19, 156, 312}));
        QCOMPARE(peaks("NVIDIA GeForce RTX 4090", "8.9", 128, 2520, "FP32 TF32 FP16"), QList({83, 83, 165}));
        QCOMPARE(peaks("NVIDIA H100", "9.0", 132, 1830, "TF32 FP16"), QList({495, 989}));
        QCOMPARE(peaks("NVIDIA GeForce RTX 5090", "12.0", 170, 2407, "FP32 FP16"), QList({105, 210}));
        QCOMPARE(peaks("Future", "14.0", 170, 2407, "FP32"), QList({0}));
    }

    void theFiguresFromBeforeAnUpgradeComeBack()
    {
        const Sandbox sandbox;
        sandbox.write("past/damaged.json", "{");
        const auto earlier = [&](const QString& setup, double tflops, const QString& gpu = "A") {
            Report report{.benchmark = {{0, gpu, "conv1 7x7", "FP16", 32, 1, tflops}}, .setup = setup};
            compareWithHistory(report, sandbox.path("past"));
            return report.benchmark.first().earlierTflops;
        };
        QCOMPARE(earlier("old", 10), 0);
        QCOMPARE(earlier("old", 11), 0);
        QCOMPARE(earlier("new", 20), 11);
        QCOMPARE(earlier("new", 21), 11);
        QCOMPARE(earlier("newer", 30, "B"), 0);

        sh(R"(cp "$1"/* "$2")", {SOURCE_FOLDER "/tests/fixtures/format-1/benchmarks", sandbox.path("past")});
        QCOMPARE(earlier("new", 1, "Test double 0"), 96);
    }

    void cudnn7HasNoTf32()
    {
        const Report report = verifyWith({"DOUBLE_CUDNN_MAJOR=7"});
        QCOMPARE(precisionsOn(report, 0), "FP32 FP16");
        VERIFY_CONTAINS(resultOf(report, "cudnn"), "its header files are from version 9.19.0");
    }

    void aFaultIsAReadableFailureWithNoFigures_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* fault, const char* check, const char* words) {
            QTest::newRow(fault) << check << words;
        };
        row("wrong", "convolution", "18 more tests failed");
        row("idle", "convolution", "differs from the CPU's");
        row("one-bad-engine", "convolution", "values that are not finite");
        row("under-load", "convolution", "after the timed runs, the result differs");
        row("no-cublas", "convolution", "cuDNN needs cuBLASLt, but did not load libcublasLt.so.13");
        row("compiles", "convolution", "the driver was still compiling");
        row("crash", "convolution", "crashed (Aborted). Its last output was: Unable to load any of");
        row("hang", "convolution", "conv1 7x7, forward, FP32, Test double 0: the test hung");
        row("mismatch", "driver", "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH (803)");
    }

    void aFaultIsAReadableFailureWithNoFigures()
    {
        QFETCH(QString, check);
        QFETCH(QString, words);
        const QString fault = QTest::currentDataTag();
        const Report report = verifyWith({"DOUBLE_GPUS=52", "DOUBLE_FAULT=" + fault}, {"10de:2684"},
                                         fault == "hang"       ? 3
                                         : fault == "compiles" ? 1
                                                               : 200);
        QCOMPARE(report.status, Report::Status::Failed);
        QVERIFY(resultOf(report, check).startsWith("failed"));
        VERIFY_CONTAINS(resultOf(report, check), words);
        QVERIFY(report.benchmark.isEmpty());
    }

    void aGpuThatTheDriverDoesNotOfferIsAFailureAndNoGpuIsNot()
    {
        QCOMPARE(verifyWith({"DOUBLE_GPUS="}).status, Report::Status::Failed);
        QCOMPARE(verifyWith({"DOUBLE_GPUS="}, {}).status, Report::Status::NoGpu);
    }

    void aToolkitThatCannotCompileForTheGpuFails()
    {
        const Report report = verifyWith({"DOUBLE_GPUS=52"}, {"10de:1b06"});
        VERIFY_CONTAINS(resultOf(report, "compile"), "failed: CUDA 13.0.2 cannot compile for the GeForce GTX 1080 Ti");
        QVERIFY(report.benchmark.isEmpty());
    }

    void noOutputWithoutAnEndCountsAsSuccess()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 500; ++round) {
            const QString output = R"({"event": "result", "tflops": 1})" + randomText(random, 40);
            QVERIFY(!interpretProbe({ProcessResult::Ending::Exited, 0, output}).failures.isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(VerifyTest)
#include "verify_test.moc"
