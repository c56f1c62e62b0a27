#pragma once

#include "network/profile.h"

// This file groups round trips by rank, by host and by pair. Times are in microseconds.
namespace ringside::network {

/// A Spread summarises a set of round trips by their count, extremes, quartiles and sum.
struct Spread {
    qint64 count = 0;
    double least = 0;
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    double most = 0;
    double sum = 0;

    /// Summarises the values, and reorders them in doing so.
    static Spread of(std::vector<float> &values);
    double mean() const { return count > 0 ? sum / double(count) : 0; }
};

/// A Grouping puts ranks into groups, such as hosts. A rank whose group is -1 is left out.
struct Grouping {
    std::vector<int> ofRank;
    int count = 0;

    /// Makes a group of each rank. Where there are more than `most` ranks, neighbours share one.
    static Grouping byRank(int ranks, int most = MostRanks);
    static Grouping byHost(const Profile &profile);
};

/// Summarises the samples that each rank took. Like Ray, it includes a rank's samples of itself.
std::map<int, Spread> spreadBySource(const Profile &profile);
/// Summarises the samples from or to each group, without those that stay inside one.
std::vector<Spread> spreadByGroup(const Profile &profile, const Grouping &groups);
/// Summarises the samples of each pair of groups, at the index source * count + destination. A
/// rank's samples of itself count only where each rank is alone in its group.
std::vector<Spread> spreadByPair(const Profile &profile, const Grouping &groups);

/// Returns Ray's average for each rank or, where Ray printed no average, the mode.
std::map<int, double> reportedLatencies(const Profile &profile);

/// Returns the mean round trip that the duration of Ray's test implies, with none left out. It is
/// empty where there are samples, and where the test was too short for whole seconds to tell.
std::optional<double> timedRoundTrip(const Profile &profile);
/// Says whether Ray's average leaves out so much that it says little of the network.
bool isAverageClipped(const Profile &profile);

} // namespace ringside::network
