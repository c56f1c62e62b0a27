#pragma once

#include "base/problem.h"
#include "store/records.h"

namespace ringside {

/// Stores a name, a note or both for the parts of one session. `labels` has NameKey and NoteKey,
/// and an empty text removes one.
Result<void> storeLabels(const QString &path, std::span<const SessionInfo> parts,
                         const Overrides &labels);

} // namespace ringside
