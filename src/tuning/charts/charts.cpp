#include "tuning/charts/charts.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

/// A histogram of fewer runs shows no shape.
constexpr std::size_t FewestForSpread = 12;

bool wasSearched(const ChartInput &input)
{
    return input.view.session().info.wasSearched();
}

/// Returns how many knobs have more than one value in these workloads.
qsizetype variedKnobs(const SessionReviews &reviews)
{
    qsizetype count = 0;
    for (qsizetype knob = 0; knob < reviews.front()->session().info.knobs.size(); ++knob) {
        count += std::ranges::any_of(reviews,
                                     [&](const ReviewPtr &review) {
                                         const std::vector<Run> &runs = review->session().runs;
                                         return std::ranges::any_of(runs, [&](const Run &run) {
                                             return run.knob(knob) != runs.front().knob(knob);
                                         });
                                     })
                     ? 1
                     : 0;
    }
    return count;
}

template<int Least>
bool hasKnobs(const ChartInput &input)
{
    return wasSearched(input) || variedKnobs({input.view.review}) >= Least;
}

/// With few runs, the charts that set one knob's values apart only repeat the list of settings.
template<int LeastKnobs>
bool hasManyRuns(const ChartInput &input)
{
    return wasSearched(input)
           || (input.view.session().runs.size() >= FewestForSpread && hasKnobs<LeastKnobs>(input));
}

bool comparesImportedSettings(const ChartInput &input)
{
    return input.view.session().info.origin == Origin::Imported && variedKnobs(input.workloads) > 0;
}

bool hasGains(const ChartInput &input)
{
    return input.workloads.size() > 1
           && (wasSearched(input)
               || std::ranges::any_of(input.workloads, [](const ReviewPtr &review) {
                      return !review->answer.bySize.empty();
                  }));
}

bool hasSeveralScales(const ChartInput &input)
{
    return std::ranges::any_of(scalingGroups(input.workloads),
                               [](const SessionReviews &group) { return group.size() > 1; })
           || (wasSearched(input) && input.workloads.size() > 1);
}

bool confirmsTable(const ChartInput &input)
{
    const std::optional<Config> &config = input.view.review->history.config;
    return config && config->confirmation;
}

bool canMakeTable(const ChartInput &input)
{
    const Workload &workload = input.view.review->history.workload;
    return workload.minBytes < workload.maxBytes && !confirmsTable(input) && hasKnobs<1>(input);
}

/// A chart of one workload among several names it in its title, since a picture has no caption.
template<Figure (*Make)(const ChartInput &)>
Figure ofOneWorkload(const ChartInput &input)
{
    Figure figure = Make(input);
    if (const QString workload = input.view.review->history.workload.withoutSizes().title();
        input.workloads.size() > 1 && !workload.isEmpty())
        figure.title += ": "_L1 + workload;
    return figure;
}

} // namespace

const std::vector<Chart<ChartInput>> &sessionCharts()
{
    static const std::vector<Chart<ChartInput>> charts = {
        {u"confirmation"_s, Tr::tr("Confirmation"), Tr::tr("Confirmation"), confirmationChart,
         confirmsTable},
        {u"workloads"_s, Tr::tr("Workloads"), Tr::tr("Settings"), matrixChart,
         comparesImportedSettings},
        {u"gain-map"_s, Tr::tr("Workloads"), Tr::tr("Gain Map"), gainMapChart, hasGains},
        {u"scaling"_s, Tr::tr("Workloads"), Tr::tr("Scaling"), scalingChart, hasSeveralScales},
        {u"convergence"_s, Tr::tr("Progress"), Tr::tr("Convergence"),
         ofOneWorkload<convergenceChart>, wasSearched},
        {u"run-time"_s, Tr::tr("Progress"), Tr::tr("Run Time"), ofOneWorkload<runTimeChart>,
         wasSearched},
        {u"importance"_s, Tr::tr("Knobs"), Tr::tr("Importance"), ofOneWorkload<importanceChart>,
         hasManyRuns<1>},
        {u"by-value"_s, Tr::tr("Knobs"), Tr::tr("By Value"), ofOneWorkload<knobChart>,
         hasManyRuns<1>},
        {u"heat-map"_s, Tr::tr("Knobs"), Tr::tr("Pair"), ofOneWorkload<heatMapChart>,
         hasManyRuns<2>},
        {u"parallel"_s, Tr::tr("Knobs"), Tr::tr("Parallel"), ofOneWorkload<parallelChart>,
         hasManyRuns<2>},
        {u"histogram"_s, Tr::tr("Distribution"), Tr::tr("Histogram"), ofOneWorkload<histogramChart>,
         hasManyRuns<0>},
        {u"ecdf"_s, Tr::tr("Distribution"), Tr::tr("Cumulative"), ofOneWorkload<ecdfChart>,
         hasManyRuns<0>},
        {u"sizes"_s, Tr::tr("Sizes"), Tr::tr("Curves"), ofOneWorkload<sizeChart>},
        {u"size-table"_s, Tr::tr("Sizes"), Tr::tr("Table"), ofOneWorkload<sizeTableChart>,
         canMakeTable}};
    return charts;
}

QString optionIgnoredBy(const QString &chart, const RunView &view)
{
    const bool isOfAllRuns =
        chart == u"confirmation" || chart == u"gain-map" || chart == u"size-table";
    if (isOfAllRuns && !view.filter.isEmpty())
        return u"filter"_s;
    if ((!isOfAllRuns && chart != u"run-time") || view.showsObjective())
        return {};
    return view.measure.size ? u"size"_s : u"metric"_s;
}

const std::vector<Chart<Comparison>> &comparisonCharts()
{
    static const std::vector<Chart<Comparison>> charts = {
        {u"difference"_s, Tr::tr("Difference"), Tr::tr("Difference"), differenceChart},
        {u"convergence"_s, Tr::tr("Progress"), Tr::tr("Convergence"), comparedConvergenceChart},
        {u"ecdf"_s, Tr::tr("Distribution"), Tr::tr("Cumulative"), comparedDistributionChart},
        {u"sizes"_s, Tr::tr("Sizes"), Tr::tr("Curves"), comparedSizeChart},
        {u"speed-up"_s, Tr::tr("Sizes"), Tr::tr("Speed-up"), speedUpChart}};
    return charts;
}

} // namespace ringside
