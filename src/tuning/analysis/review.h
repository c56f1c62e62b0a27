#pragma once

#include "base/progress.h"
#include "tuning/analysis/answer.h"
#include "tuning/analysis/failure_groups.h"

#include <memory>

namespace ringside {

/// Holds the runs of one workload with the conclusions drawn from them. It never changes, so
/// threads share it freely.
struct Review {
    WorkloadRuns history;
    Answer answer;
    std::vector<FailureGroup> failures;

    const Session &session() const { return history.session; }
    /// Returns the name that the user gave. Without one it is the folder's, such as
    /// "run_20260114_093000", or the file's where that says more.
    QString name() const;
};
using ReviewPtr = std::shared_ptr<const Review>;

/// Holds a review of each workload of one session or study. The last one is shown first: it is the
/// largest workload, or the current part of a study.
using SessionReviews = std::vector<ReviewPtr>;

SessionReviews reviewSession(Session session);
/// Reviews every session in a results file. `path` may also be the folder of a session.
Result<std::vector<SessionReviews>> reviewFile(const QString &path,
                                               const Progress &progress = noProgress);

/// Sorts the reviews by collective, data type and scale.
SessionReviews inWorkloadOrder(SessionReviews reviews);
std::vector<SessionInfo> sessionsOf(const SessionReviews &reviews);
/// Returns the session's id, which for a study is the lowest id among its parts.
qint64 sessionIdOf(const SessionReviews &reviews);

} // namespace ringside
