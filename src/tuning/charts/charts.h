#pragma once

#include "figures/figure.h"
#include "tuning/analysis/comparison.h"

namespace ringside {

/// Holds everything that a chart of one session is made from.
struct ChartInput {
    RunView view;
    SessionReviews workloads; ///< These are all the workloads of the view's session.
    std::vector<qint64> selection;
    /// This member and `secondKnob` name the knobs of the heat map. Where they are empty, it shows
    /// the two knobs that matter most.
    QString firstKnob;
    QString secondKnob;
};

const std::vector<Chart<ChartInput>> &sessionCharts();
/// Returns "filter", "metric" or "size" if the view has such a choice and the chart cannot follow
/// it.
QString optionIgnoredBy(const QString &chart, const RunView &view);
const std::vector<Chart<Comparison>> &comparisonCharts();

Figure convergenceChart(const ChartInput &input);
Figure runTimeChart(const ChartInput &input);
Figure histogramChart(const ChartInput &input);
Figure ecdfChart(const ChartInput &input);
Figure importanceChart(const ChartInput &input);
Figure knobChart(const ChartInput &input);
Figure heatMapChart(const ChartInput &input);
Figure parallelChart(const ChartInput &input);
Figure sizeChart(const ChartInput &input);
Figure sizeTableChart(const ChartInput &input);
Figure confirmationChart(const ChartInput &input);
Figure matrixChart(const ChartInput &input);
Figure scalingChart(const ChartInput &input);
Figure gainMapChart(const ChartInput &input);

Figure differenceChart(const Comparison &comparison);
Figure comparedConvergenceChart(const Comparison &comparison);
Figure comparedDistributionChart(const Comparison &comparison);
Figure comparedSizeChart(const Comparison &comparison);
Figure speedUpChart(const Comparison &comparison);

} // namespace ringside
