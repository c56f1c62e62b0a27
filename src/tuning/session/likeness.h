#pragma once

#include "store/records.h"

namespace ringside {

/// Fails if these overrides would make the next runs of a session incomparable with its stored
/// runs.
Result<void> checkLikeness(std::span<const Session> parts, const Overrides &overrides);

/// Says how to start a session with these overrides that is guided by the runs in `database`.
QString warmStartOffer(const QString &database, const Overrides &overrides);

} // namespace ringside
