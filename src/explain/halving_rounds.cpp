#include "explain/scan_rounds.h"

#include <bit>

// Every test has half of the nodes, so all can be compared, and a fault that shows only at scale
// keeps showing while its suspects are halved.
namespace ringside::explain {
namespace {

NodeGroup consecutive(int first, int count)
{
    NodeGroup nodes(count);
    std::iota(nodes.begin(), nodes.end(), first);
    return nodes;
}

/// Returns the two halves, or in rounds 2 and 3 one of the two ways to mix their quarters. Two bad
/// nodes that make both halves slow are together in one of these.
std::vector<NodeGroup> crossing(int size, int round)
{
    std::vector<NodeGroup> groups = {consecutive(0, size), consecutive(size, size)};
    if (round > 1) {
        const int count = size - size / 2;
        std::swap_ranges(groups[0].end() - count, groups[0].end(),
                         round == 2 ? groups[1].begin() : groups[1].end() - count);
    }
    std::ranges::for_each(groups, std::ranges::sort);
    return groups;
}

/// Returns the sets of suspects to test next, the most telling first.
std::vector<NodeGroup> suspectsToTest(const NodeVerdict &verdict,
                                      std::span<const GroupTest> earlier)
{
    std::vector<NodeGroup> sets;
    for (const GroupTest &test : earlier) {
        if (const NodeGroup left = unclearedIn(test, verdict); !left.empty())
            sets.push_back(left);
    }
    std::ranges::stable_sort(sets, {}, &NodeGroup::size);
    // A suspect whose slow tests all had a known culprit in them needs a test without one.
    std::set<int> culprits;
    std::vector<NodeGroup> wanted;
    for (const NodeGroup &set : sets) {
        if (std::ranges::any_of(set, [&](int node) { return culprits.contains(node); }))
            continue;
        culprits.insert(set.begin(), set.end());
        const auto middle = set.begin() + std::ssize(set) / 2;
        if (set.size() > 1)
            wanted.insert(wanted.end(), {{set.begin(), middle}, {middle, set.end()}});
        else if (std::ranges::count(sets, set) < TestsToBlame)
            wanted.push_back(set);
    }
    NodeGroup rest;
    for (int node = 0; node < std::ssize(verdict.nodes); ++node) {
        if (verdict.nodes[node].grade != NodeVerdict::Grade::Good && !culprits.contains(node))
            rest.push_back(node);
    }
    if (!rest.empty())
        wanted.push_back(rest);
    return wanted;
}

} // namespace

std::vector<NodeGroup> halvingRound(int nodeCount, int round, std::span<const GroupTest> earlier)
{
    const int size = nodeCount / 2;
    const NodeVerdict verdict = judgeGroups(nodeCount, earlier);
    NodeGroup cleared = verdict.with(NodeVerdict::Grade::Good);
    const bool firstRoundDiffers = std::ranges::any_of(earlier, [&](const GroupTest &test) {
        return test.round == 1 && !unclearedIn(test, verdict).empty();
    });
    if (round <= 3 && (!firstRoundDiffers || cleared.empty()))
        return crossing(size, round);
    if (round > 3 * int(std::bit_width(unsigned(nodeCount))) + 3)
        return {};
    // A rerun gets other partners.
    if (round % 2 == 0)
        std::ranges::reverse(cleared);
    std::vector<NodeGroup> groups;
    for (NodeGroup group : suspectsToTest(verdict, earlier)) {
        group.resize(std::min<std::size_t>(group.size(), size));
        const std::size_t lacking = size - group.size();
        if (lacking > cleared.size() || groups.size() == 2)
            break;
        group.insert(group.end(), cleared.end() - std::ptrdiff_t(lacking), cleared.end());
        cleared.resize(cleared.size() - lacking);
        std::ranges::sort(group);
        groups.push_back(group);
    }
    return groups;
}

} // namespace ringside::explain
