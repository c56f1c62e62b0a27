#pragma once

#include "trace/feed.h"
#include "trace/recorder_folder.h"

namespace ringside::io {

/// This file stands for the whole of a raw Recorder folder.
inline constexpr QLatin1StringView RecorderMetadata("recorder.mt");

/// Says whether Recorder gives a file this name.
bool isRecorderFile(const QString &name);
/// Makes an event of every record of a folder. A rank whose files are damaged ends the reading.
Result<void> readRecorderFolder(const Origin &origin, const RecorderFolder::Files &files,
                                SharedReadState &intake);

} // namespace ringside::io
