#pragma once

#include "core/doctor/diagnosis.h"
#include "core/machine/describe.h"

namespace cw {

/// One of several saved machines.
struct LabMachine {
    QString file;
    QString name;
    std::optional<Error> unreadable;
    QStringList facts;     ///< One for each of labColumns().
    QList<int> deviations; ///< The columns in which it is not like most of the others.
    Diagnosis diagnosis;
};

/// The GPUs, the driver, CUDA, cuDNN and the system.
QStringList labColumns();
/// A folder stands for the .json and .md files in it. Blocks on the disk.
QList<LabMachine> examineLab(const Catalog& catalog, const QStringList& paths);
QJsonObject toJson(const LabMachine& machine);

} // namespace cw
