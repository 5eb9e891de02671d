#pragma once

#include "core/base/process.h"
#include "core/machine/containers.h"
#include "core/verify/report.h"

namespace cw {

struct VerifyOptions;

struct ContainerRun {
    ContainerEngine engine;
    ProcessResult process;
};

/// Has each engine that could use the GPU run the probe's kernel, in an image that is made from files of this machine
/// and deleted again. Blocks.
QList<ContainerRun> tryContainers(const Containers& containers, const VerifyOptions& options,
                                  const std::stop_token& stop);
/// One for each engine, or a skipped one where there is none and one is `required`.
QList<Check> containerChecks(const QList<ContainerRun>& runs, const Containers& containers, bool hasGpu, bool required);

} // namespace cw
