#pragma once

#include "advice/acceptance.h"

namespace ringside {

/// Holds the runs and the scan against the pass marks. There is always a verdict.
std::vector<Verdict> verdictsOn(const Acceptance &acceptance);

/// Returns the workload that the scaling of a collective is measured from, or null. That is the
/// smallest on more than two nodes, because one node needs no network and two need only half.
const AcceptedWorkload *scalingReference(const AcceptedCollective &collective);

} // namespace ringside
