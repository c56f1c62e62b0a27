#pragma once

#include "tuning/search/surrogate.h"

namespace ringside {

/// Picks a winner among the settings that were run, and says which runs would make that surer.
/// The defaults are no candidate here: validation decides between them and the winner.
class Choice
{
public:
    Choice(const Space &space, Trials trials, Direction direction);

    /// Whether any setting may be recommended. The other functions need one.
    bool exists() const { return !m_contenders.empty(); }

    /// The setting of the best expected value, or a shorter one that measured no worse.
    const Point &winner() const;
    double expectedValue(const Point &point) const;

    /// The setting of the best expected value, if it has been run only once.
    std::optional<Point> untestedLeader() const;
    /// The winner without the knobs that seem to make no difference, if that has not been run.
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
        double ownMerit = 0;
        std::optional<double> provenMerit; ///< Where its repeats overrule the model. ///< By its
                                           ///< own runs, without the model.
    };

    double worthOfRepeating(const Contender &contender) const;
    const Contender &bestRepeat() const;
    void weighOwnRuns(const std::map<Point, Tally> &tallies);
    double leadingMerit() const;
    bool measuresNoWorse(const Contender &shorter) const;

    const Space &m_space;
    Trials m_trials;
    Geometry m_geometry;
    MeritScale m_scale;
    std::optional<Surrogate> m_model;
    std::vector<Contender> m_contenders; ///< Best first.
    std::optional<Point> m_disputed;     ///< It led, and its one repeat was wildly worse.
    double m_noise = 0;                  ///< Of merit.
};

} // namespace ringside
