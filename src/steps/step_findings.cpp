#include "base/format.h"
#include "base/host_list.h"
#include "steps/step_answer.h"

namespace ringside::steps {
namespace {

/// What takes less of a step than this is no finding.
constexpr double LeastShare = 0.05;

QString listOfTimes(const TimesByName &times)
{
    QStringList parts;
    const auto sorted = longestFirst(times);
    for (const auto &[name, time] : sorted | std::views::take(3)) {
        if (time >= 0.1 * sorted.front().second)
            parts << u"%1 (%2)"_s.arg(name, formatNanos(time));
    }
    return parts.join(", "_L1);
}

class Finder
{
public:
    Finder(const JobSteps &job, const std::vector<CollectiveRow> &rows) : m_job(job), m_rows(rows)
    {
    }

    std::vector<StepFinding> run()
    {
        m_job.late.empty() ? addUnevenRanks() : addLateRanks();
        addInput();
        addHost();
        addGaps();
        addCopies();
        addTransfer();
        std::erase_if(m_found, [&](const StepFinding &finding) {
            return finding.saving <= 0
                   || (finding.type != u"late_rank"
                       && finding.saving < LeastShare * m_job.stepTime());
        });
        std::ranges::stable_sort(m_found, std::greater(), &StepFinding::saving);
        return m_found;
    }

private:
    QString share(double time) const { return formatPercent(time / m_job.stepTime()); }

    /// Returns the mean over the ranks that are not late, whose own troubles are told apart.
    double onTime(const std::function<double(const Rank &)> &timeOf) const
    {
        double sum = 0;
        for (int index = 0; index < std::ssize(m_job.ranks); ++index)
            sum += std::ranges::count(m_job.late, index, &LateRank::rank) == 0
                       ? timeOf(m_job.ranks[index])
                       : 0;
        return sum / double(std::max<std::size_t>(1, m_job.ranks.size() - m_job.late.size()));
    }
    double onTime(Part part) const
    {
        return onTime([part](const Rank &rank) { return rank.mean.at(part); });
    }

    /// Points a finding to the step that has most of a part.
    void add(StepFinding finding, Part part)
    {
        double most = -1;
        for (int index = 0; index < std::ssize(m_job.ranks); ++index) {
            for (const Step &step : m_job.ranks[index].steps) {
                if (step.parts.at(part) > most)
                    std::tie(most, finding.rank, finding.times) =
                        std::tuple(step.parts.at(part), index, step.window);
            }
        }
        m_found.push_back(std::move(finding));
    }

    void add(StepFinding finding, int rank, int index)
    {
        const CollectiveCall &call = m_job.ranks[rank].calls[index];
        qint64 longest = call.length();
        for (const Match::Member &member :
             call.match < 0 ? Match().members : m_job.matches[call.match].members)
            longest = std::max(longest, m_job.ranks[member.rank].calls[member.call].length());
        std::tie(finding.rank, finding.times, finding.item) =
            std::tuple(rank, Interval{call.to - longest, call.to}, call.item);
        m_found.push_back(std::move(finding));
    }

    QString waitingSentence() const
    {
        TimesByName byCollective;
        for (const CollectiveRow &row : m_rows)
            byCollective[row.collective] += row.wait;
        return Tr::tr("%1 of the time in collectives is waiting for other ranks, most of it in %2.")
            .arg(formatPercent(m_job.waitShare().value_or(0)),
                 longestFirst(byCollective).front().first);
    }

    /// Returns the end of a late rank's title, and the advice.
    static std::pair<QString, QString> wordsFor(std::optional<Part> cause)
    {
        if (cause == Input)
            return {Tr::tr("its data loader is slow"),
                    Tr::tr("Look at its share of the data, its loader's workers and its path to "
                           "the storage.")};
        if (cause == Compute)
            return {Tr::tr("it computes for longer"),
                    Tr::tr("See whether it gets more work, such as longer sequences. If not, test "
                           "its node with ringside scan.")};
        if (cause == Copies)
            return {Tr::tr("its copies take longer"),
                    Tr::tr("Check its PCIe link, and the NUMA node that it is bound to.")};
        if (cause == Idle)
            return {Tr::tr("its host is slow"), Tr::tr("Look for work that only it does, such as "
                                                       "logging, and at what shares its cores.")};
        return {{}, Tr::tr("Its steps do not show why. Record more of them.")};
    }

    void addLateRanks()
    {
        const LateRank &late = m_job.late.front();
        const Rank &rank = m_job.ranks[late.rank];
        QStringList numbers;
        for (const LateRank &own : m_job.late)
            numbers << u'r' + QString::number(m_job.ranks[own.rank].number);
        const auto [cause, advice] = wordsFor(late.cause);
        const QString title =
            numbers.size() > 1
                ? Tr::tr("The others wait for ranks %1")
                      .arg(compressHosts(numbers).remove(QRegularExpression(uR"([r\[\]])"_s)))
                : (cause.isEmpty()
                       ? Tr::tr("The others wait for rank %1").arg(rank.number)
                       : Tr::tr("The others wait for rank %1: %2").arg(rank.number).arg(cause));
        QStringList evidence = {
            waitingSentence(),
            Tr::tr("Rank %1 is last, or nearly, in %2 of %3 collectives, which hold %4 of the "
                   "waiting.")
                .arg(rank.number)
                .arg(late.collectives)
                .arg(late.ofCollectives)
                .arg(formatPercent(late.share)),
            late.ofSteps > 1
                ? Tr::tr("It is the late one in %1 of %2 steps.").arg(late.steps).arg(late.ofSteps)
                : Tr::tr("One step cannot show whether it is always the same rank.")};
        if (late.cause)
            evidence << Tr::tr("%1 takes it %2 longer in each step than the others.")
                            .arg(m_job.partTitle(*late.cause), formatNanos(late.excess));
        evidence << Tr::tr("While they wait, it is in: %1.").arg(listOfTimes(late.meanwhile));
        add({u"late_rank"_s, title, evidence.join(u' '),
             advice + u' ' + Tr::tr("Tuning the collectives cannot remove this wait."),
             onTime(Wait) * late.share},
            late.rank, late.worstCall);
    }

    void addUnevenRanks()
    {
        if (m_job.matches.empty())
            return;
        add({u"uneven_ranks"_s,
             Tr::tr("The ranks wait for each other for %1 of each step")
                 .arg(share(m_job.mean[Wait])),
             waitingSentence() + u' '
                 + Tr::tr("No rank in the trace is late more often than chance explains."),
             Tr::tr("Even out the work of each step, and look for pauses such as garbage "
                    "collection and for shared cores.")
                 + u' ' + Tr::tr("Tuning the collectives cannot remove this wait."),
             m_job.mean[Wait]},
            Wait);
    }

    void addInput()
    {
        const double time = onTime(Input);
        add({u"input_stall"_s,
             Tr::tr("The job waits for its input for %1 of each step").arg(share(time)),
             Tr::tr("A rank waits for its DataLoader for %1 in each step, and computes nothing "
                    "meanwhile.")
                 .arg(formatNanos(time)),
             std::ranges::any_of(m_job.trace->calls,
                                 [](const io::Call &call) {
                                     return call.name.contains(u"#_SingleProcessDataLoader");
                                 })
                 ? Tr::tr("The loader has no workers. Set num_workers, so that loading runs beside "
                          "the compute.")
                 : Tr::tr("Raise num_workers or prefetch_factor, make each sample cheaper to load, "
                          "or keep the data nearer."),
             time},
            Input);
    }

    void addHost()
    {
        const double time = onTime([](const Rank &rank) { return rank.idleCauses[HostWait]; });
        add({u"host_bound"_s,
             (m_job.hasGpu ? Tr::tr("The GPU idles for %1 of each step, waiting for its host")
                           : Tr::tr("%1 of each step passes outside the operators"))
                 .arg(share(time)),
             Tr::tr("For %1 in each step, no work is queued. The host is then in: %2.")
                 .arg(formatNanos(time), listOfTimes(m_job.meanOf(&Rank::hostWhileIdle))),
             m_job.hasGpu ? Tr::tr("Give the GPU more work for each launch: a larger batch, "
                                   "torch.compile, CUDA graphs or a "
                                   "fused optimizer. The profiler slows the host too, so compare "
                                   "with the step time without it.")
                          : Tr::tr("Profile with with_stack=True to see the Python code, and check "
                                   "that the ranks have cores of their own."),
             time},
            Idle);
    }

    void addGaps()
    {
        const double between = onTime([](const Rank &rank) { return rank.idleCauses[KernelWait]; });
        const double other = onTime([](const Rank &rank) { return rank.idleCauses[OtherIdle]; });
        add({u"kernel_gaps"_s,
             Tr::tr("Gaps between short kernels take %1 of each step").arg(share(between)),
             Tr::tr("The kernels are queued in time, but the GPU pauses between them for %1 in "
                    "each step.")
                 .arg(formatNanos(between)),
             Tr::tr("Fuse them with torch.compile, or replay them as a CUDA graph."), between},
            Idle);
        add({u"unexplained_idle"_s,
             Tr::tr("The GPU idles for %1 of each step, for no reason that the trace shows")
                 .arg(share(other)),
             Tr::tr("For %1 in each step, the next kernel is not waiting for its launch, as far as "
                    "launches were recorded.")
                 .arg(formatNanos(other)),
             Tr::tr("See whether the trace has lost events, or another process shares the GPU."),
             other},
            Idle);
    }

    void addCopies()
    {
        const double time = onTime(Copies);
        add({u"exposed_copies"_s, Tr::tr("Copies take %1 of each step").arg(share(time)),
             Tr::tr("For %1 in each step, the GPU only copies or fills memory.")
                 .arg(formatNanos(time)),
             Tr::tr(
                 "Pin the host's memory, and copy with non_blocking=True on a stream of its own."),
             time},
            Copies);
    }

    static QString describeRate(const CollectiveRow &row)
    {
        const auto rate = [](std::optional<double> busbw) { return formatValue(busbw, u"GB/s"_s); };
        QStringList parts;
        if (row.busbw)
            parts << (row.isSplit ? Tr::tr("It reaches %1.") : Tr::tr("It reaches at least %1."))
                         .arg(rate(row.busbw));
        if (row.ceiling)
            parts << Tr::tr("The ceiling for large messages is %1.").arg(rate(row.ceiling));
        if (row.measured)
            parts << Tr::tr("The benchmark reached %1.").arg(rate(row.measured));
        return parts.join(u' ');
    }

    void addTransfer()
    {
        double all = 0;
        double split = 0;
        double aboveCeiling = 0;
        for (const CollectiveRow &row : m_rows) {
            all += row.exposedTransfer;
            split += row.isSplit ? row.exposedTransfer : 0;
            aboveCeiling +=
                row.exposedTransfer
                * (row.busbw && row.ceiling ? std::max(0.0, 1 - *row.busbw / *row.ceiling) : 1);
        }
        if (all <= 0)
            return;
        const CollectiveRow &worst =
            *std::ranges::max_element(m_rows, {}, &CollectiveRow::exposedTransfer);
        const double time = m_job.mean[Transfer];
        QString evidence =
            Tr::tr("For %1 in each step, a collective runs with no compute beside it.")
                .arg(formatNanos(time));
        if (worst.collective != u"unknown")
            evidence += u' '
                        + Tr::tr("The largest part is %1 on %2 ranks.")
                              .arg(worst.title(), formatCount(worst.shape.ranks))
                        + u' ' + describeRate(worst);
        if (split < all / 2)
            return add(
                {u"exposed_communication"_s,
                 Tr::tr("Communication is exposed for %1 of each step").arg(share(time)),
                 evidence.trimmed() + u' '
                     + Tr::tr("These files cannot tell transfer from waiting for other ranks."),
                 std::ssize(m_job.ranks) < m_job.worldSize
                     ? Tr::tr("Record all ranks before you change anything.")
                     : Tr::tr("Look on the timeline for what the other side is doing, as between "
                              "the stages of a pipeline."),
                 time},
                worst.rank, worst.call);
        const bool canTune = tuningRequest(m_job, m_rows)[u"obstacle"].isNull()
                             && aboveCeiling > (1 - explain::HealthyShare) * all;
        add({canTune ? u"exposed_transfer"_s : u"exposed_communication"_s,
             Tr::tr("Transfer is exposed for %1 of each step").arg(share(time)),
             evidence.trimmed()
                 + (std::ssize(m_job.ranks) < m_job.worldSize
                        ? u' '
                              + Tr::tr(
                                  "Some of it may be waiting for ranks that were not recorded.")
                        : QString()),
             canTune ? Tr::tr("Tune %1 for these collectives, or start them earlier in the step.")
                           .arg(m_job.library.toUpper())
                     : Tr::tr("Start the collectives earlier in the step, or send less, as in a "
                              "smaller data type."),
             time},
            worst.rank, worst.call);
    }

    const JobSteps &m_job;
    const std::vector<CollectiveRow> &m_rows;
    std::vector<StepFinding> m_found;
};

} // namespace

std::vector<StepFinding> findingsOf(const JobSteps &job,
                                    const std::vector<CollectiveRow> &collectives)
{
    return Finder(job, collectives).run();
}

} // namespace ringside::steps
