#pragma once

#include "io/layers/layering.h"

// Times as unions of intervals, which no choice of buckets can change. All are seconds.
namespace ringside::io {

struct ExactLayer {
    qint64 events = 0;
    double durationSum = 0;
    double busy = 0;        ///< While any process is in it.
    double processBusy = 0; ///< Summed over the processes.
    double busiestProcess = 0;
    double withAnyCompute = 0;
    double withOwnCompute = 0; ///< Summed over the processes.

    double stalled() const { return processBusy - withOwnCompute; }
};

/// A rank's life, cut into what it was doing.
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

struct Exact {
    static constexpr std::size_t MostMapRows = 96;

    std::vector<ExactLayer> layers;
    std::vector<RankTime> ranks;
    qint64 rankCount = 0; ///< More than `ranks` where Darshan has summed them.
    RankTime mean;
    /// For each rank, while any reads: how many threads do.
    double readersAtWork = 0;

    // These only with series. Bins are those of TimeBins.
    std::array<std::vector<double>, RoleCount> overTime; ///< Summed over the ranks.
    std::size_t ranksInMapRow = 1;
    std::vector<std::vector<double>> stallMap;
};

std::optional<Exact> exactFigures(const Layering &layering, const Selection &selection,
                                  bool withSeries, const Progress &progress);

} // namespace ringside::io
