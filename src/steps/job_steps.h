#pragma once

#include "steps/rank_events.h"

namespace ringside::steps {

/// Every moment of a step is in exactly one part. Transfer and Wait are the communication that has
/// no compute beside it. Where the two cannot be told apart, all of it is Transfer.
enum Part { Compute, Transfer, Wait, Copies, Input, Idle, PartCount };
using PartTimes = std::array<double, PartCount>;
enum IdleCause { HostWait, KernelWait, OtherIdle, IdleCauseCount };

struct Step {
    QString name; ///< It is empty if the trace marks no steps, and is taken as one.
    int turn = 0; ///< Steps of the same name and turn are the same step on all ranks.
    Interval onHost;
    Interval window; ///< This lasts until the GPU has done all that the step launched.
    int computeKernels = 0;
    int collectiveKernels = 0;
    qint64 collectiveTime = 0;
    PartTimes parts{};
    bool counts = false; ///< The profiler may record a last step in which nothing happens.
};

/// Describes one rank's part in one collective.
struct CollectiveCall : Event {
    QString collective;
    QString library;
    qint64 bytes = 0;  ///< It is 0 if it is not known. Otherwise it counts as in nccl-tests.
    int groupSize = 0; ///< It is 0 if it is not known.
    QString group;
    QString groupRanks;
    qint64 issuedAt = 0;
    int step = -1;
    int match = -1;
    qint64 wait = 0;
    qint64 exposed = 0;
    qint64 exposedTransfer = 0;

    Interval waiting() const { return {from, from + wait}; }
    Interval transferring() const { return {from + wait, to}; }
};

/// Joins the calls of one collective on several ranks.
struct Match {
    struct Member {
        int rank = 0; ///< This is an index into JobSteps::ranks.
        int call = 0;
        qint64 lateBy = 0; ///< It is positive only for those who were last, or nearly.
    };
    std::vector<Member> members;
    int last = 0;    ///< This rank came last.
    qint64 wait = 0; ///< This is the sum over the members.
};

/// These figures count every GPU event of a rank, also those outside the steps.
struct Totals {
    qint64 kernels = 0;
    qint64 collectiveKernels = 0;
    qint64 withoutLaunch = 0;
    qint64 span = 0;
    qint64 busy = 0;
    qint64 compute = 0;
    qint64 communication = 0;
    qint64 exposed = 0;
    std::array<qint64, 3> summed{}; ///< They are by EventKind.
    qint64 loader = 0;
    qint64 loaderWithoutCompute = 0;
    /// Each compute kernel's call has its summed time. They are in the order in which they first
    /// ran.
    std::vector<std::pair<int, qint64>> computeByCall;
};

struct Rank {
    int number = 0;
    int process = 0;
    QString file;
    Interval life;
    std::vector<Step> steps;
    std::vector<CollectiveCall> calls; ///< They are in the order of their starts.
    std::array<Intervals, Idle> parts;
    Totals totals;
    /// Its clock is so far ahead of the first rank's, going by the ends of their collectives.
    qint64 clockOffset = 0;
    /// Each pair has the items of a GPU event and of its launch.
    std::vector<std::pair<quint32, quint32>> launches;

    // The members below are for its mean step.
    PartTimes mean{};
    std::array<double, IdleCauseCount> idleCauses{};
    TimesByName hostWhileIdle;
    TimesByName kernels;

    int countedSteps() const
    {
        return std::max(1, int(std::ranges::count(steps, true, &Step::counts)));
    }
};

/// Describes a rank for which the others keep waiting.
struct LateRank {
    int rank = 0;
    int collectives = 0; ///< It was last, or nearly, in so many.
    int ofCollectives = 0;
    int steps = 0; ///< Most of the waiting was for it in so many, of those with much waiting.
    int ofSteps = 0;
    double share = 0;          ///< This much of the waiting was for it.
    std::optional<Part> cause; ///< This part is longer than on the others by enough to explain it.
    double excess = 0;
    TimesByName meanwhile; ///< This is what it did in a mean step while the others waited.
    int worstCall = 0;
};

/// Holds the analysis of a job's steps. It never changes, so threads share it.
struct JobSteps {
    io::TracePtr trace;
    /// These two are by the trace's calls.
    std::vector<EventKind> kinds;
    std::vector<QString> shortNames;
    std::vector<Rank> ranks; ///< They are sorted by number.
    std::vector<Match> matches;
    std::vector<LateRank> late;
    bool hasGpu = false;
    QString library; ///< This is "nccl", "rccl", "gloo" or "mpi", or empty without collectives.
    int worldSize = 0;
    int ranksPerNode = 0;
    bool knowsNodes = false; ///< Otherwise ranksPerNode is a guess.
    PartTimes mean{};

    /// Fails for a trace that is not PyTorch's.
    static Result<std::shared_ptr<const JobSteps>> of(const io::TracePtr &trace,
                                                      const Progress &progress = noProgress);

    double stepTime() const { return std::reduce(mean.begin(), mean.end()); }
    /// Returns the share of the matched collectives' time that is waiting.
    std::optional<double> waitShare() const;
    /// Returns the mean over the ranks.
    TimesByName meanOf(TimesByName Rank::*times) const;
    /// Returns the number of nodes that a call's group spans.
    int nodesOf(const CollectiveCall &call) const;
    QString partTitle(Part part) const;
};
using JobStepsPtr = std::shared_ptr<const JobSteps>;

/// Returns the entries with the longest first.
std::vector<std::pair<QString, double>> longestFirst(const TimesByName &times);

} // namespace ringside::steps
