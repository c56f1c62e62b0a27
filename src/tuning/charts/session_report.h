#pragma once

#include "figures/report.h"
#include "tuning/charts/charts.h"

namespace ringside {

Sections sessionSections();
Sections comparisonSections();

/// These need no window and no particular thread. Charts with nothing to draw are left out.
Report sessionReport(const ChartInput &input, const QStringList &sections);
Report comparisonReport(const std::vector<Comparison> &comparisons, const QStringList &sections);

} // namespace ringside
