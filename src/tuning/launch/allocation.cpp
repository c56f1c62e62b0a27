#include "tuning/launch/allocation.h"

#include <QThread>

#include <mutex>

namespace ringside {
namespace {

using namespace std::chrono_literals;

constexpr QByteArrayView Granted = "ringside:granted";
constexpr auto HolderScript = u"env -0; echo ringside:granted; exec sleep 2000000000";

/// Slurm's controller serves everyone, so it is asked less and less often.
class PollClock
{
public:
    bool isDue()
    {
        if (!m_next.hasExpired())
            return false;
        m_interval = std::min<std::chrono::milliseconds>(m_interval * 2, 60s);
        m_next.setRemainingTime(m_interval);
        return true;
    }

private:
    std::chrono::milliseconds m_interval = 1s;
    QDeadlineTimer m_next{m_interval};
};

/// What salloc and its command have printed so far.
struct HolderOutput {
    std::mutex mutex;
    QByteArray output;
    QByteArray errors;
};

tl::unexpected<Setback> setback(Setback::Kind kind, const QString &cause, const QString &fix = {})
{
    return tl::unexpected(Setback{kind, {.cause = cause, .fix = fix}});
}

tl::unexpected<Setback> whyNotGranted(const ProcessResult &result, const QString &jobId)
{
    static const QRegularExpression passing(
        u"Socket timed out|Unable to contact|temporarily unavailable"_s);
    const QString why = whyItFailed(result);
    if (!jobId.isEmpty() || result.ending == ProcessResult::Ending::Lost || why.contains(passing))
        return setback(Setback::Kind::Passing,
                       Tr::tr("The job ended before it began: %1").arg(why));
    return setback(Setback::Kind::Refusal, Tr::tr("Slurm gave no job: %1").arg(why),
                   Tr::tr("Check the slurm section of the config against sinfo and your limits."));
}

} // namespace

Allocation::Outcome Allocation::request(const Workplace &place, const QStringList &salloc,
                                        const Patience &patience)
{
    static const QRegularExpression announcement(
        uR"((?:Pending|Granted) job allocation (\d+)\n)"_s);
    const auto job = std::make_shared<Allocation>(place);
    const auto printed = std::make_shared<HolderOutput>();
    const ProcessOptions options{.timeoutSeconds = 1e9,
                                 .heldFd = patience.heldFd,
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
        if (patience.shouldStop())
            return setback(Setback::Kind::Passing, Tr::tr("Cancelled."));
        if (clock.isDue() && !job->m_jobId.isEmpty())
            job->reportWait(patience);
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
    if (const Result<void> known =
            job->adopt(inside.value(u"SLURM_JOB_NODELIST"_s), job->facts().value_or(Facts()));
        !known)
        return setback(Setback::Kind::Passing, known.error().cause);
    return job;
}

Allocation::Outcome Allocation::join(const Workplace &place, const QString &jobId,
                                     const Patience &patience)
{
    const auto job = std::make_shared<Allocation>(place);
    job->m_jobId = jobId;
    const auto state = [](const Result<Facts> &known) {
        return known ? known->value(u"JobState"_s) : known.error().cause;
    };
    Result<Facts> known = job->facts();
    for (PollClock clock; state(known) == u"PENDING" || state(known) == u"CONFIGURING";) {
        if (patience.shouldStop())
            return setback(Setback::Kind::Passing, Tr::tr("Cancelled."));
        QThread::msleep(50);
        if (clock.isDue()) {
            job->reportWait(patience);
            known = job->facts();
        }
    }
    if (state(known) != u"RUNNING" || !job->adopt(known->value(u"NodeList"_s), *known))
        return setback(Setback::Kind::Refusal,
                       Tr::tr("Slurm job %1 is not running: %2").arg(jobId, state(known)),
                       Tr::tr("Get an allocation, and resume inside it or with "
                              "--set slurm.job_id=NUMBER."));
    if (place.environment.value(u"SLURM_JOB_ID"_s) == jobId)
        return job;

    // What salloc would have set, and what the launchers read.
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

// scontrol, because many sites have no accounting for sacct to read.
Result<Allocation::Facts> Allocation::facts() const
{
    static const QRegularExpression field(uR"((?:^|\s)(\w+)=(\S*))"_s);
    return m_place.ask({u"scontrol"_s, u"--oneliner"_s, u"show"_s, u"job"_s, m_jobId})
        .map([](const QString &line) {
            Facts known;
            for (const QRegularExpressionMatch &match : field.globalMatch(line)) {
                if (!known.contains(match.captured(1)))
                    known.insert(match.captured(1), match.captured(2));
            }
            return known;
        });
}

void Allocation::reportWait(const Patience &patience) const
{
    const Facts known = facts().value_or(Facts());
    QString text = Tr::tr("Slurm job %1 is in the queue. Reason: %2.")
                       .arg(m_jobId, known.value(u"Reason"_s, Tr::tr("unknown")));
    if (const QDateTime start = QDateTime::fromString(known.value(u"StartTime"_s), Qt::ISODate);
        start.isValid())
        text += u' ' + Tr::tr("Expected start: %1.").arg(start.toString(u"yyyy-MM-dd HH:mm"));
    patience.onWait(text);
}

Result<void> Allocation::adopt(const QString &nodeList, const Facts &known)
{
    if (const std::optional<double> limit = parseSlurmTime(known.value(u"TimeLimit"_s))) {
        const double used = parseSlurmTime(known.value(u"RunTime"_s)).value_or(0);
        m_deadline.setRemainingTime(qint64(1000 * std::max(0.0, *limit - used)));
    }
    return m_place.ask({u"scontrol"_s, u"show"_s, u"hostnames"_s, nodeList})
        .and_then([&](const QString &names) {
            m_nodes = names.split(u'\n', Qt::SkipEmptyParts);
            return m_nodes.isEmpty() ? fail({}, Tr::tr("The job has no nodes.")) : Result<void>();
        });
}

double Allocation::secondsLeft() const
{
    return m_deadline.isForever() ? 1e12 : double(m_deadline.remainingTime()) / 1000;
}

bool Allocation::hasEnded() const
{
    return m_holder.valid() && m_holder.wait_for(0s) == std::future_status::ready;
}

std::optional<Setback> Allocation::loss(const QString &errors) const
{
    static const QRegularExpression nodeFailure(u"DUE TO NODE FAILURE|Node failure on"_s);
    static const QRegularExpression troubledNode(uR"(\*|down|fail)"_s);
    const auto lost = [&](const QString &cause, Setback::Kind kind = Setback::Kind::Passing) {
        return Setback{kind, {.cause = cause.arg(m_jobId)}};
    };
    const Facts known = facts().value_or(Facts());
    const QString state = known.value(u"JobState"_s);
    const bool isRunning = state == u"RUNNING" && !hasEnded();
    if (state == u"TIMEOUT" || known.value(u"Reason"_s) == u"TimeLimit"
        || (!isRunning && secondsLeft() <= 0))
        return lost(Tr::tr("Slurm job %1 reached its time limit."), Setback::Kind::TimeLimit);
    // With a grace time, a pre-empted job still counts as running.
    if (state == u"PREEMPTED" || state == u"SUSPENDED" || errors.contains(u"DUE TO PREEMPTION")
        || known.value(u"PreemptTime"_s, u"None"_s) != u"None")
        return lost(Tr::tr("Slurm job %1 was pre-empted."));
    // Slurm takes minutes to give a silent node up, and marks it with a star until then.
    if (state == u"NODE_FAIL" || errors.contains(nodeFailure)
        || m_place.ask({u"sinfo"_s, u"-h"_s, u"-o"_s, u"%t"_s, u"-n"_s, m_nodes.join(u',')})
               .value_or(QString())
               .contains(troubledNode))
        return lost(Tr::tr("Slurm job %1 lost a node."));
    if (!isRunning)
        return lost(Tr::tr("Slurm job %1 was cancelled or lost."));
    return std::nullopt;
}

Invocation Allocation::place(Invocation invocation, LauncherKind launcher) const
{
    if (m_environment.empty())
        return invocation;
    invocation.environment = overlaid(m_environment, invocation.environment);
    if (launcher == LauncherKind::None) // or it would run on the login node
        invocation.words =
            QStringList{u"srun"_s, u"--nodes=1"_s, u"--ntasks=1"_s, u"--whole"_s, u"--export=ALL"_s}
            + invocation.words;
    return invocation;
}

} // namespace ringside
