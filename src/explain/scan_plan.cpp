#include "explain/scan_plan.h"

#include "explain/scan_rounds.h"

namespace ringside::explain {
namespace {

std::vector<NodeGroup> groupsOfRound(const ScanPlan &plan, int round,
                                     std::span<const GroupTest> earlier)
{
    switch (plan.method) {
    case ScanMethod::Quick:
        // Among three nodes, two slow pairs look like the usual speed until the third is seen.
        return plan.nodeCount == 3 ? allPairsRound(3, round, earlier)
                                   : quickRound(plan.nodeCount, round, earlier);
    case ScanMethod::AllPairs:
        return allPairsRound(plan.nodeCount, round, earlier);
    case ScanMethod::Halving:
        return halvingRound(plan.nodeCount, round, earlier);
    case ScanMethod::Single:
        break;
    }
    const NodeVerdict verdict = judgeNodes(plan.nodeCount, asNodeTests(earlier));
    std::vector<NodeGroup> groups;
    for (int node = 0; node < plan.nodeCount && round <= 3; ++node) {
        if (verdict.nodes[node].grade != NodeVerdict::Grade::Good)
            groups.push_back({node});
    }
    return groups;
}

} // namespace

std::vector<NodeTest> asNodeTests(std::span<const GroupTest> tests)
{
    std::vector<NodeTest> pairs;
    pairs.reserve(tests.size());
    for (const GroupTest &test : tests)
        pairs.push_back({test.nodes.front(), test.nodes.back(), test.speed});
    return pairs;
}

int ScanPlan::leastNodes() const
{
    if (method == ScanMethod::Single)
        return 1;
    return method == ScanMethod::Halving ? 4 : 2;
}

ScanRound ScanPlan::next(std::span<const GroupTest> done) const
{
    const int latest = done.empty() ? 0 : done.back().round;
    const auto start = std::ranges::lower_bound(done, latest, {}, &GroupTest::round);
    if (latest > 0) {
        std::set<NodeGroup> made;
        for (const GroupTest &test : std::span(start, done.end()))
            made.insert(test.nodes);
        std::vector<NodeGroup> lacking = groupsOfRound(*this, latest, {done.begin(), start});
        std::erase_if(lacking, [&](const NodeGroup &group) { return made.contains(group); });
        if (!lacking.empty())
            return {latest, lacking};
    }
    // In a small cluster, a few dead nodes can spoil every test of a round. Beyond that, it is the
    // set-up that is broken.
    const bool nothingWorks =
        std::ranges::all_of(done, [](const GroupTest &test) { return test.speed <= 0; });
    if (nothingWorks && (latest >= 3 || done.size() >= 8))
        return {};
    // A round of the round robin is empty if all its pairs have a dead node.
    const int last = method == ScanMethod::AllPairs ? std::max(latest, nodeCount) + 1 : latest + 1;
    for (int round = latest + 1; round <= last; ++round) {
        if (std::vector<NodeGroup> groups = groupsOfRound(*this, round, done); !groups.empty())
            return {round, groups};
    }
    return {};
}

} // namespace ringside::explain
