#include "core/verify/speed.h"

#include "core/base/lists.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// Of the peak. A healthy H100 has 0.7, and 0.3 when memory is so short that the batch is 4.
constexpr double farBelow = 0.25;
constexpr int busyLoad = 20;

/// The middle one of the 3x3 layers in FP32. The other layers wait for memory on any GPU, tensor cores need larger
/// batches, and the best result is that of an algorithm that saves operations, which would hide a GPU at half its
/// speed.
std::optional<Measurement> typicalOf(const QList<Measurement>& results, int gpu)
{
    QList<Measurement> telling = filtered(results, [&](const Measurement& result) {
        return result.gpu == gpu && result.precision == "FP32" && result.layer.endsWith("3x3");
    });
    std::ranges::sort(telling, {}, &Measurement::tflops);
    return telling.isEmpty() ? std::nullopt : std::optional(telling[telling.size() / 2]);
}

QString likelyCause(const ProbedGpu& gpu, int batch)
{
    // NVML's bits.
    constexpr qint64 clockLimit = 0x2 | 0x100;
    constexpr qint64 powerLimit = 0x4;
    constexpr qint64 heat = 0x20 | 0x40;
    constexpr qint64 powerSupply = 0x8 | 0x80;
    if (gpu.throttles & heat)
        return Tr::tr("The GPU is throttling because it is too hot. Check its fans and the airflow.");
    if (gpu.throttles & powerSupply)
        return Tr::tr("The GPU is being throttled by its hardware. Check its power cables and the power supply.");
    if (gpu.throttles & powerLimit)
        return Tr::tr(
            "The GPU is throttled by its power limit, as happens when a laptop runs on battery. See: nvidia-smi -q -d POWER");
    if (gpu.throttles & clockLimit)
        return Tr::tr("The GPU's clock speed is limited by a setting. See: nvidia-smi -q -d CLOCK");
    if (batch < 32)
        return Tr::tr("Little GPU memory was free, so the batches were too small to keep the GPU busy.");
    return Tr::tr("The driver reports no throttling and no other program. A newer cuDNN may suit this GPU better.");
}

} // namespace

double peakOf(const ProbedGpu& gpu, const QString& precision, const QList<PeakRates>& peaks)
{
    PeakRates rates;
    for (const PeakRates& row : peaks)
        rates = row.from <= gpu.capability ? row : rates;

    // The smallest Turing chips have no tensor cores.
    const bool hasTensorCores = !gpu.name.contains(QRegularExpression(R"(GTX 16|\bMX\d|\bT(\d{3}|\d[02]00)\b)"));
    const qint64 special =
        gpu.name.contains("GeForce") && rates.geforceTensor != 0 ? rates.geforceTensor : rates.tensor;
    const auto plain = double(rates.plain);
    const double tensor = hasTensorCores && special != 0 ? double(special) : plain;
    const double rate = precision == "FP32" ? plain : precision == "TF32" ? tensor / 2 : tensor;
    return rate * gpu.multiprocessors * gpu.kilohertz / 1e9;
}

Check speedCheck(const ProbeFindings& findings)
{
    Check check{"speed", Check::Status::Skipped};
    QStringList sentences;
    for (const auto& [index, gpu] : findings.gpus.asKeyValueRange()) {
        if (!mapped(findings.results, &Measurement::gpu).contains(index))
            continue;
        const std::optional<Measurement> typical = typicalOf(findings.results, index);
        const bool isBusy = gpu.load >= busyLoad;
        if (!typical) {
            sentences << Tr::tr("There were too few measurements to judge the speed of the %1.").arg(gpu.name);
        } else if (typical->peak == 0) {
            sentences << Tr::tr("The peak speed of the %1 is not known.").arg(gpu.name);
        } else if (typical->share() < farBelow) {
            check.status = Check::Status::Warning;
            sentences << Tr::tr("The %1 is far slower than it should be: it reaches %2 of its peak speed in FP32.")
                             .arg(gpu.name, typical->shareText());
            if (!isBusy)
                sentences << likelyCause(gpu, typical->batch);
        } else {
            check.status = check.status == Check::Status::Warning ? check.status : Check::Status::Passed;
            sentences << Tr::tr("The %1 reaches %2 of its peak speed in FP32, which is normal.")
                             .arg(gpu.name, typical->shareText());
        }
        // A convolution fits into one time slice, so a GPU that is shared looks almost as fast as a free one.
        if (isBusy)
            sentences
                << Tr::tr(
                       "Another program was keeping the GPU %1% busy, which slows down your own programs. Run nvidia-smi to see which one.")
                       .arg(gpu.load);
        if (gpu.leftOut > 0)
            sentences << Tr::tr("%n convolution(s) were skipped because time ran out.", nullptr, gpu.leftOut);
    }
    check.detail = sentences.isEmpty() ? Tr::tr("The speed was not measured.") : sentences.join(' ');
    return check;
}

} // namespace cw
