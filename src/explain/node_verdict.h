#pragma once

#include <QStringList>

#include <span>
#include <vector>

// These functions find bad nodes, bad paths and a split fabric; docs/scan.md has the rules. Nodes
// are known by their index.
namespace ringside::explain {

/// Holds one test of two nodes or, if both are the same, of one node alone.
struct NodeTest {
    int first = 0;
    int second = 0;
    double speed = 0; ///< Higher is better. It is 0 for a test that failed.
};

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
};

/// A test below this share of the usual speed is slow.
inline constexpr double SlowShare = 0.8;

/// Judges tests of one workload, which are either all of pairs or all of single nodes.
NodeVerdict judgeNodes(int nodeCount, std::span<const NodeTest> tests);

} // namespace ringside::explain
