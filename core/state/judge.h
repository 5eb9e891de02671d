#pragma once

#include "core/plan/undo.h"
#include "core/survey.h"

namespace cw {

/// For planUndo(). It changes nothing, and waits for the disk and the package manager.
Result<QList<Judgement>> judgeChange(const Survey& survey, const Ledger& ledger, const Change& change);

} // namespace cw
