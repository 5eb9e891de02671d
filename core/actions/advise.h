#pragma once

#include "core/advice/describe.h"
#include "core/advice/layers.h"
#include "core/advice/recommendation.h"
#include "core/advice/solver_input.h"
#include "core/fetch/users_files.h"
#include "core/state/system_state.h"

// From what the user has said to a Wish, and to advice that asks no package manager.

namespace cw {

/// `wish` with the cuDNN archives and the runfiles at `paths`. It reads all of each, and blocks.
Result<Wish> withFiles(const Catalog& catalog, Wish wish, const QStringList& paths, const std::stop_token& stop = {});

/// The releases of a mirror, also of those add-ons. NVIDIA's own server is not asked. Blocks.
Result<Availability> askMirror(const SystemState& state, const QStringList& addOns, const std::stop_token& stop = {});

/// recommend(), among those releases. Blocks.
Result<Recommendation> advise(const SystemState& state, const Wish& wish);

/// With a warning that the catalog is old, if it is.
Recommendation withCatalogAge(Recommendation advice, const Catalog& catalog);

/// `wish` with the project at `path` on this machine, whichever machine is looked at. Blocks.
Result<Wish> withProject(Wish wish, const QString& path);
/// Refuses what is not a package's name with its versions, such as "numpy<2". Names may stand between spaces.
Result<QStringList> readPackages(const QString& words);

} // namespace cw
