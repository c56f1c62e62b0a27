#pragma once

#include "base/random.h"
#include "explain/scan_plan.h"
#include "explain/scan_rounds.h"

namespace ringside {

/// A made-up cluster, on which a test is as fast as its slowest node.
struct SimulatedNodes {
    std::vector<double> speeds;
    double noise = 0.02;
    /// This gives a group's speed as a share of what its nodes allow.
    std::function<double(const NodeGroup &)> fabric = [](const auto &) { return 1; };
    Random random{1};

    double test(const NodeGroup &group)
    {
        double least = 1;
        for (const int node : group)
            least = std::min(least, speeds[node]);
        return 100 * least * fabric(group) * (1 + noise * random.normal());
    }

    /// Makes a whole scan, and returns its tests.
    std::vector<GroupTest> scan(explain::ScanMethod method)
    {
        const explain::ScanPlan plan{method, int(speeds.size())};
        std::vector<GroupTest> tests;
        for (explain::ScanRound round; !(round = plan.next(tests)).groups.empty();) {
            for (const NodeGroup &group : round.groups)
                tests.push_back({group, test(group), round.number});
        }
        return tests;
    }
};

/// Judges the tests of a scan, as the Health wing does.
inline explain::NodeVerdict verdictOn(std::span<const GroupTest> tests, int nodes)
{
    return tests.front().nodes.size() > 2 ? explain::judgeGroups(nodes, tests)
                                          : explain::judgeNodes(nodes, explain::asNodeTests(tests));
}

} // namespace ringside
