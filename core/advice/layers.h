#pragma once

#include "core/advice/recommendation.h"

namespace cw {

/// One part of a stack, for a picture of it.
struct Layer {
    enum class Kind { Project, Application, Framework, Library, Toolkit, Containers, Driver, Gpu };
    enum class State {
        Stays,
        New,
        Replaces,
        Included, ///< The layer above brings it along.
        Missing,  ///< It is needed, and is not the wizard's to install.
    };

    Kind kind = Kind::Gpu;
    State state = State::Stays;
    QString title;
    QString detail;
    QString framework; ///< Its name, if it is one.
};

QString titleOf(Layer::State state);

/// From the application down to the GPU. After a refusal those of the nearest stack, if there is one.
QList<Layer> layersOf(const Recommendation& advice, const Wish& wish, const Machine& machine);

} // namespace cw
