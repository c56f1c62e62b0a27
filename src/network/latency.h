#pragma once

#include "network/profile.h"

// Round trips, in microseconds, gathered by rank, by host and by pair.
namespace ringside::network {

struct Spread {
    qint64 count = 0;
    double least = 0;
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    double most = 0;
    double sum = 0;

    /// Reorders the values.
    static Spread of(std::vector<float> &values);
    double mean() const { return count > 0 ? sum / double(count) : 0; }
};

/// Puts ranks into groups, such as hosts. -1 leaves a rank out.
struct Grouping {
    std::vector<int> ofRank;
    int count = 0;

    /// Neighbouring ranks share a group where there are more than `most`.
    static Grouping byRank(int ranks, int most = MostRanks);
    static Grouping byHost(const Profile &profile);
};

/// Of the samples that each rank took, its own among them, as Ray counts them.
std::map<int, Spread> spreadBySource(const Profile &profile);
/// Of the samples from or to each group, without those inside one.
std::vector<Spread> spreadByGroup(const Profile &profile, const Grouping &groups);
/// By source group times the count, plus destination group. A rank's samples of itself count only
/// where it is alone in its group.
std::vector<Spread> spreadByPair(const Profile &profile, const Grouping &groups);

/// Ray's average of each rank or, where it printed only that, its mode.
std::map<int, double> reportedLatencies(const Profile &profile);

} // namespace ringside::network
