#pragma once

#include "store/database.h"
#include "store/results_file.h"

#include <future>

namespace ringside {

/// Holds the functions that read one layout of results file. They leave their errors in the
/// Database.
struct Reader {
    std::vector<Session> (*sessions)(Database &, const Progress &);
    RunDetails (*details)(Database &, qint64 runId);
    std::vector<Row> (*rows)(Database &, qint64 runId, std::optional<qint64> size);
};

/// Returns how many runs to reserve room for, since growing the list would touch twice its memory.
/// The number is capped, because a damaged file may claim any id.
inline std::size_t roomForRuns(double lastId)
{
    return std::size_t(std::clamp(lastId, 0.0, 1e6));
}

/// Returns an imported run as its files gave it, without its output and its rows.
NewRun storedImport(Database &database, qint64 runId);
/// Adds to the runs of an imported session their files and hosts.
void describeImportedRuns(Database &database, Session &session);

Reader nativeReader();
Reader legacyReader();

/// Reads the rows of a query whose first column is the run's id. Fetching runs and unpacking them
/// take about equally long, so one batch is unpacked on another thread while the next is fetched.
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
            // With both policies, the batch is unpacked here where no thread is granted.
            unpacking = std::async(more ? std::launch::async | std::launch::deferred
                                        : std::launch::deferred,
                                   [&unpack, own = std::move(batch)]() mutable {
                                       for (auto &stored : std::exchange(own, {}))
                                           unpack(stored);
                                   });
        }
    }
}

} // namespace ringside
