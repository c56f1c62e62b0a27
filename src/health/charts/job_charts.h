#pragma once

#include "figures/report.h"
#include "health/job_tables.h"

namespace ringside::health {

const std::vector<Chart<explain::ExplanationPtr>> &jobCharts();
const std::vector<Chart<Jobs>> &comparedJobCharts();

Sections jobSections();
Report jobReport(const explain::ExplanationPtr &job, const QStringList &sections);

/// Returns text such as "job.log:17".
QString placeOf(const explain::JobLog &log, const explain::Evidence &evidence);

} // namespace ringside::health
