#pragma once

#include "cluster/schedulers/node_pool.h"
#include "store/records.h"
#include "tuning/session/conf_probe.h"
#include "tuning/session/debug_run.h"

#include "tuning/config/stepping.h"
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
    /// If this is true, the run is not made. It is only found out whether settings can share
    /// launches.
    bool probesStepping = false;
    std::optional<double> rival; ///< See StepRules::rival.
    bool sharesLaunch = false;   ///< If so, all runs of the batch are made in one launch.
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
    struct SteppingProbed {
        Stepping stepping;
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
    using Report = std::variant<RunQueued, ConfFilesRead, StartChecked, EffectChecked,
                                SteppingProbed, RunStarted, RunOutput, RunFinished, BatchFinished>;

    RunExecutor(const PreparedHost &place, NodePool &nodePool, Config config, int heldFd);
    RunExecutor(const RunExecutor &) = delete;
    RunExecutor &operator=(const RunExecutor &) = delete;
    ~RunExecutor();

    /// Replaces the config. No batch may be under way.
    void setConfig(Config config) { m_config = std::move(config); }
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
    std::optional<AllocationFailure> makeSharedRuns(const Batch &batch,
                                                    const Allocation &allocation);
    ProcessOptions optionsFor(const Batch &batch, const RunRequest &request,
                              const Allocation &allocation);
    /// Posts a run that has ended. `endedLaunch` says whether a loss of the nodes may have hit it.
    std::optional<AllocationFailure> finish(const Batch &batch, const RunRequest &request,
                                            NewRun record, const Allocation &allocation,
                                            bool endedLaunch = true);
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
