#pragma once

#include "core/advice/recommendation.h"

namespace cw {

struct SolverInput;

std::optional<ContainerChoice> chooseForContainers(const SolverInput& input);
/// Why containers cannot be set up at all; empty if they can.
QString containerLimit(const Stack& stack, const SolverInput& input);
QStringList containerReasons(const Stack& stack, const SolverInput& input);
QStringList containerWarnings(const Stack& stack, const SolverInput& input);

/// What keeps `engine` from the GPU whatever the wizard does, and the way out. Empty for most.
QString whyEngineCannot(const ContainerEngine& engine, const Containers& containers);
QString howToGetAnEngine();

} // namespace cw
