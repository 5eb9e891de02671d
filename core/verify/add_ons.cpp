#include "core/verify/verify.h"

#include "core/base/paths.h"
#include "core/base/tr.h"

namespace cw {

LoadedAddOn loadAddOn(const AddOn& addOn, const AddOnCopy& copy, const VerifyOptions& options,
                      const std::stop_token& stop)
{
    const QStringList question = addOn.propertyFunction.isEmpty() ? QStringList{"--number", addOn.numberFunction}
                                                                  : QStringList{"--property", addOn.propertyFunction};
    // From within the folder, as a colon in its path would split the list.
    const Command probe =
        pipeline(R"(cd "$1" && shift && LD_LIBRARY_PATH=.${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} exec "$@")",
                 QStringList{parentOf(copy.library), options.probe} + question << copy.library);
    return {addOn, copy, runProcess(probe, options.limit, options.environment, stop)};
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
