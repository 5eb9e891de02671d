#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

// The part of the driver's and cuDNN's interfaces that the probe calls. But for the backend, it is the same in cuDNN 7,
// 8 and 9. tests/app/declarations.cpp holds all but NVML against NVIDIA's headers.
namespace probe {

using Status = int;
using Handle = void*;
using DevicePointer = unsigned long long;

namespace cu {
constexpr int clockRate = 13; ///< In kHz.
constexpr int multiprocessors = 16;
constexpr int capabilityMajor = 75;
constexpr int capabilityMinor = 76;
} // namespace cu

namespace dnn {
constexpr int float32 = 0;
constexpr int float16 = 2;
constexpr int bfloat16 = 9; ///< From cuDNN 8.1.
constexpr int nchw = 0;
constexpr int nhwc = 1;
constexpr int crossCorrelation = 1;
constexpr int defaultMath = 0;
constexpr int tensorMath = 1;
constexpr int fmaMath = 3; ///< From cuDNN 8.
constexpr int algorithmCount = 8;
constexpr int majorVersion = 0;
constexpr int minorVersion = 1;
constexpr int patchLevel = 2;
/// Earlier releases have the backend too, but the frameworks did not rely on it.
constexpr std::pair firstWithEngines{8, 5};

struct AlgorithmResult {
    int algo;
    Status status;
    float time;
    std::size_t memory;
    int determinism;
    int mathType;
    int reserved[3];
};
} // namespace dnn

/// cuDNN's graph interface.
namespace backend {

enum class Kind {
    Convolution = 1,
    Engine,
    Configuration,
    Heuristics,
    Plan,
    Forward = 10,
    BackwardFilter,
    BackwardData,
    Graph = 15,
    VariantPack,
    Tensor
};
enum class Type {
    Handle,
    DataType,
    Int64 = 3,
    Float,
    Pointer = 6,
    ConvolutionMode,
    HeuristicsMode,
    NumericalNote = 11,
    Descriptor = 15,
    BehaviourNote = 19
};

enum Attribute {
    convolutionType = 100,
    convolutionMode,
    dilations,
    filterStrides,
    postPaddings,
    prePaddings,
    spatialDimensions,
    heuristicsMode = 200,
    heuristicsGraph,
    heuristicsResults,
    configurationEngine = 300,
    planHandle = 400,
    planConfiguration,
    planWorkspace,
    graphHandle = 800,
    graphOperations,
    tensorAlignment = 900,
    tensorType,
    tensorDimensions,
    tensorStrides,
    tensorId = 906,
    packIds = 1000,
    packPointers,
    packWorkspace = 1003,
    numericalNotes = 1303,
    behaviourNotes = 1305
};

/// The attributes of one kind of convolution.
struct Operation {
    Kind kind;
    int alpha, beta, convolution, w, x, y;
};
constexpr Operation forward{Kind::Forward, 700, 701, 702, 703, 704, 705};
constexpr Operation backwardData{Kind::BackwardData, 706, 707, 708, 709, 710, 711};
constexpr Operation backwardFilter{Kind::BackwardFilter, 712, 713, 714, 715, 716, 717};

constexpr int instantHeuristics = 0;
constexpr int fallbackHeuristics = 2;
constexpr int usesTensorCores = 0;
constexpr int convertsInputsDown = 1;
constexpr int compilesAtRunTime = 0;

} // namespace backend

namespace nccl {
constexpr int float32 = 7;
constexpr int sum = 0;
} // namespace nccl

namespace nvml {
struct Utilization {
    unsigned gpu;
    unsigned memory;
};
} // namespace nvml

// clang-format off
#define PROBE_DRIVER_FUNCTIONS(F) \
    F(cuInit, Status(unsigned)) \
    F(cuGetErrorName, Status(Status, const char**)) \
    F(cuDriverGetVersion, Status(int*)) \
    F(cuDeviceGetCount, Status(int*)) \
    F(cuDeviceGet, Status(int*, int)) \
    F(cuDeviceGetName, Status(char*, int, int)) \
    F(cuDeviceGetAttribute, Status(int*, int, int)) \
    F(cuDeviceGetPCIBusId, Status(char*, int, int)) \
    F(cuDevicePrimaryCtxRetain, Status(Handle*, int)) \
    F(cuCtxSetCurrent, Status(Handle)) \
    F(cuCtxSynchronize, Status()) \
    F(cuMemGetInfo_v2, Status(std::size_t*, std::size_t*)) \
    F(cuModuleLoadData, Status(Handle*, const void*)) \
    F(cuModuleGetFunction, Status(Handle*, Handle, const char*)) \
    F(cuLaunchKernel, Status(Handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Handle, \
                             void**, void**)) \
    F(cuMemAlloc_v2, Status(DevicePointer*, std::size_t)) \
    F(cuMemFree_v2, Status(DevicePointer)) \
    F(cuMemsetD8_v2, Status(DevicePointer, unsigned char, std::size_t)) \
    F(cuMemcpyHtoD_v2, Status(DevicePointer, const void*, std::size_t)) \
    F(cuMemcpyDtoH_v2, Status(void*, DevicePointer, std::size_t)) \
    F(cuEventCreate, Status(Handle*, unsigned)) \
    F(cuEventRecord, Status(Handle, Handle)) \
    F(cuEventSynchronize, Status(Handle)) \
    F(cuEventElapsedTime, Status(float*, Handle, Handle)) \
    F(cuEventDestroy_v2, Status(Handle))

#define PROBE_CUDNN_FUNCTIONS(F) \
    F(cudnnGetProperty, Status(int, int*)) \
    F(cudnnGetErrorString, const char*(Status)) \
    F(cudnnCreate, Status(Handle*)) \
    F(cudnnDestroy, Status(Handle)) \
    F(cudnnCreateTensorDescriptor, Status(Handle*)) \
    F(cudnnSetTensor4dDescriptor, Status(Handle, int, int, int, int, int, int)) \
    F(cudnnDestroyTensorDescriptor, Status(Handle)) \
    F(cudnnCreateFilterDescriptor, Status(Handle*)) \
    F(cudnnSetFilter4dDescriptor, Status(Handle, int, int, int, int, int, int)) \
    F(cudnnDestroyFilterDescriptor, Status(Handle)) \
    F(cudnnCreateConvolutionDescriptor, Status(Handle*)) \
    F(cudnnSetConvolution2dDescriptor, Status(Handle, int, int, int, int, int, int, int, int)) \
    F(cudnnSetConvolutionMathType, Status(Handle, int)) \
    F(cudnnDestroyConvolutionDescriptor, Status(Handle)) \
    PROBE_PASS_FUNCTIONS(F, Forward) \
    PROBE_PASS_FUNCTIONS(F, BackwardData) \
    PROBE_PASS_FUNCTIONS(F, BackwardFilter)

#define PROBE_PASS_FUNCTIONS(F, Pass) \
    F(cudnnFindConvolution##Pass##Algorithm, \
      Status(Handle, Handle, Handle, Handle, Handle, int, int*, dnn::AlgorithmResult*)) \
    F(cudnnGetConvolution##Pass##WorkspaceSize, Status(Handle, Handle, Handle, Handle, Handle, int, std::size_t*)) \
    F(cudnnConvolution##Pass, \
      Status(Handle, const void*, Handle, const void*, Handle, const void*, Handle, int, void*, std::size_t, \
             const void*, Handle, void*))

#define PROBE_BACKEND_FUNCTIONS(F) \
    F(cudnnBackendCreateDescriptor, Status(int, Handle*)) \
    F(cudnnBackendDestroyDescriptor, Status(Handle)) \
    F(cudnnBackendSetAttribute, Status(Handle, int, int, std::int64_t, const void*)) \
    F(cudnnBackendGetAttribute, Status(Handle, int, int, std::int64_t, std::int64_t*, void*)) \
    F(cudnnBackendFinalize, Status(Handle)) \
    F(cudnnBackendExecute, Status(Handle, Handle, Handle))

#define PROBE_NCCL_FUNCTIONS(F) \
    F(ncclGetErrorString, const char*(Status)) \
    F(ncclCommInitAll, Status(Handle*, int, const int*)) \
    F(ncclCommDestroy, Status(Handle)) \
    F(ncclGroupStart, Status()) \
    F(ncclGroupEnd, Status()) \
    F(ncclAllReduce, Status(const void*, void*, std::size_t, int, int, Handle, Handle))

#define PROBE_NVML_FUNCTIONS(F) \
    F(nvmlInit_v2, Status()) \
    F(nvmlDeviceGetHandleByPciBusId_v2, Status(const char*, Handle*)) \
    F(nvmlDeviceGetUtilizationRates, Status(Handle, nvml::Utilization*)) \
    F(nvmlDeviceGetCurrentClocksThrottleReasons, Status(Handle, unsigned long long*))
// clang-format on

} // namespace probe
