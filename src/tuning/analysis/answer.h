#pragma once

#include "tuning/analysis/by_size.h"
#include "tuning/analysis/cluster_change.h"
#include "tuning/analysis/deployment.h"

namespace ringside {

enum class Outcome {
    NoResult,    ///< No setting can be recommended.
    Gain,        ///< The whole interval is above zero.
    NoGain,      ///< So the defaults are recommended.
    Unconfirmed, ///< It beat the baseline, but not by runs that prove it as it would be deployed.
    BestFound    ///< There is no baseline to compare with.
};
inline constexpr Names<Outcome, 5> outcomeNames{{{{Outcome::NoResult, "no-result"},
                                                  {Outcome::Gain, "gain"},
                                                  {Outcome::NoGain, "no-gain-shown"},
                                                  {Outcome::Unconfirmed, "unconfirmed"},
                                                  {Outcome::BestFound, "best-found"}}}};

/// A setting that would have won, had it been reliable.
struct Rejection {
    Setting setting;
    TrackRecord record;
};

/// The one verdict on a session, an import or a confirmed table: what to deploy, and how sure that
/// is. Nothing else decides what is recommended; see docs/verdict.md.
struct Answer {
    Outcome outcome = Outcome::NoResult;
    int runs = 0; ///< Finished ones.
    int successes = 0;
    std::optional<qint64> bestRunId; ///< The best single run, which is partly luck.

    std::optional<Setting> candidate; ///< The best setting other than the defaults.
    Setting recommended;
    Deployment deployment;       ///< Of the recommended setting.
    std::optional<double> value; ///< To be expected of the recommended setting.
    /// The runs that stand for the recommended setting: its fresh ones, if it has any.
    std::vector<qint64> evidence;

    std::optional<double> baseline;
    std::optional<Gain> gain; ///< Of the candidate.
    TrackRecord record;       ///< Of the candidate.
    std::vector<Rejection> rejected;
    /// Where the session confirmed a table, what it found. The table is then the candidate.
    std::optional<TableOutcome> table;

    std::optional<ClusterChange> clusterChange;
    bool isGainOfSlowCluster = false; ///< Whether the gain was measured while the cluster was slow.
    /// Then this is the candidate's gain in percent while it was not, if it ever ran at such a
    /// time.
    std::optional<double> usualGain;

    /// The run-to-run deviation as a share of the value, where some setting was run twice.
    std::optional<double> noise;
    /// Of the recommended setting over the baseline, where the runs have several sizes.
    std::vector<SizeChange> bySize;
    int tooSlow = 0; ///< Settings that broke the guard.

    /// The highest share of failing runs that the candidate's own runs leave open, at 95 %.
    double unseenFailureRate() const;
};

Answer answerOf(const WorkloadRuns &history);

} // namespace ringside
