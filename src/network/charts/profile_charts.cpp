#include "figures/node_matrix.h"
#include "network/charts/chart_makers.h"

namespace ringside::network {
namespace {

template<Part Needed, Figure (*Make)(const View &)>
Chart<View> chartOf(const char *name, const QString &group, const QString &label)
{
    return {QString::fromLatin1(name), group, label,
            [](const View &view) {
                const QString why = absence(view.profile(), Needed);
                return why.isEmpty() ? Make(view) : nothingToDraw(why);
            },
            [](const View &view) {
                return !view.profile().printed.isLatencyTest
                       || absence(view.profile(), Needed).isEmpty();
            }};
}

} // namespace

const std::vector<Chart<View>> &profileCharts()
{
    using enum Part;
    static const QString latency = Tr::tr("Latency");
    static const QString scheduling = Tr::tr("Scheduling");
    static const QString messages = Tr::tr("Messages");
    static const QString steps = Tr::tr("Steps and Memory");
    static const QString profiler = Tr::tr("Profiler");
    static const QString routing = Tr::tr("Routing");
    static const std::vector<Chart<View>> charts = {
        chartOf<NetworkTest, latencyByRank>("latency", latency, Tr::tr("By Rank")),
        chartOf<NetworkTest, latencyByHost>("hosts", latency, Tr::tr("By Host")),
        chartOf<RawLatencies, latencyHistogram>("histogram", latency, Tr::tr("Histogram")),
        chartOf<RawLatencies, latencyEcdf>("ecdf", latency, Tr::tr("Cumulative")),
        chartOf<RawLatencies, latencyRankMap>("rank-map", latency, Tr::tr("Rank Map")),
        chartOf<RawLatencies, latencyHostMap>("host-map", latency, Tr::tr("Host Map")),
        {u"close-up"_s, latency, Tr::tr("Close-up"), latencyHostCloseUp,
         [](const View &view) {
             const HostVerdict &hosts = view.overview->hosts;
             return hosts.isOfPairs && std::size_t(hosts.names.size()) > MostNodesInCloseUp;
         }},
        chartOf<RawLatencies, latencyLocality>("locality", latency,
                                               Tr::tr("Within and Between Hosts")),
        chartOf<Scheduling, scheduleTimeline>("timeline", scheduling, Tr::tr("Timeline")),
        chartOf<Scheduling, imbalance>("ranks", scheduling, Tr::tr("Imbalance")),
        chartOf<Scheduling, modeTotals>("modes", scheduling, Tr::tr("By Mode")),
        chartOf<Scheduling, modeMap>("mode-map", scheduling, Tr::tr("By Mode and Rank")),
        chartOf<Messages, messageMatrix>("matrix", messages, Tr::tr("Matrix")),
        chartOf<Messages, tagTotals>("tags", messages, Tr::tr("By Tag")),
        chartOf<Events, eventsOverTime>("events", messages, Tr::tr("Over Time")),
        chartOf<Steps, stepTimes>("steps", steps, Tr::tr("Steps")),
        chartOf<Memory, memoryByRank>("memory", steps, Tr::tr("Memory")),
        chartOf<Epochs, epochs>("epochs", profiler, Tr::tr("Epochs")),
        chartOf<Epochs, epochTags>("epoch-tags", profiler, Tr::tr("Tags")),
        chartOf<Granularities, granularities>("granularities", profiler, Tr::tr("Granularity")),
        chartOf<SlowTicks, slowTicks>("slow-ticks", profiler, Tr::tr("Slow Ticks")),
        chartOf<Routing, routingGraph>("graph", routing, Tr::tr("Graph")),
        chartOf<Routing, hopCounts>("hops", routing, Tr::tr("Hops")),
        chartOf<Routing, relayLoads>("relays", routing, Tr::tr("Relays")),
        chartOf<LinkLoads, linkLoads>("link-loads", routing, Tr::tr("Link Loads")),
        {u"what-if"_s, routing, Tr::tr("What If"), whatIf,
         [](const View &view) { return !view.profile().printed.isLatencyTest; }}};
    return charts;
}

const std::vector<Chart<Runs>> &comparedProfileCharts()
{
    static const std::vector<Chart<Runs>> charts = {
        {u"latency"_s, Tr::tr("Latency"), Tr::tr("By Rank"), comparedLatencies},
        {u"ecdf"_s, Tr::tr("Latency"), Tr::tr("Cumulative"), comparedEcdf},
        {u"steps"_s, Tr::tr("Steps"), Tr::tr("Steps"), comparedSteps},
        {u"modes"_s, Tr::tr("Modes"), Tr::tr("Modes"), comparedModes},
        {u"memory"_s, Tr::tr("Memory"), Tr::tr("Memory"), comparedMemory}};
    return charts;
}

Axis rankAxis(const QString &title)
{
    return {.title = title, .kind = Axis::Kind::Whole};
}

Axis tileAxis(const QString &title, bool isVertical)
{
    return {.title = title, .kind = Axis::Kind::Whole, .isReversed = isVertical, .isTight = true};
}

QString countText(double count)
{
    return count >= 1000 || count == std::floor(count) ? formatCount(qint64(count))
                                                       : formatNumber(count);
}

QString selectionNote(const View &view)
{
    return view.selection.empty() ? QString()
                                  : u' '
                                        + Tr::tr("Only of the %n selected rank(s).", nullptr,
                                                 std::ssize(view.selection));
}

Series rankDots(const View &view, const std::map<int, double> &values, const QString &name,
                Tone tone, const Wording &wording)
{
    Series dots{.name = name, .tone = tone};
    for (const auto &[rank, value] : values) {
        dots.marks.push_back({.x = double(rank),
                              .y = value,
                              .run = rankId(rank),
                              .tip = view.profile().rankTitle(rank) + u'\n'
                                     + (name.isEmpty() ? name : name + ": "_L1) + wording(value)});
    }
    return dots;
}

Figure dotsByRank(const View &view, const QString &title, const QString &caption, const Axis &y,
                  std::vector<Series> series)
{
    // The selected ranks are drawn as lines, so that an exported figure shows them too.
    Series selected{
        .kind = Series::Kind::VerticalRule, .name = Tr::tr("Selected"), .tone = Tone::Muted};
    for (const int rank : view.selection | std::views::take(view.selection.size() <= 16 ? 16 : 0))
        selected.marks.push_back({.x = double(rank)});
    series.insert(series.begin(), selected);
    return sketch(title, caption, rankAxis(), y, std::move(series));
}

QString RankTiles::title(int index) const
{
    return each == 1 ? Tr::tr("rank %1").arg(index)
                     : Tr::tr("ranks %1 to %2")
                           .arg(index * each)
                           .arg(std::min(ranks, (index + 1) * each) - 1);
}

bool RankTiles::isIncluded(const View &view, int index) const
{
    return view.selection.empty()
           || view.selection.lower_bound(index * each)
                  != view.selection.lower_bound((index + 1) * each);
}

QString RankTiles::note() const
{
    return each == 1 ? QString() : u' ' + Tr::tr("%1 neighbouring ranks share a tile.").arg(each);
}

Figure rankMap(const View &view, const QString &title, const QString &caption,
               const QString &valueTitle, const Wording &wording,
               const std::function<std::optional<double>(int)> &valueOf)
{
    const RankTiles tiles(view.profile().ranks);
    Series series{.kind = Series::Kind::Blocks};
    for (int index = 0; index < tiles.count() * tiles.count(); ++index) {
        const int from = index / tiles.count();
        const int to = index % tiles.count();
        if (const std::optional<double> value = valueOf(index)) {
            Mark &mark = series.marks.emplace_back(
                tile(tiles.centre(to), tiles.centre(from), QSizeF(tiles.each, tiles.each), *value,
                     Tr::tr("From %1 to %2: %3")
                         .arg(tiles.title(from), tiles.title(to), wording(*value))));
            mark.label = tiles.count() <= 24 ? wording(*value) : QString();
            mark.run = tiles.each == 1 ? rankId(from) : 0;
            mark.isFaded = !tiles.isIncluded(view, from) && !tiles.isIncluded(view, to);
        }
    }
    const ShadeKey key = shadeByValue(series.marks, valueTitle, wording);
    Figure figure =
        sketch(title, caption + tiles.note(), tileAxis(Tr::tr("Destination rank"), false),
               tileAxis(Tr::tr("Source rank"), true), {series});
    figure.shades = key;
    return figure;
}

} // namespace ringside::network
