#pragma once

#include "base/names.h"

namespace ringside {

/// A run's phase says why the run was made.
enum class Phase {
    Baseline,
    Search,
    Control, ///< The defaults are run during the search, to see whether the cluster has changed.
    /// A setting that worked is run after many failures, to see whether the set-up still works.
    Check,
    Repeat,     ///< One of the best settings is measured again.
    Trim,       ///< The best setting is run without the knobs that seem not to matter.
    Validation, ///< The winner and the baseline are run in turn, after the winner is chosen.
    Unknown     ///< The run was imported, and nothing tells which variables it had.
};
inline constexpr Names<Phase, 8> phaseNames{{{{Phase::Baseline, "baseline"},
                                              {Phase::Search, "search"},
                                              {Phase::Control, "control"},
                                              {Phase::Check, "check"},
                                              {Phase::Repeat, "repeat"},
                                              {Phase::Trim, "trim"},
                                              {Phase::Validation, "validation"},
                                              {Phase::Unknown, "unknown"}}}};

/// These are the reasons for which a search, or a whole session, ends.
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
