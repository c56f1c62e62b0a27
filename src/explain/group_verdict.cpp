#include "explain/group_verdict.h"

#include "base/statistics.h"

namespace ringside::explain {
namespace {

/// Returns the upper median of the tests that come near the best one.
double usualSpeedOf(std::span<const GroupTest> tests)
{
    const double best = tests.empty() ? 0 : std::ranges::max(tests, {}, &GroupTest::speed).speed;
    std::vector<double> speeds;
    for (const GroupTest &test : tests) {
        if (test.speed >= SlowGroupShare * best)
            speeds.push_back(test.speed);
    }
    std::ranges::sort(speeds);
    return speeds.empty() ? 0 : speeds[speeds.size() / 2];
}

/// Returns the groups of the first round if each was fast, and every mix of them was slow.
std::vector<NodeGroup> splitIn(std::span<const GroupTest> tests, double limit)
{
    std::vector<NodeGroup> groups;
    for (const GroupTest &test : tests) {
        if (test.round == 1 && test.speed >= limit)
            groups.push_back(test.nodes);
        else if (test.round == 1 || (test.round <= 3 && test.speed >= limit))
            return {};
    }
    return groups.size() >= 2 && tests.size() >= 3 * groups.size() ? groups
                                                                   : std::vector<NodeGroup>();
}

} // namespace

NodeGroup unclearedIn(const GroupTest &test, const NodeVerdict &verdict)
{
    NodeGroup nodes = test.nodes;
    std::erase_if(nodes,
                  [&](int node) { return verdict.nodes[node].grade == NodeVerdict::Grade::Good; });
    return nodes;
}

NodeVerdict judgeGroups(int nodeCount, std::span<const GroupTest> tests)
{
    using enum NodeVerdict::Grade;
    NodeVerdict verdict{usualSpeedOf(tests), std::vector<NodeVerdict::Node>(nodeCount)};
    const double limit = std::max(SlowGroupShare * verdict.usualSpeed, 1e-300);
    for (const GroupTest &test : tests) {
        for (const int member : test.nodes) {
            NodeVerdict::Node &node = verdict.nodes[member];
            node.speed = std::max(node.speed, test.speed);
            node.grade = node.speed >= limit ? Good : Suspect;
            ++node.tests;
            node.slowTests += test.speed < limit ? 1 : 0;
            node.failedTests += test.speed > 0 ? 0 : 1;
        }
    }
    verdict.groups = splitIn(tests, limit);
    // If hardly any node of a slow group is ever cleared, the cause is what they share.
    if (std::ssize(verdict.with(Suspect)) > std::max(1, nodeCount / 4))
        return verdict;
    std::map<int, int> testsAlone;
    for (const GroupTest &test : tests) {
        if (const NodeGroup left = unclearedIn(test, verdict); left.size() == 1)
            ++testsAlone[left.front()];
    }
    for (const auto &[node, count] : testsAlone)
        verdict.nodes[node].grade = count >= TestsToBlame ? Bad : Suspect;
    return verdict;
}

} // namespace ringside::explain
