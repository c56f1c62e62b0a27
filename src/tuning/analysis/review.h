#pragma once

#include "base/progress.h"
#include "tuning/analysis/answer.h"
#include "tuning/analysis/failure_groups.h"

#include <memory>

namespace ringside {

/// A study with its conclusions. It never changes, so threads share it freely.
struct Review {
    WorkloadRuns history;
    Answer answer;
    std::vector<FailureGroup> failures;

    const Session &session() const { return history.session; }
    /// "run_20260114_093000", or the file's name where that says more than its folder's.
    QString name() const;
};
using ReviewPtr = std::shared_ptr<const Review>;

/// One session or study: a review of each of its workloads. The one to show first is last: the
/// largest, or the current part of a study.
using SessionReviews = std::vector<ReviewPtr>;

SessionReviews reviewSession(Session session);
/// Takes a results file, or the folder of a session.
Result<std::vector<SessionReviews>> reviewFile(const QString &path,
                                               const Progress &progress = noProgress);

/// By collective, data type and scale.
SessionReviews inWorkloadOrder(SessionReviews reviews);
/// The lowest id among its parts.
qint64 sessionIdOf(const SessionReviews &reviews);

} // namespace ringside
