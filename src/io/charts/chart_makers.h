#pragma once

#include "base/format.h"
#include "figures/sketch.h"
#include "io/charts/trace_charts.h"

// These functions make the charts that traceCharts() and comparedTraceCharts() list.
namespace ringside::io {

/// Returns a role's colour, which is the same in every chart.
Tone roleTone(Role role);
/// Returns an empty series of blocks for each role: compute, the kinds of stall, and the rest.
std::vector<Series> roleSeries(bool hasCompute);
QString bytesText(double bytes);

Figure layerTree(const ChartInput &input);
Figure upstreamTimes(const ChartInput &input);
Figure rankBars(const ChartInput &input);
Figure stallsOverTime(const ChartInput &input);
Figure bandwidthOverTime(const ChartInput &input);
Figure callsOverTime(const ChartInput &input);
Figure stallMap(const ChartInput &input);
Figure transferSizes(const ChartInput &input);
Figure topFiles(const ChartInput &input);
Figure topPatterns(const ChartInput &input);
Figure topDirectories(const ChartInput &input);
Figure eventTimeline(const ChartInput &input);

Figure moduleTimes(const ChartInput &input);
Figure sharedFiles(const ChartInput &input);
Figure storageTargets(const ChartInput &input);
Figure heatMap(const ChartInput &input);

Figure comparedLayers(const Analyses &analyses);
Figure comparedStalls(const Analyses &analyses);
Figure comparedBandwidth(const Analyses &analyses);
Figure comparedSizes(const Analyses &analyses);

} // namespace ringside::io
