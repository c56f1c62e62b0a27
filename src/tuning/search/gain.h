#pragma once

#include "tuning/search/reliability.h"

namespace ringside {

/// Says how much better than the baseline a setting is, in percent of the baseline's value.
struct Gain {
    struct Interval {
        double low = 0;
        double high = 0;
    };

    double percent = 0;
    /// This interval has a confidence of at least 95 %. It is empty where nothing was run twice,
    /// because the noise is then unknown.
    std::optional<Interval> interval;
    /// It is true if the gain comes from fresh runs. Otherwise the gain comes from the runs that
    /// chose the setting, and the interval is widened for the luck of that choice.
    bool validated = false;
    double baselineValue = 0;
    double value = 0;
    int runs = 0;      ///< This counts the runs of the setting.
    int wildPairs = 0; ///< This many pairs were left out for being far from all others.
    /// It is true if this is the gain in total time, because the setting's stalls count against it.
    bool countsStalls = false;
    /// Where the interval spans zero, this is about how many more runs would show the gain, if
    /// there is one.
    std::optional<int> runsToSettle;

    bool isShown() const { return interval && interval->low > 0; }
};

/// Describes the last runs of a session, in which one setting and the baseline take turns.
struct Validation {
    std::size_t start = 0;               ///< This is the number of trials before the validation.
    Point winner;                        ///< It is empty if the validation has not begun.
    std::vector<std::size_t> winnerRuns; ///< These are the indexes of the winner's trials.
    /// These are the indexes of the baseline's trials.
    std::vector<std::size_t> baselineRuns;
};
Validation currentValidation(Trials trials);

/// Says what to do with the pairs in which the winner alone was far too slow.
enum class Stalls {
    AsJudged, ///< They count where Reliability holds them against the winner.
    Counted,
    LeftOut
};

/// Returns the gain that the current validation measured. `look` counts the answers that the
/// session has given, including this one. Each gets a share of the 5 % risk, so that all of them
/// together are 95 % sure.
std::optional<Gain> validatedGain(Trials trials, const Reliability &reliability,
                                  Direction direction, int look, Stalls stalls = Stalls::AsJudged);

/// Returns the gain from all runs of the setting and the baseline, for a session without
/// validation.
std::optional<Gain> searchedGain(Trials trials, const Point &point, Direction direction, int look,
                                 bool countsStalls);

} // namespace ringside
