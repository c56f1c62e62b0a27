#pragma once

#include "tuning/search/trial.h"

namespace ringside {

/// Says how the variance of a fitted model's predictions divides among the knobs.
struct Importance {
    struct Effect {
        QString knob;
        double main = 0; ///< This is the share that the knob explains alone.
        /// This is `main` plus the knob's part of what it explains together with others. The shares
        /// of all knobs add up to 1.
        double share = 0;
    };
    struct Interaction {
        QString first;
        QString second;
        double share = 0;
    };

    /// The largest effect comes first. The list is empty with too few runs.
    std::vector<Effect> effects;
    std::vector<Interaction> interactions; ///< These are the strongest pairs.
    int settingsMeasured = 0;
    int settingsNeeded = 0;
    /// This is the share of the differences between settings that the model can predict.
    double explained = 0;

    /// Says whether the model predicts well enough. Otherwise the shares may describe nothing but
    /// noise.
    bool isReliable() const { return !effects.empty() && explained >= 0.3; }
};

Importance measureImportance(const Space &space, Trials trials);

} // namespace ringside
