#pragma once

#include "cluster/schedulers/node_pool.h"
#include "store/records.h"
#include "tuning/session/conf_probe.h"

#include <condition_variable>
#include <list>

class QThread;

namespace ringside {

/// A run to make.
struct RunRequest {
    qint64 runId = 0;
    PlannedRun planned;
    Setting setting;
    QString logFolder;
    double timeoutSeconds = 0;
    double usualSeconds = 0;
    Variables overlay; ///< See Config::overlay.
    /// If there is one, the conf files are read first, and the run is made only if it accepts them.
    std::function<Result<void>(const ConfReading &)> checkConfFiles;
};

/// Makes runs on threads of their own, and reports on them to the one thread that asks.
class RunExecutor
{
public:
    struct RunQueued {
        qint64 runId = 0;
        QString reason;
    };
    struct ConfFilesRead {
        ConfFiles files;
    };
    struct RunStarted {
        qint64 runId = 0;
        QStringList nodes;
    };
    struct RunOutput {
        qint64 runId = 0;
        Stream stream = Stream::Output;
        QByteArray bytes;
    };
    struct RunFinished {
        NewRun record;
    };
    /// The last report of a trip, when its nodes have been given back.
    struct BatchFinished {
        std::vector<qint64> runIds;
        std::optional<AllocationFailure> failure;
    };
    using Report =
        std::variant<RunQueued, ConfFilesRead, RunStarted, RunOutput, RunFinished, BatchFinished>;

    RunExecutor(const PreparedHost &place, NodePool &nodePool, Config config, int heldFd);
    RunExecutor(const RunExecutor &) = delete;
    RunExecutor &operator=(const RunExecutor &) = delete;
    ~RunExecutor();

    /// A trip: these runs, one after another, on the same nodes.
    void submit(std::vector<RunRequest> requests);
    int batches() const { return int(m_batches.size()); }
    /// Waits a tenth of a second at most.
    std::vector<Report> reports();

    /// Ends the trip with this run.
    void cancel(qint64 runId);
    void cancelAll();
    /// Just the trips that have no nodes yet.
    void cancelWaiting();

private:
    struct Batch {
        std::vector<RunRequest> requests;
        std::unique_ptr<QThread> thread;
        std::atomic<bool> isCancelled = false;
        std::atomic<bool> hasNodes = false;
    };

    std::optional<AllocationFailure> execute(Batch &batch);
    std::optional<AllocationFailure> makeRun(const Batch &batch, const RunRequest &request,
                                             const Allocation &allocation);
    void post(Report report);

    const PreparedHost &m_place;
    NodePool &m_nodePool;
    Config m_config;
    int m_heldFd;
    std::list<Batch> m_batches;
    std::mutex m_mutex;
    std::condition_variable m_posted;
    std::vector<Report> m_reports;
};

} // namespace ringside
