// The engines of the cuDNN double. With DOUBLE_FAULT=no-engines its heuristics fail.

#include "app/probe/api.h"
#include "tests/doubles/convolve.h"
#include "tests/doubles/setting.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>
#include <vector>

namespace {

using namespace probe::backend;

/// In the order of the heuristics. Only the last should end up being timed. As on an H100 in FP32, only the fallback
/// list has it.
enum Engine { Unsupported, ConvertsDown, Compiles, Hungry, Slow, Coarse, Good };

struct Object {
    Kind kind;
    std::map<int, std::vector<std::int64_t>> attributes;
    int engine = 0;
    bool isFinal = false;

    const Object& operator[](int attribute) const { return *std::bit_cast<Object*>(attributes.at(attribute).at(0)); }
};

Array arrayOf(const Object& tensor, const Object& pack)
{
    Array array{int(tensor.attributes.at(tensorType).at(0))};
    std::ranges::copy(tensor.attributes.at(tensorDimensions), array.extents.begin());
    std::ranges::copy(tensor.attributes.at(tensorStrides), array.strides.begin());
    const std::vector<std::int64_t>& ids = pack.attributes.at(packIds);
    array.data =
        std::bit_cast<void*>(pack.attributes.at(packPointers)
                                 .at(std::ranges::find(ids, tensor.attributes.at(tensorId).at(0)) - ids.begin()));
    return array;
}

} // namespace

extern "C" {

int cudnnBackendCreateDescriptor(Kind kind, Object** object)
{
    *object = new Object{kind};
    return 0;
}

int cudnnBackendDestroyDescriptor(Object* object)
{
    delete object;
    return 0;
}

int cudnnBackendSetAttribute(Object* object, int attribute, Type type, std::int64_t count, const char* values)
{
    const std::size_t size =
        type == Type::Int64 || type == Type::Pointer || type == Type::Handle || type == Type::Descriptor ? 8 : 4;
    for (std::int64_t index = 0; index < count; ++index)
        std::memcpy(&object->attributes[attribute].emplace_back(), values + index * size, size);
    return object->isFinal || (type == Type::Descriptor && !(*object)[attribute].isFinal) ? badParameter : 0;
}

int cudnnBackendFinalize(Object* object)
{
    object->isFinal = true;
    if (object->kind == Kind::Plan)
        object->engine = (*object)[planConfiguration].engine;
    const bool fails = object->kind == Kind::Plan
                           ? object->engine == Unsupported
                           : object->kind == Kind::Heuristics && setting("DOUBLE_FAULT") == "no-engines";
    return fails ? badParameter : 0;
}

int cudnnBackendGetAttribute(Object* object, int attribute, Type, std::int64_t, std::int64_t* count, void* values)
{
    const bool isFallback =
        attribute == heuristicsResults && object->attributes.at(heuristicsMode).at(0) == fallbackHeuristics;
    *count = attribute == heuristicsResults && !isFallback ? Good : 1;
    if (attribute == planWorkspace) {
        *static_cast<std::int64_t*>(values) = object->engine == Hungry ? 1 << 30 : object->engine == Good ? 128 : 64;
    } else if (attribute == numericalNotes || attribute == behaviourNotes) {
        *static_cast<int*>(values) = attribute == numericalNotes ? convertsInputsDown : compilesAtRunTime;
        *count = object->engine == (attribute == numericalNotes ? ConvertsDown : Compiles);
    } else {
        for (int index = 0; index < *count; ++index)
            *static_cast<Object**>(values)[index] = {Kind::Configuration, object->attributes,
                                                     isFallback ? Good : object->engine + index, true};
    }
    return 0;
}

int cudnnBackendExecute(int*, const Object* plan, const Object* pack)
{
    const Object& operation = (*plan)[planConfiguration][heuristicsGraph][graphOperations];
    const Wanted wanted = operation.kind == forward.kind        ? Wanted::Y
                          : operation.kind == backwardData.kind ? Wanted::X
                                                                : Wanted::W;
    const Operation names = wanted == Wanted::Y ? forward : wanted == Wanted::X ? backwardData : backwardFilter;
    const auto& how = operation[names.convolution].attributes;
    const Array x = arrayOf(operation[names.x], *pack);
    const bool isCoarse = plan->engine == Coarse && x.extents[1] == 3;
    const float coarseness = setting("DOUBLE_FAULT") == "one-bad-engine" ? NAN : 1.06F;
    return convolve(wanted, x, arrayOf(operation[names.w], *pack), arrayOf(operation[names.y], *pack),
                    {int(how.at(prePaddings).at(0)), int(how.at(filterStrides).at(0))}, isCoarse ? coarseness : 1,
                    plan->engine == Good              ? 1
                    : plan->engine < Slow || isCoarse ? 0.5
                                                      : 2);
}
}
