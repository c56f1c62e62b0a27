#include "network/latency.h"

namespace ringside::network {
namespace {

/// Sorts the samples into buckets in two passes, so that they take one array and no more.
template<typename Buckets>
std::vector<Spread> spreadsOf(const Profile &profile, std::size_t count, Buckets bucketsOf)
{
    std::vector<std::size_t> ends(count + 1);
    const auto each = [&](auto visit) {
        for (const auto &[source, samples] : profile.samples) {
            for (const Sample &sample : samples)
                bucketsOf(source, sample.destination,
                          [&](std::size_t bucket) { visit(bucket, sample.microseconds); });
        }
    };
    each([&](std::size_t bucket, float) { ++ends[bucket + 1]; });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<float> all(ends.back());
    each([&](std::size_t bucket, float value) { all[ends[bucket]++] = value; });
    std::vector<Spread> spreads;
    std::vector<float> own;
    for (std::size_t bucket = 0; bucket < count; ++bucket) {
        own.assign(all.begin() + std::ptrdiff_t(bucket == 0 ? 0 : ends[bucket - 1]),
                   all.begin() + std::ptrdiff_t(ends[bucket]));
        spreads.push_back(Spread::of(own));
    }
    return spreads;
}

} // namespace

Spread Spread::of(std::vector<float> &values)
{
    if (values.empty())
        return {};
    const auto at = [&](std::size_t place) { return values.begin() + std::ptrdiff_t(place); };
    const std::size_t count = values.size();
    std::nth_element(values.begin(), at(count / 2), values.end());
    const double upper = *at(count / 2);
    const double lower = count % 2 == 1 ? upper : *std::max_element(values.begin(), at(count / 2));
    std::nth_element(values.begin(), at(count / 4), at(count / 2));
    std::nth_element(at(count / 2), at(3 * count / 4), values.end());
    const auto [least, most] = std::ranges::minmax(values);
    return {qint64(count),
            least,
            *at(count / 4),
            (lower + upper) / 2,
            *at(3 * count / 4),
            most,
            std::accumulate(values.begin(), values.end(), 0.0)};
}

Grouping Grouping::byRank(int ranks, int most)
{
    const int size = std::max(1, (ranks + most - 1) / most);
    Grouping groups{.count = (ranks + size - 1) / size};
    for (int rank = 0; rank < ranks; ++rank)
        groups.ofRank.push_back(rank / size);
    return groups;
}

Grouping Grouping::byHost(const Profile &profile)
{
    Grouping groups{std::vector(profile.ranks, -1)};
    for (const auto &[host, ranks] : profile.hosts()) {
        for (const int rank : ranks)
            groups.ofRank[rank] = groups.count;
        ++groups.count;
    }
    return groups;
}

std::map<int, Spread> spreadBySource(const Profile &profile)
{
    std::map<int, Spread> spreads;
    std::vector<float> values;
    for (const auto &[rank, samples] : profile.samples) {
        values.resize(samples.size());
        std::ranges::transform(samples, values.begin(), &Sample::microseconds);
        spreads[rank] = Spread::of(values);
    }
    return spreads;
}

std::vector<Spread> spreadByGroup(const Profile &profile, const Grouping &groups)
{
    return spreadsOf(profile, groups.count, [&](int source, int destination, auto put) {
        const int from = groups.ofRank[source];
        if (const int to = groups.ofRank[destination]; from != to && from >= 0 && to >= 0) {
            put(from);
            put(to);
        }
    });
}

std::vector<Spread> spreadByPair(const Profile &profile, const Grouping &groups)
{
    const bool areAlone = groups.count == profile.ranks;
    return spreadsOf(profile, std::size_t(groups.count) * groups.count,
                     [&](int source, int destination, auto put) {
                         const int from = groups.ofRank[source];
                         if (const int to = groups.ofRank[destination];
                             from >= 0 && to >= 0 && (areAlone || source != destination))
                             put(std::size_t(from) * groups.count + to);
                     });
}

std::map<int, double> reportedLatencies(const Profile &profile)
{
    std::map<int, double> latencies;
    for (const auto &[rank, test] : profile.tests) {
        // An average of 0 means that no sample was below the cut-off.
        if (const qint64 value = test.average.value_or(test.mode.value_or(0)); value > 0)
            latencies[rank] = double(value);
    }
    return latencies;
}

std::optional<double> timedRoundTrip(const Profile &profile)
{
    if (!profile.samples.empty() || !profile.steps || profile.steps->empty()
        || profile.exchanges.value_or(0) <= 0)
        return std::nullopt;
    // Each rank makes its exchanges one after another.
    const Step &test = profile.steps->front();
    if (!test.name.startsWith(u"Network") || test.seconds < 3)
        return std::nullopt;
    return 1e6 * double(test.seconds) / double(*profile.exchanges);
}

bool isAverageClipped(const Profile &profile)
{
    double most = 0;
    for (const auto &[rank, value] : reportedLatencies(profile))
        most = std::max(most, value);
    if (!profile.samples.empty())
        return !profile.printed.isLatencyTest
               && std::ranges::any_of(spreadBySource(profile), [&](const auto &own) {
                      return own.second.mean() > 2 * most;
                  });
    const auto slowModes =
        std::ranges::count_if(profile.tests | std::views::values, [](const RankTest &test) {
            return double(test.mode.value_or(0)) > AverageCutoff;
        });
    return (slowModes > 0 && 10 * slowModes >= std::ssize(profile.tests))
           || (most > 0 && timedRoundTrip(profile).value_or(0) > 3 * most);
}

} // namespace ringside::network
