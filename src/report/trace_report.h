#pragma once

#include "figures/io/trace_charts.h"
#include "io/diagnosis/diagnosis.h"
#include "report/report.h"

namespace ringside {

Digest traceDigest(const io::Analysis &analysis, const std::vector<io::Insight> &insights);
Sections traceSections();
Report traceReport(const io::Picture &picture, const std::vector<io::Insight> &insights,
                   const QStringList &sections);

/// "From 2 s to 5 s", "3 ranks", and each pattern. Empty parts stand for what is not narrowed.
QStringList describeSelection(const io::Trace &trace, const io::Selection &selection);

} // namespace ringside
