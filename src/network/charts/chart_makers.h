#pragma once

#include "base/format.h"
#include "figures/sketch.h"
#include "network/charts/profile_charts.h"

// These functions make the charts that profileCharts() and comparedProfileCharts() list. A maker
// may assume that the profile has the Part that profileCharts() names for it.
namespace ringside::network {

/// Ranks share a row or a column of a map where there are more than this.
inline constexpr int MostTiles = 128;

Axis rankAxis(const QString &title = Tr::tr("Rank"));
/// Returns an axis for the rows or the columns of a map.
Axis tileAxis(const QString &title, bool isVertical);
QString countText(double count);
/// Returns a sentence such as "Only of the 3 selected ranks.", or an empty string if none are
/// selected.
QString selectionNote(const View &view);
/// Returns a series with a dot for each rank.
Series rankDots(const View &view, const std::map<int, double> &values, const QString &name,
                Tone tone, const Wording &wording);
Figure dotsByRank(const View &view, const QString &title, const QString &caption, const Axis &y,
                  std::vector<Series> series);

/// RankTiles divide the ranks among the rows or columns of a map.
struct RankTiles {
    explicit RankTiles(int count)
        : ranks(count), each(std::max(1, (count + MostTiles - 1) / MostTiles))
    {
    }

    int count() const { return (ranks + each - 1) / each; }
    double centre(int index) const { return index * each + (each - 1) / 2.0; }
    QString title(int index) const;
    bool isIncluded(const View &view, int index) const;
    QString note() const;

    int ranks;
    int each;
};
/// Draws a map with a row for each source and a column for each destination. The index that
/// `valueOf` takes is the row times RankTiles::count(), plus the column.
Figure rankMap(const View &view, const QString &title, const QString &caption,
               const QString &valueTitle, const Wording &wording,
               const std::function<std::optional<double>(int index)> &valueOf);
/// Returns the wanted round trips in microseconds, without the samples that a rank took of itself.
std::vector<float> roundTrips(const Profile &profile,
                              const std::function<bool(int source, int destination)> &wanted);

Figure latencyByRank(const View &view);
Figure latencyByHost(const View &view);
Figure latencyHistogram(const View &view);
Figure latencyEcdf(const View &view);
Figure latencyRankMap(const View &view);
Figure latencyHostMap(const View &view);
Figure latencyHostCloseUp(const View &view);
Figure latencyLocality(const View &view);
Figure scheduleTimeline(const View &view);
Figure imbalance(const View &view);
Figure modeTotals(const View &view);
Figure modeMap(const View &view);
Figure messageMatrix(const View &view);
Figure tagTotals(const View &view);
Figure eventsOverTime(const View &view);
Figure stepTimes(const View &view);
Figure memoryByRank(const View &view);
Figure epochs(const View &view);
Figure epochTags(const View &view);
Figure granularities(const View &view);
Figure slowTicks(const View &view);
Figure routingGraph(const View &view);
Figure hopCounts(const View &view);
Figure relayLoads(const View &view);
Figure linkLoads(const View &view);
Figure whatIf(const View &view);

Figure comparedLatencies(const Runs &runs);
Figure comparedEcdf(const Runs &runs);
Figure comparedSteps(const Runs &runs);
Figure comparedModes(const Runs &runs);
Figure comparedMemory(const Runs &runs);

} // namespace ringside::network
