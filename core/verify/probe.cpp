#include "core/verify/probe.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/verify/speed.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cstring>

namespace cw {
namespace {

constexpr int outOfMemory = 2;

/// cuDNN opens it by name, and then speaks of an invalid handle, or of a part of its own.
void nameCublasLt(ProbeFindings& findings, const ProcessResult& process)
{
    const QString said = process.output + process.errors;
    const bool isLoaded = !findings.loadedLibraries.filter("libcublasLt").isEmpty();
    const bool isLacking = said.contains(QRegularExpression("(?i)(not|to) load .*cublasLt|cublasLt.*cannot open"))
                           || (said.contains("SUBLIBRARY_LOADING_FAILED") && findings.cudnnCuda >= 11);
    const QString check = findings.failures.contains("cudnn") ? "cudnn" : "convolution";
    if (isLacking && !isLoaded && findings.failures.contains(check)) {
        const QString name =
            findings.cudnnCuda == 0 ? "libcublasLt.so" : "libcublasLt.so." + QString::number(findings.cudnnCuda);
        findings.failures[check].prepend(
            Tr::tr(
                "cuDNN needs cuBLASLt, but did not load %1. That library is part of cuBLAS, which comes with the toolkit or as the wheel nvidia-cublas.")
                .arg(name));
    }
}

} // namespace

QString whyItEnded(const ProcessResult& process, const QString& subject, const QStringList& otherOutput)
{
    using Ending = ProcessResult::Ending;
    QString text;
    if (process.ending == Ending::NotStarted)
        return Tr::tr("The wizard's test program could not be started: %1").arg(process.errors);
    if (process.ending == Ending::TimedOut)
        text = Tr::tr("%1: the test hung, and was stopped.").arg(subject);
    else if (process.ending == Ending::Crashed)
        text = Tr::tr("%1: the test crashed (%2).").arg(subject, QString::fromLocal8Bit(strsignal(process.status)));
    else
        text = Tr::tr("%1: the test ended early, with status %2.").arg(subject, QString::number(process.status));

    // A cuDNN that misses one of its parts says so on either stream before it aborts.
    const QStringList said = otherOutput + process.errors.split('\n', Qt::SkipEmptyParts);
    return said.isEmpty() ? text
                          : Tr::tr("%1 Its last output was: %2")
                                .arg(text, said.mid(std::max<qsizetype>(0, said.size() - 3)).join(' '));
}

QString installedProbe()
{
    return joinPath(QCoreApplication::applicationDirPath(), "../" PROBE_FOLDER "/cuda-wizard-probe");
}

ProbeFindings interpretProbe(const ProcessResult& process, const QList<PeakRates>& peaks)
{
    ProbeFindings findings;
    QString check = "driver";
    QString subject;
    QString ending;
    QStringList otherOutput;
    for (const QString& line : process.output.split('\n', Qt::SkipEmptyParts)) {
        const QJsonDocument json = QJsonDocument::fromJson(line.toUtf8());
        const QString event = json["event"].toString();
        if (event == "begin" || event == "died" || event == "hung") {
            // The other GPUs' threads go on for a moment.
            if (ending.isEmpty()) {
                check = json["check"].toString();
                subject = json["subject"].toString();
                ending = event == "begin" ? QString() : json["compiling"].toBool() ? "compiling" : event;
            }
        } else if (event == "failure") {
            const QString failed = json["check"].toString();
            const QString message = json["message"].toString();
            const bool needsSubject = failed == "gpu" || failed == "convolution";
            findings.failures[failed] << (needsSubject ? json["subject"].toString() + ": " + message : message);
            if (failed == "driver")
                findings.driverCode = json["code"].toInt();
            if (failed == "gpu" && json["code"].toInt() == outOfMemory)
                findings.memory.append({json["subject"].toString()});
        } else if (event == "driver") {
            findings.driverPath = json["path"].toString();
            findings.driverCuda = Version(json["cuda"].toString());
        } else if (event == "cudnn") {
            findings.cudnnPath = json["path"].toString();
            findings.cudnnCuda = json["cuda"].toInt();
            findings.cudnnVersion = Version(json["version"].toString());
        } else if (event == "gpu") {
            findings.gpus[json["index"].toInt()] = {json["name"].toString(),
                                                    ComputeCapability::parse(json["capability"].toString()),
                                                    json["multiprocessors"].toInt(), json["kilohertz"].toInt()};
            findings.memory.append({json["name"].toString(), json["free"].toInteger(), json["total"].toInteger()});
        } else if (event == "conditions") {
            ProbedGpu& gpu = findings.gpus[json["gpu"].toInt()];
            gpu.leftOut = json["left_out"].toInt();
            gpu.load = json["load"].toInt();
            gpu.throttles = json["throttles"].toInteger();
        } else if (event == "result") {
            const int index = json["gpu"].toInt();
            const QString precision = json["precision"].toString();
            findings.results.append({index, findings.gpus.value(index).name, json["layer"].toString(), precision,
                                     json["batch"].toInt(), json["milliseconds"].toDouble(), json["tflops"].toDouble(),
                                     json["error"].toDouble(), json["pass"].toString(),
                                     peakOf(findings.gpus.value(index), precision, peaks)});
        } else if (event == "end") {
            findings.loadedLibraries = json["loaded"].toVariant().toStringList();
            std::ranges::stable_sort(findings.results, {}, &Measurement::gpu);
            nameCublasLt(findings, process);
            return findings;
        } else {
            otherOutput << line;
        }
    }
    ProcessResult ended = process;
    ended.ending = ending == "hung" ? ProcessResult::Ending::TimedOut : process.ending;
    findings.failures[check].prepend(
        ending == "compiling"
            ? Tr::tr(
                  "%1: the test was stopped while the driver was still compiling cuDNN's PTX code. This cuDNN has no machine code for the GPU, so install a newer version.")
                  .arg(subject)
            : whyItEnded(ended, subject, otherOutput));
    nameCublasLt(findings, process);
    return findings;
}

Trial tryDriver(const std::stop_token& stop)
{
    const ProbeFindings findings = interpretProbe(
        runProcess({{installedProbe()}}, std::chrono::seconds(60), QProcessEnvironment::systemEnvironment(), stop));
    const QStringList failures =
        findings.failures.value("driver") + (findings.gpus.isEmpty() ? findings.failures.value("gpu") : QStringList());
    return {findings.driverCode, failures.join('\n'), findings.driverCuda, findings.memory};
}

} // namespace cw
