#pragma once

#include "trace/feed.h"

namespace ringside::io {

bool isDarshanLog(const QByteArray &head);

/// Reads a Darshan log. DXT's POSIX segments become events, and the POSIX and STDIO counters become
/// aggregates. A damaged log adds nothing.
Result<void> readDarshan(const Origin &origin, const Read &read, SharedReadState &intake);

} // namespace ringside::io
