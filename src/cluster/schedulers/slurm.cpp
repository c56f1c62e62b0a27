#include "cluster/schedulers/scheduler.h"

#include "base/host_list.h"

#include <QDeadlineTimer>
#include <QThread>

#include "cluster/schedulers/poll_clock.h"
#include <future>
#include <mutex>

namespace ringside {
namespace {

using namespace std::chrono_literals;

constexpr QByteArrayView Granted = "ringside:granted";
// Slurm calls a job completed only if its command exits by itself, so SIGUSR1 makes it do that.
constexpr auto HolderScript =
    uR"sh(sleep 2000000000 & trap 'kill $!; exit 0' USR1; RINGSIDE_HOLDER=$$ env -0; echo ringside:granted; wait)sh";

/// Holds what salloc and its command have printed so far.
struct HolderOutput {
    std::mutex mutex;
    QByteArray output;
    QByteArray errors;
};

tl::unexpected<AllocationFailure> allocationFailure(AllocationFailure::Kind kind,
                                                    const QString &cause, const QString &fix = {})
{
    return tl::unexpected(AllocationFailure{kind, {.cause = cause, .fix = fix}});
}

tl::unexpected<AllocationFailure> whyNotGranted(const ProcessResult &result, const QString &jobId)
{
    static const QRegularExpression transient(
        u"Socket timed out|Unable to contact|temporarily unavailable"_s);
    const QString why = whyItFailed(result);
    if (!jobId.isEmpty() || result.ending == ProcessResult::Ending::Lost || why.contains(transient))
        return allocationFailure(AllocationFailure::Kind::Transient,
                                 Tr::tr("The job ended before it began: %1").arg(why));
    return allocationFailure(
        AllocationFailure::Kind::Rejected, Tr::tr("Slurm gave no job: %1").arg(why),
        Tr::tr("Check the slurm section of the config against sinfo and your limits."));
}

/// Returns the seconds of a time limit. Slurm writes 90 minutes as "90", and a day and a half as
/// "1-12:00:00".
std::optional<double> parseSlurmTime(const QString &text)
{
    static const QRegularExpression form(uR"(\A(?:(\d+)-)?(\d+)(?::(\d+))?(?::(\d+))?\z)"_s);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&](int group) { return match.captured(group).toDouble(); };
    if (match.hasCaptured(1) || match.hasCaptured(4))
        return 86400 * part(1) + 3600 * part(2) + 60 * part(3) + part(4);
    return 60 * part(2) + part(3);
}

/// Stands for one Slurm job. A job that Ringside asked for is held by a salloc under a supervisor,
/// so it never outlives Ringside.
class SlurmJob : public Allocation
{
public:
    static Scheduler::Outcome request(const PreparedHost &place, const QStringList &salloc,
                                      const WaitOptions &wait);
    static Scheduler::Outcome join(const PreparedHost &place, const QString &jobId,
                                   const WaitOptions &wait);

    explicit SlurmJob(const PreparedHost &place) : m_place(place) {}
    ~SlurmJob() override;

    QString jobId() const override { return m_jobId; }
    QStringList nodes() const override { return m_nodes; }
    double secondsLeft() const override;
    bool hasEnded() const override;
    std::optional<AllocationFailure> loss(const QString &errors) const override;
    Invocation place(Invocation invocation, const Launcher &launcher) const override;
    const Launcher *launcher() const override { return &srunLauncher(); }

private:
    using Facts = QHash<QString, QString>;

    Result<Facts> facts() const;
    void reportWait(const WaitOptions &wait) const;
    Result<void> adopt(const QString &nodeList, const Facts &known);

    const PreparedHost &m_place;
    QString m_jobId;
    QString m_holderProcess;
    QStringList m_nodes;
    Variables m_environment; ///< It is empty where Ringside runs inside the job.
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
    std::atomic<bool> m_released = false;
    /// This member comes last, since its destructor waits for salloc.
    std::future<ProcessResult> m_holder;
};

SlurmJob::~SlurmJob()
{
    if (!m_holderProcess.isEmpty() && m_holder.wait_for(0s) != std::future_status::ready
        && m_place.outputOf({u"sh"_s, u"-c"_s, uR"(kill -USR1 "$0")"_s, m_holderProcess}))
        m_holder.wait_for(5s);
    m_released = true;
}

Scheduler::Outcome SlurmJob::request(const PreparedHost &place, const QStringList &salloc,
                                     const WaitOptions &wait)
{
    static const QRegularExpression announcement(
        uR"((?:Pending|Granted) job allocation (\d+)\n)"_s);
    const auto job = std::make_shared<SlurmJob>(place);
    const auto printed = std::make_shared<HolderOutput>();
    const ProcessOptions options{.timeoutSeconds = 1e9,
                                 .heldFd = wait.heldFd,
                                 .shouldStop = [own = job.get()] { return own->m_released.load(); },
                                 .onOutput =
                                     [printed](Stream stream, const QByteArray &bytes) {
                                         const std::lock_guard guard(printed->mutex);
                                         (stream == Stream::Output ? printed->output
                                                                   : printed->errors) += bytes;
                                     }};
    const QStringList holder = {u"--kill-command=TERM"_s, u"sh"_s, u"-c"_s,
                                QString::fromUtf16(HolderScript)};
    job->m_holder = std::async(std::launch::async, [&place, words = salloc + holder, options] {
        return place.run({.words = words}, options);
    });

    QByteArray output;
    for (PollClock clock; !output.contains(Granted);) {
        if (wait.shouldStop())
            return allocationFailure(AllocationFailure::Kind::Transient, Tr::tr("Cancelled."));
        if (clock.isDue() && !job->m_jobId.isEmpty())
            job->reportWait(wait);
        const bool ended = job->m_holder.wait_for(10ms) == std::future_status::ready;
        const std::lock_guard guard(printed->mutex);
        job->m_jobId = announcement.match(QString::fromUtf8(printed->errors)).captured(1);
        output = printed->output;
        if (ended)
            return whyNotGranted(job->m_holder.get(), job->m_jobId);
    }
    const QProcessEnvironment inside = parseEnvironment(output);
    for (const QString &name : inside.keys()) {
        if (name.startsWith(u"SLURM"))
            job->m_environment.push_back({name, inside.value(name)});
    }
    job->m_jobId = inside.value(u"SLURM_JOB_ID"_s);
    job->m_holderProcess = inside.value(u"RINGSIDE_HOLDER"_s);
    if (const Result<void> known =
            job->adopt(inside.value(u"SLURM_JOB_NODELIST"_s), job->facts().value_or(Facts()));
        !known)
        return allocationFailure(AllocationFailure::Kind::Transient, known.error().cause);
    return job;
}

Scheduler::Outcome SlurmJob::join(const PreparedHost &place, const QString &jobId,
                                  const WaitOptions &wait)
{
    const auto job = std::make_shared<SlurmJob>(place);
    job->m_jobId = jobId;
    const auto state = [](const Result<Facts> &known) {
        return known ? known->value(u"JobState"_s) : known.error().cause;
    };
    Result<Facts> known = job->facts();
    for (PollClock clock; state(known) == u"PENDING" || state(known) == u"CONFIGURING";) {
        if (wait.shouldStop())
            return allocationFailure(AllocationFailure::Kind::Transient, Tr::tr("Cancelled."));
        QThread::msleep(50);
        if (clock.isDue()) {
            job->reportWait(wait);
            known = job->facts();
        }
    }
    if (state(known) != u"RUNNING" || !job->adopt(known->value(u"NodeList"_s), *known))
        return allocationFailure(AllocationFailure::Kind::Rejected,
                                 Tr::tr("Slurm job %1 is not running: %2").arg(jobId, state(known)),
                                 Tr::tr("Get an allocation, and resume inside it or with "
                                        "--set slurm.job_id=NUMBER."));
    if (place.environment.value(u"SLURM_JOB_ID"_s) == jobId)
        return job;

    // salloc would have set these variables, and the launchers read them.
    const qsizetype count = job->m_nodes.size();
    const auto perNode = [&](const QString &total) {
        return u"%1(x%2)"_s.arg(std::max<qsizetype>(1, known->value(total).toInt() / count))
            .arg(count);
    };
    const bool hasTasks = known->value(u"NumTasks"_s).toInt() > count;
    job->m_environment = {
        {u"SLURM_JOB_ID"_s, jobId},
        {u"SLURM_JOBID"_s, jobId},
        {u"SLURM_JOB_NODELIST"_s, known->value(u"NodeList"_s)},
        {u"SLURM_NODELIST"_s, known->value(u"NodeList"_s)},
        {u"SLURM_JOB_NUM_NODES"_s, QString::number(count)},
        {u"SLURM_NNODES"_s, QString::number(count)},
        {u"SLURM_JOB_CPUS_PER_NODE"_s, perNode(u"NumCPUs"_s)},
        {u"SLURM_TASKS_PER_NODE"_s, perNode(hasTasks ? u"NumTasks"_s : u"NumCPUs"_s)}};
    return job;
}

// This asks scontrol, because many sites have no accounting for sacct to read.
Result<SlurmJob::Facts> SlurmJob::facts() const
{
    static const QRegularExpression field(uR"((?:^|\s)(\w+)=(\S*))"_s);
    return m_place.outputOf({u"scontrol"_s, u"--oneliner"_s, u"show"_s, u"job"_s, m_jobId})
        .map([](const QString &line) {
            Facts known;
            for (const QRegularExpressionMatch &match : field.globalMatch(line)) {
                if (!known.contains(match.captured(1)))
                    known.insert(match.captured(1), match.captured(2));
            }
            return known;
        });
}

void SlurmJob::reportWait(const WaitOptions &wait) const
{
    const Facts known = facts().value_or(Facts());
    QString text = Tr::tr("Slurm job %1 is in the queue. Reason: %2.")
                       .arg(m_jobId, known.value(u"Reason"_s, Tr::tr("unknown")));
    if (const QDateTime start = QDateTime::fromString(known.value(u"StartTime"_s), Qt::ISODate);
        start.isValid())
        text += u' ' + Tr::tr("Expected start: %1.").arg(start.toString(u"yyyy-MM-dd HH:mm"));
    wait.onWait(text);
}

Result<void> SlurmJob::adopt(const QString &nodeList, const Facts &known)
{
    if (const std::optional<double> limit = parseSlurmTime(known.value(u"TimeLimit"_s))) {
        const double used = parseSlurmTime(known.value(u"RunTime"_s)).value_or(0);
        m_deadline.setRemainingTime(qint64(1000 * std::max(0.0, *limit - used)));
    }
    return m_place.outputOf({u"scontrol"_s, u"show"_s, u"hostnames"_s, nodeList})
        .and_then([&](const QString &names) {
            m_nodes = names.split(u'\n', Qt::SkipEmptyParts);
            return m_nodes.isEmpty() ? fail({}, Tr::tr("The job has no nodes.")) : Result<void>();
        });
}

double SlurmJob::secondsLeft() const
{
    return m_deadline.isForever() ? 1e12 : double(m_deadline.remainingTime()) / 1000;
}

bool SlurmJob::hasEnded() const
{
    return m_holder.valid() && m_holder.wait_for(0s) == std::future_status::ready;
}

std::optional<AllocationFailure> SlurmJob::loss(const QString &errors) const
{
    static const QRegularExpression nodeFailure(u"DUE TO NODE FAILURE|Node failure on"_s);
    static const QRegularExpression troubledNode(uR"(\*|down|fail)"_s);
    const auto lost = [&](const QString &cause,
                          AllocationFailure::Kind kind = AllocationFailure::Kind::Transient) {
        return AllocationFailure{kind, {.cause = cause.arg(m_jobId)}};
    };
    const Facts known = facts().value_or(Facts());
    const QString state = known.value(u"JobState"_s);
    const bool isRunning = state == u"RUNNING" && !hasEnded();
    if (state == u"TIMEOUT" || known.value(u"Reason"_s) == u"TimeLimit"
        || (!isRunning && secondsLeft() <= 0))
        return lost(Tr::tr("Slurm job %1 reached its time limit."),
                    AllocationFailure::Kind::TimeLimit);
    // With a grace time, a pre-empted job still counts as running.
    if (state == u"PREEMPTED" || state == u"SUSPENDED" || errors.contains(u"DUE TO PREEMPTION")
        || known.value(u"PreemptTime"_s, u"None"_s) != u"None")
        return lost(Tr::tr("Slurm job %1 was pre-empted."));
    // Slurm takes minutes to give a silent node up, and marks it with a star until then.
    if (state == u"NODE_FAIL" || errors.contains(nodeFailure)
        || m_place.outputOf({u"sinfo"_s, u"-h"_s, u"-o"_s, u"%t"_s, u"-n"_s, m_nodes.join(u',')})
               .value_or(QString())
               .contains(troubledNode))
        return AllocationFailure{.problem = lost(Tr::tr("Slurm job %1 lost a node.")).problem,
                                 .isOnlyANode = isRunning};
    if (!isRunning)
        return lost(Tr::tr("Slurm job %1 was cancelled or lost."));
    return std::nullopt;
}

Invocation SlurmJob::place(Invocation invocation, const Launcher &launcher) const
{
    if (m_environment.empty())
        return invocation;
    invocation.environment = overlaid(m_environment, invocation.environment);
    if (!launcher.startsRanksOnOtherNodes())
        // Without srun, the program would run on the login node.
        invocation.words =
            QStringList{u"srun"_s, u"--nodes=1"_s, u"--ntasks=1"_s, u"--whole"_s, u"--export=ALL"_s}
            + invocation.words;
    return invocation;
}

class Slurm : public Scheduler
{
public:
    QString name() const override { return u"slurm"_s; }
    QString title() const override { return u"Slurm"_s; }
    std::optional<double> parseTime(const QString &text) const override
    {
        return parseSlurmTime(text);
    }

    QStringList requestCommand(const NodeRequest &request) const override
    {
        // The nodes are exclusive, because another job on them would add noise to the measurement.
        QStringList words = {u"salloc"_s, u"--exclusive"_s};
        const auto add = [&](const char *flag, const QString &value) {
            if (!value.isEmpty())
                words << QLatin1StringView(flag) + value;
        };
        const auto number = [](std::optional<int> value) {
            return value ? QString::number(*value) : QString();
        };
        add("--partition=", request.partition);
        add("--account=", request.account);
        add("--nodes=", number(request.nodes));
        add("--ntasks=", number(request.ranks));
        if (request.ranks && request.nodes)
            add("--ntasks-per-node=",
                number((*request.ranks + *request.nodes - 1) / *request.nodes));
        add("--gpus-per-node=", request.gpusPerNode);
        if (request.limitSeconds)
            add("--time=", number(int(std::ceil(std::min(*request.limitSeconds, 1e9) / 60))));
        add("--nodelist=", compressHosts(request.wanted));
        add("--exclude=", compressHosts(request.excluded));
        if (request.survivesNodes)
            words << u"--no-kill"_s;
        words << request.flags;
        add("--job-name=", request.jobName);
        return words;
    }

    Outcome request(const PreparedHost &host, const NodeRequest &request,
                    const WaitOptions &wait) const override
    {
        return SlurmJob::request(host, requestCommand(request), wait);
    }

    Outcome join(const PreparedHost &host, const QString &jobId,
                 const WaitOptions &wait) const override
    {
        return SlurmJob::join(host, jobId, wait);
    }

    QString surroundingJob(const PreparedHost &host) const override
    {
        // A container inside a job may have its variables without Slurm's programs.
        const QString job = host.environment.value(u"SLURM_JOB_ID"_s);
        return !job.isEmpty() && host.outputOf({u"scontrol"_s, u"show"_s, u"job"_s, job})
                   ? job
                   : QString();
    }

    void cancelJobsNamed(const PreparedHost &host, const QString &name) const override
    {
        host.outputOf(
            {u"sh"_s, u"-c"_s, uR"sh(exec scancel --user="$(id -u)" --name="$0")sh"_s, name});
    }
};

} // namespace

const Scheduler &slurmScheduler()
{
    static const Slurm scheduler;
    return scheduler;
}

} // namespace ringside
