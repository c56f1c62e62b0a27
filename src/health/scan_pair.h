#pragma once

#include "figures/figure.h"
#include "health/scan_answer.h"

namespace ringside::health {

/// Holds the evidence on one pair of nodes, in the workload that the matrix shows.
struct PairDetail {
    Figure curves; ///< These are of its last tests, beside that of a usual pair.
    QString log;   ///< This is of its last test.
};

Result<PairDetail> readPairDetail(const ScanAnswer &answer, int first, int second);

} // namespace ringside::health
