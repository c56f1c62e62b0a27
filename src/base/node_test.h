#pragma once

#include <QtGlobal>

#include <vector>

// These types hold benchmark runs by which nodes are judged. Nodes are known by their index. A
// higher speed is better, and a test that failed has the speed 0.
namespace ringside {

/// Holds one test of two nodes or, if both are the same, of one node alone.
struct NodeTest {
    int first = 0;
    int second = 0;
    double speed = 0;

    bool operator==(const NodeTest &) const = default;
};

using NodeGroup = std::vector<int>; ///< Its nodes are sorted.

/// Holds one test of a scan, of any number of nodes.
struct GroupTest {
    NodeGroup nodes;
    double speed = 0;
    int round = 0; ///< Rounds are counted from 1.
    qint64 runId = 0;
};

} // namespace ringside
