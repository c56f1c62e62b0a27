#include "io/charts/chart_makers.h"

namespace ringside::io {
namespace {

bool hasTimes(const ChartInput &input)
{
    return input.analysis->trace().events > 0;
}

bool isDarshan(const ChartInput &input)
{
    return !input.analysis->trace().darshanJobs.empty();
}

bool hasHeat(const ChartInput &input)
{
    return std::ranges::any_of(input.analysis->trace().darshanJobs,
                               [](const DarshanJob &job) { return !job.heat.empty(); });
}

bool hasStripes(const ChartInput &input)
{
    return std::ranges::any_of(input.analysis->trace().darshanJobs,
                               [](const DarshanJob &job) { return !job.stripings.empty(); });
}

} // namespace

const std::vector<Chart<ChartInput>> &traceCharts()
{
    static const std::vector<Chart<ChartInput>> charts = {
        {u"modules"_s, Tr::tr("Layers"), Tr::tr("Modules"), moduleTimes, isDarshan},
        {u"layers"_s, Tr::tr("Layers"), Tr::tr("Exact"), layerTree, hasTimes},
        {u"tables"_s, Tr::tr("Layers"), Tr::tr("As DFAnalyzer Counts"), upstreamTimes},
        {u"stalls"_s, Tr::tr("Over Time"), Tr::tr("Stalls"), stallsOverTime, hasTimes},
        {u"bandwidth"_s, Tr::tr("Over Time"), Tr::tr("Bandwidth"), bandwidthOverTime,
         [](const ChartInput &input) { return hasTimes(input) || hasHeat(input); }},
        {u"heatmap"_s, Tr::tr("Over Time"), Tr::tr("By Rank"), heatMap, hasHeat},
        {u"operations"_s, Tr::tr("Over Time"), Tr::tr("Operations"), callsOverTime, hasTimes},
        {u"ranks"_s, Tr::tr("Ranks"), Tr::tr("Totals"), rankBars},
        {u"rank-map"_s, Tr::tr("Ranks"), Tr::tr("Over Time"), stallMap, hasTimes},
        {u"sizes"_s, Tr::tr("Sizes"), Tr::tr("Sizes"), transferSizes},
        {u"files"_s, Tr::tr("Files"), Tr::tr("Files"), topFiles},
        {u"patterns"_s, Tr::tr("Files"), Tr::tr("Patterns"), topPatterns},
        {u"directories"_s, Tr::tr("Files"), Tr::tr("Directories"), topDirectories},
        {u"shared"_s, Tr::tr("Files"), Tr::tr("Shared"), sharedFiles, isDarshan},
        {u"targets"_s, Tr::tr("Files"), Tr::tr("Lustre"), storageTargets, hasStripes},
        {u"timeline"_s, Tr::tr("Timeline"), Tr::tr("Timeline"), eventTimeline, hasTimes}};
    return charts;
}

const std::vector<Chart<Analyses>> &comparedTraceCharts()
{
    static const std::vector<Chart<Analyses>> charts = {
        {u"summary"_s, Tr::tr("Summary"), Tr::tr("Summary"), summaryBars},
        {u"layers"_s, Tr::tr("Layers"), Tr::tr("Layers"), comparedLayers},
        {u"stalls"_s, Tr::tr("Over Time"), Tr::tr("Stalls"), comparedStalls},
        {u"bandwidth"_s, Tr::tr("Over Time"), Tr::tr("Bandwidth"), comparedBandwidth},
        {u"sizes"_s, Tr::tr("Sizes"), Tr::tr("Sizes"), comparedSizes}};
    return charts;
}

Tone roleTone(Role role)
{
    constexpr std::array tones = {Tone::First, Tone::Fourth, Tone::Second,
                                  Tone::Fifth, Tone::Third,  Tone::Muted};
    return tones.at(std::size_t(role));
}

std::vector<Series> roleSeries(bool hasCompute)
{
    std::vector<Series> series;
    for (std::size_t index = 0; index <= RoleCount; ++index)
        series.push_back({.kind = Series::Kind::Blocks,
                          .name = Role(index) == Role::Io && !hasCompute ? Tr::tr("I/O")
                                                                         : roleTitle(Role(index)),
                          .tone = roleTone(Role(index))});
    return series;
}

QString bytesText(double bytes)
{
    return formatBytes(qint64(std::min(bytes, 9e18)));
}

} // namespace ringside::io
