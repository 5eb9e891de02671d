#pragma once

#include "core/plan/containers/recipe.h"
#include "core/resolve/question.h"

namespace cw {

/// Asks the package manager for the NVIDIA Container Toolkit: in the system's repositories, and then in NVIDIA's. Empty
/// where the stack has no use for it. Blocks.
Result<std::optional<ContainerChange>> resolveContainers(const Request& request, const Stack& stack);

} // namespace cw
