#pragma once

#include "app/probe/libraries.h"

namespace probe {

struct AllReduce {
    std::size_t bytes = 0; ///< On each GPU.
    /// What each link carries. Unlike bytes by time, it does not depend on the number of GPUs.
    double busGigabytesPerSecond = 0;
};

/// Sums a buffer across the GPUs with those indexes, checks every value on each of them, and then times it.
AllReduce allReduce(const Driver& driver, const Nccl& nccl, const std::vector<int>& gpus);

} // namespace probe
