// A libnccl.so.2 for the test driver's GPUs. As NVIDIA's, it sums only once every GPU of one thread has asked in a
// group.

#include "tests/doubles/setting.h"

#include <cstdio>
#include <unistd.h>
#include <vector>

namespace {

struct Call {
    const float* input;
    float* sums;
    std::size_t count;
};

constexpr int systemError = 2;
constexpr int invalidUsage = 5;

std::vector<Call> calls;
std::size_t ranks = 0;
bool isInGroup = false;

} // namespace

extern "C" {

int ncclGetVersion(int* version)
{
    *version = 22809;
    return 0;
}

const char* ncclGetErrorString(int status)
{
    return status == systemError ? "unhandled system error" : "invalid usage";
}

int ncclCommInitAll(void** communicators, int count, const int*)
{
    std::puts("NCCL version 2.28.9+cuda13.0");
    ranks = std::size_t(count);
    for (int rank = 0; rank < count; ++rank)
        communicators[rank] = &communicators[rank];
    return setting("DOUBLE_FAULT") == "no-shared-memory" ? systemError : 0;
}

int ncclCommDestroy(void*)
{
    return 0;
}

int ncclGroupStart()
{
    calls.clear();
    isInGroup = true;
    return 0;
}

int ncclAllReduce(const float* input, float* sums, std::size_t count, int type, int operation, void* communicator,
                  void*)
{
    calls.push_back({input, sums, count});
    return isInGroup && communicator && type == 7 && operation == 0 ? 0 : invalidUsage;
}

int ncclGroupEnd()
{
    isInGroup = false;
    if (calls.size() != ranks)
        return invalidUsage;
    if (setting("DOUBLE_FAULT") == "peers-hang")
        ::pause();
    for (std::size_t index = 0; index < calls[0].count; ++index) {
        float sum = 0;
        for (const Call& call : calls)
            sum += call.input[index];
        for (const Call& call : calls)
            call.sums[index] = sum;
    }
    if (setting("DOUBLE_FAULT") == "peers-corrupt")
        calls.back().sums[calls[0].count - 1] += 1;
    return 0;
}
}
