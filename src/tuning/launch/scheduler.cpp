#include "tuning/launch/scheduler.h"

#include <QThread>

namespace ringside {

QStringList sallocCommand(const Config &config, int runs)
{
    const SlurmConfig &slurm = config.slurm;
    // A neighbour on the node would be noise in the measurement.
    QStringList words = {u"salloc"_s, u"--exclusive"_s};
    const auto add = [&](const char *flag, const QString &value) {
        if (!value.isEmpty())
            words << QLatin1StringView(flag) + value;
    };
    const auto number = [](std::optional<int> value) {
        return value ? QString::number(*value) : QString();
    };
    add("--partition=", slurm.partition);
    add("--account=", slurm.account);
    add("--nodes=", number(slurm.nodes));
    const std::optional<int> ranks = config.launcher.processes;
    add("--ntasks=", number(ranks));
    if (ranks && slurm.nodes)
        add("--ntasks-per-node=", number((*ranks + *slurm.nodes - 1) / *slurm.nodes));
    add("--gpus-per-node=", slurm.gpusPerNode);
    std::optional<double> seconds = slurm.limitSeconds;
    if (slurm.mode == SlurmMode::PerRun)
        seconds = runs * seconds.value_or(config.benchmark.timeoutSeconds + 60);
    if (seconds)
        add("--time=", number(int(std::ceil(std::min(*seconds, 1e9) / 60))));
    return words + slurm.flags;
}

Scheduler::Scheduler(const Workplace &place, Config config, QString jobName)
    : m_place(place), m_config(std::move(config)), m_jobName(std::move(jobName)),
      m_givenJob(m_config.slurm.jobId)
{
    // A container inside a job may have its variables without Slurm's programs.
    if (const QString around = place.environment.value(u"SLURM_JOB_ID"_s);
        m_givenJob.isEmpty() && !around.isEmpty() && !m_config.slurm.asksForJobs()
        && place.ask({u"scontrol"_s, u"show"_s, u"job"_s, around}))
        m_givenJob = around;
}

void Scheduler::cancelOldJobs() const
{
    if (!m_config.slurm.asksForJobs())
        return;
    m_place.ask(
        {u"sh"_s, u"-c"_s, uR"sh(exec scancel --user="$(id -u)" --name="$0")sh"_s, m_jobName});
}

Allocation::Outcome Scheduler::acquire(int runs, double seconds, const Patience &patience)
{
    if (!usesSlurm())
        return nullptr;
    if (m_config.slurm.mode == SlurmMode::PerRun)
        return acquireOwn(runs, patience);

    const std::lock_guard guard(m_mutex);
    if (m_kept && m_kept->secondsLeft() < 1.2 * runs * seconds + 5) {
        return tl::unexpected(
            Setback{Setback::Kind::TimeLimit,
                    {.cause = Tr::tr("Slurm job %1 is too near its time limit for another run.")
                                  .arg(m_kept->jobId())}});
    }
    if (m_kept && !m_kept->hasEnded())
        return m_kept;
    m_kept.reset();
    Allocation::Outcome outcome =
        m_config.slurm.asksForJobs()
            ? Allocation::request(m_place, sallocCommand(m_config) << "--job-name="_L1 + m_jobName,
                                  patience)
            : Allocation::join(m_place, m_givenJob, patience);
    m_kept = outcome.value_or(nullptr);
    return outcome;
}

Allocation::Outcome Scheduler::acquireOwn(int runs, const Patience &patience)
{
    Allocation::Outcome outcome = Allocation::request(
        m_place, sallocCommand(m_config, runs) << "--job-name="_L1 + m_jobName, patience);
    // A partition can be set up to overrule --exclusive.
    for (bool told = false; outcome && !claim(*outcome) && !patience.shouldStop();) {
        if (!std::exchange(told, true))
            patience.onWait(Tr::tr("Slurm job %1 shares a node with another run, and waits for it.")
                                .arg((*outcome)->jobId()));
        QThread::msleep(50);
    }
    return outcome;
}

bool Scheduler::claim(const std::shared_ptr<Allocation> &allocation)
{
    const std::lock_guard guard(m_mutex);
    std::erase_if(m_busyNodes, [](const auto &entry) { return entry.first.expired(); });
    for (const QStringList &busy : m_busyNodes | std::views::values) {
        if (std::ranges::find_first_of(busy, allocation->nodes()) != busy.end())
            return false;
    }
    m_busyNodes.emplace_back(allocation, allocation->nodes());
    return true;
}

void Scheduler::discard(const Allocation &allocation)
{
    const std::lock_guard guard(m_mutex);
    if (m_kept.get() == &allocation)
        m_kept.reset();
}

} // namespace ringside
