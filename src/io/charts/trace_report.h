#pragma once

#include "figures/report.h"
#include "io/charts/trace_charts.h"
#include "io/diagnosis/diagnosis.h"

namespace ringside {

Digest traceDigest(const io::Analysis &analysis, const std::vector<io::Finding> &findings);
Sections traceSections();
Report traceReport(const io::ChartInput &input, const std::vector<io::Finding> &findings,
                   const QStringList &sections);

/// Returns three texts, for the selected times, ranks and files, such as "2 s to 5 s" and "3
/// ranks". A text is empty where the selection leaves nothing out.
QStringList describeSelection(const io::Trace &trace, const io::Selection &selection);

} // namespace ringside
