#pragma once

#include "figures/report.h"
#include "tuning/charts/charts.h"

namespace ringside {

Sections sessionSections();
Sections comparisonSections();

/// Returns the report of a session, without the charts that have nothing to draw. Like
/// comparisonReport(), it needs no window and runs on any thread.
Report sessionReport(const ChartInput &input, const QStringList &sections);
Report comparisonReport(const std::vector<Comparison> &comparisons, const QStringList &sections);

} // namespace ringside
