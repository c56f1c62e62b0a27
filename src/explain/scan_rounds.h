#pragma once

#include "explain/group_verdict.h"

// These functions are the parts of ScanPlan. Each returns the groups of one round from the tests of
// the rounds before it, or none if the scan is over.
namespace ringside::explain {

std::vector<NodeGroup> quickRound(int nodeCount, int round, std::span<const GroupTest> earlier);
std::vector<NodeGroup> allPairsRound(int nodeCount, int round, std::span<const GroupTest> earlier);
std::vector<NodeGroup> halvingRound(int nodeCount, int round, std::span<const GroupTest> earlier);

/// Converts tests of pairs or of single nodes.
std::vector<NodeTest> asNodeTests(std::span<const GroupTest> tests);

} // namespace ringside::explain
