#pragma once

#include "base/yaml_section.h"
#include "tuning/config/config.h"

namespace ringside {

/// Holds the sections that say what a run is scored by.
struct MetricSections {
    Section metrics;
    Section steps;
    Section &optimization;
    bool hasSteps = false;
};

/// Reads the user's own metrics, the steps of a training script, the objective and its guard.
void readMetrics(MetricSections sections, std::optional<Direction> storedDirection, Config &config,
                 ConfigIssues &issues);
/// Returns the problem of a config whose section `steps` has nothing to read them by.
Problem lackOfMetric();

} // namespace ringside
