#pragma once

#include "base/format.h"
#include "figures/io/trace_charts.h"
#include "figures/sketch.h"

// The inside of traceCharts().
namespace ringside::io {

/// A role has one colour everywhere.
Tone roleTone(Role role);
/// Empty series of blocks for compute, the stalls and the rest.
std::vector<Series> roleSeries(bool hasCompute);
QString bytesText(double bytes);

Figure layerTree(const Picture &picture);
Figure upstreamTimes(const Picture &picture);
Figure rankBars(const Picture &picture);
Figure stallsOverTime(const Picture &picture);
Figure bandwidthOverTime(const Picture &picture);
Figure callsOverTime(const Picture &picture);
Figure stallMap(const Picture &picture);
Figure transferSizes(const Picture &picture);
Figure topFiles(const Picture &picture);
Figure topPatterns(const Picture &picture);
Figure topDirectories(const Picture &picture);
Figure eventTimeline(const Picture &picture);

Figure comparedLayers(const Analyses &analyses);
Figure comparedStalls(const Analyses &analyses);
Figure comparedBandwidth(const Analyses &analyses);
Figure comparedSizes(const Analyses &analyses);

} // namespace ringside::io
