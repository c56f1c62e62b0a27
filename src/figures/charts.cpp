#include "figures/charts.h"

namespace ringside {

const std::vector<Chart<ChartInput>> &sessionCharts()
{
    static const std::vector<Chart<ChartInput>> charts = {
        {u"workloads"_s, Tr::tr("Workloads"), Tr::tr("Workloads"), matrixChart},
        {u"convergence"_s, Tr::tr("Progress"), Tr::tr("Convergence"), convergenceChart},
        {u"run-time"_s, Tr::tr("Progress"), Tr::tr("Run Time"), runTimeChart},
        {u"importance"_s, Tr::tr("Knobs"), Tr::tr("Importance"), importanceChart},
        {u"by-value"_s, Tr::tr("Knobs"), Tr::tr("By Value"), knobChart},
        {u"heat-map"_s, Tr::tr("Knobs"), Tr::tr("Pair"), heatMapChart},
        {u"parallel"_s, Tr::tr("Knobs"), Tr::tr("Parallel"), parallelChart},
        {u"histogram"_s, Tr::tr("Distribution"), Tr::tr("Histogram"), histogramChart},
        {u"ecdf"_s, Tr::tr("Distribution"), Tr::tr("Cumulative"), ecdfChart},
        {u"sizes"_s, Tr::tr("Sizes"), Tr::tr("Sizes"), sizeChart}};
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
