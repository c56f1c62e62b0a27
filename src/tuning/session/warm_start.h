#pragma once

#include "tuning/store/records.h"

namespace ringside {

/// The runs of the config's `warm_start` files that share a knob with it.
/// A file that has none is named in `remarks`.
Result<std::vector<PriorRun>> gatherPriorRuns(const Config &config, QStringList &remarks);

std::vector<Hint> hintsFor(const Space &space, const std::vector<PriorRun> &runs);

} // namespace ringside
