#pragma once

#include "tuning/search/options.h"
#include "tuning/search/reliability.h"
#include "tuning/search/surrogate.h"

namespace ringside {

/// Picks a winner among the settings that were run, and says which runs would make that choice
/// surer. The defaults are not a candidate here, because validation decides between them and the
/// winner.
class Choice
{
public:
    /// Says whether the winner will get more runs, which can settle whether its failures and stalls
    /// are its own fault.
    enum class Validated { Later, Never };

    Choice(const Space &space, Trials trials, const Reliability &reliability, Direction direction,
           Validated validated);

    /// Says whether any setting may be recommended. The other functions need one.
    bool exists() const { return !m_contenders.empty(); }

    /// Returns the setting with the best expected value, or one with fewer knobs that measured no
    /// worse.
    const Point &winner() const;
    /// Returns the winner if it can be exported whole. Otherwise it returns the best of the
    /// contenders, each without the knobs that cannot be exported. The point is empty where nothing
    /// is left.
    Point exportableWinner(const Exportable &exportable) const;

    /// Returns a leader that needs another run: one that has been run only once, or one whose only
    /// repeat was far worse.
    std::optional<Point> untestedLeader() const;
    /// Returns the winner without the knobs that seem to make no difference, if that setting needs
    /// a run.
    std::optional<Point> untriedTrim() const;
    /// Returns the setting of which one more run is most likely to improve the choice.
    const Point &mostWorthRepeating() const;
    /// Says whether a run of mostWorthRepeating() is likely enough to help to be worth its cost.
    bool isInDoubt() const;

private:
    struct Contender {
        Point point;
        double score = 0;
        double variance = 0;
        int runs = 0;
        double ownMerit = 0; ///< This is the merit of its own runs, without the model.
        std::optional<double> provenMerit; ///< It is set where its repeats overrule the model.
    };

    double worthOfRepeating(const Contender &contender) const;
    const Contender &bestRepeat() const;
    void weighOwnRuns(const std::map<Point, Tally> &tallies);
    double leadingMerit() const;
    /// Says whether the runs show a loss from dropping the knobs that a shorter setting lacks.
    enum class Loss { None, Unknown, Some };
    Loss lossOf(const Contender &shorter) const;

    const Space &m_space;
    Trials m_measured;
    /// These are the trials as they would have been without slow spells.
    std::vector<Trial> m_trials;
    Geometry m_geometry;
    MeritScale m_scale;
    std::optional<Surrogate> m_model;
    std::vector<Contender> m_contenders; ///< The best contender comes first.
    std::optional<Point> m_disputed;     ///< This setting led, and its one repeat was far worse.
    double m_noise = 0;                  ///< This is the run-to-run deviation of merit.
};

} // namespace ringside
