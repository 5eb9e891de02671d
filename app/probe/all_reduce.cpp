#include "app/probe/all_reduce.h"

#include "app/probe/device.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <deque>

namespace probe {
namespace {

/// A prime, so that a piece which lands in the wrong place shows.
constexpr std::size_t period = 65521;

/// Whole numbers, which a float sums exactly in any order.
float contribution(std::size_t rank, std::size_t index)
{
    return float((index % period * (rank + 1) + rank) % 4093);
}

std::vector<float> contributionsOf(std::size_t rank)
{
    std::vector<float> values(period);
    for (std::size_t index = 0; index < period; ++index)
        values[index] = contribution(rank, index);
    return values;
}

void checkSums(const Device& device, const Device::Buffer& sums, std::size_t ranks)
{
    std::vector<float> expected(period);
    for (std::size_t rank = 0; rank < ranks; ++rank)
        std::ranges::transform(expected, contributionsOf(rank), expected.begin(), std::plus());
    device.makeCurrent();
    const std::vector<std::byte> found = sums.read();
    for (std::size_t offset = 0; offset < found.size(); offset += period * sizeof(float)) {
        if (std::memcmp(&found[offset], expected.data(), std::min(period * sizeof(float), found.size() - offset)) != 0)
            throw Failure(fmt::format("the sums on {} are wrong", device.name()));
    }
}

} // namespace

AllReduce allReduce(const Driver& driver, const Nccl& nccl, const std::vector<int>& gpus)
{
    constexpr int runs = 10;
    const std::size_t ranks = gpus.size();
    std::deque<Device> devices;
    std::size_t count = 32 << 20;
    for (const int index : gpus)
        count = std::min(count, devices.emplace_back(driver, index).freeMemory() / 8 / sizeof(float));

    std::vector<Handle> communicators(ranks);
    nccl.check(nccl.ncclCommInitAll(communicators.data(), int(ranks), gpus.data()), "ncclCommInitAll");
    std::deque<Device::Buffer> inputs;
    std::deque<Device::Buffer> sums;
    for (std::size_t rank = 0; rank < ranks; ++rank) {
        const std::vector<float> values = contributionsOf(rank);
        devices[rank].makeCurrent();
        inputs.emplace_back(devices[rank], count * sizeof(float), std::as_bytes(std::span(values)));
        sums.emplace_back(devices[rank], count * sizeof(float)).fillWithNan();
    }
    const auto reduce = [&](int times) {
        for (; times > 0; --times) {
            nccl.check(nccl.ncclGroupStart(), "ncclGroupStart");
            for (std::size_t rank = 0; rank < ranks; ++rank)
                nccl.check(nccl.ncclAllReduce(inputs[rank].address(), sums[rank].address(), count, nccl::float32,
                                              nccl::sum, communicators[rank], nullptr),
                           "ncclAllReduce");
            nccl.check(nccl.ncclGroupEnd(), "ncclGroupEnd");
        }
        for (const Device& device : devices) {
            device.makeCurrent();
            driver.check(driver.cuCtxSynchronize(), "cuCtxSynchronize");
        }
    };

    reduce(1);
    for (std::size_t rank = 0; rank < ranks; ++rank)
        checkSums(devices[rank], sums[rank], ranks);
    const auto start = std::chrono::steady_clock::now();
    reduce(runs);
    const std::chrono::duration<double> time = (std::chrono::steady_clock::now() - start) / runs;
    std::ranges::for_each(communicators, nccl.ncclCommDestroy);

    // In a ring, each GPU sends all but its own share twice: once to be summed, and once as a sum.
    const std::size_t bytes = count * sizeof(float);
    return {bytes, double(bytes) * 2 * double(ranks - 1) / double(ranks) / time.count() / 1e9};
}

} // namespace probe
