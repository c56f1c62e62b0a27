#include "io/charts/chart_makers.h"

namespace ringside::io {
namespace {

/// Appends each layer below `parent` that has events to `rows`, with its depth. A layer comes after
/// its parent.
void listTree(const Analysis &analysis, int parent, int depth,
              std::vector<std::pair<int, int>> &rows)
{
    for (int layer = 0; layer < std::ssize(analysis.layers()); ++layer) {
        if (analysis.layers()[layer].parent != parent)
            continue;
        const bool isThere = analysis.exact.layers[layer].events > 0
                             || analysis.views.front()->totals[layer].ops > 0;
        if (isThere)
            rows.emplace_back(layer, depth);
        listTree(analysis, layer, depth + (isThere ? 1 : 0), rows);
    }
}

std::vector<std::pair<int, int>> layerRows(const Analysis &analysis, Axis &axis)
{
    std::vector<std::pair<int, int>> rows;
    listTree(analysis, -1, 0, rows);
    axis.kind = Axis::Kind::Category;
    for (const auto &[layer, depth] : rows) {
        axis.categories << analysis.layers()[layer].title;
        axis.indents.push_back(depth);
    }
    return rows;
}

Mark barPiece(double row, double from, double length, const QString &name, double height = 0.7)
{
    return {.x = length,
            .y = row,
            .label = formatDuration(length),
            .tip = name + u'\n' + formatDuration(length),
            .box = {from, row - height / 2, length, height}};
}

Figure noLayers()
{
    return nothingToDraw(Tr::tr("No event in view belongs to a layer of this preset."));
}

double meanBusy(const Analysis &analysis, int layer)
{
    return analysis.trace().isTimeless() ? analysis.exact.mean.stalled()
                                         : analysis.exact.layers[layer].processBusy
                                               / std::max(1.0, double(analysis.exact.rankCount));
}

} // namespace

Figure summaryBars(const Analyses &analyses)
{
    Axis names{.kind = analyses.size() > 1 ? Axis::Kind::Category : Axis::Kind::Hidden,
               .isTight = true};
    std::vector<Series> series = roleSeries(analyses.front()->hasCompute());
    for (const AnalysisPtr &analysis : analyses) {
        double from = 0;
        for (std::size_t role = 0; role <= RoleCount; ++role) {
            if (const double seconds = analysis->exact.mean.of(Role(role)); seconds > 0)
                series[role].marks.push_back(barPiece(double(names.categories.size()),
                                                      std::exchange(from, from + seconds), seconds,
                                                      series[role].name));
        }
        names.categories << analysis->trace().name;
    }
    if (analyses.front()->exact.mean.life <= 0)
        return noLayers();
    Figure figure =
        sketch(Tr::tr("Where the time went"),
               Tr::tr("The life of the mean rank. All but compute and the rest is a stall."),
               {.title = Tr::tr("Time (s)"), .fromZero = true, .isTight = true}, names, series);
    figure.isStrip = analyses.size() == 1;
    return figure;
}

Figure layerTree(const ChartInput &input)
{
    const Analysis &analysis = *input.analysis;
    Axis names;
    std::vector<Series> series = {
        {.kind = Series::Kind::Blocks, .name = Tr::tr("With the rank's own compute")},
        {.kind = Series::Kind::Blocks,
         .name = analysis.hasCompute() ? Tr::tr("Without") : QString(),
         .tone = analysis.hasCompute() ? Tone::Second : Tone::Third}};
    for (double row = 0; const auto &[layer, depth] : layerRows(analysis, names)) {
        const double hidden = analysis.exact.layers[layer].withOwnCompute
                              / std::max(1.0, double(analysis.exact.rankCount));
        const QString &title = analysis.layers()[layer].title;
        if (hidden > 0)
            series[0].marks.push_back(barPiece(row, 0, hidden, title));
        if (const double rest = meanBusy(analysis, layer) - hidden; rest > 1e-9)
            series[1].marks.push_back(barPiece(row, hidden, rest, title));
        ++row;
    }
    Figure figure =
        sketch(Tr::tr("Busy time by layer"),
               Tr::tr("Unions of intervals, for the mean rank. A layer includes those under it."),
               {.title = Tr::tr("Time (s)"), .fromZero = true}, names, series);
    figure.details = exactTable(analysis);
    return names.categories.isEmpty() ? noLayers() : figure;
}

Figure upstreamTimes(const ChartInput &input)
{
    if (Question question = input.analysis->question; !std::exchange(question.withTables, true)) {
        const Result<AnalysisPtr> fuller = analyse(input.analysis->layering, question);
        return fuller ? upstreamTimes({*fuller}) : nothingToDraw(fuller.error().text());
    }
    const Analysis &analysis = *input.analysis;
    const View &view = *analysis.views.front();
    Axis names;
    std::vector<Series> series = {
        {.kind = Series::Kind::Blocks, .name = Tr::tr("DFAnalyzer's time"), .tone = Tone::Muted},
        {.kind = Series::Kind::Blocks, .name = Tr::tr("The busiest process, exactly")}};
    for (double row = 0; const auto &[layer, depth] : layerRows(analysis, names)) {
        for (std::size_t which = 0; which < (analysis.trace().isTimeless() ? 1U : 2U); ++which) {
            Mark &mark = series[which].marks.emplace_back(
                barPiece(row, 0,
                         which == 0 ? view.totals[layer].seconds
                                    : analysis.exact.layers[layer].busiestProcess,
                         analysis.layers()[layer].title, 0.38));
            mark.box.translate(0, which == 0 ? -0.2 : 0.2);
        }
        ++row;
    }
    Figure figure = sketch(Tr::tr("Layers in the view “%1”").arg(viewTitle(view.type)),
                           Tr::tr("DFAnalyzer takes the slowest thread of each row, so its times "
                                  "and percentages move with the view."),
                           {.title = Tr::tr("Time (s)"), .fromZero = true}, names, series);
    figure.details = breakdownTable(analysis, view);
    return names.categories.isEmpty() ? noLayers() : figure;
}

Figure rankBars(const ChartInput &input)
{
    const Analysis &analysis = *input.analysis;
    const std::vector<RankTime> &ranks = analysis.exact.ranks;
    const bool isNamed = ranks.size() <= 24;
    Axis names{.title = isNamed ? QString() : Tr::tr("Ranks, by host and number"),
               .kind = isNamed ? Axis::Kind::Category : Axis::Kind::Whole,
               .isReversed = true,
               .isTight = true};
    std::vector<Series> series = roleSeries(analysis.hasCompute());
    for (double row = 0; const RankTime &rank : ranks) {
        const Process &process = analysis.trace().processes[rank.process];
        double from = 0;
        for (std::size_t role = 0; role < RoleCount; ++role) {
            if (const double seconds = rank.of(Role(role)); seconds > 0)
                series[role]
                    .marks
                    .emplace_back(barPiece(row, std::exchange(from, from + seconds), seconds,
                                           Tr::tr("%1 on %2").arg(process.title, process.host)
                                               + u'\n' + series[role].name,
                                           isNamed ? 0.7 : 1))
                    .run = processId(rank.process);
        }
        names.categories += isNamed ? QStringList{process.title} : QStringList();
        ++row;
    }
    if (ranks.empty())
        return analysis.trace().isTimeless()
                   ? nothingToDraw(Tr::tr("Darshan has summed these files over all ranks."))
                   : noLayers();
    return sketch(Tr::tr("Time by rank"),
                  analysis.trace().isTimeless()
                      ? Tr::tr("In POSIX and STDIO. Each rank gets an even part of the files that "
                               "all share; Files > Shared has their slowest ranks.")
                      : Tr::tr("Click or drag to look at some ranks alone."),
                  {.title = Tr::tr("Time (s)"), .fromZero = true}, names, series);
}

Figure comparedLayers(const Analyses &analyses)
{
    std::vector<BarGroup> groups;
    for (const AnalysisPtr &analysis : analyses) {
        Axis unused;
        BarGroup &group = groups.emplace_back(BarGroup{analysis->trace().name});
        for (const auto &[layer, depth] : layerRows(*analysis, unused))
            group.bars.push_back({analysis->layers()[layer].title, meanBusy(*analysis, layer)});
    }
    return groupedTimes(Tr::tr("Busy time by layer"),
                        Tr::tr("Unions of intervals, for the mean rank."), groups);
}

} // namespace ringside::io
