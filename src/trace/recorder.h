#pragma once

#include "trace/feed.h"

namespace ringside::io {

inline bool isParquet(const QByteArray &head)
{
    return head.startsWith("PAR1");
}

/// Reads one Parquet file that recorder2parquet wrote. Its POSIX and stdio calls become events.
Result<void> readRecorder(const Origin &origin, const Read &read, SharedReadState &intake);

} // namespace ringside::io
