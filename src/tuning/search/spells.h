#pragma once

#include "tuning/search/trial.h"

namespace ringside {

/// Holds the slow spells: the stretches of a session in which the whole cluster was slow. They are
/// found from the runs of the defaults and of other repeated settings; see docs/verdict.md.
struct Spells {
    struct Spell {
        /// This member and `last` are the indexes of the spell's first and last trial.
        std::size_t first = 0;
        std::size_t last = 0;
        double depth = 0; ///< This is the merit that each run in the spell lost.
        /// It is true if two or more runs of repeated settings, including the defaults, prove the
        /// spell.
        bool isProven = false;
    };

    std::vector<Spell> all;
    /// This is the merit of the defaults outside the spells, if there are any.
    double usualMerit = 0;

    /// Finds the spells. The trials must be in the order in which they ran.
    static Spells of(Trials trials, const MeritScale &scale);

    /// Returns the spell that holds this trial, or null.
    const Spell *at(std::size_t trial) const;
};

/// Returns the trials with the values and curves that they would have had outside the spells.
std::vector<Trial> withoutSpells(Trials trials, Direction direction);

/// Holds a run-to-run deviation of merit that neither stalls nor a drifting cluster inflate.
struct ShortTermNoise {
    double deviation = 0;
    /// A run that falls this far behind others of its setting was disturbed.
    double reach = 0;

    /// Measures the noise. `groups` are those of repeatedSettings().
    static ShortTermNoise of(Trials trials, const std::vector<std::vector<std::size_t>> &groups,
                             const MeritScale &scale);
};

} // namespace ringside
