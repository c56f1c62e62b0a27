#pragma once

#include "store/records.h"
#include "tuning/config/config.h"

namespace ringside {

/// The runs of the config's `warm_start` files that share a knob with it, and what gave wrong
/// results there. A file that has none is named in `remarks`. `fetch` makes a local path of any
/// other.
Result<Inheritance>
gatherInheritance(const Config &config, QStringList &remarks,
                  const std::function<Result<QString>(const QString &)> &fetch = {});

/// Those of the two finished parts of a study that are most like this one.
std::vector<PriorRun> neighbourRuns(const Session &part, std::span<const Session> earlier);

std::vector<Hint> hintsFor(const Space &space, const std::vector<PriorRun> &runs);

} // namespace ringside
