#pragma once

#include "tuning/tables/size_plan.h"

namespace ringside {

void printSummary(const SessionReviews &reviews);
void printSizePlan(const SizePlan &plan);
void printSessionsJson(const std::vector<SessionReviews> &sessions, QJsonObject more = {});

} // namespace ringside
