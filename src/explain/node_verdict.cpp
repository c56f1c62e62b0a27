#include "explain/node_verdict.h"

#include "base/statistics.h"

namespace ringside::explain {
namespace {

using Grade = NodeVerdict::Grade;

/// A node must lie this far below the others before it counts as slower at all.
constexpr double LeastDeficit = 0.05;
/// A level up to this far below the others is healthy if a quarter of the nodes share it.
constexpr double MostSharedDeficit = 0.12;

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
bool isSharedLevel(double level, double usual, const std::vector<double> &levels)
{
    const auto sharers = std::ranges::count_if(
        levels, [&](double other) { return std::abs(other - level) < 0.025 * usual; });
    return level >= (1 - MostSharedDeficit) * usual && sharers >= 2
           && 4 * sharers >= std::ssize(levels);
}

void judgeSingles(NodeVerdict &verdict)
{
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
        const bool isSlow = deficit > std::clamp(tail, LeastDeficit, 0.4)
                            && !isSharedLevel(cell.speed, usual, speeds);
        // One failure may be the launcher's, and two nodes do not tell which of them is usual.
        const bool isSure = deficit >= 0.3 && cell.speed > 0 && speeds.size() >= 3;
        const Grade blame = isSure ? Grade::Bad : Grade::Suspect;
        verdict.nodes[cell.first] = {isSlow ? blame : Grade::Good, cell.speed, 1, isSlow ? 1 : 0,
                                     cell.speed > 0 ? 0 : 1};
    }
}

class PairJudge
{
public:
    explicit PairJudge(NodeVerdict &verdict)
        : m_verdict(verdict), m_partners(verdict.nodes.size()), m_groupOf(verdict.nodes.size(), -1)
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
        for (int node = 0; node < size(); ++node)
            m_verdict.nodes[node].grade =
                std::ranges::any_of(m_partners[node],
                                    [&](const Partner &own) { return !isSlow(own.speed); })
                    ? Grade::Good
                    : Grade::Suspect;
        // The first pass finds whom to trust as a partner, and the second judges by those alone.
        gradeAll();
        gradeAll();
        findSlightlySlow();
        for (const NodeTest &cell : m_verdict.cells) {
            if (isSlow(cell.speed) && isGood(cell.first) && isGood(cell.second)
                && (cell.speed == 0 || !areApart(cell.first, cell.second)))
                m_verdict.badPairs.push_back(cell);
        }
    }

private:
    struct Partner {
        int node = 0;
        double speed = 0;
    };

    int size() const { return int(m_partners.size()); }
    bool isSlow(double speed) const
    {
        return speed <= 0 || speed < SlowShare * m_verdict.usualSpeed;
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
        // One slow test may be the path's fault, so blame takes two proven partners.
        if (2 * own.slowTests > own.tests)
            own.grade = hasProvenPartner && own.tests >= 2 && 10 * own.slowTests >= 9 * own.tests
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

    /// Finds the nodes that are a little slower than the others in nearly every test.
    void findSlightlySlow()
    {
        std::vector<double> levels;
        std::vector<std::vector<double>> speeds(size());
        for (int node = 0; node < size(); ++node) {
            speeds[node] = isGood(node) ? tellingSpeeds(node) : std::vector<double>();
            std::erase_if(speeds[node], [&](double speed) { return isSlow(speed); });
            if (!speeds[node].empty())
                levels.push_back(median(speeds[node]));
        }
        if (levels.empty())
            return;
        const double usual = median(levels);
        const double noise = robustDeviation(levels);
        for (int node = 0; node < size(); ++node) {
            const std::vector<double> &own = speeds[node];
            const double level = own.size() < 2 ? usual : median(own);
            const auto lower = int(std::ranges::count_if(
                own, [&](double speed) { return speed < (usual + level) / 2; }));
            if (usual - level > std::max(LeastDeficit * usual, 5 * noise)
                && 10 * lower >= 9 * std::ssize(own) && !isSharedLevel(level, usual, levels))
                m_verdict.nodes[node] = {own.size() >= 3 ? Grade::Bad : Grade::Suspect, level,
                                         int(own.size()), lower};
        }
    }

    NodeVerdict &m_verdict;
    std::vector<std::vector<Partner>> m_partners;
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

NodeVerdict judgeNodes(int nodeCount, std::span<const NodeTest> tests)
{
    NodeVerdict verdict{.nodes = std::vector<NodeVerdict::Node>(nodeCount),
                        .cells = cellsOf(tests)};
    if (!tests.empty() && tests.front().first == tests.front().second)
        judgeSingles(verdict);
    else
        PairJudge(verdict).judge();
    return verdict;
}

} // namespace ringside::explain
