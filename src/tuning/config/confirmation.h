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
    /// The results file and the session that the table was made from, which must learn the verdict.
    QString source;
    qint64 sourceId = 0;
    qint64 sourceStartedMs = 0;   ///< It tells that session from another file's at the same path.
    std::vector<Setting> choices; ///< The settings that the table switches between.

    /// For the override ConfirmationKey.
    QString encoded() const;
    static std::optional<Confirmation> decode(const QString &text);

    /// Replaces the config's knobs, score and plan.
    void applyTo(Config &config) const;
};

} // namespace ringside
