#pragma once

#include "tuning/search/knob.h"

namespace ringside {

struct Config;

/// What a session measures in place of a search, to confirm a table by size.
struct Confirmation {
    QString fileName; ///< In the working folder.
    QString fileText;
    Setting table; ///< With the variables that load the file.
    Setting single;
    int rounds = 5;

    /// For the override ConfirmationKey.
    QString encoded() const;
    static std::optional<Confirmation> decode(const QString &text);

    /// Replaces the config's knobs, score and plan.
    void applyTo(Config &config) const;
};

} // namespace ringside
