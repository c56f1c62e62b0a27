#pragma once

#include "base/progress.h"
#include "benchlog/size_score.h"

namespace ringside {

/// CallCounts says how often an application called each collective at each size.
struct CallCounts {
    std::vector<Operation> operations; ///< They are sorted by collective, then by size.
    qint64 damagedLines = 0;
};

/// Counts the calls of the busiest rank in an application's NCCL_DEBUG=INFO logs. The logs are read
/// as a stream, so they may have any size.
Result<CallCounts> countCalls(const QStringList &paths, const Progress &progress = noProgress);

} // namespace ringside
