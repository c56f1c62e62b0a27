#pragma once

#include "steps/collective_table.h"

namespace ringside::steps {

struct StepFinding {
    QString type;
    QString title;
    QString evidence;
    QString advice;
    double saving = 0; ///< A fix could shorten the mean step by at most this.
    /// These say where the timeline shows it best. The item is that of a collective, if it has one.
    int rank = 0;
    Interval times;
    std::optional<quint32> item;
};

/// Holds what is said about a job's steps. It never changes, so threads share it.
struct StepAnswer {
    JobStepsPtr job;
    std::vector<CollectiveRow> collectives;
    std::vector<StepFinding> findings; ///< The one that could save most is first.

    static std::shared_ptr<const StepAnswer> of(const JobStepsPtr &job,
                                                const Yardsticks &yardsticks = {});

    QString headline() const;
    QString statement() const;
    /// Returns a finding's evidence, its saving and its advice as one paragraph.
    QString textOf(const StepFinding &finding) const;
    /// Returns text such as "2 of 128 ranks".
    QString scale() const;
    std::vector<std::pair<QString, QString>> facts() const;
    /// Returns sentences on what the trace cannot show.
    QStringList limits() const;
    QJsonObject toJson() const;
};
using StepAnswerPtr = std::shared_ptr<const StepAnswer>;

std::vector<StepFinding> findingsOf(const JobSteps &job,
                                    const std::vector<CollectiveRow> &collectives);

} // namespace ringside::steps
