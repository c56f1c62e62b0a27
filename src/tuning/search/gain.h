#pragma once

#include "tuning/search/reliability.h"

namespace ringside {

/// How much better than the baseline a setting is, in percent of the baseline's value.
struct Gain {
    struct Interval {
        double low = 0;
        double high = 0;
    };

    double percent = 0;
    /// At least 95 % sure. Empty where nothing was run twice, so that the noise is unknown.
    std::optional<Interval> interval;
    /// From fresh runs. Otherwise it is from the runs that chose the setting, and the interval is
    /// widened for the luck of the choice.
    bool validated = false;
    double baselineValue = 0;
    double value = 0;
    int runs = 0;      ///< Of the setting.
    int wildPairs = 0; ///< Left out for being far from all others.
    /// Whether it is the gain in total time, because the setting's stalls count against it.
    bool countsStalls = false;
    /// Where the interval spans zero: about how many more runs would tell, if there is a gain.
    std::optional<int> runsToSettle;

    bool isShown() const { return interval && interval->low > 0; }
};

/// The last runs of a session, in which one setting and the baseline take turns.
struct Validation {
    std::size_t start = 0;               ///< The number of trials before it.
    Point winner;                        ///< Empty if it has not begun.
    std::vector<std::size_t> winnerRuns; ///< These two hold indexes of trials.
    std::vector<std::size_t> baselineRuns;
};
Validation currentValidation(Trials trials);

/// What to do with the pairs in which the winner alone was far too slow.
enum class Stalls {
    AsJudged, ///< They count where Reliability holds them against the winner.
    Counted,
    LeftOut
};

/// From the current validation. `look` counts the answers that the session has given, this one
/// included: each gets a share of the 5 % risk, so that all of them together are 95 % sure.
std::optional<Gain> validatedGain(Trials trials, const Reliability &reliability,
                                  Direction direction, int look, Stalls stalls = Stalls::AsJudged);

/// From all runs of the setting and the baseline, for a session without validation.
std::optional<Gain> searchedGain(Trials trials, const Point &point, Direction direction, int look,
                                 bool countsStalls);

} // namespace ringside
