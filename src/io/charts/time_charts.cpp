#include "io/charts/chart_makers.h"
#include "io/layers/time_bins.h"

namespace ringside::io {
namespace {

/// A BinClock says where the bins of an analysis lie, in seconds from the trace's beginning.
struct BinClock {
    explicit BinClock(const Analysis &analysis)
        : from(double(Scan(*analysis.layering, {analysis.question.selection.times}).from
                      - analysis.trace().begin)
               / 1e9),
          width(std::max(analysis.usage.seconds, 1e-9) / TimeBins::Count)
    {
    }

    double at(std::size_t bin) const { return from + double(bin) * width; }

    Series rate(const std::vector<double> &amounts, double unit, const QString &name,
                Tone tone) const
    {
        Series series{.kind = Series::Kind::Steps, .name = name, .tone = tone};
        for (std::size_t bin = 0;
             bin <= amounts.size() && std::reduce(amounts.begin(), amounts.end()) > 0; ++bin) {
            const double value = amounts[std::min(bin, amounts.size() - 1)] / width / unit;
            series.marks.push_back(
                {.x = at(bin), .y = value, .tip = u"%1: %2"_s.arg(name, formatNumber(value))});
        }
        return series;
    }

    double from;
    double width;
};

Axis secondsAxis()
{
    return {.title = Tr::tr("Time (s)"), .filterName = SecondsName, .isTight = true};
}

Figure rateChart(const QString &title, const QString &caption, const QString &axisTitle,
                 const std::vector<Series> &series)
{
    if (std::ranges::all_of(series, [](const Series &own) { return own.marks.empty(); }))
        return nothingToDraw(Tr::tr("No such calls are in view."));
    return sketch(title, caption, secondsAxis(), {.title = axisTitle, .fromZero = true}, series);
}

QString brushHint()
{
    return Tr::tr("Drag to look at a stretch of time alone.");
}

std::vector<double> summed(std::span<const std::vector<double>> all)
{
    std::vector<double> sums(TimeBins::Count);
    for (const std::vector<double> &values : all)
        std::ranges::transform(values, sums, sums.begin(), std::plus());
    return sums;
}

} // namespace

Figure stallsOverTime(const ChartInput &input)
{
    const Analysis &analysis = *input.analysis;
    const BinClock clock(analysis);
    std::vector<Series> series = roleSeries(analysis.hasCompute());
    std::vector<double> heights(TimeBins::Count);
    // The stalls lie at the bottom, where they are easiest to follow.
    for (const Role role :
         {Role::Input, Role::Checkpoint, Role::Communication, Role::Io, Role::Compute}) {
        Series &own = series[std::size_t(role)];
        for (std::size_t bin = 0;
             const double seconds : analysis.exact.overTime.at(std::size_t(role))) {
            if (const double share = 100 * seconds / clock.width / double(analysis.exact.rankCount);
                share > 1e-3)
                own.marks.push_back(
                    {.x = clock.at(bin),
                     .y = share,
                     .tip = Tr::tr("%1: %2 %").arg(own.name, formatNumber(share)),
                     .box = {clock.at(bin), std::exchange(heights[bin], heights[bin] + share),
                             clock.width, share}});
            ++bin;
        }
    }
    return rateChart(Tr::tr("What the ranks were doing"), brushHint(),
                     Tr::tr("Share of the ranks (%)"), series);
}

Figure bandwidthOverTime(const ChartInput &input)
{
    const BinClock clock(*input.analysis);
    const auto &bytes = input.analysis->usage.bytesOverTime;
    return rateChart(Tr::tr("Bandwidth of all ranks together"),
                     Tr::tr("A call's bytes are spread over its time.") + u' ' + brushHint(),
                     Tr::tr("Bandwidth (MB/s)"),
                     {clock.rate(bytes[Reads], 1e6, Tr::tr("Read"), Tone::First),
                      clock.rate(bytes[Writes], 1e6, Tr::tr("Written"), Tone::Second)});
}

Figure callsOverTime(const ChartInput &input)
{
    const BinClock clock(*input.analysis);
    const auto &calls = input.analysis->usage.callsOverTime;
    return rateChart(Tr::tr("Calls of all ranks together"), brushHint(), Tr::tr("Calls a second"),
                     {clock.rate(calls[Reads], 1, Tr::tr("Reads"), Tone::First),
                      clock.rate(calls[Writes], 1, Tr::tr("Writes"), Tone::Second),
                      clock.rate(calls[MetadataCalls], 1, Tr::tr("Metadata"), Tone::Third)});
}

Figure stallMap(const ChartInput &input)
{
    const Analysis &analysis = *input.analysis;
    const Exact &exact = analysis.exact;
    const BinClock clock(analysis);
    const bool isNamed = exact.ranks.size() <= 32;
    const auto each = double(exact.ranksInMapRow);
    Axis names{.title = isNamed ? QString() : Tr::tr("Ranks, by host and number"),
               .kind = isNamed ? Axis::Kind::Category : Axis::Kind::Whole,
               .isReversed = true,
               .isTight = true};
    Series series{.kind = Series::Kind::Blocks};
    for (std::size_t first = 0; const std::vector<double> &row : exact.stallMap) {
        const int process = exact.ranks[first].process;
        const QString &title = analysis.trace().processes[process].title;
        const auto count = double(std::min(exact.ranksInMapRow, exact.ranks.size() - first));
        for (std::size_t bin = 0; bin < row.size(); ++bin) {
            const double share = std::min(1.0, row[bin] / clock.width / count);
            Mark &mark = series.marks.emplace_back(
                tile(clock.at(bin) + clock.width / 2, double(first) + (each - 1) / 2,
                     {clock.width, each}, 100 * share,
                     Tr::tr("%1: %2 %").arg(title, formatNumber(100 * share))));
            mark.more = {share};
            mark.run = each == 1 ? processId(process) : 0;
        }
        names.categories += isNamed ? QStringList{title} : QStringList();
        first += exact.ranksInMapRow;
    }
    if (series.marks.empty())
        return nothingToDraw(Tr::tr("No such calls are in view."));
    Figure figure = sketch(Tr::tr("Stalls by rank"),
                           each > 1 ? Tr::tr("%1 neighbouring ranks share a tile.").arg(each)
                                    : Tr::tr("Drag to look at some ranks, for a stretch of time."),
                           secondsAxis(), names, {series});
    figure.shades = {analysis.hasCompute() ? Tr::tr("Stalled") : Tr::tr("In I/O"),
                     Tr::tr("%1 %").arg(0), Tr::tr("%1 %").arg(100)};
    return figure;
}

Figure comparedStalls(const Analyses &analyses)
{
    std::vector<Series> series;
    for (const AnalysisPtr &analysis : analyses)
        series.push_back(
            BinClock(*analysis).rate(summed(std::span(analysis->exact.overTime).subspan(1)),
                                     double(analysis->exact.rankCount) / 100,
                                     analysis->trace().name, seriesTone(series.size())));
    return rateChart(Tr::tr("Stalls over time"),
                     Tr::tr("Each trace's time begins at its first event."),
                     Tr::tr("Share of the ranks (%)"), series);
}

Figure comparedBandwidth(const Analyses &analyses)
{
    std::vector<Series> series;
    for (const AnalysisPtr &analysis : analyses)
        series.push_back(BinClock(*analysis).rate(summed(analysis->usage.bytesOverTime), 1e6,
                                                  analysis->trace().name,
                                                  seriesTone(series.size())));
    return rateChart(Tr::tr("Bandwidth of all ranks together"),
                     Tr::tr("Each trace's time begins at its first event."),
                     Tr::tr("Bandwidth (MB/s)"), series);
}

} // namespace ringside::io
