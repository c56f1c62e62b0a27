#pragma once

#include "steps/step_answer.h"

namespace ringside::training {

using Answers = std::vector<steps::StepAnswerPtr>;

/// Holds the time that one thing takes in the mean step of each job.
struct Change {
    QString name;
    std::vector<double> times;

    double size() const { return std::ranges::max(times) - std::ranges::min(times); }
};

std::vector<Change> partChanges(const Answers &answers);
/// These two return the largest change first.
std::vector<Change> kernelChanges(const Answers &answers);
std::vector<Change> collectiveChanges(const Answers &answers);

/// Returns a different name for each job.
QStringList namesOf(const Answers &answers);
/// Returns a column for each job and, for two, one with the change from the first to the second.
QList<QStringList> changeTable(const Answers &answers, const QString &heading,
                               const std::vector<Change> &changes, std::size_t most = 15);
QList<QStringList> comparisonTable(const Answers &answers);
QJsonObject changesJson(const Answers &answers);

} // namespace ringside::training
