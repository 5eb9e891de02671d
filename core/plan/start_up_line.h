#pragma once

#include "core/plan/plan.h"
#include "core/state/start_up_lines.h"

namespace cw {

/// Has each new terminal read `lines`, for as long as `subject` is there.
Result<Plan> planStartUpLine(const PrefixState& disk, const StartUpLine& place, const QString& subject,
                             const QStringList& lines);

/// Adds an operation that takes the line out, and deletes its settings.
void removeStartUpLine(Plan& plan, const StartUpLine& line);

/// Its steps alone, with all the lines of the file that it loads.
void addStartUpLine(Plan& plan, const StartUpLine& place, const QStringList& settings);

} // namespace cw
