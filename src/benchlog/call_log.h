#pragma once

#include "base/progress.h"
#include "benchlog/size_score.h"

namespace ringside {

struct CallCounts {
    std::vector<Operation> operations; ///< By collective, then by size.
    qint64 damagedLines = 0;
};

/// Counts the calls of one rank, the busiest, in an application's NCCL_DEBUG=INFO logs. They are
/// read as a stream, so they may have any size.
Result<CallCounts> countCalls(const QStringList &paths, const Progress &progress = noProgress);

} // namespace ringside
