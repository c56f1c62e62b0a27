#pragma once

#include "explain/finding.h"
#include "explain/hardware.h"

namespace ringside::explain {

/// Holds what a session learnt from the short run with debug output at its start. An import has
/// one too, made from its logs.
struct StartCheck {
    Findings findings; ///< They have no evidence, which is in the run's log.
    Hardware hardware;

    QString encoded() const;
    /// Returns an empty check for text that is not one.
    static StartCheck decode(const QString &text);
};

/// Returns the path at which a session keeps the output of that run.
QString startCheckLogOf(const QString &database);

} // namespace ringside::explain
