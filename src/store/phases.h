#pragma once

#include "base/names.h"

namespace ringside {

/// Why a run was made.
enum class Phase {
    Baseline,
    Search,
    Control,   ///< The defaults, run during the search to see if the cluster has changed.
    Check,     ///< A setting that worked, run after many failures to see if the set-up still does.
    Repeat,    ///< A leader, measured again.
    Trim,      ///< The leader without the knobs that seem not to matter.
    Validation ///< The winner or the baseline, in turn, after the choice.
};
inline constexpr Names<Phase, 7> phaseNames{{{{Phase::Baseline, "baseline"},
                                              {Phase::Search, "search"},
                                              {Phase::Control, "control"},
                                              {Phase::Check, "check"},
                                              {Phase::Repeat, "repeat"},
                                              {Phase::Trim, "trim"},
                                              {Phase::Validation, "validation"}}}};

/// Why a search, or a whole session, ends.
enum class Stop {
    Iterations,
    Budget,
    Time,
    NoImprovement,
    SpaceUsedUp,
    NothingWorked,
    SetupBroken
};
inline constexpr Names<Stop, 7> stopNames{{{{Stop::Iterations, "max-iterations"},
                                            {Stop::Budget, "max-runs"},
                                            {Stop::Time, "max-time"},
                                            {Stop::NoImprovement, "no-improvement"},
                                            {Stop::SpaceUsedUp, "space-used-up"},
                                            {Stop::NothingWorked, "nothing-worked"},
                                            {Stop::SetupBroken, "setup-broken"}}}};

} // namespace ringside
