#include "core/actions/advise.h"
#include "core/base/paths.h"
#include "core/plan/environment/wheel_request.h"
#include "tests/support/sandbox.h"

#include <QStringEncoder>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

using Files = QMap<QString, QString>;

const QString fixtures = SOURCE_FOLDER "/tests/fixtures/projects/";
const QString pascal = "10de:1b06";
const QString volta = "10de:1db4";
const QString ampere = "10de:2204";
const QString blackwell = "10de:2b85";

Machine desktop(const QString& driver = {})
{
    Machine machine{.system = {.distribution = {"ubuntu", {}, "24.04", "noble"}, .architecture = "x86_64"},
                    .compilers = {{"gcc", {11}, "/usr/bin/g++", true}},
                    .pythons = {{"python", {3, 12}, "/usr/bin/python3", true}}};
    if (!driver.isEmpty())
        machine.driver = Driver{Version(driver)};
    return machine;
}

Result<Wish> wishFor(const Files& files)
{
    const Sandbox sandbox;
    for (const auto& [name, text] : files.asKeyValueRange())
        sandbox.write("project/" + name, text.toUtf8());
    return withProject({}, sandbox.path("project"));
}

/// "pytorch 2.3.1 cu121, onnxruntime 1.18.0 cu12 + toolkit", or after "no: " the nearest set.
QString answerTo(Wish wish, const QString& gpu, const Machine& machine = desktop())
{
    wish.gpus = {gpu};
    const Recommendation advice = recommend(machine, testCatalog(), wish);
    const Stack stack = advice.stack.value_or(advice.nearest.value_or(Stack()));
    const QStringList parts = mapped(stack.builds(), [](const FrameworkBuild& build) {
        return QStringList{build.name, build.version.text(), build.variant}.join(' ');
    });
    return (advice.stack ? "" : "no: ") + parts.join(", ")
           + (stack.hasToolkit() ? " + CUDA " + stack.cuda.version.series().text() : QString());
}

QString summaryOf(const Project& project)
{
    return mapped(project.requirements,
                  [](const Requirement& one) {
                      return QStringList{one.text(), one.condaSpec, one.index, one.extra, one.line.file}
                          .join(' ')
                          .toLower();
                  })
               .join('\n')
           + QString::number(project.passedOver.size())
           + mapped(project.sources, &PackageSource::address).join(' ').toLower();
}

} // namespace

class ProjectTest : public QObject
{
    Q_OBJECT

private slots:
    void anApplicationGetsTheLeastThatWorks_data()
    {
        QTest::addColumn<QString>("purpose");
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& purpose, const QString& gpu, const QString& expected) {
            QTest::newRow(qPrintable(purpose + ' ' + gpu)) << purpose << gpu << expected;
        };
        row("faster-whisper", pascal, "ctranslate2 4.8 cu12, faster-whisper 1.2 cu12");
        row("faster-whisper", blackwell, "ctranslate2 4.8 cu12, faster-whisper 1.2 cu12");
        row("faster-whisper pytorch", ampere, "pytorch 2.14.1 cu126, ctranslate2 4.8 cu12, faster-whisper 1.2 cu12");
        row("onnxruntime", ampere, "onnxruntime 1.31 cu13");
        row("onnxruntime", pascal, "onnxruntime 1.26 cu12");
        row("onnxruntime=1.30", pascal, "no: onnxruntime 1.26 cu12");
        row("onnxruntime=1.20.1", ampere, "onnxruntime 1.20.1 cu12");
        row("llama.cpp", pascal, "llama.cpp 7880 conda");
        row("vllm", ampere, "pytorch 2.14.0 cu130, vllm 0.33 cu13 + CUDA 13.0");
        row("vllm", volta, "pytorch 2.10.0 cu128, vllm 0.19 cu12 + CUDA 12.8");
        row("vllm=0.8", ampere, "pytorch 2.6.0 cu126, vllm 0.8 cu12");
        row("vllm", pascal, "no: ");
        row("comfyui", blackwell, "pytorch 2.14.1 cu130, comfyui 0.43 cu13");
        row("comfyui", pascal, "pytorch 2.14.1 cu126, comfyui 0.43 cu12");
        row("cupy", pascal, "cupy 14.2 cu12");
        row("cupy=13.6", ampere, "cupy 13.6 cu13 + CUDA 13.0");
        row("flash-attn", blackwell, "pytorch 2.8.0 cu128, flash-attn 2.8.3 cu12");
        row("flash-attn pytorch=2.14", ampere, "pytorch 2.14.1 cu130, flash-attn 2.8.3 source + CUDA 13.0");
        row("flash-attn", volta, "no: ");
        row("ollama", pascal, "ollama 0.33 cu12");
    }

    void anApplicationGetsTheLeastThatWorks()
    {
        QFETCH(QString, purpose);
        QFETCH(QString, gpu);
        Wish wish;
        QVERIFY(readPurpose(testCatalog(), wish, purpose));
        QTEST(answerTo(wish, gpu), "expected");
    }

    void aRefusalNamesTheFloor()
    {
        const Recommendation advice =
            recommend(desktop(), testCatalog(), {.framework = {.name = "vllm"}, .gpus = {pascal}});
        VERIFY_CONTAINS(advice.reasons.join(' '), "It needs compute capability 7.0 or later, and this GPU has 6.1.");
    }

    void ollamaGetsOnlyADriverThatIsNewEnough()
    {
        const auto changes = [](const QString& driver, const QString& gpu) {
            const Stack stack =
                *recommend(desktop(driver), testCatalog(), {.framework = {.name = "ollama"}, .gpus = {gpu}}).stack;
            return stack.hasToolkit() || stack.hasEnvironment() ? "more"
                   : stack.driver.changes()                     ? "driver"
                                                                : "nothing";
        };
        QCOMPARE(changes("550.90.07", ampere), "nothing");
        QCOMPARE(changes("535.183.01", ampere), "driver");
        QCOMPARE(changes("550.90.07", pascal), "driver");
    }

    void eachKindOfProjectGetsItsSet_data()
    {
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* name, const QStringList& onEach) { QTest::newRow(name) << onEach; };
        const QString speech = "pytorch 2.3.1 cu121, onnxruntime 1.18.0 cu12 + CUDA 12.1";
        row("speech", {speech, speech, "no: pytorch 2.7.1 cu128, onnxruntime 1.26 cu12 + CUDA 12.8"});
        row("extras", {"pytorch 2.8.0 cu126", "pytorch 2.8.0 cu129", "pytorch 2.8.0 cu129"});
        const QString poetry = ", ctranslate2 4.6.0 cu12, faster-whisper 1.1.1 cu12";
        row("poetry", {"pytorch 2.7.1 cu126" + poetry, "pytorch 2.7.1 cu126" + poetry,
                       "no: pytorch 2.7.1 cu128, ctranslate2 4.6.3 cu12, faster-whisper 1.1.1 cu12"});
        row("conda", {"pytorch 1.12.1 conda", "pytorch 1.12.1 conda", "no: pytorch 2.7.1 conda"});
        row("image", {" + CUDA 12.4", " + CUDA 12.4", "no:  + CUDA 12.8"});
    }

    void eachKindOfProjectGetsItsSet()
    {
        const Result<Wish> wish = withProject({}, fixtures + QTest::currentDataTag());
        VERIFY_OK(wish);
        QTEST(mapped(QStringList{pascal, ampere, blackwell}, [&](const QString& gpu) { return answerTo(*wish, gpu); }),
              "expected");
    }

    void aLineMeansWhatItMeansToPip_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& text, const QString& expected) {
            QTest::newRow(qPrintable(text.simplified())) << text << expected;
        };
        row("torch==2.4.1", "pytorch 2.4.1 cu121");
        row("torch==2.3.0+cu118", "pytorch 2.3.0 cu118");
        row("torch==2.5.1+cpu", "pytorch 2.5.1 cu124");
        row("torch>=2.1,<2.4", "pytorch 2.3.1 cu121");
        row("torch~=2.2.0", "pytorch 2.2.2 cu121");
        row("-i https://download.pytorch.org/whl/cu118\ntorch", "pytorch 2.7.1 cu118");
        row("torchvision==0.18.1", "pytorch 2.3.1 cu121");
        row("torch==2.1.2; sys_platform == 'darwin'\ntorch==2.2.2; sys_platform != 'darwin'", "pytorch 2.2.2 cu121");
        row("torch==1.13.1; python_version < '3.9'\ntorch==2.5.1; python_version >= '3.9'", "pytorch 2.5.1 cu124");
        row("torch==2.1.2\nnvidia-cuda-runtime-cu11==11.8.89", "pytorch 2.1.2 cu118");
        row("https://example.org/kernels-1.0%2Bcu128.torch2.9.0-cp313-cp313-linux_x86_64.whl\nhttps://example.org/kernels-1.0%2Bcu121.torch2.2.0-cp313-cp313-win_amd64.whl",
            "pytorch 2.9.1 cu128");
        row("torch==2.0.1 --index-url https://download.pytorch.org/whl/cu118", "pytorch 2.0.1 cu118");
        row("torch~=2.1\ntorchvision~=0.16.0", "pytorch 2.1.2 cu121");
        row("torch\ntorchvision>=0.15\ntorchaudio>=2", "pytorch 2.14.1 cu130");
        row("torch\nxformers==0.0.23.post1", "pytorch 2.1.2 cu121");
        row("xformers==0.0.23", "pytorch 2.1.1 cu121");
        row("bitsandbytes", "pytorch 2.14.1 cu130");
        row("vllm==0.6.3.post1\ntorch==2.4.0", "pytorch 2.4.0 cu121, vllm 0.6.3 cu12");
        row("vllm==0.12.0\ntorch==2.9.0", "pytorch 2.9.0 cu128, vllm 0.12.0 cu12");
        row("jax[cuda12]==0.4.35", "jax 0.4.35 cuda12");
        row("cupy-cuda12x", "cupy 14.2 cu12");
        row("tensorflow==2.13.1", "tensorflow 2.13.1 gpu + CUDA 11.8");
        row("tensorflow==2.19.0\ntorch", "pytorch 2.14.1 cu126, tensorflow 2.19.0 and-cuda");
        row("torch==2.5.1\nctranslate2==4.4.0", "no: pytorch 2.3.1 cu121, ctranslate2 4.4.0 cu12");
        row("torch==1.4.0", "no: pytorch 1.7.1 cu110");
        row("pycuda", "cuda-python 13 cu13 + CUDA 13.2");
        row("tensorflow-cpu\njaxtyping\npytorch-lightning==2.1.0\nonnxruntime", "no: ");
    }

    void aLineMeansWhatItMeansToPip()
    {
        QFETCH(QString, text);
        QTEST(answerTo(*wishFor({{"requirements.txt", text}}), ampere), "expected");
    }

    void pinsComeBeforeAnImageAndAWorkingDriverBeforeABuild()
    {
        const QString image = "FROM pytorch/pytorch:2.1.2-cuda11.8-cudnn8-devel";
        QCOMPARE(answerTo(*wishFor({{"Dockerfile", image}, {"requirements.txt", "torch"}}), ampere),
                 "pytorch 2.1.2 cu118");
        const Wish pinned = *wishFor({{"Dockerfile", image}, {"requirements.txt", "torch==2.9.1+cu130"}});
        QCOMPARE(answerTo(pinned, ampere), "pytorch 2.9.1 cu130");
        QCOMPARE(pinned.framework.project->passedOver.value(0).line.file, "Dockerfile");
        QCOMPARE(answerTo(pinned, ampere, desktop("570.124.06")), "pytorch 2.9.1 cu128");

        Wish onPascal = pinned;
        onPascal.gpus = {pascal};
        VERIFY_CONTAINS(recommend(desktop(), testCatalog(), onPascal).warnings.join('\n'),
                        "The project asks for CUDA 13.0 in requirements.txt:1: torch==2.9.1+cu130");
        onPascal.framework = wishFor({{"requirements.txt", "torch==2.8.0"}})->framework;
        VERIFY_CONTAINS(recommend(desktop(), testCatalog(), onPascal).warnings.join('\n'),
                        "The build for CUDA 12.6 was chosen");
    }

    void aRefusalNamesTheRealClash()
    {
        const auto reasonsFor = [](const QString& text) {
            Wish wish = *wishFor({{"requirements.txt", text}});
            wish.gpus = {pascal};
            return recommend(desktop(), testCatalog(), wish).reasons.join(' ');
        };
        VERIFY_CONTAINS(reasonsFor("torch==1.13.1\nfaster-whisper>=1"),
                        "needs CUDA 12, and PyTorch 1.13.1 has CUDA 11");
        VERIFY_CONTAINS(
            reasonsFor(
                "https://example.org/flash_attn-2.8.3+cu128torch2.9-cp313-cp313-linux_x86_64.whl; python_version == '3.13'"),
            "PyTorch 2.9.1 (cu128) was not compiled for the GeForce GTX 1080 Ti");
    }

    void aHiddenFileChoosesThePython()
    {
        const Wish wish = *wishFor({{"requirements.txt", "torch"}, {".python-version", "# Ours\r\n3.10.14\r\n"}});
        QCOMPARE(recommend(desktop(), testCatalog(), wish).stack->framework->python.text(), "3.10");
    }

    void aWheelForAnotherTorchIsNotKept()
    {
        Wish wish = *wishFor(
            {{"requirements.txt",
              "torch==2.4.0\nhttps://example.org/flash_attn-2.6.3+cu123torch2.4-cp310-cp310-linux_x86_64.whl"}});
        QVERIFY(readPurpose(testCatalog(), wish, "pytorch=2.7"));
        QCOMPARE(answerTo(wish, blackwell), "pytorch 2.7.1 cu128, flash-attn 2.6.3 source + CUDA 12.8");
    }

    void aMirrorOfPypiIsNotAskedForABuildThatItWouldMistake()
    {
        Wish wish = *wishFor({{"requirements.txt", "torch==2.3.1+cu118\nonnxruntime-gpu==1.20.1"}});
        wish.framework.index = "file:///mirror";
        const WheelRequest request = wheelRequestFor(*recommend(desktop(), testCatalog(), wish).stack, wish);
        QCOMPARE(request.indexOf.keys(), QStringList{"onnxruntime-gpu"});
        VERIFY_CONTAINS(request.indexOf.first(), "onnxruntime-cuda-11");
    }

    void anOldCondaProjectThatCompilesGetsAToolkit()
    {
        const QString file = "dependencies:\n- python=3.9\n- pytorch=1.12.1\n- cudatoolkit=11.6\n- plyfile\n";
        QCOMPARE(answerTo(*wishFor({{"environment.yml", file}}), ampere), "pytorch 1.12.1 conda");
        QCOMPARE(answerTo(*wishFor({{"environment.yml", file + "- cudatoolkit-dev=11.6"}}), ampere),
                 "pytorch 1.12.1 cu116 + CUDA 11.6");
        QCOMPARE(answerTo(*wishFor({{".devops/cuda.Dockerfile", "FROM nvidia/cuda:12.8.1-devel-ubuntu24.04"}}), ampere),
                 " + CUDA 12.8");
    }

    void theNearestSetFreesWhatIsTiedToTheFramework()
    {
        Wish wish =
            *wishFor({{"requirements.txt",
                       "torch==2.3.1\ntorchvision==0.18.1\ntriton==2.3.1\nnvidia-cudnn-cu12==8.9.2.26\nrich==13.7.1"}});
        wish.gpus = {blackwell};
        const Recommendation refused = recommend(desktop(), testCatalog(), wish);
        QCOMPARE(refused.nearestOptions, "--for pytorch=2.7");
        const WheelRequest request = wheelRequestFor(*refused.nearest, refused.nearestWish);
        QCOMPARE(request.requirements, QStringList({"torch==2.7.1+cu128", "numpy", "torchvision", "rich==13.7.1"}));
        QCOMPARE(request.indexOf["torchvision"], "https://download.pytorch.org/whl/cu128");
        QVERIFY(!request.indexOf.contains("rich") && !request.indexOf.contains("numpy"));
    }

    void noBuildExcludesWhatItNeeds()
    {
        for (const FrameworkBuild& build : testCatalog().frameworks) {
            const WheelRequest request = wheelRequestFor({.framework = FrameworkChoice{.build = build}}, {});
            for (const QString& needed : request.requirements)
                QVERIFY2(!request.excluded.contains(packageNameIn(needed)), qPrintable(needed));
        }
    }

    void nothingOfTheProjectsOwnIndexIsTakenFromAnother()
    {
        Wish wish = *wishFor(
            {{"requirements.txt",
              "--index-url https://me:secret@example.org/simple\ntorch\nin-house\ngit+https://example.org/a/tool.git@v1\nx @ https://example.org/x-1-py3-none-any.whl?private_token=secret"}});
        const Recommendation advice = recommend(desktop(), testCatalog(), wish);
        const WheelRequest request = wheelRequestFor(*advice.stack, wish);
        QCOMPARE(request.later, QStringList({"in-house", "tool @ git+https://example.org/a/tool.git@v1",
                                             "x @ https://example.org/x-1-py3-none-any.whl"}));
        QCOMPARE(request.laterOptions, QStringList({"--index-url", "https://example.org/simple"}));
        QCOMPARE(request.notes.size(), 4);
        QCOMPARE(request.warnings.filter("only if you trust").size(), 1);
        QCOMPARE(request.notes.filter("~/.netrc").size(), 2);
        QVERIFY(!(request.notes + request.warnings).join(' ').contains("secret"));
    }

    void whatIsNotUnderstoodIsNamed()
    {
        const Project project =
            *wishFor(
                 {{"requirements.txt",
                   "torch\n\n=== oops ===\n-r /etc/passwd\n-r gone.txt\n--pre\n-e .\nx; os_name ==\n-r requirements.txt"},
                  {"environment.yml", "dependencies:\n  - [1]\n  - -rf\n"},
                  {"Dockerfile", "ARG BASE\nFROM $BASE"}})
                 ->framework.project;
        QCOMPARE(mapped(project.passedOver,
                        [](const Conclusion& one) { return one.line.file.left(3) + QString::number(one.line.number); })
                     .join(' '),
                 "req3 req4 req5 req6 req7 req8 env2 env3 Doc2");
    }

    void whatIsPastALimitIsRefused_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("words");
        Files chain{{"requirements.txt", "-r 0.txt"}};
        QString laughs = "a0: &a0 [x, x]\n";
        for (int number = 0; number < 40; ++number) {
            chain[QString("%1.txt").arg(number)] = QString("-r %1.txt").arg(number + 1);
            laughs += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(number + 1).arg(number);
        }
        QTest::newRow("size") << Files{{"requirements.txt", QString(largestProjectFile + 1, '#')}}
                              << "larger than the limit";
        QTest::newRow("count") << Files{{"requirements.txt", QString("a\n").repeated(mostRequirements + 1)}}
                               << "more than 10000";
        QTest::newRow("includes") << chain << "32 levels";
        QTest::newRow("aliases") << Files{{"environment.yml", laughs}} << "300000 values";
        QTest::newRow("brackets") << Files{{"environment.yml", QString(100'000, '[')}} << "environment.yml";
        QTest::newRow("dots") << Files{{"pyproject.toml", QString("a.").repeated(500'000) + "a = 1"}} << "32 levels";
        QTest::newRow("syntax") << Files{{"pyproject.toml", "[project]\nname = \"a\n"}} << "Line 2 is malformed";
        QTest::newRow("nothing") << Files{{"README.md", ""}} << "no file that lists its dependencies";
    }

    void whatIsPastALimitIsRefused()
    {
        QFETCH(Files, files);
        QFETCH(QString, words);
        VERIFY_CONTAINS(failureOf(wishFor(files)), words);
    }

    void aFileReadsTheSameHoweverItIsSaved()
    {
        using Saver = std::function<QByteArray(QString, const QString&)>;
        const QList<Saver> savers{
            [](QString text, const QString&) { return "\xef\xbb\xbf" + text.replace("\n", "\r\n").toUtf8(); },
            [](QString text, const QString&) { return text.replace('\n', '\r').toUtf8(); },
            [](const QString& text, const QString&) -> QByteArray {
                return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
            },
            [](QString text, const QString&) {
                return ("# é\n\n" + text.replace(QRegularExpression(R"((?<!\\)\n)"), " \t\n\n# A comment\n").trimmed())
                    .toUtf8();
            },
            [](QString text, const QString&) {
                return text.replace(QRegularExpression(R"((?<=\w)(==|>=)(?=\d))"), " \\1 ").toUtf8();
            },
            [](QString text, const QString& name) {
                return (name.endsWith(".toml") || name.endsWith(".lock")
                            ? text.replace("\"torch", "\"Torch")
                            : text.replace(QRegularExpression(R"(\btorch\b)"), "TORCH")
                                  .replace("FROM", "from")
                                  .replace("dependencies", "Dependencies"))
                    .toUtf8();
            }};
        const SystemView disk = SystemView::live();
        for (const QString& folder : disk.list(fixtures)) {
            for (const Saver& save : savers) {
                const Sandbox sandbox;
                for (const QString& file : disk.list(folder)) {
                    if (!disk.isFolder(file))
                        sandbox.write("copy/" + fileNameOf(file), save(disk.text(file), file));
                }
                const Result<Project> saved = readProject(disk, sandbox.path("copy"));
                VERIFY_OK(saved);
                QCOMPARE(summaryOf(*saved), summaryOf(*readProject(disk, folder)));
            }
        }
    }

    void aRequirementAdmitsWhatItsNumbersSay()
    {
        QRandomGenerator random(16);
        const auto any = [&] { return Version{random.bounded(1, 3), random.bounded(3), random.bounded(3)}; };
        for (int round = 0; round < 500; ++round) {
            const auto [low, high, tried] = std::array{any(), any(), any()};
            const QString gap = QString(random.bounded(2), ' ');
            const auto parsed = parseRequirement(
                QStringList{"A_b", "[x]", ">=", low.text(), ",", "<", high.text(), ";", "os_name == 'posix'"}.join(
                    gap));
            QVERIFY(parsed && parsed->applies({}, {}));
            QCOMPARE(parsed->admits(tried), low <= tried && tried < high);
            QCOMPARE(parseRequirement(parsed->text())->text(), "a-b[x]>=" + low.text() + ",<" + high.text());
        }
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
