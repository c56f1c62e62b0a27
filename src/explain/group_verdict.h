#pragma once

#include "explain/node_verdict.h"

namespace ringside::explain {

/// A test of a large group is slow below this share of the usual speed. One bad node costs a large
/// job less than it costs a pair.
inline constexpr double SlowGroupShare = 0.9;
/// A node is blamed once this many slow tests had it as their only node that was never cleared.
inline constexpr int TestsToBlame = 3;

/// Judges tests of groups of one size. A fast test clears all its nodes, so a slow test points to
/// those of its nodes that no fast test had. The verdict has no cells.
NodeVerdict judgeGroups(int nodeCount, std::span<const GroupTest> tests);

/// Returns the nodes of a test that are not known to be good.
NodeGroup unclearedIn(const GroupTest &test, const NodeVerdict &verdict);

} // namespace ringside::explain
