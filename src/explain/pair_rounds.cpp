#include "base/statistics.h"
#include "explain/scan_rounds.h"

namespace ringside::explain {
namespace {

constexpr int UsualQuickRounds = 5;
/// A small cluster with several faults may have too few proven nodes to go round at first.
constexpr int MostQuickRounds = 8;
constexpr int SmallCluster = 16;
/// After the round robin, this many rounds repeat its slow pairs.
constexpr int RepeatRounds = 3;

/// Collects the pairs of one round, in which no node may appear twice.
class Pairing
{
public:
    explicit Pairing(int nodeCount) : m_isTaken(nodeCount) {}

    bool isFree(int node) const { return !m_isTaken[node]; }
    void add(int first, int second)
    {
        if (!isFree(first) || !isFree(second))
            return;
        m_isTaken[first] = m_isTaken[second] = true;
        pairs.push_back({std::min(first, second), std::max(first, second)});
    }

    /// Adds the bad paths that were tested only once. Pairs that run at once share uplinks, so each
    /// gets a second chance in a quieter round.
    void addRepeats(const NodeVerdict &verdict, std::span<const GroupTest> earlier)
    {
        std::map<std::pair<int, int>, int> tries;
        for (const NodeTest &pair : verdict.badPairs)
            tries[{pair.first, pair.second}] = 0;
        for (const GroupTest &test : earlier) {
            if (const auto own = tries.find({test.nodes.front(), test.nodes.back()});
                own != tries.end())
                ++own->second;
        }
        for (const auto &[pair, count] : tries) {
            if (count < 2)
                add(pair.first, pair.second);
        }
    }

    std::vector<NodeGroup> pairs;

private:
    std::vector<bool> m_isTaken;
};

/// Works out whom the quick method tests again, and against whom.
class Retests
{
public:
    Retests(int nodeCount, std::span<const GroupTest> earlier)
        : m_verdict(judgeNodes(nodeCount, asNodeTests(earlier))), m_earlier(earlier),
          m_meetings(nodeCount), m_isProven(nodeCount)
    {
        std::vector<double> speeds;
        for (const GroupTest &test : earlier) {
            m_meetings[test.nodes[0]].push_back({test.nodes[1], test.speed, test.round});
            m_meetings[test.nodes[1]].push_back({test.nodes[0], test.speed, test.round});
            if (test.round == 1 && test.speed >= Strictness().slowShare * m_verdict.usualSpeed)
                speeds.push_back(test.speed);
        }
        // A retest costs little, so a pair is doubted long before a node would be blamed.
        m_usual = speeds.empty() ? m_verdict.usualSpeed : median(speeds);
        m_margin = std::clamp(speeds.size() < 8 ? 0 : 2 * robustDeviation(speeds), 0.03 * m_usual,
                              0.1 * m_usual);
        for (int node = 0; node < nodeCount; ++node)
            m_isProven[node] = gradeOf(node) == NodeVerdict::Grade::Good && !looksSlow(node);
    }

    std::vector<NodeGroup> pairsOfRound(int round) const
    {
        std::vector<int> open;
        for (int node = 0; node < std::ssize(m_meetings); ++node) {
            if (isOpen(node, round))
                open.push_back(node);
        }
        // Nodes that may yet be cleared go first, since they then serve as partners.
        std::ranges::stable_sort(open, {}, [&](int node) { return retestsOf(node); });
        Pairing pairing(int(m_meetings.size()));
        for (const int node : open)
            pairWithNearest(pairing, node, [&](int other) { return bool(m_isProven[other]); });
        // Where proven nodes are scarce, two suspects that do well together clear each other.
        for (const int node : open)
            pairWithNearest(pairing, node, [&](int other) {
                return gradeOf(other) != NodeVerdict::Grade::Bad && isOpen(other, round);
            });
        if (round > UsualQuickRounds)
            return pairing.pairs;
        pairing.addRepeats(m_verdict, m_earlier);
        // Blamed nodes that are fast with each other lie on one side of a split, and are sound.
        for (int node = 0; node < std::ssize(m_meetings); ++node) {
            if (awaitsItsLike(node))
                pairWithNearest(pairing, node, [&](int other) { return awaitsItsLike(other); });
        }
        return pairing.pairs;
    }

private:
    struct Meeting {
        int partner = 0;
        double speed = 0;
        int round = 0;
    };

    NodeVerdict::Grade gradeOf(int node) const { return m_verdict.nodes[node].grade; }

    /// Says whether a node's own tests leave doubt. A test in which it served as the partner of a
    /// doubted node says nothing of it.
    bool looksSlow(int node) const
    {
        std::vector<double> speeds;
        for (const Meeting &meeting : m_meetings[node]) {
            if (meeting.round == 1 && meeting.speed >= m_usual - m_margin)
                return false;
            if (meeting.round > 1)
                speeds.push_back(meeting.speed);
        }
        return speeds.empty() || std::ranges::max(speeds) < m_usual - m_margin / 2;
    }

    int retestsOf(int node) const
    {
        return int(std::ranges::count_if(m_meetings[node], [&](const Meeting &meeting) {
            return meeting.round > 1 && gradeOf(meeting.partner) == NodeVerdict::Grade::Good;
        }));
    }

    bool awaitsItsLike(int node) const
    {
        const double speed = m_verdict.nodes[node].speed;
        return gradeOf(node) == NodeVerdict::Grade::Bad && speed > 0
               && speed < Strictness().slowShare * m_usual
               && std::ranges::count_if(
                      m_meetings[node],
                      [&](const Meeting &meeting) {
                          return gradeOf(meeting.partner) == NodeVerdict::Grade::Bad;
                      })
                      < 2;
    }

    bool isOpen(int node, int round) const
    {
        const bool isFarOff = m_verdict.nodes[node].speed < Strictness().slowShare * m_usual;
        if (round > UsualQuickRounds)
            return gradeOf(node) != NodeVerdict::Grade::Good && isFarOff && retestsOf(node) < 2;
        // It takes one more test to be sure of a small deficit.
        if (gradeOf(node) == NodeVerdict::Grade::Bad)
            return retestsOf(node) < (isFarOff ? 2 : 3);
        return !m_isProven[node];
    }

    /// Neighbours by name usually share a switch, so the path is the least likely to be at fault.
    void pairWithNearest(Pairing &pairing, int node, const std::function<bool(int)> &suits) const
    {
        const auto count = int(m_meetings.size());
        for (int step = 1; step < 2 * count && pairing.isFree(node); ++step) {
            const int other = node + (step % 2 == 1 ? (step + 1) / 2 : -step / 2);
            if (other >= 0 && other < count && pairing.isFree(other) && suits(other)
                && std::ranges::count(m_meetings[node], other, &Meeting::partner) == 0)
                pairing.add(node, other);
        }
    }

    NodeVerdict m_verdict;
    std::span<const GroupTest> m_earlier;
    std::vector<std::vector<Meeting>> m_meetings;
    std::vector<bool> m_isProven;
    double m_usual = 0;
    double m_margin = 0;
};

/// Says of each node whether it has failed with five partners that work, and never worked itself.
/// Each further test of it could cost a whole timeout.
std::vector<bool> deadNodesIn(int nodeCount, std::span<const GroupTest> tests)
{
    std::vector<bool> works(nodeCount);
    for (const GroupTest &test : tests) {
        if (test.speed > 0)
            works[test.nodes[0]] = works[test.nodes[1]] = true;
    }
    std::vector<int> failures(nodeCount);
    for (const GroupTest &test : tests) {
        failures[test.nodes[0]] += works[test.nodes[1]] ? 1 : 0;
        failures[test.nodes[1]] += works[test.nodes[0]] ? 1 : 0;
    }
    std::vector<bool> isDead(nodeCount);
    for (int node = 0; node < nodeCount; ++node)
        isDead[node] = !works[node] && failures[node] >= 5;
    return isDead;
}

} // namespace

std::vector<NodeGroup> quickRound(int nodeCount, int round, std::span<const GroupTest> earlier)
{
    if (round > (nodeCount <= SmallCluster ? MostQuickRounds : UsualQuickRounds))
        return {};
    if (round > 1)
        return Retests(nodeCount, earlier).pairsOfRound(round);
    Pairing pairing(nodeCount);
    for (int node = 0; node + 1 < nodeCount; node += 2)
        pairing.add(node, node + 1);
    return pairing.pairs;
}

std::vector<NodeGroup> allPairsRound(int nodeCount, int round, std::span<const GroupTest> earlier)
{
    Pairing pairing(nodeCount);
    // All places but one turn like a wheel. With an odd count, whoever faces that place rests.
    const int wheel = nodeCount + nodeCount % 2 - 1;
    if (round > wheel) {
        if (round <= std::max(wheel, nodeCount) + RepeatRounds)
            pairing.addRepeats(judgeNodes(nodeCount, asNodeTests(earlier)), earlier);
        return pairing.pairs;
    }
    const std::vector<bool> isDead = deadNodesIn(nodeCount, earlier);
    for (int step = 0; step <= wheel / 2; ++step) {
        const int first = (round - 1 + step) % wheel;
        const int second = step == 0 ? wheel : (round - 1 - step + wheel) % wheel;
        if (second < nodeCount && !isDead[first] && !isDead[second])
            pairing.add(first, second);
    }
    return pairing.pairs;
}

} // namespace ringside::explain
