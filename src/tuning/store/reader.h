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

Reader nativeReader();
Reader legacyReader();

} // namespace ringside
