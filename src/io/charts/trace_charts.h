#pragma once

#include "figures/timeline.h"
#include "io/layers/analysis.h"

namespace ringside::io {

/// A ChartInput holds what the charts of one trace are drawn from. The analysis must have been made
/// with Question::withSeries.
struct ChartInput {
    AnalysisPtr analysis;
    TimelinePtr timeline; ///< If this is null, a timeline is made when one is needed.
    /// This is the stretch of the timeline to show, in microseconds.
    std::optional<std::pair<double, double>> times;
};
using Analyses = std::vector<AnalysisPtr>;

const std::vector<Chart<ChartInput>> &traceCharts();
const std::vector<Chart<Analyses>> &comparedTraceCharts();

/// Draws one bar for each analysis, divided into what its mean rank did.
Figure summaryBars(const Analyses &analyses);

/// These appear in the conditions that charts send when the user drags or clicks. SecondsName names
/// the time axis, and FileFilterMark comes before a file's pattern.
inline constexpr QLatin1StringView SecondsName("seconds");
inline constexpr QLatin1StringView FileFilterMark("\nfile ");

/// Returns the id that a click on a process's mark or lane selects.
inline qint64 processId(int process)
{
    return process + 1;
}

/// Lays the events out in one lane for each thread, with more lanes where its events nest. It
/// returns null if it is cancelled, or if the trace is too large.
TimelinePtr timelineOf(const LayeringPtr &layering, const QStringList &files = {},
                       const Progress &progress = noProgress);

} // namespace ringside::io
