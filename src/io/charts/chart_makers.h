#pragma once

#include "base/format.h"
#include "figures/sketch.h"
#include "io/charts/trace_charts.h"

// The inside of traceCharts().
namespace ringside::io {

/// A role has one colour everywhere.
Tone roleTone(Role role);
/// Empty series of blocks for compute, the stalls and the rest.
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

Figure comparedLayers(const Analyses &analyses);
Figure comparedStalls(const Analyses &analyses);
Figure comparedBandwidth(const Analyses &analyses);
Figure comparedSizes(const Analyses &analyses);

} // namespace ringside::io
