#pragma once

#include "tuning/launch/scheduler.h"
#include "tuning/session/conf_probe.h"
#include "tuning/store/records.h"

#include <condition_variable>
#include <list>

class QThread;

namespace ringside {

/// A run to make.
struct Errand {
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
class Crew
{
public:
    struct Waits {
        qint64 runId = 0;
        QString reason;
    };
    struct Reads {
        ConfFiles files;
    };
    struct Starts {
        qint64 runId = 0;
        QStringList nodes;
    };
    struct Prints {
        qint64 runId = 0;
        Stream stream = Stream::Output;
        QByteArray bytes;
    };
    struct Ends {
        NewRun record;
    };
    /// The last report of a trip, when its nodes have been given back.
    struct Returns {
        std::vector<qint64> runIds;
        std::optional<Setback> setback;
    };
    using Report = std::variant<Waits, Reads, Starts, Prints, Ends, Returns>;

    Crew(const Workplace &place, Scheduler &scheduler, Config config, int heldFd);
    Crew(const Crew &) = delete;
    Crew &operator=(const Crew &) = delete;
    ~Crew();

    /// A trip: these runs, one after another, on the same nodes.
    void send(std::vector<Errand> errands);
    int trips() const { return int(m_trips.size()); }
    /// Waits a tenth of a second at most.
    std::vector<Report> reports();

    /// Ends the trip with this run.
    void recall(qint64 runId);
    void recallAll();
    /// Just the trips that have no nodes yet.
    void recallWaiting();

private:
    struct Trip {
        std::vector<Errand> errands;
        std::unique_ptr<QThread> thread;
        std::atomic<bool> isRecalled = false;
        std::atomic<bool> hasNodes = false;
    };

    std::optional<Setback> travel(Trip &trip);
    std::optional<Setback> makeRun(const Trip &trip, const Errand &errand,
                                   const Allocation *allocation);
    void post(Report report);

    const Workplace &m_place;
    Scheduler &m_scheduler;
    Config m_config;
    int m_heldFd;
    std::list<Trip> m_trips;
    std::mutex m_mutex;
    std::condition_variable m_posted;
    std::vector<Report> m_reports;
};

} // namespace ringside
