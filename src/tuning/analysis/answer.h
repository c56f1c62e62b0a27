#pragma once

#include "tuning/analysis/by_size.h"

namespace ringside {

enum class Outcome {
    NoResult,    ///< No setting can be recommended.
    Gain,        ///< The whole interval is above zero.
    NoGain,      ///< So the defaults are recommended.
    Unconfirmed, ///< It beat the baseline, but nothing was run twice.
    BestFound    ///< There is no baseline to compare with.
};
inline constexpr Names<Outcome, 5> outcomeNames{{{{Outcome::NoResult, "no-result"},
                                                  {Outcome::Gain, "gain"},
                                                  {Outcome::NoGain, "no-gain-shown"},
                                                  {Outcome::Unconfirmed, "unconfirmed"},
                                                  {Outcome::BestFound, "best-found"}}}};

/// What to deploy, and how sure that is; see docs/method.md.
struct Answer {
    Outcome outcome = Outcome::NoResult;
    int runs = 0; ///< Finished ones.
    int successes = 0;
    std::optional<qint64> bestRunId; ///< The best single run, which is partly luck.

    std::optional<Setting> candidate; ///< The best setting other than the defaults.
    Setting recommended;
    std::optional<double> value; ///< To be expected of the recommended setting.
    /// The runs that stand for the recommended setting: its fresh ones, if it has any.
    std::vector<qint64> evidence;

    std::optional<double> baseline;
    std::optional<Gain> gain; ///< Of the candidate.
    /// The run-to-run deviation as a share of the value, where some setting was run twice.
    std::optional<double> noise;
    /// Of the recommended setting over the baseline, where the runs have several sizes.
    std::vector<SizeChange> bySize;
    int tooSlow = 0; ///< Settings that broke the guard.
};

Answer answerOf(const Study &study);

} // namespace ringside
