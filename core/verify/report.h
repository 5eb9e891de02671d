#pragma once

#include "core/base/names.h"
#include "core/base/version.h"

#include <QDateTime>
#include <QJsonObject>

#include <array>

namespace cw {

struct Check {
    enum class Status { Passed, Warning, Failed, Skipped };

    /// As title() lists them, or the name of an add-on or a container engine.
    QString id;
    Status status = Status::Skipped;
    QString detail;
    QString label; ///< In the place of the usual title. An add-on has its name as the id.

    QString title() const;
};
template <>
inline constexpr auto enumNames<Check::Status> = std::array{"passed", "warning", "failed", "skipped"};
QString titleOf(Check::Status status);

/// A convolution that ran on a GPU and agreed with the CPU.
struct Measurement {
    int gpu = 0;
    QString gpuName;
    QString layer;
    QString precision;
    int batch = 0;
    double milliseconds = 0;
    double tflops = 0;
    double error = 0;         ///< Its largest difference from the CPU's result, as a share of a typical value.
    QString pass = "forward"; ///< Or "backward-data" or "backward-filter".
    double peak = 0;          ///< Of that GPU in that precision, in TFLOP/s; 0 when unknown, as is the next.
    double earlierTflops = 0;

    double share() const { return peak > 0 ? tflops / peak : 0; }
    /// "58%"; empty when the peak is unknown.
    QString shareText() const;
    QString passTitle() const;
};

/// With as many decimals as its size deserves.
QString figureText(double tflops);

struct EarlierRun {
    QString setup;
    QDateTime time;

    QString title() const;
};

/// What a framework has said of itself while it computed.
struct FrameworkRun {
    QString name;
    QString version; ///< Empty if it did not load.
    Version cuda;    ///< Those that it loaded.
    Version cudnn;
    QStringList devices;
    bool usesGpu = false; ///< On every GPU that it found, with the right result.
};

struct AllReduceResult {
    int gpus = 0;
    qint64 bytes = 0; ///< On each.
    double busGigabytesPerSecond = 0;
};

struct Report {
    enum class Status { Passed, Failed, NoGpu };

    Status status = Status::Failed;
    QList<Check> checks;
    QList<Check> englishChecks;   ///< The same, for JSON.
    QList<Measurement> benchmark; ///< Empty unless the status is Passed.
    QStringList loadedLibraries;
    std::optional<FrameworkRun> framework;
    QString setup; ///< "driver 580.65.06, cuDNN 9.19.0"
    std::optional<EarlierRun> earlier;
    std::optional<AllReduceResult> allReduce;
    bool ranInContainer = false;

    QString verdict() const;
};
template <>
inline constexpr auto enumNames<Report::Status> = std::array{"passed", "failed", "no-gpu"};

QJsonObject toJson(const Report& report);

} // namespace cw
