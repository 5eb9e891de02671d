#pragma once

#include "core/plan/resolved_sources.h"

namespace cw {

/// Refuses a stack that no plan can install in this prefix. It needs no manifest, so it can be asked first.
Result<> checkInstallable(const InstallInput& input, const PrefixState& disk);

/// The first add-on for which the minimal components are too few, if any.
const AddOnChoice* needingAllLibraries(const Stack& stack, const Catalog& catalog);

/// A plan with no steps when all of `stack` is already there.
Result<Plan> planInstall(const InstallInput& input, const PrefixState& disk);

/// What was wished for or recommended, and is no part of the plan.
QStringList notesOnTheRest(const InstallInput& input, const PrefixState& disk);

/// For a stack that adds cuDNN: which others go, and which stay to compete with it.
void tellOfOtherCudnns(Plan& plan, const InstallInput& input, const PrefixState& disk);

/// Whether the system's loader is told of the new toolkit. One that comes for a framework is otherwise activated with
/// its environment, but nothing is hooked into an environment of the user's own.
bool isForLoader(const Stack& stack, const PrefixState& disk, const Records& environments);

} // namespace cw
