#pragma once

#include "tuning/config/config.h"

namespace ringside {

/// Describes how one setting is measured within a launch that steps through many.
struct LaunchStep {
    QString text;      ///< This is its part of RINGSIDE_TUNER_STEPS.
    QString algorithm; ///< This must be reported to have run. It is empty if any may.
    bool isLibrarysOwn = false;
    int channels = 0;
    Setting beside; ///< These knobs are set for the whole launch.
};

/// Holds what a session has found out about measuring many settings in one launch.
struct Stepping {
    enum class Kind { Tuner, OpenMpi };

    QString obstacle; ///< This says why it launches once for each setting. It is empty if it steps.
    int channels = 0; ///< The library builds so many by itself. It is 0 if that is not known.
    /// This has a bit for each algorithm and protocol that the library can use, as the plugin
    /// reports.
    quint32 usable = ~0U;
    bool hasCosts = true; ///< Without costs, the plugin cannot complete half a choice.

    /// Returns the way in which a config's benchmark could step, or why it cannot.
    static Result<Kind> kindOf(const Config &config);
    static LaunchStep stepOf(const Config &config, Kind kind, const Setting &setting);

    /// Returns the text that is stored in the override SteppingKey.
    QString encoded() const;
    static std::optional<Stepping> decode(const QString &text);
    /// Fills in the config's steps, unless there is an obstacle.
    void applyTo(Config &config) const;
};

} // namespace ringside
