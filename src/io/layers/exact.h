#pragma once

#include "io/layers/layering.h"

// The exact figures measure time as unions of intervals, so they do not depend on the length of a
// period. All times are in seconds.
namespace ringside::io {

/// An ExactLayer says how long one layer was busy, and how much of that overlapped compute.
struct ExactLayer {
    qint64 events = 0;
    double durationSum = 0;
    double busy = 0;        ///< This is the time in which any process is in the layer.
    double processBusy = 0; ///< This is each process's own busy time, summed over the processes.
    double busiestProcess = 0;
    double withAnyCompute = 0;
    /// This is the part of processBusy in which the same process also computes.
    double withOwnCompute = 0;

    double stalled() const { return processBusy - withOwnCompute; }
};

/// A RankTime divides a rank's lifetime into what the rank was doing.
struct RankTime {
    int process = 0;
    double life = 0;
    std::array<double, RoleCount> roles{};

    double of(Role role) const
    {
        return role == Role::None ? std::max(0.0, life - of(Role::Compute) - stalled())
                                  : roles.at(std::size_t(role));
    }
    double stalled() const { return roles[1] + roles[2] + roles[3] + roles[4]; }
};

/// Exact holds the exact figures of a trace, by layer and by rank.
struct Exact {
    static constexpr std::size_t MostMapRows = 96;

    std::vector<ExactLayer> layers;
    std::vector<RankTime> ranks;
    /// This exceeds the size of `ranks` where Darshan has summed ranks together.
    qint64 rankCount = 0;
    RankTime mean;
    /// This is the mean number of threads for each rank that are reading, over the time in which
    /// any thread reads.
    double readersAtWork = 0;

    // The members below are filled only if series were asked for. They use the bins of TimeBins.
    /// These are the seconds in each role and bin, summed over the ranks.
    std::array<std::vector<double>, RoleCount> overTime;
    std::size_t ranksInMapRow = 1;
    std::vector<std::vector<double>> stallMap;
};

std::optional<Exact> exactFigures(const Layering &layering, const Selection &selection,
                                  bool withSeries, const Progress &progress);

} // namespace ringside::io
