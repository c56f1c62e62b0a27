#include "tuning/charts/charts.h"

namespace ringside {
namespace {

bool isImported(const ChartInput &input)
{
    return input.view.session().info.origin == Origin::Imported;
}

bool hasSeveralWorkloads(const ChartInput &input)
{
    return input.workloads.size() > 1;
}

bool confirmsTable(const ChartInput &input)
{
    const std::optional<Config> &config = input.view.review->history.config;
    return config && config->confirmation;
}

bool canMakeTable(const ChartInput &input)
{
    const Workload &workload = input.view.review->history.workload;
    return workload.minBytes < workload.maxBytes && !confirmsTable(input);
}

} // namespace

const std::vector<Chart<ChartInput>> &sessionCharts()
{
    static const std::vector<Chart<ChartInput>> charts = {
        {u"confirmation"_s, Tr::tr("Confirmation"), Tr::tr("Confirmation"), confirmationChart,
         confirmsTable},
        {u"workloads"_s, Tr::tr("Workloads"), Tr::tr("Settings"), matrixChart, isImported},
        {u"gain-map"_s, Tr::tr("Workloads"), Tr::tr("Gain Map"), gainMapChart, hasSeveralWorkloads},
        {u"scaling"_s, Tr::tr("Workloads"), Tr::tr("Scaling"), scalingChart, hasSeveralWorkloads},
        {u"convergence"_s, Tr::tr("Progress"), Tr::tr("Convergence"), convergenceChart},
        {u"run-time"_s, Tr::tr("Progress"), Tr::tr("Run Time"), runTimeChart},
        {u"importance"_s, Tr::tr("Knobs"), Tr::tr("Importance"), importanceChart},
        {u"by-value"_s, Tr::tr("Knobs"), Tr::tr("By Value"), knobChart},
        {u"heat-map"_s, Tr::tr("Knobs"), Tr::tr("Pair"), heatMapChart},
        {u"parallel"_s, Tr::tr("Knobs"), Tr::tr("Parallel"), parallelChart},
        {u"histogram"_s, Tr::tr("Distribution"), Tr::tr("Histogram"), histogramChart},
        {u"ecdf"_s, Tr::tr("Distribution"), Tr::tr("Cumulative"), ecdfChart},
        {u"sizes"_s, Tr::tr("Sizes"), Tr::tr("Curves"), sizeChart},
        {u"size-table"_s, Tr::tr("Sizes"), Tr::tr("Table"), sizeTableChart, canMakeTable}};
    return charts;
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
