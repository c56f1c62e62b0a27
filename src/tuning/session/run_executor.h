#pragma once

#include "cluster/schedulers/node_pool.h"
#include "store/records.h"
#include "tuning/session/conf_probe.h"
#include "tuning/session/debug_run.h"

#include <condition_variable>
#include <list>

class QThread;

namespace ringside {

/// Describes a run for the RunExecutor to make.
struct RunRequest {
    qint64 runId = 0;
    PlannedRun planned;
    Setting setting;
    QString logFolder;
    double timeoutSeconds = 0;
    double usualSeconds = 0;
    Variables overlay; ///< These replace other values for this run; see Config::overlay.
    std::optional<LauncherOptions> placement; ///< This replaces the config's, for a test of a scan.
    /// If this function is set, the conf files are read first, and the run is made only if it
    /// accepts them.
    std::function<Result<void>(const ConfReading &)> checkConfFiles;
    /// These two ask for a run with debug output before this one; see debug_run.h.
    bool checksStart = false;
    bool checksEffect = false;
};

/// Makes each batch of runs on a thread of its own. Only the session's thread calls the public
/// functions, and it collects what happened with reports().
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
    struct StartChecked {
        CheckedStart checked;
    };
    struct EffectChecked {
        explain::EffectCheck check;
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
    /// This is the last report of a batch. It comes when the batch has given its nodes back.
    struct BatchFinished {
        std::vector<qint64> runIds;
        std::optional<AllocationFailure> failure;
    };
    using Report = std::variant<RunQueued, ConfFilesRead, StartChecked, EffectChecked, RunStarted,
                                RunOutput, RunFinished, BatchFinished>;

    RunExecutor(const PreparedHost &place, NodePool &nodePool, Config config, int heldFd);
    RunExecutor(const RunExecutor &) = delete;
    RunExecutor &operator=(const RunExecutor &) = delete;
    ~RunExecutor();

    /// Starts a batch, which makes these runs one after another on the same nodes.
    void submit(std::vector<RunRequest> requests);
    int batches() const { return int(m_batches.size()); }
    /// Returns the new reports. It waits at most so long for the first.
    std::vector<Report> reports(int milliseconds = 100);

    /// Cancels the batch that contains this run.
    void cancel(qint64 runId);
    void cancelAll();
    /// Cancels only the batches that have no nodes yet.
    void cancelWaiting();

private:
    struct Batch {
        std::vector<RunRequest> requests;
        std::unique_ptr<QThread> thread;
        std::atomic<bool> isCancelled = false;
        std::atomic<bool> hasNodes = false;
    };

    std::optional<AllocationFailure> execute(Batch &batch);
    /// Makes the checks that a request asks for, and says whether its run is still worth making.
    bool check(const Batch &batch, const RunRequest &request, const Allocation &allocation);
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
