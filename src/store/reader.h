#pragma once

#include "store/database.h"
#include "store/results_file.h"

#include <future>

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

/// Fetching runs and unpacking them take about as long, so one batch is unpacked on another thread
/// while the next is fetched. The query's first column is the id.
template<typename Fetch, typename Unpack>
void readInBatches(Database &database, QSqlQuery &row, double lastId, const Progress &progress,
                   Fetch fetch, Unpack unpack)
{
    constexpr std::size_t batchSize = 4096;
    std::future<void> unpacking;
    for (bool more = true; more || unpacking.valid();) {
        std::vector<decltype(fetch())> batch;
        while (more && batch.size() < batchSize && database.next(row))
            batch.push_back(fetch());
        more = batch.size() == batchSize && progress(row.value(0).toDouble() / lastId);
        if (unpacking.valid())
            unpacking.get();
        if (!batch.empty()) {
            unpacking = std::async(more ? std::launch::async : std::launch::deferred,
                                   [&unpack, own = std::move(batch)]() mutable {
                                       for (auto &stored : std::exchange(own, {}))
                                           unpack(stored);
                                   });
        }
    }
}

} // namespace ringside
