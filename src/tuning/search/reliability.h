#pragma once

#include "tuning/search/spells.h"

namespace ringside {

/// Says how often one kind of trouble, failures or stalls, hit a setting, and whose fault that is.
struct Incidents {
    enum class Blame {
        Nobody,  ///< There were no incidents.
        Cluster, ///< The defaults have them about as often.
        Unsettled,
        Own
    };

    int count = 0;
    int runs = 0;
    int defaultsCount = 0;
    int defaultsRuns = 0;
    Blame blame = Blame::Nobody;
    /// It is true if the incidents are held against the setting as long as no more runs are made.
    bool countAgainst = false;

    static Incidents judge(int count, int runs, int defaultsCount, int defaultsRuns);
};

/// Holds what the runs of one setting say about deploying it for weeks.
struct TrackRecord {
    Incidents failures;
    Incidents stalls;
    /// This is the merit that the setting loses in total time through the stalls that count against
    /// it.
    double stallCost = 0;
    /// It is true if the setting fails by its own fault, or its own stalls cost more than it gains.
    bool isRuledOut = false;
    /// It is true if the setting shares a value with an unreliable one, and has too few runs to
    /// show that it does not share the fault too.
    bool isSuspect = false;

    bool mayBeRecommended() const { return !isRuledOut && !isSuspect && !failures.countAgainst; }
};

/// Tells the failures and stalls of each setting from those of the cluster; see docs/verdict.md.
/// It refers to the trials, which must outlive it.
class Reliability
{
public:
    /// Says whether the trials are in the order in which they ran. An import's are not, so
    /// neighbouring runs say nothing about each other.
    enum class Order { AsRun, Unknown };

    Reliability(Trials trials, Direction direction, Order order = Order::AsRun);

    TrackRecord of(const Point &point) const;
    /// Returns the settings whose failures or stalls count against them.
    std::map<Point, TrackRecord> troubled() const;
    /// Says whether the setting has all the values that one or two ruled-out settings have in
    /// common.
    bool resemblesRuledOut(const Point &point) const;

    /// Says whether the trial fell far behind the nearby runs of its setting.
    bool isSlow(std::size_t trial) const { return m_depths[trial] > 0; }
    /// Says whether the trial was slow while the nearby runs of other settings were not.
    bool isStall(std::size_t trial) const { return m_stalls[trial]; }
    const Spells &spells() const { return m_spells; }

private:
    using Group = std::vector<std::size_t>;

    void findSlowRuns(const Group &group, double reach);
    void findStalls(const Group &group, double reach, Order order);
    void doubtValuesOf(const Point &point, const Incidents &failures);
    TrackRecord count(const Group &group) const;
    void judge(const Group &group, const TrackRecord &reference, TrackRecord &record) const;

    Trials m_trials;
    MeritScale m_scale;
    Spells m_spells;
    std::vector<double> m_depths; ///< For each trial, this is how far it fell behind, or 0.
    std::vector<bool> m_stalls;
    std::map<Point, TrackRecord> m_records; ///< Settings with one run have no entry.
    std::vector<Point> m_ruledOut;
    std::vector<Point>
        m_doubted; ///< Each point has only those values of a failing setting that may be to blame.
    std::optional<double> m_defaultsMerit;
};

} // namespace ringside
