#pragma once

#include "base/names.h"
#include "figures/timeline.h"
#include "network/summary.h"

namespace ringside::network {

/// What the charts of modes show.
enum class ModeMeasure { Time, Ticks, Granularity, Sent, Received };
inline constexpr Names<ModeMeasure, 5> modeMeasureNames{{{{ModeMeasure::Time, "time"},
                                                          {ModeMeasure::Ticks, "ticks"},
                                                          {ModeMeasure::Granularity, "granularity"},
                                                          {ModeMeasure::Sent, "sent"},
                                                          {ModeMeasure::Received, "received"}}}};
QString modeMeasureTitle(ModeMeasure measure);

/// A profile, and how the user is looking at it.
struct View {
    OverviewPtr overview;
    Ranks selection;
    QString tag; ///< A short name. Empty for all.
    ModeMeasure measure = ModeMeasure::Time;
    std::pair<int, int> route = {0, -1};            ///< -1 is the last rank.
    int whatIfRanks = 0;                            ///< 0 for as many as it had.
    std::optional<std::pair<double, double>> times; ///< Of the timeline.

    const Profile &profile() const { return *overview->profile; }
    bool includes(int rank) const { return selection.empty() || selection.contains(rank); }
};
using Runs = std::vector<OverviewPtr>;

const std::vector<Chart<View>> &profileCharts();
const std::vector<Chart<Runs>> &comparedProfileCharts();

/// What a click on a mark or a lane selects.
inline qint64 rankId(int rank)
{
    return rank + 1;
}
inline qint64 hostId(std::size_t host)
{
    return -qint64(host) - 1;
}

TimelinePtr timelineOf(const ProfilePtr &profile);
/// The short names of the tags in the message matrix, the commonest first.
QStringList tagNames(const Profile &profile);

} // namespace ringside::network
