#pragma once

#include "core/advice/recommendation.h"
#include "core/advice/solver_input.h"

namespace cw {

/// The C++ compiler that nvcc should use: the default gcc if it fits, or else the newest that does. Null when none
/// does.
const Program* hostCompilerFor(const CudaRelease& cuda, const Machine& machine);

/// The one that builds the stack's framework from source. Null when the system has none that fits.
const Program* sourceCompilerFor(const Stack& stack, const Machine& machine, const Catalog& catalog);

bool lacksCompilerFor(const CudaRelease& cuda, const Machine& machine);

/// The mildest remedy that there is for a compiler or a glibc that is too new for the stack's toolkit.
CompilerFix chooseCompilerFix(const Stack& stack, const SolverInput& input);

/// Why the stack's build from source would very likely fail even so; empty when nothing says that.
QString obstacleToBuilding(const Stack& stack, const Machine& machine, const Catalog& catalog);

/// What that remedy means for the user, or what is left to do where there is none.
QStringList compilerWorkarounds(const Stack& stack, const SolverInput& input);
QStringList compilerWarnings(const Stack& stack, const SolverInput& input);
QStringList glibcWarnings(const Stack& stack, const SolverInput& input);

} // namespace cw
