#pragma once

#include "core/advice/recommendation.h"
#include "core/machine/system_view.h"
#include "core/plan/site.h"

namespace cw {

Site readSite(const SystemView& view, const QString& prefix, const Ledger& ledger, const QString& stagingFolder);

/// Fills in `site.toolkitFiles`, for a stack that has a toolkit.
void readFilesToFix(Site& site, const SystemView& view, const Stack& stack);

/// For a stack that adds a cuDNN: the files of the one that its toolkit has, and any of the new one's major version.
QStringList readReplacedCudnnFiles(const SystemView& view, const Ledger& ledger, const Stack& stack,
                                   const Machine& machine);

} // namespace cw
