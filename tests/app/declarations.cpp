// Compiles only if the probe's declarations agree with the real headers on the include path. probe_test.cpp runs that.

#include "app/probe/api.h"

#if __has_include(<cudnn.h>) && defined(CHECK_DECLARATIONS)
#include <cuda.h>
#include <cudnn.h>
#if __has_include(<nccl.h>)
#include <nccl.h>
#endif

#include <cstddef>
#include <type_traits>

namespace probe {

// The probe spells NVIDIA's enums as int, and their opaque handles as void*.
template <typename T>
struct Plain {
    using Type = std::conditional_t<std::is_enum_v<T>, int, T>;
};

template <typename T>
struct Plain<T*> {
    using Type = std::conditional_t<std::is_class_v<T>, void, typename Plain<T>::Type>*;
};

template <typename T>
requires requires(T result)
{
    result.mathType;
}
struct Plain<T*> {
    using Type = dnn::AlgorithmResult*;
};

template <typename Returned, typename... Arguments>
struct Plain<Returned(Arguments...)> {
    using Type = typename Plain<Returned>::Type(typename Plain<Arguments>::Type...);
};

#define SAME_FUNCTION(name, ...) static_assert(std::is_same_v<Plain<decltype(::name)>::Type, __VA_ARGS__>, #name);
PROBE_DRIVER_FUNCTIONS(SAME_FUNCTION)
PROBE_CUDNN_FUNCTIONS(SAME_FUNCTION)
#if __has_include(<nccl.h>)
PROBE_NCCL_FUNCTIONS(SAME_FUNCTION)
static_assert(nccl::float32 == ncclFloat32 && nccl::sum == ncclSum && ncclSuccess == 0);
#endif

#define SAME_FIELD(name)                                                                                               \
    static_assert(offsetof(dnn::AlgorithmResult, name) == offsetof(cudnnConvolutionFwdAlgoPerf_t, name)                \
                  && offsetof(dnn::AlgorithmResult, name) == offsetof(cudnnConvolutionBwdDataAlgoPerf_t, name)         \
                  && offsetof(dnn::AlgorithmResult, name) == offsetof(cudnnConvolutionBwdFilterAlgoPerf_t, name));
SAME_FIELD(algo)
SAME_FIELD(status)
SAME_FIELD(time)
SAME_FIELD(memory)
SAME_FIELD(determinism)
SAME_FIELD(mathType)
static_assert(sizeof(dnn::AlgorithmResult) == sizeof(cudnnConvolutionFwdAlgoPerf_t));
static_assert(sizeof(dnn::AlgorithmResult) == sizeof(cudnnConvolutionBwdDataAlgoPerf_t));
static_assert(sizeof(dnn::AlgorithmResult) == sizeof(cudnnConvolutionBwdFilterAlgoPerf_t));
static_assert(cu::clockRate == CU_DEVICE_ATTRIBUTE_CLOCK_RATE
              && cu::multiprocessors == CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);

static_assert(CUDA_SUCCESS == 0 && CUDNN_STATUS_SUCCESS == 0 && CUDA_ERROR_NO_DEVICE == 100);
static_assert(cu::capabilityMajor == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
static_assert(cu::capabilityMinor == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
static_assert(dnn::float32 == CUDNN_DATA_FLOAT && dnn::float16 == CUDNN_DATA_HALF);
static_assert(dnn::nchw == CUDNN_TENSOR_NCHW && dnn::nhwc == CUDNN_TENSOR_NHWC);
static_assert(dnn::crossCorrelation == CUDNN_CROSS_CORRELATION);
static_assert(dnn::defaultMath == CUDNN_DEFAULT_MATH && dnn::tensorMath == CUDNN_TENSOR_OP_MATH);
static_assert(dnn::algorithmCount == CUDNN_CONVOLUTION_FWD_ALGO_COUNT);
static_assert(dnn::majorVersion == MAJOR_VERSION && dnn::minorVersion == MINOR_VERSION
              && dnn::patchLevel == PATCH_LEVEL);
static_assert(CUDNN_MAJOR == CHECK_DECLARATIONS, "These are the headers of another version.");
#if CUDNN_MAJOR >= 8
static_assert(dnn::fmaMath == CUDNN_FMA_MATH && dnn::bfloat16 == CUDNN_DATA_BFLOAT16);
PROBE_BACKEND_FUNCTIONS(SAME_FUNCTION)

#define SAME(ours, theirs) static_assert(int(backend::ours) == CUDNN_##theirs);
#define SAME_OPERATION(ours, Pass, W, X, Y)                                                                            \
    SAME(ours.alpha, ATTR_OPERATION_CONVOLUTION_##Pass##_ALPHA)                                                        \
    SAME(ours.beta, ATTR_OPERATION_CONVOLUTION_##Pass##_BETA)                                                          \
    SAME(ours.convolution, ATTR_OPERATION_CONVOLUTION_##Pass##_CONV_DESC)                                              \
    SAME(ours.w, ATTR_OPERATION_CONVOLUTION_##Pass##_##W)                                                              \
    SAME(ours.x, ATTR_OPERATION_CONVOLUTION_##Pass##_##X)                                                              \
    SAME(ours.y, ATTR_OPERATION_CONVOLUTION_##Pass##_##Y)
SAME(Kind::Convolution, BACKEND_CONVOLUTION_DESCRIPTOR)
SAME(Kind::Engine, BACKEND_ENGINE_DESCRIPTOR)
SAME(Kind::Configuration, BACKEND_ENGINECFG_DESCRIPTOR)
SAME(Kind::Heuristics, BACKEND_ENGINEHEUR_DESCRIPTOR)
SAME(Kind::Plan, BACKEND_EXECUTION_PLAN_DESCRIPTOR)
SAME(Kind::Forward, BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR)
SAME(Kind::BackwardFilter, BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR)
SAME(Kind::BackwardData, BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR)
SAME(Kind::Graph, BACKEND_OPERATIONGRAPH_DESCRIPTOR)
SAME(Kind::VariantPack, BACKEND_VARIANT_PACK_DESCRIPTOR)
SAME(Kind::Tensor, BACKEND_TENSOR_DESCRIPTOR)
SAME(Type::Handle, TYPE_HANDLE)
SAME(Type::DataType, TYPE_DATA_TYPE)
SAME(Type::Int64, TYPE_INT64)
SAME(Type::Float, TYPE_FLOAT)
SAME(Type::Pointer, TYPE_VOID_PTR)
SAME(Type::ConvolutionMode, TYPE_CONVOLUTION_MODE)
SAME(Type::HeuristicsMode, TYPE_HEUR_MODE)
SAME(Type::NumericalNote, TYPE_NUMERICAL_NOTE)
SAME(Type::Descriptor, TYPE_BACKEND_DESCRIPTOR)
SAME(Type::BehaviourNote, TYPE_BEHAVIOR_NOTE)
SAME(convolutionType, ATTR_CONVOLUTION_COMP_TYPE)
SAME(convolutionMode, ATTR_CONVOLUTION_CONV_MODE)
SAME(dilations, ATTR_CONVOLUTION_DILATIONS)
SAME(filterStrides, ATTR_CONVOLUTION_FILTER_STRIDES)
SAME(postPaddings, ATTR_CONVOLUTION_POST_PADDINGS)
SAME(prePaddings, ATTR_CONVOLUTION_PRE_PADDINGS)
SAME(spatialDimensions, ATTR_CONVOLUTION_SPATIAL_DIMS)
SAME(heuristicsMode, ATTR_ENGINEHEUR_MODE)
SAME(heuristicsGraph, ATTR_ENGINEHEUR_OPERATION_GRAPH)
SAME(heuristicsResults, ATTR_ENGINEHEUR_RESULTS)
SAME(configurationEngine, ATTR_ENGINECFG_ENGINE)
SAME(planHandle, ATTR_EXECUTION_PLAN_HANDLE)
SAME(planConfiguration, ATTR_EXECUTION_PLAN_ENGINE_CONFIG)
SAME(planWorkspace, ATTR_EXECUTION_PLAN_WORKSPACE_SIZE)
SAME(graphHandle, ATTR_OPERATIONGRAPH_HANDLE)
SAME(graphOperations, ATTR_OPERATIONGRAPH_OPS)
SAME(tensorAlignment, ATTR_TENSOR_BYTE_ALIGNMENT)
SAME(tensorType, ATTR_TENSOR_DATA_TYPE)
SAME(tensorDimensions, ATTR_TENSOR_DIMENSIONS)
SAME(tensorStrides, ATTR_TENSOR_STRIDES)
SAME(tensorId, ATTR_TENSOR_UNIQUE_ID)
SAME(packIds, ATTR_VARIANT_PACK_UNIQUE_IDS)
SAME(packPointers, ATTR_VARIANT_PACK_DATA_POINTERS)
SAME(packWorkspace, ATTR_VARIANT_PACK_WORKSPACE)
SAME(numericalNotes, ATTR_ENGINE_NUMERICAL_NOTE)
SAME(behaviourNotes, ATTR_ENGINE_BEHAVIOR_NOTE)
SAME(instantHeuristics, HEUR_MODE_INSTANT)
SAME(fallbackHeuristics, HEUR_MODE_FALLBACK)
SAME(usesTensorCores, NUMERICAL_NOTE_TENSOR_CORE)
SAME(convertsInputsDown, NUMERICAL_NOTE_DOWN_CONVERT_INPUTS)
SAME(compilesAtRunTime, BEHAVIOR_NOTE_RUNTIME_COMPILATION)
SAME_OPERATION(forward, FORWARD, W, X, Y)
SAME_OPERATION(backwardData, BWD_DATA, W, DX, DY)
SAME_OPERATION(backwardFilter, BWD_FILTER, DW, X, DY)
#endif

// With arguments of one type the order matters too, and only NVIDIA's types show it.
static_assert(std::is_invocable_v<decltype(cudnnSetTensor4dDescriptor), cudnnTensorDescriptor_t, cudnnTensorFormat_t,
                                  cudnnDataType_t, int, int, int, int>);
static_assert(std::is_invocable_v<decltype(cudnnSetFilter4dDescriptor), cudnnFilterDescriptor_t, cudnnDataType_t,
                                  cudnnTensorFormat_t, int, int, int, int>);

} // namespace probe
#elif defined(CHECK_DECLARATIONS)
#error "cudnn.h is not on the include path."
#endif
