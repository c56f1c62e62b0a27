#pragma once

#include "figures/report.h"
#include "training/comparison.h"

namespace ringside::training {

struct ChartInput {
    steps::StepAnswerPtr answer;
    /// The timeline shows these microseconds, or all.
    std::optional<std::pair<double, double>> times;
};

const std::vector<Chart<ChartInput>> &stepCharts();
const std::vector<Chart<Answers>> &comparedStepCharts();
/// Returns the mean step as one bar.
Figure meanStepStrip(const steps::JobSteps &job);
QList<QStringList> rankTable(const steps::JobSteps &job);

Digest stepDigest(const steps::StepAnswer &answer);
Sections stepSections();
Report stepReport(const steps::StepAnswerPtr &answer, const QStringList &sections);

} // namespace ringside::training
