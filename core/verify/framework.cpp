#include "core/verify/framework.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/verify/probe.h"

#include <QJsonDocument>

namespace cw {
namespace {

/// As a share of a typical value. TF32 and Winograd's method stay well below it.
constexpr double frameworkTolerance = 0.01;

bool agrees(const QJsonValue& result)
{
    return result["error"].isDouble() && result["error"].toDouble() <= frameworkTolerance;
}

/// A framework says why it passes a GPU over only in its log.
QString complaintsIn(const QString& log)
{
    static const QRegularExpression complaint(
        "Could not load|Cannot dlopen|cuInit|CUDA initialization|Unable to (load|initialize)|Ignoring visible gpu|"
        "Failed to (create|load)|EP Error|failed to initialize CUDA");
    return log.split('\n').filter(complaint).mid(0, 3).join('\n');
}

Check loadingCheck(const QJsonDocument& said, const ProcessResult& process, const Environment& environment,
                   qsizetype gpus)
{
    const auto failed = [](const QString& detail) {
        return Check{"framework", Check::Status::Failed, detail.trimmed()};
    };
    if (!said.isObject())
        return failed(whyItEnded(process, environment.title, {}));
    if (!said["version"].isString())
        return failed(Tr::tr("%1 could not be loaded: %2").arg(environment.title, said["failure"].toString()));
    if (!said["for_cuda"].toBool())
        return failed(Tr::tr("%1 in %2 is a build for the CPU. It does not use the GPU.")
                          .arg(environment.title, environment.place()));
    if (const int found = said["gpus"].toInt(); found < gpus)
        return failed(
            (found == 0
                 ? Tr::tr("%1 finds no GPU.").arg(environment.title)
                 : Tr::tr(
                       "%1 finds only %2 of the %3 GPUs. To exclude a GPU on purpose, list the others in CUDA_VISIBLE_DEVICES.")
                       .arg(environment.title)
                       .arg(found)
                       .arg(gpus))
            + '\n' + complaintsIn(process.errors));
    return {"framework", Check::Status::Passed,
            Tr::tr("%1 in %2 is a build for CUDA.").arg(environment.title, environment.place())};
}

Check computingCheck(const QJsonDocument& said, const FrameworkRun& run)
{
    const auto check = [](Check::Status status, const QString& detail) {
        return Check{"framework-convolution", status, detail};
    };
    if (!said["version"].isString())
        return check(Check::Status::Skipped, Tr::tr("This check needs a framework that can be loaded."));
    if (said["failure"].isString())
        return check(Check::Status::Failed, Tr::tr("The computation failed: %1").arg(said["failure"].toString()));
    for (const QJsonValue result : said["results"].toArray()) {
        if (!agrees(result))
            return check(Check::Status::Failed, Tr::tr("The result on %1 is wrong.").arg(result["device"].toString()));
    }
    if (!run.usesGpu)
        return check(Check::Status::Skipped, Tr::tr("It computed correctly, but on the CPU."));
    QStringList sentences{Tr::tr("Its result on %1 agrees with the CPU's.").arg(run.devices.join(", "))};
    if (run.cuda)
        sentences << Tr::tr("It loaded CUDA %1.").arg(run.cuda.text());
    if (run.cudnn)
        sentences << Tr::tr("It loaded cuDNN %1.").arg(run.cudnn.text());
    return check(Check::Status::Passed, sentences.join(' '));
}

} // namespace

Command activated(const QStringList& activation, const Command& command)
{
    // conda's activation scripts are written for bash.
    return {QStringList{"bash", "-c", (QStringList{"cd /"} << activation << R"(exec "$@")").join('\n'), "bash"}
            + command.argv};
}

Command frameworkTest(const Environment& environment, const Computing& part)
{
    const QString script = builtInText(part.isFramework ? "verify/framework.py" : "verify/application.py");
    return activated(environment.needsActivation ? environment.activation : QStringList(),
                     {{environment.python, "-c", script, part.check}});
}

FrameworkFindings interpretFrameworkTest(const ProcessResult& process, const Environment& environment,
                                         const Computing& part, qsizetype gpus)
{
    const QJsonDocument said = QJsonDocument::fromJson(captured("^cuda-wizard: (.*)$", process.output).toUtf8());
    const QJsonArray results = said["results"].toArray();
    const FrameworkRun run{.name = part.name,
                           .version = said["version"].toString(),
                           .cuda = versionFrom(said["cuda"]),
                           .cudnn = versionFrom(said["cudnn"]),
                           .devices =
                               mapped(results, [](const QJsonValue& result) { return result["device"].toString(); }),
                           .usesGpu = said["gpus"].toInt() > 0 && results.size() == said["gpus"].toInt()
                                      && std::ranges::all_of(results, agrees)};
    Environment titled = environment;
    titled.title = part.title;
    QList<Check> checks{loadingCheck(said, process, titled, gpus), computingCheck(said, run)};
    if (!part.isFramework) {
        checks.first().label = Tr::tr("Application");
        checks.last().label = Tr::tr("Its result");
    }
    return {run, checks};
}

} // namespace cw
