#pragma once

#include "tuning/analysis/review.h"

namespace ringside {

void printSummary(const SessionReviews &reviews);
void printSessionsJson(const std::vector<SessionReviews> &sessions, QJsonObject more = {});

} // namespace ringside
