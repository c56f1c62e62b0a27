#pragma once

#include "figures/timeline.h"
#include "io/layers/analysis.h"

namespace ringside::io {

/// What the charts of one trace are drawn from. The analysis must have its series.
struct ChartInput {
    AnalysisPtr analysis;
    TimelinePtr timeline;                           ///< Made when it is needed, if there is none.
    std::optional<std::pair<double, double>> times; ///< Of the timeline.
};
using Analyses = std::vector<AnalysisPtr>;

const std::vector<Chart<ChartInput>> &traceCharts();
const std::vector<Chart<Analyses>> &comparedTraceCharts();

/// One bar for each, cut into what its mean rank did.
Figure summaryBars(const Analyses &analyses);

/// What a brush on a time axis calls it, and what comes before the pattern in a file's filter.
inline constexpr QLatin1StringView SecondsName("seconds");
inline constexpr QLatin1StringView FileFilterMark("\nfile ");

/// What a click on a mark or a lane selects.
inline qint64 processId(int process)
{
    return process + 1;
}

/// Lanes by thread, with more where its events nest. Empty if cancelled, or if the trace is too
/// large.
TimelinePtr timelineOf(const LayeringPtr &layering, const QStringList &files = {},
                       const Progress &progress = noProgress);
/// The event of a span.
std::array<qint64, ColumnCount> eventOf(const Trace &trace, quint32 item);

} // namespace ringside::io
