#include "tuning/session/scanner.h"

#include "base/files.h"
#include "base/format.h"
#include "base/host_list.h"
#include "store/results_file.h"
#include "store/results_writer.h"
#include "store/scan_record.h"
#include "store/session_lock.h"
#include "store/session_secrets.h"
#include "tuning/analysis/wording.h"
#include "tuning/session/benchmark_run.h"
#include "tuning/session/run_executor.h"
#include "tuning/session/scan_nodes.h"

#include <sys/resource.h>

namespace ringside {
namespace {

/// Copies of Open MPI's mpirun that start in the same instant can trip over each other's temporary
/// folder, and sshd drops a flood of connections.
constexpr int MillisecondsBetweenLaunches = 20;

/// Returns how many launches a host can have under way.
int mostLaunchesOn(const Host &host)
{
    // sshd allows ten sessions in one connection, unless it is set up otherwise.
    if (&host != &localHost())
        return 8;
    // A launch has eight descriptors while it starts, and half of them afterwards.
    rlimit files = {};
    getrlimit(RLIMIT_NOFILE, &files);
    return int(std::clamp<rlim_t>(files.rlim_cur, 128, 8192) - 96) / 5;
}

class Scanner
{
public:
    Scanner(const Session &session, Config config, SessionLock &lock, SessionObserver &observer,
            LiveStatePublisher &publisher)
        : m_info(session.info), m_path(session.path), m_record(ScanRecord::of(session)),
          m_config(std::move(config)), m_lock(lock), m_observer(observer), m_publisher(publisher),
          m_writer(m_path, [this] { return !isEnding(); })
    {
    }

    Result<void> run(const Host &host)
    {
        conclude(SessionStatus::Running);
        m_publisher.announce(LiveState::Activity::Running, {});
        const Result<void> worked =
            PreparedHost::prepare(host, m_config.hostSetup(), m_info.workFolder, [this] {
                return isEnding();
            }).and_then([this](const PreparedHost &place) { return work(place); });
        if (!worked && !isEnding())
            stopFor(worked);
        if (isEnding())
            conclude(SessionStatus::Interrupted);
        else
            finish();
        return m_outcome;
    }

private:
    bool isEnding()
    {
        for (const SessionRequest &request : m_lock.takeRequests())
            m_isEnding = m_isEnding || request.kind == SessionRequest::Kind::Stop;
        m_isEnding = m_isEnding || m_observer.shouldStop();
        return m_isEnding;
    }

    void stopFor(const Result<void> &outcome)
    {
        m_outcome = m_outcome ? outcome : m_outcome;
        m_isEnding = m_isEnding || !outcome;
    }

    void storeInfo()
    {
        stopFor(m_writer.commit([&](ResultsWriter &writer) { writer.putSession(m_info); }));
    }

    void conclude(SessionStatus status)
    {
        m_info.status = status;
        m_info.ended =
            status == SessionStatus::Running ? QDateTime() : QDateTime::currentDateTime();
        storeInfo();
    }

    /// If no test worked, no node is to blame, and a resume begins anew.
    void finish()
    {
        if (bestTest().speed > 0)
            return conclude(SessionStatus::Completed);
        stopFor(m_writer.commit([&](ResultsWriter &writer) {
            for (const GroupTest &test : m_record.tests)
                writer.setAside(test.runId);
        }));
        m_info.overrides.remove(ScanNodesKey);
        conclude(SessionStatus::Failed);
    }

    GroupTest bestTest() const
    {
        return m_record.tests.empty() ? GroupTest()
                                      : std::ranges::max(m_record.tests, {}, &GroupTest::speed);
    }

    Result<void> work(const PreparedHost &place)
    {
        NodePolicy policy = m_config.nodePolicy();
        policy.request.wanted = m_record.nodes;
        NodePool pool(place, policy, jobNameOf(m_info));
        pool.cancelOldJobs();
        const Scheduler::Outcome allocation =
            pool.acquire(1, 0,
                         {.shouldStop = [this] { return isEnding(); },
                          .onWait =
                              [this](const QString &reason) {
                                  m_publisher.announce(LiveState::Activity::Running, reason);
                              },
                          .heldFd = m_lock.runDescriptor()});
        if (!allocation)
            return fail(allocation.error().problem);
        return listedNodes(m_config.launchOptions, place, **allocation)
            .and_then([&](const NodeList &listed) { return ScanNodes::among(listed, m_config); })
            .and_then([&](const ScanNodes &nodes) { return adopt(nodes); })
            .map([&] {
                RunExecutor executor(place, pool, m_config, m_lock.runDescriptor());
                const explain::ScanPlan plan{m_config.scan.method, int(m_nodes.names.size())};
                for (explain::ScanRound round;
                     !isEnding() && !(round = plan.next(m_record.tests)).groups.empty();)
                    makeRound(round, executor, **allocation, mostLaunchesOn(*place.host));
                recordFaults(place, **allocation);
            });
    }

    Result<void> adopt(const ScanNodes &nodes)
    {
        const QSet<QString> there(nodes.names.begin(), nodes.names.end());
        QStringList missing = m_record.nodes;
        missing.removeIf([&](const QString &name) { return there.contains(name); });
        if (!missing.isEmpty())
            return fail(m_path,
                        Tr::tr("The scan began with nodes that it no longer has: %1.")
                            .arg(compressHosts(missing)),
                        Tr::tr("Get those nodes again, or start a new scan."));
        m_record.nodes = m_record.nodes.isEmpty() ? nodes.names : m_record.nodes;
        m_nodes = {m_record.nodes, nodes.ranksPerNode};
        m_info.overrides.insert(ScanNodesKey, m_record.nodes.join(u','));
        storeInfo();
        if (m_config.output.verbosity > 0)
            m_observer.remark(Tr::tr("Scanning %n node(s) by the method %1, into %2", nullptr,
                                     m_record.nodes.size())
                                  .arg(m_info.method, m_path));
        return {};
    }

    void makeRound(const explain::ScanRound &round, RunExecutor &executor,
                   const Allocation &allocation, int mostLaunches)
    {
        m_publisher.announce(
            LiveState::Activity::Running,
            Tr::tr("Round %1 has %n test(s) to make.", nullptr, std::ssize(round.groups))
                .arg(round.number));
        const int parallel = std::min(m_config.scan.parallel.value_or(mostLaunches), mostLaunches);
        qint64 id = m_writer.nextRunId();
        QDeadlineTimer nextLaunch;
        for (auto group = round.groups.begin();
             executor.batches() > 0 || (group != round.groups.end() && !isEnding());) {
            // A new job could have other nodes, on which every test would fail.
            if (allocation.hasEnded())
                stopFor(fail(allocation.loss({}).value_or(AllocationFailure()).problem));
            const bool hasRoom = group != round.groups.end() && executor.batches() < parallel;
            if (isEnding()) {
                executor.cancelAll();
            } else if (hasRoom && nextLaunch.hasExpired()) {
                m_underWay[id] = {*group, 0, round.number, id};
                executor.submit({requestFor(id++, *group++)});
                nextLaunch.setRemainingTime(MillisecondsBetweenLaunches);
            }
            m_publisher.publish();
            for (RunExecutor::Report &report :
                 executor.reports(hasRoom ? MillisecondsBetweenLaunches : 100))
                std::visit([this](auto &own) { take(own); }, report);
        }
    }

    RunRequest requestFor(qint64 id, const NodeGroup &group) const
    {
        return {.runId = id,
                .logFolder = m_config.output.saveLogs ? logFolderOf(m_path, id) : QString(),
                .timeoutSeconds = m_config.benchmark.timeoutSeconds,
                .placement = m_nodes.placementOf(group, m_config)};
    }

    void take(const auto & /*report*/) {}

    void take(RunExecutor::RunFinished &report)
    {
        NewRun &record = report.record;
        GroupTest test = m_underWay.take(record.run.id);
        // Whatever ends the scan may have ended this test too, so its nodes are not to blame.
        if (record.run.state != RunState::Ok && isEnding())
            overrule(record, RunState::Interrupted,
                     Tr::tr("The session was stopped during this run."));
        const QStringList names = m_record.namesOf(test.nodes);
        record.setting = scanSetting(test.round, names);
        record.details.hosts = names.join(u',');
        stopFor(m_writer.commit([&](ResultsWriter &writer) { writer.addRun(m_info.id, record); }));
        test.speed = speedOf(record.run, m_info.direction);
        if (record.run.isFinished())
            m_record.tests.push_back(test);
        if (m_config.output.verbosity > 0)
            m_observer.remark(describeScanRun(record.run, record.setting, m_info.objective));
    }

    void take(RunExecutor::BatchFinished &report)
    {
        if (!report.failure || isEnding())
            return;
        if (report.failure->kind == AllocationFailure::Kind::TimeLimit)
            m_observer.timeIsUp();
        stopFor(fail(report.failure->problem));
    }

    /// Makes one run with debug output. It shows what slows all nodes alike, and their hardware. It
    /// comes last, because only then are nodes known that work.
    void recordFaults(const PreparedHost &place, const Allocation &allocation)
    {
        if (isEnding() || bestTest().speed <= 0 || m_config.startPolicy == StartPolicy::Off
            || !usesCollectiveLibrary(m_config))
            return;
        Config config = m_config;
        config.launchOptions = m_nodes.placementOf(bestTest().nodes, m_config);
        const CheckedStart checked = checkStart(config, {}, place, allocation,
                                                {.timeoutSeconds = config.benchmark.timeoutSeconds,
                                                 .heldFd = m_lock.runDescriptor(),
                                                 .shouldStop = [this] { return isEnding(); }});
        if (checked.log.isEmpty())
            return;
        m_info.overrides.insert(StartCheckKey, checked.check.encoded());
        stopFor(writeAtomically(explain::startCheckLogOf(m_path), checked.log.toUtf8()));
    }

    SessionInfo m_info;
    QString m_path;
    ScanRecord m_record;
    Config m_config;
    SessionLock &m_lock;
    SessionObserver &m_observer;
    LiveStatePublisher &m_publisher;
    bool m_isEnding = false;
    ResultsWriter m_writer;
    ScanNodes m_nodes;
    QHash<qint64, GroupTest> m_underWay;
    Result<void> m_outcome;
};

} // namespace

QString describeScanRun(const Run &run, const Setting &setting, const QString &objective)
{
    return u"  %1  %2"_s.arg(
        compressHosts(setting.value(scanColumns().last()).split(u',')).leftJustified(16),
        run.value ? formatValue(run.value, metricUnit(objective))
                  : u"%1: %2"_s.arg(runStateTitle(run.state), run.reason));
}

Result<Session> scanSession(Session session, SessionLock &lock, const SessionOptions &options,
                            SessionObserver &observer, LiveStatePublisher &publisher)
{
    if (session.info.status == SessionStatus::Completed)
        return session;
    const QString path = session.path;
    return storedConfig(session.info, options.host->home())
        .result()
        .and_then([&](Config config) {
            config.secrets = rememberedSecrets(path);
            return Scanner(session, config, lock, observer, publisher).run(*options.host);
        })
        .and_then([&] { return readSessions(path); })
        .map([](std::vector<Session> sessions) { return std::move(sessions.back()); });
}

} // namespace ringside
