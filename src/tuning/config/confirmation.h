#pragma once

#include "tuning/search/knob.h"

namespace ringside {

struct Config;

/// Describes what a session measures in place of a search, to confirm a table by size.
struct Confirmation {
    QString fileName; ///< The table's file gets this name in the working folder.
    QString fileText;
    Setting table; ///< This setting has the variables that load the file.
    Setting single;
    int rounds = 5;
    /// This is the results file that the table was made from, and `sourceId` is the session in it.
    /// The verdict is written back to that session.
    QString source;
    qint64 sourceId = 0;
    /// This start time tells that session from one in another file at the same path.
    qint64 sourceStartedMs = 0;
    std::vector<Setting> choices; ///< These are the settings that the table switches between.

    /// Says whether the table is applied by Ringside's tuner plugin.
    bool loadsPlugin() const { return table.contains(u"RINGSIDE_TUNER_PROOF"_s); }
    /// Returns the text that is stored in the override ConfirmationKey.
    QString encoded() const;
    static std::optional<Confirmation> decode(const QString &text);

    /// Replaces the config's knobs, score and plan.
    void applyTo(Config &config) const;
};

} // namespace ringside
