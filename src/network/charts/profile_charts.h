#pragma once

#include "base/names.h"
#include "figures/timeline.h"
#include "network/summary.h"

namespace ringside::network {

/// A ModeMeasure says what the charts of modes show.
enum class ModeMeasure { Time, Ticks, Granularity, Sent, Received };
inline constexpr Names<ModeMeasure, 5> modeMeasureNames{{{{ModeMeasure::Time, "time"},
                                                          {ModeMeasure::Ticks, "ticks"},
                                                          {ModeMeasure::Granularity, "granularity"},
                                                          {ModeMeasure::Sent, "sent"},
                                                          {ModeMeasure::Received, "received"}}}};
QString modeMeasureTitle(ModeMeasure measure);

/// A View holds a profile, and the choices with which the user is looking at it.
struct View {
    OverviewPtr overview;
    Ranks selection;
    QString tag; ///< This is the short name of one message tag, or empty for all tags.
    ModeMeasure measure = ModeMeasure::Time;
    /// These are the first and last rank of the route to show. -1 stands for the highest rank.
    std::pair<int, int> route = {0, -1};
    /// The what-if chart is for this many ranks. With 0, it is for as many as the run had.
    int whatIfRanks = 0;
    /// This is the stretch of the timeline to show, in microseconds.
    std::optional<std::pair<double, double>> times;

    const Profile &profile() const { return *overview->profile; }
    bool includes(int rank) const { return selection.empty() || selection.contains(rank); }
};
using Runs = std::vector<OverviewPtr>;

const std::vector<Chart<View>> &profileCharts();
const std::vector<Chart<Runs>> &comparedProfileCharts();

/// These return the id that a click on a mark or a lane selects.
inline qint64 rankId(int rank)
{
    return rank + 1;
}
inline qint64 hostId(std::size_t host)
{
    return -qint64(host) - 1;
}

TimelinePtr timelineOf(const ProfilePtr &profile);
/// Returns the short names of the tags in the message matrix, with the commonest first.
QStringList tagNames(const Profile &profile);

} // namespace ringside::network
