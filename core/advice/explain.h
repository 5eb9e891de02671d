#pragma once

#include "core/advice/solver_input.h"

namespace cw {

/// Why each part of `stack` is the one that it is.
QStringList reasonsFor(const Stack& stack, const SolverInput& input);

/// What may get in the way although the set fits, each with its remedy.
QStringList warningsFor(const Stack& stack, const SolverInput& input);

/// What would get in the way, if the wizard did not deal with it.
QStringList workaroundsFor(const Stack& stack, const SolverInput& input);

/// The warnings that hold for any stack on this machine.
QStringList platformWarnings(const Stack& stack, const SolverInput& input);

// The parts that concern frameworks and conda.
QStringList frameworkReasons(const Stack& stack, const SolverInput& input);
QStringList frameworkWorkarounds(const Stack& stack, const SolverInput& input);
QStringList frameworkWarnings(const Stack& stack, const SolverInput& input);
QString whyNoFrameworkCandidates(const SolverInput& input);

} // namespace cw
