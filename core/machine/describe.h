#pragma once

#include "core/machine/machine.h"

namespace cw {

/// A row of a table that the window and the terminal both show.
struct Fact {
    QString label;
    QString value;
    /// The window makes a card of a fact that has these.
    QString headline;
    QString detail;

    bool operator==(const Fact&) const = default;
};

/// With the first of `parts` as its headline.
Fact featured(const QString& label, const QStringList& parts);

QList<Fact> describe(const Machine& machine);

/// Empty where the system owns its driver.
QString whereDriverComesFrom(const System& system);

/// "GeForce GTX 1080 Ti (Pascal)"
QString titleOf(const Gpu& gpu);
/// "2 × GeForce RTX 4090, GeForce GT 710"
QString titleOf(const QList<Gpu>& gpus);
/// "gcc 12"
QString titleOf(const Program& program);
QString titleOf(KernelModule module);

} // namespace cw
