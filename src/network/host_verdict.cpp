#include "network/host_verdict.h"

#include "base/statistics.h"
#include "network/latency.h"

namespace ringside::network {
namespace {

/// A few more switches on the way can double a latency, so it takes more to stand out than it does
/// for a bandwidth.
constexpr explain::Strictness ForLatencies{
    .slowShare = 0.35, .leastDeficit = 0.3, .mostSharedDeficit = 0.4};
/// Ray's clock has whole microseconds, so 2 against 1 means little.
constexpr double ClockStep = 1;

double speedAt(double microseconds)
{
    return 1 / (microseconds + ClockStep);
}

/// Holds the round trips between hosts, under the lower of the two.
class PairSamples
{
public:
    PairSamples(const Profile &profile, const Grouping &hosts) : m_rows(hosts.count)
    {
        for (const auto &[source, samples] : profile.samples) {
            for (const Sample &sample : samples) {
                const auto [first, second] =
                    std::minmax(hosts.ofRank[source], hosts.ofRank[sample.destination]);
                if (first >= 0 && first != second)
                    m_rows[first].push_back({second, sample.microseconds});
            }
        }
        for (std::vector<Sample> &row : m_rows)
            std::ranges::sort(row, {}, [](const Sample &own) {
                return std::pair(own.destination, own.microseconds);
            });
    }

    std::span<const Sample> between(int first, int second) const
    {
        return std::ranges::equal_range(m_rows[first], second, {}, &Sample::destination);
    }

    std::vector<NodeTest> tests() const
    {
        std::vector<NodeTest> all;
        for (int first = 0; first < std::ssize(m_rows); ++first) {
            for (std::span<const Sample> rest = m_rows[first]; !rest.empty();) {
                const std::size_t count = between(first, rest.front().destination).size();
                all.push_back(
                    {first, rest.front().destination, speedAt(rest[count / 4].microseconds)});
                rest = rest.subspan(count);
            }
        }
        return all;
    }

private:
    std::vector<std::vector<Sample>> m_rows;
};

/// Drops the bad pairs that have so few samples that the usual stalls explain them.
void dropChancePairs(explain::NodeVerdict &verdict, const PairSamples &samples)
{
    const auto slowAmong = [&](const NodeTest &pair) {
        const std::span own = samples.between(pair.first, pair.second);
        return std::pair(double(std::ranges::count_if(own,
                                                      [&](const Sample &sample) {
                                                          return speedAt(sample.microseconds)
                                                                 < ForLatencies.slowShare
                                                                       * verdict.usualSpeed;
                                                      })),
                         double(own.size()));
    };
    double slow = 1;
    double all = 2;
    for (const NodeTest &cell : verdict.cells) {
        if (verdict.nodes[cell.first].grade == explain::NodeVerdict::Grade::Good
            && verdict.nodes[cell.second].grade == explain::NodeVerdict::Grade::Good) {
            const auto [own, count] = slowAmong(cell);
            slow += own;
            all += count;
        }
    }
    std::erase_if(verdict.badPairs, [&](const NodeTest &pair) {
        // This is Chernoff's bound on the chance of so many slow samples, as a logarithm.
        const auto [own, count] = slowAmong(pair);
        const double share = own / count;
        const double surprise =
            own * std::log(share * all / slow)
            + (own < count ? (count - own) * std::log((1 - share) / (1 - slow / all)) : 0);
        return count < 3 || share <= slow / all
               || surprise < std::log(50.0 * double(verdict.cells.size()));
    });
}

std::vector<NodeTest> reportedTests(const Profile &profile, const Grouping &hosts)
{
    std::vector<std::vector<double>> values(hosts.count);
    for (const auto &[rank, microseconds] : reportedLatencies(profile)) {
        if (hosts.ofRank[rank] >= 0)
            values[hosts.ofRank[rank]].push_back(microseconds);
    }
    std::vector<NodeTest> tests;
    for (int host = 0; host < hosts.count; ++host) {
        if (!values[host].empty())
            tests.push_back({host, host, speedAt(median(values[host]))});
    }
    return tests;
}

} // namespace

double HostVerdict::microsecondsOf(double speed)
{
    return 1 / speed - ClockStep;
}

HostVerdict HostVerdict::of(const Profile &profile)
{
    HostVerdict hosts;
    for (const auto &host : profile.hosts())
        hosts.names << host.first;
    const Grouping groups = Grouping::byHost(profile);
    const PairSamples samples(profile, groups);
    const std::vector<NodeTest> tests = samples.tests();
    hosts.isOfPairs = !tests.empty();
    hosts.verdict = explain::judgeNodes(
        groups.count, hosts.isOfPairs ? tests : reportedTests(profile, groups), ForLatencies);
    dropChancePairs(hosts.verdict, samples);
    // Under routing, a pair's time tells how many hops lie between them.
    if (profile.routing) {
        hosts.verdict.badPairs.clear();
        hosts.verdict.groups.clear();
    }
    return hosts;
}

} // namespace ringside::network
