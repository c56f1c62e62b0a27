#pragma once

#include "figures/report.h"
#include "health/scan_answer.h"

namespace ringside::health {

using ScanAnswerPtr = std::shared_ptr<const ScanAnswer>;
/// Each scan is paired with its name.
using Scans = std::vector<std::pair<QString, ScanAnswerPtr>>;

const std::vector<Chart<ScanAnswer>> &scanCharts();
const std::vector<Chart<Scans>> &comparedScanCharts();
/// Returns a table with a column for each scan, and a row for each node that any of them blames.
QList<QStringList> scanComparison(const Scans &scans);
Sections scanSections();
Report scanReport(const ScanAnswer &answer, const QStringList &sections);

} // namespace ringside::health
