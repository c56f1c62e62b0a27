#pragma once

#include "network/file_source.h"
#include "network/profile.h"

// The files of Ray's output folder.
namespace ringside::network {

struct OutputFile {
    QString folder; ///< Of its run. In Ray 1.6.1, the prefix of its name.
    /// Adds a notice for what it cannot read.
    std::function<void(LineStream &, Profile &)> read;
};

/// Empty for a file that is no part of a profile.
std::optional<OutputFile> recogniseOutputFile(const QString &path);

/// "1 minutes, 14 seconds"
std::optional<qint64> parseRayDuration(std::string_view text);

/// Reads the blocks that stdout and old ElapsedTime.txt have, a line at a time. Returns false for
/// a line that begins like one of theirs and is damaged.
bool readStepLine(std::string_view line, std::optional<Step> &open, std::vector<Step> &steps);

} // namespace ringside::network
