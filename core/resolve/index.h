#pragma once

#include "core/plan/plan.h"
#include "core/resolve/question.h"

// Package indexes, where the wizard reads them itself. These block.

namespace cw {

/// The one that pip's settings name, unless uv's name one.
QUrl indexOfPip();
/// With the login that ~/.netrc, or the address of the user's index, has for its server.
Download withLogin(Download wheel, const QUrl& index);
/// An index in HTML gives no sizes, and a folder no checksums.
void measure(QList<Download>& files, const std::stop_token& stop);

/// The wheels of that name which run on `system`, by their versions, from the `page` of an index or of a folder.
QMap<Version, Download> parseWheelLinks(const QString& page, const QUrl& address, const QString& name,
                                        const System& system);
/// Which releases the index has of the advised add-ons that come as wheels.
Answer askIndexForAddOns(const Request& request, const Recommendation& advice, Availability known);
Result<Download> resolveAddOnWheel(const SystemState& state, const Wish& wish, const AddOnBuild& build,
                                   const std::stop_token& stop);

} // namespace cw
