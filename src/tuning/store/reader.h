#pragma once

#include "tuning/store/database.h"
#include "tuning/store/results_file.h"

namespace ringside {

/// How one layout of results file is read. Errors are left in the Database.
struct Reader {
    std::vector<Session> (*sessions)(Database &, const Progress &);
    RunDetails (*details)(Database &, qint64 runId);
    std::vector<Row> (*rows)(Database &, qint64 runId, std::optional<qint64> size);
};

/// Growing the list would touch twice its memory. A damaged file may claim any id.
inline std::size_t roomForRuns(double lastId)
{
    return std::size_t(std::clamp(lastId, 0.0, 1e6));
}

Reader nativeReader();
Reader legacyReader();

} // namespace ringside
