#pragma once

#include "figures/report.h"
#include "tuning/history/history.h"

namespace ringside {

const std::vector<Chart<Trend>> &trendCharts();
Sections historySections();
Report historyReport(const History &history, const QStringList &sections);

} // namespace ringside
