#pragma once

#include "figures/report.h"
#include "health/scan_answer.h"

namespace ringside::health {

const std::vector<Chart<ScanAnswer>> &scanCharts();
Sections scanSections();
Report scanReport(const ScanAnswer &answer, const QStringList &sections);

} // namespace ringside::health
