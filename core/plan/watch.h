#pragma once

#include "core/plan/plan.h"
#include "core/state/watch.h"

// Each of these adds an operation, or two.

namespace cw {

/// The wizard that the watch is to run.
struct WatchProgram {
    QString path;
    // Of an AppImage, which may be moved or deleted.
    QString original;  ///< The folder to copy.
    QStringList paths; ///< Of the copy: its folders and its files.
};

void addWatch(Plan& plan, const Watch& watch, const WatchProgram& program, const StartUpLine& login);
/// `copied` are the paths in `watch.copy`. Without them, that folder goes for good.
void removeWatch(Plan& plan, const Watch& watch, const QStringList& copied = {});

} // namespace cw
