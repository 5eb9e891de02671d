// A libcuda.so.1 whose GPUs are this process's memory. DOUBLE_GPUS lists their compute capabilities, as in "61 89".

#include "tests/doubles/setting.h"

#include <cstdio>
#include <cstring>
#include <iterator>
#include <map>
#include <sstream>
#include <unistd.h>
#include <vector>

namespace {

using Moment = double;

/// In milliseconds. Only cuDNN's double lets any pass, so that no test depends on this computer's speed.
thread_local Moment now = 0;
thread_local int current = 0;

std::vector<int> gpus()
{
    std::istringstream words(setting("DOUBLE_GPUS", "89"));
    return {std::istream_iterator<int>(words), {}};
}

} // namespace

// A device pointer is an integer, which is passed in the same register as a pointer.
extern "C" {

void letTimePass(double milliseconds)
{
    now += milliseconds;
}

int cuInit(unsigned)
{
    ::sleep(unsigned(std::stoi(setting("DOUBLE_START_SECONDS", "0"))));
    return setting("DOUBLE_FAULT") == "mismatch" ? 803 : gpus().empty() ? 100 : 0;
}

int cuGetErrorName(int status, const char** name)
{
    *name = status == 100 ? "CUDA_ERROR_NO_DEVICE" : "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH";
    return 0;
}

int cuDriverGetVersion(int* version)
{
    *version = 13000;
    return 0;
}

int cuDeviceGetCount(int* count)
{
    *count = int(gpus().size());
    return 0;
}

int cuDeviceGet(int* device, int index)
{
    *device = index;
    return 0;
}

int cuDeviceGetName(char* name, int size, int device)
{
    std::snprintf(name, size, "Test double %d", device);
    return 0;
}

int cuDeviceGetAttribute(int* value, int attribute, int device)
{
    const std::map<int, int> values{
        {13, 2'000'000}, {16, 100}, {75, gpus().at(device) / 10}, {76, gpus().at(device) % 10}};
    *value = values.at(attribute);
    return 0;
}

int cuDeviceGetPCIBusId(char* text, int size, int device)
{
    std::snprintf(text, size, "0000:%02x:00.0", device + 1);
    return 0;
}

int currentGpu()
{
    return current;
}

int cuDevicePrimaryCtxRetain(void** context, int device)
{
    current = device;
    *context = context;
    return 0;
}

int cuCtxSetCurrent(void* context)
{
    return context ? 0 : 201;
}

int cuCtxSynchronize()
{
    return 0;
}

/// So little that the probe takes one image at a time.
int cuMemGetInfo_v2(std::size_t* free, std::size_t* total)
{
    *free = *total = 40 << 20;
    return 0;
}

int cuMemAlloc_v2(void** pointer, std::size_t size)
{
    // Another program takes the memory for the best engine's workspace, between its trial and its use.
    static thread_local int asked = 0;
    if (size == 128 && setting("DOUBLE_FAULT") == "memory-taken" && ++asked % 2 == 0)
        return 2;
    *pointer = std::calloc(size, 1);
    return 0;
}

int cuModuleLoadData(const void** module, const char* ptx)
{
    *module = ptx;
    return setting("DOUBLE_FAULT") == "no-jit" ? 221 : 0;
}

int cuModuleGetFunction(const void** function, const char* module, const char* name)
{
    return (*function = std::strstr(module, name)) ? 0 : 500;
}

/// It knows only the probe's kernel.
int cuLaunchKernel(void*, unsigned, unsigned, unsigned, unsigned threads, unsigned, unsigned, unsigned, void*,
                   unsigned*** arguments, void**)
{
    for (unsigned number = 0; number < threads && setting("DOUBLE_FAULT") != "idle-kernel"; ++number)
        (*arguments[0])[number] = number * number;
    return 0;
}

int cuMemFree_v2(void* pointer)
{
    std::free(pointer);
    return 0;
}

int cuMemsetD8_v2(void* to, unsigned char value, std::size_t size)
{
    std::memset(to, value, size);
    return 0;
}

int cuMemcpyHtoD_v2(void* to, const void* from, std::size_t size)
{
    std::memcpy(to, from, size);
    return 0;
}

int cuMemcpyDtoH_v2(void* to, const void* from, std::size_t size)
{
    return cuMemcpyHtoD_v2(to, from, size);
}

int cuEventCreate(Moment** event, unsigned)
{
    *event = new Moment;
    return 0;
}

int cuEventRecord(Moment* event, void*)
{
    *event = now;
    return 0;
}

int cuEventSynchronize(Moment*)
{
    return 0;
}

int cuEventElapsedTime(float* milliseconds, Moment* start, Moment* end)
{
    *milliseconds = float(*end - *start);
    return 0;
}

int cuEventDestroy_v2(Moment* event)
{
    delete event;
    return 0;
}
}
