#pragma once

#include "tuning/analysis/review.h"

namespace ringside {

/// Describes something that differs between the compared runs or sessions. A null value means
/// unset.
struct Difference {
    QString group; ///< This is a heading, such as "Setting", "Environment", "Config" or "Platform".
    QString name;
    QStringList values;
};

/// Returns what differs between two runs.
std::vector<Difference> compareRuns(const Session &session, const Run &first, const Run &second);
/// Returns what differs between sessions: their recommended settings, and all that they ran on.
std::vector<Difference> differencesBetween(const std::vector<ReviewPtr> &reviews);

} // namespace ringside
