#include "app/probe/candidates.h"

#include <algorithm>

namespace probe {
namespace {

using namespace backend;

/// One of the backend's objects, which are all made by setting attributes. It keeps those alive that it refers to.
class Descriptor
{
public:
    Descriptor(const Backend& library, Kind kind)
        : m_library(&library)
    {
        Handle handle = nullptr;
        library.check(library.cudnnBackendCreateDescriptor(int(kind), &handle), "cudnnBackendCreateDescriptor");
        m_handle.reset(handle, library.cudnnBackendDestroyDescriptor);
    }

    Handle handle() const { return m_handle.get(); }

    template <typename T>
    Descriptor& set(int attribute, Type type, const std::vector<T>& values)
    {
        m_library->check(
            m_library->cudnnBackendSetAttribute(handle(), attribute, int(type), std::ssize(values), values.data()),
            ("Setting attribute " + std::to_string(attribute)).c_str());
        return *this;
    }

    Descriptor& set(int attribute, const std::vector<std::int64_t>& numbers)
    {
        return set(attribute, Type::Int64, numbers);
    }

    Descriptor& link(int attribute, const Descriptor& part)
    {
        m_parts.push_back(part);
        return set<Handle>(attribute, Type::Descriptor, {part.handle()});
    }

    Descriptor finalized(const char* what) const
    {
        m_library->check(m_library->cudnnBackendFinalize(handle()), what);
        return *this;
    }

    /// As many as there are, up to the size of `room`.
    template <typename T>
    std::vector<T> get(int attribute, Type type, std::vector<T> room) const
    {
        std::int64_t count = 0;
        m_library->check(
            m_library->cudnnBackendGetAttribute(handle(), attribute, int(type), std::ssize(room), &count, room.data()),
            "cudnnBackendGetAttribute");
        room.resize(std::clamp<std::int64_t>(count, 0, std::ssize(room)));
        return room;
    }

    /// cuDNN fills in objects that the caller has made.
    std::vector<Descriptor> parts(int attribute, Kind kind, int most) const
    {
        std::vector<Descriptor> found;
        std::vector<Handle> handles;
        for (int index = 0; index < most; ++index) {
            handles.push_back(found.emplace_back(*m_library, kind).handle());
            found.back().m_parts.push_back(*this);
        }
        found.erase(found.begin() + std::ssize(get(attribute, Type::Descriptor, handles)), found.end());
        return found;
    }

private:
    const Backend* m_library;
    std::vector<Descriptor> m_parts;
    std::shared_ptr<void> m_handle;
};

std::int64_t idOf(Role role)
{
    return role + 1;
}

Descriptor describeGraph(const Task& task, const Backend& library)
{
    const Problem& problem = task.problem;
    const std::int64_t padding = problem.layer.padding();
    const std::int64_t stride = problem.layer.stride;
    const Operation attributes = std::array{backwardData, backwardFilter, forward}[problem.pass.result];

    Descriptor operation(library, attributes.kind);
    operation.set<float>(attributes.alpha, Type::Float, {1})
        .set<float>(attributes.beta, Type::Float, {0})
        .link(attributes.convolution, Descriptor(library, Kind::Convolution)
                                          .set<int>(convolutionType, Type::DataType, {dnn::float32})
                                          .set<int>(convolutionMode, Type::ConvolutionMode, {dnn::crossCorrelation})
                                          .set(spatialDimensions, {2})
                                          .set(prePaddings, {padding, padding})
                                          .set(postPaddings, {padding, padding})
                                          .set(dilations, {1, 1})
                                          .set(filterStrides, {stride, stride})
                                          .finalized("Finalizing the convolution"));
    for (const Role role : {Input, Filter, Output}) {
        const Tensor& tensor = problem.tensors[role];
        const auto strides = tensor.strides();
        operation.link(std::array{attributes.x, attributes.w, attributes.y}[role],
                       Descriptor(library, Kind::Tensor)
                           .set<int>(tensorType, Type::DataType, {tensor.type})
                           .set(tensorDimensions, {tensor.count, tensor.channels, tensor.size, tensor.size})
                           .set(tensorStrides, std::vector(strides.begin(), strides.end()))
                           .set(tensorId, {idOf(role)})
                           .set(tensorAlignment, {32})
                           .finalized("Finalizing a tensor"));
    }
    return Descriptor(library, Kind::Graph)
        .link(graphOperations, operation.finalized("Finalizing the operation"))
        .set<Handle>(graphHandle, Type::Handle, {task.handle})
        .finalized("Finalizing the graph");
}

/// One that computes in less than the precision would be fast unfairly, and one that compiles takes seconds.
bool isFit(const Descriptor& configuration, const Precision& precision)
{
    const Descriptor engine = configuration.parts(configurationEngine, Kind::Engine, 1).at(0);
    const std::vector<int> numerics = engine.get(numericalNotes, Type::NumericalNote, std::vector<int>(32));
    const std::vector<int> behaviours = engine.get(behaviourNotes, Type::BehaviourNote, std::vector<int>(32));
    return std::ranges::count(numerics, convertsInputsDown) == 0
           && std::ranges::count(behaviours, compilesAtRunTime) == 0
           && (precision.math != dnn::fmaMath || std::ranges::count(numerics, usesTensorCores) == 0);
}

Candidate candidateFor(const Descriptor& configuration, int number, const Task& task, const Backend& library)
{
    const Descriptor plan = Descriptor(library, Kind::Plan)
                                .link(planConfiguration, configuration)
                                .set<Handle>(planHandle, Type::Handle, {task.handle})
                                .finalized("Finalizing the plan");
    const auto bind = [plan, &task, &library](void* workspace) {
        const Descriptor pack = Descriptor(library, Kind::VariantPack)
                                    .set(packPointers, Type::Pointer, std::vector(task.data.begin(), task.data.end()))
                                    .set(packIds, {idOf(Input), idOf(Filter), idOf(Output)})
                                    .set<void*>(packWorkspace, Type::Pointer, {workspace})
                                    .finalized("Finalizing the variant pack");
        return [plan, pack, &task, &library] {
            library.check(library.cudnnBackendExecute(task.handle, plan.handle(), pack.handle()),
                          "cudnnBackendExecute");
        };
    };
    return {number, std::size_t(plan.get<std::int64_t>(planWorkspace, Type::Int64, {0}).at(0)), bind};
}

} // namespace

void offerEngines(const Task& task, const CandidateTaker& take)
{
    constexpr int mostConfigurations = 40;
    if (!task.cudnn.backend)
        return;
    const Backend& library = *task.cudnn.backend;
    const Descriptor graph = describeGraph(task, library);
    int number = 0;
    // In FP32 the first list is short, and the fastest engine is often among the fallbacks.
    for (const int mode : {instantHeuristics, fallbackHeuristics}) {
        const Descriptor heuristics = Descriptor(library, Kind::Heuristics)
                                          .link(heuristicsGraph, graph)
                                          .set<int>(heuristicsMode, Type::HeuristicsMode, {mode})
                                          .finalized("Finalizing the heuristics");
        for (const Descriptor& configuration :
             heuristics.parts(heuristicsResults, Kind::Configuration, mostConfigurations)) {
            try {
                if (++number; isFit(configuration, task.problem.precision)
                              && !take(candidateFor(configuration, number, task, library)))
                    return;
            } catch (const Failure&) {
                continue; // The heuristics also name engines that then turn the problem down.
            }
        }
    }
}

} // namespace probe
