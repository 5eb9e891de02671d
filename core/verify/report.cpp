#include "core/verify/report.h"

#include "core/base/fields.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/containers.h"

#include <QHash>

namespace cw {

// clang-format off
void eachField(Check& it, auto field) { field("id", it.id); field("status", it.status); field("detail", it.detail); }
void eachField(FrameworkRun& it, auto field)
{
    field("name", it.name); field("version", it.version, nullIfEmpty); field("cuda", it.cuda); field("cudnn", it.cudnn);
    field("devices", it.devices); field("uses_gpu", it.usesGpu);
}
// clang-format on

namespace {

QJsonObject measurementToJson(const Measurement& result)
{
    const auto known = [](double figure) { return figure > 0 ? QJsonValue(figure) : QJsonValue(); };
    return {{"gpu", result.gpu},
            {"gpu_name", result.gpuName},
            {"layer", result.layer},
            {"precision", result.precision},
            {"batch", result.batch},
            {"milliseconds", result.milliseconds},
            {"tflops", result.tflops},
            {"error", result.error},
            {"pass", result.pass},
            {"peak_tflops", known(result.peak)},
            {"share_of_peak", known(result.share())},
            {"earlier_tflops", known(result.earlierTflops)}};
}

} // namespace

QString Check::title() const
{
    const QHash<QString, QString> titles{{"gpu", Tr::tr("GPU")},
                                         {"driver", Tr::tr("Driver")},
                                         {"toolkit", Tr::tr("CUDA Toolkit")},
                                         {"compile", Tr::tr("Compiler")},
                                         {"kernel", Tr::tr("Test kernel")},
                                         {"cudnn", "cuDNN"},
                                         {"libraries", Tr::tr("Libraries")},
                                         {"convolution", Tr::tr("Convolution")},
                                         {"speed", Tr::tr("Speed")},
                                         {"all-reduce", "All-reduce"},
                                         {containersName, Tr::tr("Containers")},
                                         {"framework", Tr::tr("Framework")},
                                         {"framework-convolution", Tr::tr("Framework test")}};
    return label.isEmpty() ? titles[id] : label;
}

QString titleOf(Check::Status status)
{
    const std::array titles{Tr::tr("Passed"), Tr::tr("Warning"), Tr::tr("Failed"), Tr::tr("Skipped")};
    return titles.at(size_t(status));
}

QString Measurement::shareText() const
{
    return peak > 0 ? Tr::tr("%1%").arg(100 * share(), 0, 'f', 0) : QString();
}

QString Measurement::passTitle() const
{
    return pass == "backward-data"     ? Tr::tr("Backward, data")
           : pass == "backward-filter" ? Tr::tr("Backward, filter")
                                       : Tr::tr("Forward");
}

QString figureText(double tflops)
{
    return textLocale().toString(tflops, 'f', tflops >= 100 ? 0 : tflops >= 1 ? 1 : 2);
}

QString EarlierRun::title() const
{
    const QString form = setup.contains("for CUDA") ? Tr::tr("driver for CUDA %1, cuDNN %2, on %3")
                                                    : Tr::tr("driver %1, cuDNN %2, on %3");
    return form.arg(captured(R"((\S*),)", setup), setup.section(' ', -1),
                    time.toLocalTime().date().toString(Qt::ISODate));
}

QString Report::verdict() const
{
    if (status == Status::Passed && framework)
        return Tr::tr(
            "Verified: the software in the environment ran on the GPU, and its result agrees with the CPU's.");

    if (status == Status::Passed && benchmark.isEmpty() && ranInContainer)
        return Tr::tr("Verified: a kernel ran on the GPU inside a container, and its result agrees with the CPU's.");
    if (status == Status::Passed && benchmark.isEmpty())
        return Tr::tr("Verified: a kernel ran on the GPU, and its result agrees with the CPU's.");
    const std::array verdicts{Tr::tr("Verified: cuDNN computed on the GPU, and its results agree with the CPU's."),
                              Tr::tr("Not verified: the checks did not all pass."),
                              Tr::tr("Not verified: there is no NVIDIA GPU here to compute on.")};
    return verdicts.at(size_t(status));
}

QJsonObject toJson(const Report& report)
{
    const auto isForward = [](const Measurement& result) { return result.pass == "forward"; };
    return {{"status", nameOf(report.status)},
            {"checks", stored(report.englishChecks)},
            {"benchmark", toJsonArray(filtered(report.benchmark, isForward), measurementToJson)},
            {"benchmark_backward", toJsonArray(filtered(report.benchmark, std::not_fn(isForward)), measurementToJson)},
            {"earlier", report.earlier ? QJsonObject{{"setup", report.earlier->setup},
                                                     {"time", report.earlier->time.toString(Qt::ISODate)}}
                                       : QJsonValue()},
            {"all_reduce", report.allReduce
                               ? QJsonObject{{"gpus", report.allReduce->gpus},
                                             {"bytes", report.allReduce->bytes},
                                             {"bus_gb_per_second", report.allReduce->busGigabytesPerSecond}}
                               : QJsonValue()},
            {"framework", stored(report.framework)},
            {"loaded_libraries", QJsonArray::fromStringList(report.loadedLibraries)}};
}

} // namespace cw
