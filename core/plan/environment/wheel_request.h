#pragma once

#include "core/advice/recommendation.h"

namespace cw {

/// What an environment needs from indexes of wheels. The lists hold requirements as pip takes them.
struct WheelRequest {
    QStringList requirements;
    QStringList optional; ///< Each comes where it fits the rest.
    QStringList constraints;
    QStringList overrides;
    QStringList excluded;
    QMap<QString, QString> indexOf; ///< For those packages that a framework's own index serves.
    QStringList links;
    QList<Requirement> hashed; ///< Those for which the project names checksums.
    QStringList held;          ///< The names of the packages that no later install may change.

    // What is fetched or built only once the plan has been approved.
    QStringList later;
    QStringList laterOptions; ///< For the project's own indexes.
    QStringList folders;      ///< Of the project, each with a package to build.
    QStringList warnings;
    QStringList notes;
};

/// For a stack that has a framework.
WheelRequest wheelRequestFor(const Stack& stack, const Wish& wish);

/// What conda is to install, and from where. Empty for an environment that needs no conda.
struct CondaRequest {
    QStringList specs;
    QStringList channels; ///< As options.
};
/// Its Python alone, where the environment is otherwise one of wheels.
CondaRequest condaRequestFor(const Stack& stack, const Wish& wish);
/// Whether conda makes the whole environment.
bool isCondas(const Stack& stack, const Wish& wish);

/// Whether the plan is to install any wheels.
bool needsWheels(const Stack& stack, const Wish& wish);

/// "torch" from "torch[extra]==2.1".
QString packageNameIn(const QString& requirement);

/// Keeps the `package` of a framework's cuDNN at or below the stack's, the newest that has code for every GPU.
QString cudnnRequirement(const QString& package, const Stack& stack, const Wish& wish);

/// The lines of the project that count for this stack, less those about what the stack itself brings.
QList<Requirement> ownLinesOf(const Stack& stack, const Wish& wish);

} // namespace cw
