#pragma once

#include "tuning/search/options.h"
#include "tuning/search/reliability.h"
#include "tuning/search/surrogate.h"

namespace ringside {

/// Picks a winner among the settings that were run, and says which runs would make that surer.
/// The defaults are no candidate here: validation decides between them and the winner.
class Choice
{
public:
    /// Whether the winner will get more runs, which can settle whose fault its troubles are.
    enum class Validated { Later, Never };

    Choice(const Space &space, Trials trials, const Reliability &reliability, Direction direction,
           Validated validated);

    /// Whether any setting may be recommended. The other functions need one.
    bool exists() const { return !m_contenders.empty(); }

    /// The setting of the best expected value, or a shorter one that measured no worse.
    const Point &winner() const;
    /// The winner if it can be exported whole, or else the best of what is left of the contenders.
    /// It is empty where nothing is left.
    Point exportableWinner(const Exportable &exportable) const;

    /// The setting of the best expected value, if it has been run only once.
    std::optional<Point> untestedLeader() const;
    /// The winner without the knobs that seem to make no difference, if that needs a run.
    std::optional<Point> untriedTrim() const;
    /// The setting of which one more run is most likely to change the choice for the better.
    const Point &mostWorthRepeating() const;
    /// Whether that run has a chance worth its cost.
    bool isInDoubt() const;

private:
    struct Contender {
        Point point;
        double score = 0;
        double variance = 0;
        int runs = 0;
        double ownMerit = 0;               ///< What its own runs say, without the model.
        std::optional<double> provenMerit; ///< It is set where its repeats overrule the model.
    };

    double worthOfRepeating(const Contender &contender) const;
    const Contender &bestRepeat() const;
    void weighOwnRuns(const std::map<Point, Tally> &tallies);
    double leadingMerit() const;
    /// What the runs say about dropping the knobs that `shorter` lacks.
    enum class Loss { None, Unknown, Some };
    Loss lossOf(const Contender &shorter) const;

    const Space &m_space;
    Trials m_measured;
    std::vector<Trial> m_trials; ///< These are as they would have been without slow spells.
    Geometry m_geometry;
    MeritScale m_scale;
    std::optional<Surrogate> m_model;
    std::vector<Contender> m_contenders; ///< Best first.
    std::optional<Point> m_disputed;     ///< It led, and its one repeat was wildly worse.
    double m_noise = 0;                  ///< Of merit.
};

} // namespace ringside
