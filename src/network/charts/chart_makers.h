#pragma once

#include "base/format.h"
#include "figures/sketch.h"
#include "network/charts/profile_charts.h"

// The inside of profileCharts(). Each maker may count on the part that the list names for it.
namespace ringside::network {

/// Ranks share a row or a column of a map where there are more than this.
inline constexpr int MostTiles = 128;

Axis rankAxis(const QString &title = Tr::tr("Rank"));
/// Of a map.
Axis tileAxis(const QString &title, bool isVertical);
QString countText(double count);
/// "Of the 3 selected ranks.", or nothing.
QString selectionNote(const View &view);
/// A dot for each rank.
Series rankDots(const View &view, const std::map<int, double> &values, const QString &name,
                Tone tone, const Wording &wording);
Figure dotsByRank(const View &view, const QString &title, const QString &caption, const Axis &y,
                  std::vector<Series> series);

/// The rows or columns of a map over ranks.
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
/// A source-by-destination map. `valueOf` takes the source's index times the count, plus the
/// destination's.
Figure rankMap(const View &view, const QString &title, const QString &caption,
               const QString &valueTitle, const Wording &wording,
               const std::function<std::optional<double>(int index)> &valueOf);
/// Without the samples that a rank took of itself.
std::vector<float> roundTrips(const Profile &profile,
                              const std::function<bool(int source, int destination)> &wanted);

Figure latencyByRank(const View &view);
Figure latencyByHost(const View &view);
Figure latencyHistogram(const View &view);
Figure latencyEcdf(const View &view);
Figure latencyRankMap(const View &view);
Figure latencyHostMap(const View &view);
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
