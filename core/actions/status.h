#pragma once

#include "core/actions/check.h"
#include "core/actions/pending_tasks.h"
#include "core/doctor/public_report.h"

namespace cw {

/// How the machine is, in one sentence, and the one thing to do about it.
struct MachineStatus {
    enum class Level { Works, Empty, Waiting, Broken };

    Level level = Level::Empty;
    QString headline;
    QString detail;
    Remedy remedy;
};

/// Empty when no task is pending, and the doctor has to be asked.
std::optional<MachineStatus> statusOf(const PendingTasks& tasks);
MachineStatus statusOf(const SystemState& state, const DoctorReport& report);

} // namespace cw
