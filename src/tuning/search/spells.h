#pragma once

#include "tuning/search/trial.h"

namespace ringside {

/// The stretches of a session in which the whole cluster was slow. They are told by the runs of the
/// defaults and of other repeated settings; see docs/verdict.md.
struct Spells {
    struct Spell {
        std::size_t first = 0; ///< The indexes of its first and last trial.
        std::size_t last = 0;
        double depth = 0; ///< The merit that each run in it lost.
        /// Whether two or more runs of repeated settings, the defaults among them, prove it.
        bool isProven = false;
    };

    std::vector<Spell> all;
    double usualMerit = 0; ///< The merit of the defaults outside the spells, if there are any.

    /// The trials must be in the order in which they ran.
    static Spells of(Trials trials, const MeritScale &scale);

    /// Returns the spell that holds this trial, or null.
    const Spell *at(std::size_t trial) const;
};

/// Returns the trials with the values and curves that they would have had outside the spells.
std::vector<Trial> withoutSpells(Trials trials, Direction direction);

/// The run-to-run deviation of merit, which neither stalls nor a drifting cluster inflate.
struct ShortTermNoise {
    double deviation = 0;
    /// A run that falls this far behind others of its setting was disturbed.
    double reach = 0;

    /// `groups` are those of repeatedSettings().
    static ShortTermNoise of(Trials trials, const std::vector<std::vector<std::size_t>> &groups,
                             const MeritScale &scale);
};

} // namespace ringside
