#pragma once

#include "core/plan/plan.h"
#include "core/state/find_installed.h"

// From a request to remove something, or to take something back, to its Plan. Nothing is changed here. They all block.
namespace cw {

/// What to remove. Null versions match nothing, and an empty prefix matches any. Where a version could mean one of
/// the wizard's installs or somebody else's, it means the wizard's.
struct Removal {
    Version cuda;
    QMap<QString, Version> addOns; ///< Here a null version matches any.
    QString prefix;
    bool driver = false;
    bool everything = false; ///< With a prefix, only what is in there. The driver only if `driver` is set too.
    bool force = false;      ///< Files that only their times tell from those of format 1 go too.
    /// An environment with this framework, or for an empty name conda's CUDA. The version is that one's.
    std::optional<QString> framework;
    Version frameworkVersion;
    bool onlyConda = false;
    QString environment;     ///< Only the one with this home.
    bool containers = false; ///< The NVIDIA Container Toolkit.
};

Result<Plan> proposeUninstall(const SystemState& state, const Removal& removal);
Result<Plan> proposeUninstall(const SystemState& state, const InstalledItem& item, bool force = false);

/// Just these, without any cuDNN that has come into one of them since, as the undo of a change of format 1.
Result<Plan> proposeUninstall(const SystemState& state, const QList<Install>& installs);

/// Takes back the last change. With a `prefix`, only if that is where it was made.
/// With `passesFinal`, if the last was final, the newest that was not.
Result<Plan> proposeUndo(const SystemState& state, const QString& prefix = {}, bool passesFinal = true);

/// For a run that a crash or a power cut broke off, if there was one.
std::optional<Plan> proposeRecovery(const SystemState& state);
/// The same, but a build from source goes on from where it was, and an undo is planned anew.
std::optional<Plan> proposeResumption(const SystemState& state);

/// What of CUDA is still there after "remove everything", a sentence for each. A `prefix` narrows it.
QStringList leftoversOn(const SystemState& state, const QString& prefix);

} // namespace cw
