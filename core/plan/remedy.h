#pragma once

#include "core/plan/packages/transaction.h"
#include "core/plan/repair.h"

namespace cw {

/// Something that the wizard can do about a finding or a refusal, once the user has chosen it.
struct Remedy {
    QString title; ///< For its button.
    /// One of the wizard's own commands, as it would be typed. Options alone change the wish that was refused.
    QStringList words;
    Repair repair;
    PackageRequest packages;
    QList<Command> commands; ///< After those packages. Root's begin with sudo. They cannot be undone.
    Command check;           ///< Of their outcome.
    QString certificate;     ///< Of a key to enrol.
    bool needsRestart = false;
    bool onlyAdds = false; ///< Its commands bring back what is missing, so nobody would want them undone.

    explicit operator bool() const { return !title.isEmpty(); }
    bool needsRoot() const;
};

/// Its packages and its commands.
Plan planRemedy(const Remedy& remedy, const PackageChange& packages, const PrefixState& disk);

} // namespace cw
