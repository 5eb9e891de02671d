#pragma once

#include "core/verify/probe.h"
#include "core/verify/report.h"

// Whether a GPU is as fast as it should be.

namespace cw {

/// In TFLOP/s, from its multiprocessors and its clock, for dense work that is summed in FP32. 0 where unknown.
double peakOf(const ProbedGpu& gpu, const QString& precision, const QList<PeakRates>& peaks);

/// Warns, with the likely cause, of a GPU whose typical result is far below its peak.
Check speedCheck(const ProbeFindings& findings);

/// Gives `report` the figures of the newest run on the same GPUs with another driver or cuDNN, and keeps its own in
/// `folder` in place of any earlier ones of this set-up. A history that cannot be read or written is done without.
void compareWithHistory(Report& report, const QString& folder);

} // namespace cw
