#include "core/verify/verify.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include <QJsonDocument>

namespace cw {

namespace {

Command probeBeside(const AddOnCopy& copy, const VerifyOptions& options, const QStringList& arguments)
{
    // From within the folder, as a colon in its path would split the list.
    return pipeline(R"(cd "$1" && shift && LD_LIBRARY_PATH=.${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} exec "$@")",
                    QStringList{parentOf(copy.library), options.probe} + arguments);
}

} // namespace

LoadedAddOn loadAddOn(const AddOn& addOn, const AddOnCopy& copy, const VerifyOptions& options,
                      const std::stop_token& stop)
{
    QStringList question = !addOn.propertyFunction.isEmpty() ? QStringList{"--property", addOn.propertyFunction}
                           : !addOn.numberFunction.isEmpty() ? QStringList{"--number", addOn.numberFunction}
                                                             : QStringList{"--stores", addOn.storingFunction};
    return {addOn, copy,
            runProcess(probeBeside(copy, options, question << copy.library), options.limit, options.environment, stop)};
}

void tryAllReduce(LoadedAddOn& loaded, const QList<int>& gpus, const VerifyOptions& options,
                  const std::stop_token& stop)
{
    if (gpus.size() < 2 || !loaded.probe.succeeded())
        return;
    const QStringList indexes = mapped(gpus, [](int index) { return QString::number(index); });
    loaded.gpus = gpus;
    loaded.allReduce =
        runProcess(probeBeside(loaded.copy, options, QStringList{"--all-reduce", loaded.copy.library} + indexes),
                   options.limit / 3, options.environment, stop);
}

void judgeAllReduce(const LoadedAddOn& loaded, Report& report)
{
    Check& check = report.checks.emplace_back(
        Check{"all-reduce", Check::Status::Skipped,
              Tr::tr("This check needs two GPUs that NCCL supports, and cannot run in WSL2.")});
    if (loaded.gpus.isEmpty())
        return;
    // NCCL_DEBUG has it write to standard output too.
    const QJsonDocument said = QJsonDocument::fromJson(captured(R"(^(\{"event".*))", loaded.allReduce.output).toUtf8());
    if (!loaded.allReduce.succeeded() || !said["bus"].isDouble()) {
        check.status = Check::Status::Failed;
        check.detail =
            whyItEnded(loaded.allReduce, loaded.addOn.title, {}) + '\n'
            + Tr::tr(
                "If it passes with NCCL_P2P_DISABLE=1, direct transfers between the GPUs are broken, often by IOMMU or ACS in the firmware's settings.");
        return;
    }
    report.allReduce = {int(loaded.gpus.size()), said["bytes"].toInteger(), said["bus"].toDouble()};
    check.status = Check::Status::Passed;
    check.detail = Tr::tr("%1 GPUs added up %2 of data each, with the right result. The bus bandwidth was %3 GB/s.")
                       .arg(QString::number(report.allReduce->gpus), sizeText(report.allReduce->bytes),
                            figureText(report.allReduce->busGigabytesPerSecond));
}

Check addOnCheck(const LoadedAddOn& loaded, bool noGpu)
{
    const auto check = [&](Check::Status status, const QString& detail) {
        return Check{loaded.addOn.name, status, detail, loaded.addOn.title};
    };
    const AddOnCopy& copy = loaded.copy;
    const Version version(loaded.probe.output.trimmed());
    if (noGpu && loaded.probe.errors.contains("libcuda.so"))
        return check(Check::Status::Skipped, Tr::tr("It cannot be tested without a GPU."));
    if (!loaded.probe.succeeded() || !version)
        return check(Check::Status::Failed, whyItEnded(loaded.probe, copy.library, {}));
    const QString said = Tr::tr("%1 was loaded from %2.").arg(version.text(), copy.library);
    return copy.version.covers(version)
               ? check(Check::Status::Passed, said)
               : check(Check::Status::Warning,
                       Tr::tr("%1 However, its header files are from version %2.").arg(said, copy.version.text()));
}

} // namespace cw
