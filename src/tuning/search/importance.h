#pragma once

#include "tuning/search/trial.h"

namespace ringside {

/// How the variance of a fitted model's predictions divides among the knobs.
struct Importance {
    struct Effect {
        QString knob;
        double main = 0; ///< The share that the knob explains alone.
        /// With its part of what it explains together with others. These add up to 1.
        double share = 0;
    };
    struct Interaction {
        QString first;
        QString second;
        double share = 0;
    };

    std::vector<Effect> effects;           ///< Largest first; empty with too few runs.
    std::vector<Interaction> interactions; ///< The strongest pairs.
    int settingsMeasured = 0;
    int settingsNeeded = 0;
    /// The share of the differences between settings that the model can predict.
    double explained = 0;

    /// Otherwise the shares may describe nothing but noise.
    bool isReliable() const { return !effects.empty() && explained >= 0.3; }
};

Importance measureImportance(const Space &space, Trials trials);

} // namespace ringside
