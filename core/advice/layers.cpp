#include "core/advice/layers.h"

#include "core/advice/describe.h"
#include "core/base/tr.h"
#include "core/catalog/manifest.h"

namespace cw {
namespace {

using Kind = Layer::Kind;
using State = Layer::State;

Kind kindOf(const FrameworkBuild& build)
{
    return build.kind == FrameworkBuild::Kind::Application ? Kind::Application : Kind::Framework;
}

QList<Layer> environmentLayers(const Stack& stack)
{
    const bool isThere = stack.framework && stack.framework->isInstalled;
    QList<Layer> layers = mapped(stack.companions, [&](const FrameworkBuild& build) {
        if (!build.program.isEmpty())
            return Layer{kindOf(build), State::Missing, build.title,
                         Tr::tr("Install it yourself afterwards, from %1").arg(build.program.host())};
        return Layer{kindOf(build), isThere && !stack.framework->getsMore ? State::Stays : State::New,
                     build.fullTitle()};
    });
    std::ranges::stable_sort(layers, {}, &Layer::kind);
    if (const std::optional<FrameworkChoice>& framework = stack.framework) {
        const QString python = framework->python.text();
        layers.append({kindOf(framework->build), isThere ? State::Stays : State::New, framework->title(),
                       !framework->environment.isEmpty()
                           ? Tr::tr("Python %1, in %2").arg(python, framework->environment)
                       : isThere               ? "Python " + python
                       : framework->fromSource ? Tr::tr("Built from source, for Python %1").arg(python)
                                               : Tr::tr("In a new environment, with Python %1").arg(python),
                       framework->build.name});
    }
    return layers;
}

QString originOf(const Stack& stack)
{
    return stack.framework ? Tr::tr("Comes with %1").arg(stack.framework->build.title) : sourceInEnvironment(stack);
}

Layer addOnLayer(const AddOnChoice& addOn, const Stack& stack, const Machine& machine)
{
    if (stack.isInEnvironment(addOn.name))
        return {Kind::Library, State::Included, addOn.title(), originOf(stack)};
    if (addOn.isKept)
        return {Kind::Library, State::Stays, addOn.title()};
    if (const AddOnCopy* old = stack.keepsToolkit ? machine.addOnIn(stack.home, addOn.name) : nullptr)
        return {Kind::Library, State::Replaces, addOn.title(), Tr::tr("Replaces %1").arg(old->version.text())};
    return {Kind::Library, State::New, addOn.title(),
            addOn.packaged ? Tr::tr("From packages") : Tr::tr("In the toolkit's folder")};
}

QList<Layer> containerLayers(const ContainerChoice& choice)
{
    constexpr std::array states{State::Missing, State::Stays, State::New, State::Replaces};
    QList<Layer> layers{choice.engines.isEmpty() ? Layer{Kind::Containers, State::Missing, Tr::tr("Docker or Podman")}
                                                 : Layer{Kind::Containers, State::Stays, choice.engines.join(", ")}};
    if (choice.action != ContainerChoice::Action::None) {
        layers.append({Kind::Library, states.at(size_t(choice.action)),
                       titleOf(Product::Containers, choice.changes() ? Version() : choice.version),
                       !choice.changes() ? QString()
                       : choice.version  ? Tr::tr("Replaces %1").arg(choice.version.text())
                                         : Tr::tr("From packages")});
    }
    return layers;
}

std::optional<Layer> driverLayer(const DriverChoice& choice, const Machine& machine)
{
    if (!choice.changes()) {
        return machine.driver
                   ? std::optional(Layer{Kind::Driver, State::Stays, titleOf(Product::Driver, machine.driver->version)})
                   : std::nullopt;
    }
    const QString title = Tr::tr("Driver %1").arg(choice.branch);
    if (choice.action == DriverAction::Replace && machine.driver)
        return Layer{Kind::Driver, State::Replaces, title,
                     Tr::tr("Replaces %1").arg(machine.driver->version.text()) + ", " + titleOf(*choice.module)};
    return Layer{Kind::Driver, State::New, title, titleOf(*choice.module)};
}

} // namespace

QString titleOf(Layer::State state)
{
    //: What becomes of one part of a stack.
    const std::array titles{Tr::tr("Stays"), Tr::tr("New"), Tr::tr("Changes"), Tr::tr("Included"),
                            Tr::tr("Not included")};
    return titles.at(size_t(state));
}

QList<Layer> layersOf(const Recommendation& advice, const Wish& wish, const Machine& machine)
{
    if (!advice.stack && !advice.nearest)
        return {};
    const Stack& stack = advice.stack ? *advice.stack : *advice.nearest;
    QList<Layer> layers;
    if (advice.project)
        layers.append({Kind::Project, State::Stays, advice.project->name,
                       Tr::tr("With all the requirements in %1").arg(advice.project->folder)});
    layers << environmentLayers(stack);
    if (!wish.needsNoCuda()) {
        for (const AddOnChoice& addOn : stack.addOns)
            layers << addOnLayer(addOn, stack, machine);
        const QString cuda = stack.cuda.version.text();
        if (stack.hasToolkit())
            layers.append(
                {Kind::Toolkit, stack.keepsToolkit ? State::Stays : State::New, "CUDA Toolkit " + cuda, stack.home});
        else if (stack.hasCudnnInEnvironment())
            layers.append(
                {Kind::Toolkit, stack.framework ? State::Included : State::New, "CUDA " + cuda, originOf(stack)});
    }
    if (stack.containers)
        layers << containerLayers(*stack.containers);
    if (const std::optional<Layer> driver = driverLayer(stack.driver, machine))
        layers << *driver;
    if (const QString gpus = titleOf(advice.gpus); !gpus.isEmpty())
        layers.append({Kind::Gpu, State::Stays, gpus});
    return layers;
}

} // namespace cw
