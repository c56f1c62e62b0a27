#pragma once

#include "store/records.h"
#include "tuning/config/config.h"
#include "tuning/search/planner.h"
#include "tuning/search/reliability.h"

namespace ringside {

/// The runs of one workload, as the search and the statistics need them.
struct WorkloadRuns {
    Session session;
    /// Empty for imported runs, and where a stored config no longer loads.
    std::optional<Config> config;
    /// The config's, or else one that is made of the values that were run.
    Space space;
    bool fitsConfig = false; ///< Whether it is the config's.
    Variables fixed;
    Workload workload;
    RunDetails sample; ///< Of one run, without its output: what the session ran on.
    std::vector<Trial> trials;
    std::vector<qint64> trialRunIds;
    Spent spent;
    /// What gave wrong results, here or elsewhere. The trials that these cover count as wrong.
    std::vector<Ruling> rulings;
    /// Whether the first release searched it in the wrong direction, so that its winner is the
    /// worst.
    bool wasMisdirected = false;

    static WorkloadRuns of(Session session);
    /// Takes in the run that was last added to the session.
    void addLastRun(const Point &point);

    /// What a run printed, corrected by what the config asked for.
    void adoptWorkload(const Workload &seen);

    /// Spelt as it was run. Needs a trial at the point.
    Setting setting(const Point &point) const;
    /// The fixed variables and every knob, set or unset, as a search run gets them.
    Variables variables(const Setting &setting) const;
    /// Refers to the trials, so the study must outlive it.
    Reliability reliability() const;
    QString unit() const { return metricUnit(session.info.objective); }
};

/// The config of a stored session, as it was run.
ConfigReading storedConfig(const SessionInfo &info, const QString &home = {});

/// One study for each workload, the largest last. Only imports have more than one.
std::vector<WorkloadRuns> runsByWorkload(Session session);

/// The metric to rank by where the user named none.
QString usualObjective(const QStringList &metrics, bool hasSeveralSizes);

} // namespace ringside
