#pragma once

#include "tuning/analysis/by_size.h"
#include "tuning/analysis/cluster_change.h"
#include "tuning/analysis/curve_summary.h"
#include "tuning/analysis/deployment.h"
#include "tuning/analysis/session_health.h"

namespace ringside {

enum class Outcome {
    NoResult, ///< No setting can be recommended.
    Gain,     ///< The whole confidence interval of the gain is above zero.
    NoGain,   ///< No gain was shown, so the defaults are recommended.
    /// The setting beat the baseline, but its runs do not prove the gain as it would be deployed.
    Unconfirmed,
    BestFound, ///< There is no baseline to compare with.
    Measured   ///< The runs have values, but support no advice; see Answer::doubt.
};
inline constexpr Names<Outcome, 6> outcomeNames{{{{Outcome::NoResult, "no-result"},
                                                  {Outcome::Gain, "gain"},
                                                  {Outcome::NoGain, "no-gain-shown"},
                                                  {Outcome::Unconfirmed, "unconfirmed"},
                                                  {Outcome::BestFound, "best-found"},
                                                  {Outcome::Measured, "measured"}}}};

/// A doubt says why runs with values support no advice.
enum class Doubt {
    None,
    UnknownSetting,  ///< Nothing tells the setting of any run that worked.
    UnknownIsAsGood, ///< No known setting is shown to beat the runs whose setting is unknown.
    OneSetting,      ///< No other setting was run at this workload.
    OneRank,
    NoSearch ///< The session is a measurement.
};

/// Describes a setting that would have won, had it been reliable.
struct Rejection {
    Setting setting;
    TrackRecord record;
};

/// Holds the one verdict on a session, an import or a confirmed table: what to deploy, and how sure
/// that is. Nothing else decides what is recommended; see docs/verdict.md.
struct Answer {
    Outcome outcome = Outcome::NoResult;
    Doubt doubt = Doubt::None;
    int runs = 0; ///< This counts only the finished runs.
    int successes = 0;
    std::optional<qint64> bestRunId; ///< This is the best single run, whose lead is partly luck.

    std::optional<Setting> candidate; ///< This is the best setting other than the defaults.
    Setting recommended;
    Deployment deployment;       ///< This is the recommended setting as it is exported.
    std::optional<double> value; ///< This is the value to expect of the recommended setting.
    /// These are the ids of the runs that stand for the recommended setting. They are its
    /// validation runs, if it has any.
    std::vector<qint64> evidence;

    std::optional<double> baseline;
    std::optional<Gain> gain;       ///< This is the candidate's gain over the baseline.
    TrackRecord record;             ///< This holds the candidate's failures and stalls.
    explain::Replacements replaced; ///< These knobs of the candidate had no effect.
    /// It is true if the script made under half of its usual steps with the candidate.
    bool endsJobEarly = false;
    std::vector<Rejection> rejected;
    /// If the session confirmed a table by size, this is what it found. The table is then the
    /// candidate.
    std::optional<TableOutcome> table;

    std::optional<ClusterChange> clusterChange;
    /// It is true if the gain was measured while the cluster was slow.
    bool isGainOfSlowCluster = false;
    /// If the gain was measured on a slow cluster, this is the candidate's gain in percent at the
    /// cluster's usual speed. It is empty if the candidate never ran at such a time.
    std::optional<double> usualGain;

    /// This is the run-to-run deviation as a share of the value. It is empty unless some setting
    /// was run twice.
    std::optional<double> noise;
    /// These are the gains of the recommended setting over the baseline at each message size. The
    /// list is empty unless the runs have several sizes.
    std::vector<SizeChange> bySize;
    int tooSlow = 0; ///< This counts the settings that lost more than max_slowdown at some size.

    /// For an import, these sum up the curves of the evidence and of the baseline.
    std::optional<CurveSummary> curve;
    std::optional<CurveSummary> baselineCurve;

    SessionHealth health; ///< Its curve is that of the evidence.

    bool recommends() const { return outcome != Outcome::NoResult && outcome != Outcome::Measured; }
    /// Returns the highest failure rate that the candidate's own runs cannot rule out, at 95 %
    /// confidence.
    double unseenFailureRate() const;
};

Answer answerOf(const WorkloadRuns &history);

} // namespace ringside
