#pragma once

#include "explain/job_log.h"

#include <span>

namespace ringside::explain {

/// Says that the library did not do what a variable asked for.
struct Replacement {
    QString name;
    QString asked;
    QStringList used; ///< These are the values that would ask for what it did instead.

    bool operator==(const Replacement &) const = default;
};
using Replacements = std::vector<Replacement>;

/// Says whether a setting has a variable whose effect a log can show.
bool canShowEffect(const Setting &setting);
/// These two return the variables that had no effect on `collective`, which may be empty for any.
/// The first needs a log with the TUNING subsystem, and the second rows that name their algorithm.
Replacements replacementsIn(const JobLog &log, const Setting &setting, const QString &collective);
Replacements replacementsIn(std::span<const Row> rows, const Setting &setting);

/// Holds what the check of a session's winner found.
struct EffectCheck {
    Setting setting;
    Replacements replacements;

    QString encoded() const;
    static EffectCheck decode(const QString &text);
};

} // namespace ringside::explain
