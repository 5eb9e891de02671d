#pragma once

#include "core/catalog/availability.h"
#include "core/catalog/mirror.h"

#include <stop_token>

// These block on the network.
namespace cw {

/// Its page, or on this machine a line for each file. Empty when the folder is missing, or the server shows no index of
/// it.
Result<QString> fetchIndex(const QUrl& folder, const std::stop_token& stop);

/// Of the toolkit, cuDNN and those other add-ons.
Result<AvailableReleases> fetchReleases(const Mirror& mirror, const QStringList& addOns,
                                        const std::stop_token& stop = {});

/// A copy stays in the `cache`, for releases that come from there.
Result<Manifest> fetchManifest(const Mirror& mirror, const AvailableReleases& releases, const QString& product,
                               const Version& release, const std::stop_token& stop = {}, const QString& cache = {});

} // namespace cw
