#pragma once

#include "base/node_test.h"

#include <span>
#include <vector>

// These functions find bad nodes, bad paths and a split fabric; docs/scan.md has the rules.
namespace ringside::explain {

struct NodeVerdict {
    /// The grades are ordered from the least alarming to the most.
    enum class Grade { Untested, Good, Suspect, Bad };

    struct Node {
        Grade grade = Grade::Untested;
        double speed = 0; ///< This is the median of the tests that it was judged by.
        int tests = 0;
        int slowTests = 0; ///< This counts those of them that were slow or failed.
        int failedTests = 0;
    };

    double usualSpeed = 0;
    std::vector<Node> nodes;
    /// There is one for each pair that was tested, with the lower index first and repeats merged.
    std::vector<NodeTest> cells;
    std::vector<NodeTest> badPairs; ///< These are slow or failed, and join two good nodes.
    /// These are fast inside and slow across. There are none unless the fabric is split.
    std::vector<std::vector<int>> groups;

    std::vector<int> with(Grade grade) const;
    /// Returns the nodes group by group, with the blamed ones last, so that blocks show in a
    /// matrix. Of more than `most` nodes, it returns those that matter most.
    std::vector<int> drawingOrder(std::size_t most = SIZE_MAX) const;
};

/// Says how much it takes to blame a node. The defaults suit bandwidths.
struct Strictness {
    double slowShare = 0.8; ///< A test below this share of the usual speed is slow.
    /// A node must lie this far below the others before it counts as slower at all.
    double leastDeficit = 0.05;
    /// A level up to this far below the others is healthy if a quarter of the nodes share it.
    double mostSharedDeficit = 0.12;
    int leastPartners = 2; ///< One slow test may be the path's fault.
};

/// Judges tests of one workload, which are either all of pairs or all of single nodes.
NodeVerdict judgeNodes(int nodeCount, std::span<const NodeTest> tests,
                       const Strictness &strictness = {});

} // namespace ringside::explain
