#pragma once

#include "store/records.h"
#include "tuning/config/config.h"

namespace ringside {

/// Returns the runs of the config's `warm_start` files that share a knob with it, and what gave
/// wrong results there. `remarks` gets a line for each file, which says whether it is used. `fetch`
/// turns a path on another host into a local one.
Result<Inheritance>
gatherInheritance(const Config &config, QStringList &remarks,
                  const std::function<Result<QString>(const QString &)> &fetch = {});

/// Returns the runs of the two finished parts of a study that are most like this part.
std::vector<PriorRun> neighbourRuns(const Session &part, std::span<const Session> earlier);

std::vector<Hint> hintsFor(const Space &space, const std::vector<PriorRun> &runs);

} // namespace ringside
