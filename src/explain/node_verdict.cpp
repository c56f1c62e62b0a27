#include "explain/node_verdict.h"

#include "base/statistics.h"

namespace ringside::explain {
namespace {

using Grade = NodeVerdict::Grade;

/// Merges the repeats of each pair into the upper median, so that a rerun can clear a pair.
std::vector<NodeTest> cellsOf(std::span<const NodeTest> tests)
{
    std::vector<NodeTest> sorted;
    sorted.reserve(tests.size());
    for (const NodeTest &test : tests)
        sorted.push_back(
            {std::min(test.first, test.second), std::max(test.first, test.second), test.speed});
    std::ranges::sort(sorted, {}, [](const NodeTest &test) {
        return std::tie(test.first, test.second, test.speed);
    });
    std::vector<NodeTest> cells;
    for (auto start = sorted.begin(); start != sorted.end();) {
        const auto end = std::find_if(start, sorted.end(), [&](const NodeTest &test) {
            return test.first != start->first || test.second != start->second;
        });
        cells.push_back(start[(end - start) / 2]);
        start = end;
    }
    return cells;
}

std::vector<double> workingSpeeds(const std::vector<NodeTest> &cells)
{
    std::vector<double> speeds;
    for (const NodeTest &cell : cells) {
        if (cell.speed > 0)
            speeds.push_back(cell.speed);
    }
    return speeds;
}

/// Says whether a slightly lower level is one that so many nodes have that it is the cluster's own.
bool isSharedLevel(double level, double usual, const std::vector<double> &levels,
                   const Strictness &strictness)
{
    const auto sharers = std::ranges::count_if(
        levels, [&](double other) { return std::abs(other - level) < 0.025 * usual; });
    return level >= (1 - strictness.mostSharedDeficit) * usual && sharers >= 2
           && 4 * sharers >= std::ssize(levels);
}

void judgeSingles(NodeVerdict &verdict, std::span<const NodeTest> tests,
                  const Strictness &strictness)
{
    std::vector<int> repeats(verdict.nodes.size());
    for (const NodeTest &test : tests)
        ++repeats[test.first];
    const std::vector<double> speeds = workingSpeeds(verdict.cells);
    const double usual = verdict.usualSpeed = speeds.empty() ? 0 : median(speeds);
    // Some tests have a long lower tail on healthy nodes, so the tail sets the limit. In a small
    // fleet, the lowest tenth may be the bad nodes themselves.
    const bool isLarge = speeds.size() >= 40;
    const double tail =
        speeds.empty() ? 0
                       : (isLarge ? 3 : 5) * (1 - quantile(speeds, isLarge ? 0.1 : 0.35) / usual);
    for (const NodeTest &cell : verdict.cells) {
        const double deficit = usual > 0 ? 1 - cell.speed / usual : 1;
        const bool isSlow = deficit > std::clamp(tail, strictness.leastDeficit, 0.4)
                            && !isSharedLevel(cell.speed, usual, speeds, strictness);
        // One failure may be the launcher's, and two nodes do not tell which of them is usual.
        const int count = repeats[cell.first];
        const bool isSure = cell.speed > 0 ? (deficit >= 0.3 || count >= 3) && speeds.size() >= 3
                                           : count >= 3 && !speeds.empty();
        const Grade blame = isSure ? Grade::Bad : Grade::Suspect;
        verdict.nodes[cell.first] = {isSlow ? blame : Grade::Good, cell.speed, count,
                                     isSlow ? count : 0, cell.speed > 0 ? 0 : count};
    }
}

class PairJudge
{
public:
    PairJudge(NodeVerdict &verdict, const Strictness &strictness)
        : m_verdict(verdict), m_strictness(strictness), m_partners(verdict.nodes.size()),
          m_groupOf(verdict.nodes.size(), -1)
    {
        // The median may lie among the slow pairs, as it does where the fabric is split in two.
        const std::vector<double> speeds = workingSpeeds(verdict.cells);
        verdict.usualSpeed = speeds.empty() ? 0 : quantile(speeds, 0.9);
        for (const NodeTest &cell : verdict.cells) {
            m_partners[cell.first].push_back({cell.second, cell.speed});
            m_partners[cell.second].push_back({cell.first, cell.speed});
        }
    }

    void judge()
    {
        findGroups();
        for (int node = 0; node < size(); ++node) {
            m_hasFastTest.push_back(std::ranges::any_of(
                m_partners[node], [&](const Partner &own) { return !isSlow(own.speed); }));
            m_verdict.nodes[node].grade = m_hasFastTest[node] ? Grade::Good : Grade::Suspect;
        }
        // The first pass finds whom to trust as a partner, and the second judges by those alone.
        gradeAll();
        gradeAll();
        findSlightlySlow();
        for (const NodeTest &cell : m_verdict.cells) {
            if (isSlow(cell.speed) && isGood(cell.first) && isGood(cell.second)
                && (cell.speed == 0 || !areApart(cell.first, cell.second)))
                m_verdict.badPairs.push_back(cell);
        }
        doubtWhatPathsExplain();
    }

private:
    struct Partner {
        int node = 0;
        double speed = 0;
    };

    int size() const { return int(m_partners.size()); }
    bool isSlow(double speed) const
    {
        return speed <= 0 || speed < m_strictness.slowShare * m_verdict.usualSpeed;
    }
    bool isGood(int node) const { return m_verdict.nodes[node].grade == Grade::Good; }
    bool areApart(int first, int second) const
    {
        return m_groupOf[first] >= 0 && m_groupOf[second] >= 0
               && m_groupOf[first] != m_groupOf[second];
    }

    /// Returns how many of a node's tests with these nodes were fast, and how many there were.
    std::pair<int, int> fastTestsWith(int node, const std::vector<bool> &members) const
    {
        std::pair<int, int> counts;
        for (const Partner &partner : m_partners[node]) {
            counts.first += members[partner.node] && !isSlow(partner.speed) ? 1 : 0;
            counts.second += members[partner.node] ? 1 : 0;
        }
        return counts;
    }

    /// Returns the free nodes that are mostly fast with the seed and its fast partners.
    std::vector<int> groupAround(int seed) const
    {
        std::vector<bool> members(size());
        members[seed] = true;
        for (const Partner &partner : m_partners[seed])
            members[partner.node] = m_groupOf[partner.node] < 0 && !isSlow(partner.speed);
        std::vector<int> group;
        for (int pass = 0; pass < 2 && std::count(members.begin(), members.end(), true) > 1;
             ++pass) {
            group.clear();
            for (int node = 0; node < size(); ++node) {
                if (const auto [fast, all] =
                        m_groupOf[node] < 0 ? fastTestsWith(node, members) : std::pair(0, 0);
                    2 * fast > all)
                    group.push_back(node);
            }
            members.assign(size(), false);
            for (const int node : group)
                members[node] = true;
        }
        return group;
    }

    bool isSlowWithTheRest(const std::vector<int> &group) const
    {
        std::vector<bool> others(size());
        for (int node = 0; node < size(); ++node)
            others[node] = m_groupOf[node] >= 0 && m_groupOf[node] != m_groupOf[group.front()];
        int fast = 0;
        int all = 0;
        for (const int node : group) {
            const std::pair<int, int> own = fastTestsWith(node, others);
            fast += own.first;
            all += own.second;
        }
        return all >= 2 * std::ssize(group) && 5 * fast <= all;
    }

    void findGroups()
    {
        // A few rounds of pairs cannot tell a split from scattered faults.
        if (8 * std::ssize(m_verdict.cells) < qint64(size()) * (size() - 1))
            return;
        std::vector<std::vector<int>> &groups = m_verdict.groups;
        for (int seed = 0; seed < size(); ++seed) {
            const std::vector<int> group =
                m_groupOf[seed] < 0 ? groupAround(seed) : std::vector<int>();
            if (group.size() < 2)
                continue;
            for (const int node : group)
                m_groupOf[node] = int(groups.size());
            groups.push_back(group);
        }
        if (groups.size() < 2 || !std::ranges::all_of(groups, [&](const std::vector<int> &group) {
                return isSlowWithTheRest(group);
            })) {
            groups.clear();
            m_groupOf.assign(size(), -1);
        }
    }

    /// Returns the speeds of the tests that say something about the node itself.
    std::vector<double> tellingSpeeds(int node) const
    {
        std::vector<double> speeds;
        for (const Partner &partner : m_partners[node]) {
            if (isGood(partner.node) && !areApart(node, partner.node))
                speeds.push_back(partner.speed);
        }
        return speeds;
    }

    NodeVerdict::Node graded(int node) const
    {
        std::vector<double> speeds = tellingSpeeds(node);
        const bool hasProvenPartner = !speeds.empty();
        if (!hasProvenPartner)
            std::ranges::transform(m_partners[node], std::back_inserter(speeds), &Partner::speed);
        if (speeds.empty())
            return {};
        NodeVerdict::Node own{
            Grade::Good, median(speeds), int(speeds.size()),
            int(std::ranges::count_if(speeds, [&](double speed) { return isSlow(speed); })),
            int(std::ranges::count(speeds, 0.0))};
        if (2 * own.slowTests > own.tests)
            own.grade = hasProvenPartner && own.tests >= m_strictness.leastPartners
                                && 10 * own.slowTests >= 9 * own.tests
                                && (own.tests >= 10 || !m_hasFastTest[node])
                            ? Grade::Bad
                            : Grade::Suspect;
        return own;
    }

    void gradeAll()
    {
        std::vector<NodeVerdict::Node> nodes;
        nodes.reserve(size());
        for (int node = 0; node < size(); ++node)
            nodes.push_back(graded(node));
        m_verdict.nodes = std::move(nodes);
    }

    /// Describes the levels of the good nodes.
    struct Levels {
        std::vector<double> all;
        double usual = 0;
        double noise = 0;
        double usualTests = 0;
    };

    /// Returns a node's grade if it is a little slower than the others in nearly every test.
    std::optional<NodeVerdict::Node> asSlightlySlow(int node, const Levels &levels) const
    {
        const std::vector<double> own = tellingSpeeds(node);
        const auto count = int(own.size());
        const double level = count < 2 ? levels.usual : median(own);
        const double deficit = levels.usual - level;
        const auto lower = int(
            std::ranges::count_if(own, [&](double speed) { return speed < level + deficit / 2; }));
        // The level of a node with more tests than the others is known better than theirs.
        const double deviations =
            count < 2 ? 0 : std::clamp(5 * std::sqrt(levels.usualTests / count), 2.0, 5.0);
        if (deficit <= std::max(m_strictness.leastDeficit * levels.usual, deviations * levels.noise)
            || count - lower > std::max(count < 4 || isSlow(level) ? 0 : 1, count / 10)
            || isSharedLevel(level, levels.usual, levels.all, m_strictness))
            return std::nullopt;
        // A test at full speed is no noise around a level that is far below it.
        if (isSlow(level) && count < 10
            && std::ranges::max(m_partners[node], {}, &Partner::speed).speed
                   > level + 0.75 * deficit)
            return std::nullopt;
        return NodeVerdict::Node{count > m_strictness.leastPartners ? Grade::Bad : Grade::Suspect,
                                 level, count, lower, int(std::ranges::count(own, 0.0))};
    }

    void findSlightlySlow()
    {
        Levels levels;
        std::vector<double> counts;
        for (const NodeVerdict::Node &node : m_verdict.nodes) {
            if (node.grade == Grade::Good) {
                levels.all.push_back(node.speed);
                counts.push_back(node.tests);
            }
        }
        if (counts.empty())
            return;
        levels.usual = median(levels.all);
        levels.noise = robustDeviation(levels.all);
        levels.usualTests = median(counts);
        // The second pass leaves out the tests with those whom the first one found.
        const std::vector<NodeVerdict::Node> before = m_verdict.nodes;
        for (int pass = 0; pass < 2; ++pass) {
            std::vector<NodeVerdict::Node> nodes = before;
            for (int node = 0; node < size(); ++node) {
                if (before[node].grade != Grade::Bad && (pass == 0 || !isGood(node)))
                    nodes[node] = asSlightlySlow(node, levels).value_or(before[node]);
            }
            m_verdict.nodes = std::move(nodes);
        }
    }

    /// Where many paths between good nodes are bad, a sound node can meet several of them in a row.
    /// Such a node is only a suspect.
    void doubtWhatPathsExplain()
    {
        const auto isSound = [&](int node) {
            return m_hasFastTest[node] && m_verdict.nodes[node].grade != Grade::Bad;
        };
        double paths = 0;
        double slow = 0;
        double failed = 0;
        for (const NodeTest &cell : m_verdict.cells) {
            if (isSound(cell.first) && isSound(cell.second) && !areApart(cell.first, cell.second)) {
                ++paths;
                slow += isSlow(cell.speed) ? 1 : 0;
                failed += cell.speed > 0 ? 0 : 1;
            }
        }
        for (NodeVerdict::Node &node : m_verdict.nodes) {
            const double alike = node.failedTests == node.tests ? failed : slow;
            if (node.grade == Grade::Bad && isSlow(node.speed) && alike >= 3
                && size() * std::pow(alike / paths, node.slowTests) > 0.002)
                node.grade = Grade::Suspect;
        }
    }

    NodeVerdict &m_verdict;
    Strictness m_strictness;
    std::vector<std::vector<Partner>> m_partners;
    std::vector<bool> m_hasFastTest;
    std::vector<int> m_groupOf; ///< It is -1 for a node that is in no group.
};

} // namespace

std::vector<int> NodeVerdict::with(Grade grade) const
{
    std::vector<int> found;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (nodes[node].grade == grade)
            found.push_back(node);
    }
    return found;
}

std::vector<int> NodeVerdict::drawingOrder(std::size_t most) const
{
    std::vector<std::size_t> groupOf(nodes.size(), groups.size());
    std::vector<std::size_t> turn(nodes.size(), SIZE_MAX);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (std::size_t place = 0; const int node : groups[group]) {
            groupOf[node] = group;
            turn[node] = badPairs.size() + place++;
        }
    }
    for (std::size_t index = 0; index < badPairs.size(); ++index) {
        for (const int node : {badPairs[index].first, badPairs[index].second})
            turn[node] = std::min(turn[node], index);
    }
    // The partners of blamed nodes come next, since their cells are the evidence.
    for (const NodeTest &cell : cells) {
        for (const auto &[node, partner] :
             {std::pair(cell.first, cell.second), std::pair(cell.second, cell.first)}) {
            if (nodes[partner].grade > Grade::Good)
                turn[node] = std::min(turn[node], badPairs.size() + nodes.size() + partner);
        }
    }
    std::vector<int> order(nodes.size());
    std::iota(order.begin(), order.end(), 0);
    if (order.size() > most) {
        std::ranges::stable_sort(
            order, {}, [&](int node) { return std::pair(-int(nodes[node].grade), turn[node]); });
        const auto blamed =
            std::ranges::count_if(order, [&](int node) { return nodes[node].grade > Grade::Good; });
        // Most places stay for good nodes, to show what the others are slow with.
        order.erase(order.begin() + std::min(blamed, std::ptrdiff_t(most / 4)),
                    order.begin()
                        + std::min(blamed, std::ssize(order) - std::ptrdiff_t(3 * most / 4)));
        order.resize(std::min(order.size(), most));
    }
    std::ranges::sort(order, {}, [&](int node) {
        return std::tuple(std::max(nodes[node].grade, Grade::Good), groupOf[node], node);
    });
    return order;
}

NodeVerdict judgeNodes(int nodeCount, std::span<const NodeTest> tests, const Strictness &strictness)
{
    NodeVerdict verdict{.nodes = std::vector<NodeVerdict::Node>(nodeCount),
                        .cells = cellsOf(tests)};
    if (!tests.empty() && tests.front().first == tests.front().second)
        judgeSingles(verdict, tests, strictness);
    else
        PairJudge(verdict, strictness).judge();
    return verdict;
}

} // namespace ringside::explain
