#pragma once

#include "store/records.h"
#include "tuning/config/config.h"
#include "tuning/search/planner.h"
#include "tuning/search/reliability.h"

namespace ringside {

/// Holds the runs of one workload in the form that the search and the statistics need.
struct WorkloadRuns {
    Session session;
    /// It is empty for imported runs, and where a stored config no longer loads.
    std::optional<Config> config;
    /// This is the config's space if all runs fit it. Otherwise it is made of the values that were
    /// run.
    Space space;
    bool fitsConfig = false; ///< It is true if `space` is the config's.
    Variables fixed;
    Workload workload;
    /// These are the details of one run, without its output. They show what the session ran on.
    RunDetails sample;
    std::vector<Trial> trials;
    std::vector<qint64> trialRunIds;
    Spent spent;
    /// These say what gave wrong results, in this session or another. The trials that they cover
    /// count as wrong.
    std::vector<Ruling> rulings;
    /// It is true if the first release searched in the wrong direction, so that the stored winner
    /// is the worst setting.
    bool wasMisdirected = false;
    /// This says what became of imported runs of which nothing tells the setting. Where no run is
    /// known to have had the defaults they stand in as the baseline, and otherwise they are no
    /// trials.
    enum class Unknown { None, All, Baseline, LeftOut };
    Unknown unknown = Unknown::None;

    static WorkloadRuns of(Session session);
    /// Updates the trials with the run that was last added to the session.
    void addLastRun(const Point &point);

    /// Takes the workload that a run printed, and corrects it by what the config asked for.
    void adoptWorkload(const Workload &seen);

    /// Returns a point's setting, spelt as it was run. There must be a trial at the point.
    Setting setting(const Point &point) const;
    /// Returns the fixed variables and every knob, set or unset, as a search run gets them.
    Variables variables(const Setting &setting) const;
    /// Judges the failures and stalls. The result refers to the trials, so this object must outlive
    /// it.
    Reliability reliability() const;
    bool sharesLaunches() const { return config && !config->search.steps.empty(); }
    int launches() const;
    QString unit() const { return metricUnit(session.info.objective); }
};

/// Returns the variables of a run that are no knobs, for a session without a config.
Variables fixedVariablesOf(const SessionInfo &info, const RunDetails &details);

/// Returns the config of a stored session, as it was run.
ConfigReading storedConfig(const SessionInfo &info, const QString &home = {});

/// Splits a session's runs by workload, with the largest last. Only imports have more than one.
std::vector<WorkloadRuns> runsByWorkload(Session session);

/// Returns the metric to rank by where the user named none.
QString usualObjective(const QStringList &metrics, bool hasSeveralSizes);

} // namespace ringside
