#pragma once

#include "core/advice/recommendation.h"
#include "core/machine/describe.h"

namespace cw {

/// "PyTorch 2.14.1 (cu126), CUDA 12.6, cuDNN 9.10.2"
QString titleOf(const Stack& stack);
/// For a file that is exported.
QString englishTitleOf(const Stack& stack);
/// "inside the wheels", of CUDA and cuDNN.
QString sourceInEnvironment(const Stack& stack);
QList<Fact> describe(const Stack& stack);

QJsonObject toJson(const Recommendation& recommendation);

/// For an application that the wizard only prepares for.
QString whereToGet(const FrameworkBuild& build);

} // namespace cw
