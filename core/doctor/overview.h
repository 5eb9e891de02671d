#pragma once

#include "core/base/names.h"
#include "core/doctor/input.h"
#include "core/machine/describe.h"

#include <QJsonObject>

// What the doctor shows whether or not anything is wrong.

namespace cw {

/// One of the numbers that are all called "the CUDA version".
struct CudaVersion {
    enum class Kind { Driver, Toolkit, Framework };

    Kind kind = Kind::Driver;
    QString owner; ///< "550.90.07", a toolkit's home, or "PyTorch 2.5.1"
    Version version;
};

template <>
inline constexpr auto enumNames<CudaVersion::Kind> = std::array{"driver", "toolkit", "framework"};

/// What nvidia-smi shows. There must be a driver.
Version cudaOfDriver(const DoctorInput& machine);
QList<CudaVersion> cudaVersionsOn(const DoctorInput& machine);

/// The file that a name leads to.
struct Winner {
    QString name;
    QString user; ///< Who gets it: a new terminal, this session, or a framework.
    QString path;
    Version version;
    QString reason;
    QStringList hidden;
};

/// Of libcuda, cuDNN and its parts, cuBLAS and nvcc. The wizard's own session is listed where it differs from a new
/// terminal, and a part of cuDNN where it does not lie beside its main library.
QList<Winner> winnersOn(const DoctorInput& machine);

Fact factOf(const CudaVersion& version);
Fact factOf(const Winner& winner);
QJsonObject toJson(const CudaVersion& version);
QJsonObject toJson(const Winner& winner);

} // namespace cw
