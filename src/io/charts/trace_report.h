#pragma once

#include "figures/report.h"
#include "io/charts/trace_charts.h"
#include "io/diagnosis/diagnosis.h"

namespace ringside {

Digest traceDigest(const io::Analysis &analysis, const std::vector<io::Finding> &findings);
Sections traceSections();
Report traceReport(const io::ChartInput &input, const std::vector<io::Finding> &findings,
                   const QStringList &sections);

/// "From 2 s to 5 s", "3 ranks", and each pattern. Empty parts stand for what is not narrowed.
QStringList describeSelection(const io::Trace &trace, const io::Selection &selection);

} // namespace ringside
