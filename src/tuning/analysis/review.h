#pragma once

#include "base/progress.h"
#include "tuning/analysis/answer.h"
#include "tuning/analysis/failure_groups.h"

#include <memory>

namespace ringside {

/// A study with its conclusions. It never changes, so threads share it freely.
struct Review {
    Study study;
    Answer answer;
    std::vector<FailureGroup> failures;

    const Session &session() const { return study.session; }
    /// "run_20260114_093000", or the file's name where that says more than its folder's.
    QString name() const;
};
using ReviewPtr = std::shared_ptr<const Review>;

/// One session: a review of each of its workloads, the largest last.
using SessionReviews = std::vector<ReviewPtr>;

SessionReviews reviewSession(Session session);
/// Takes a results file, or the folder of a session.
Result<std::vector<SessionReviews>> reviewFile(const QString &path,
                                               const Progress &progress = carryOn);

} // namespace ringside
