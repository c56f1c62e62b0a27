#pragma once

#include "base/file_source.h"
#include "network/profile.h"

// This file reads the files of Ray's output folder.
namespace ringside::network {

/// An OutputFile says which run a recognised file belongs to, and how to read it.
struct OutputFile {
    /// This is the run's folder. In Ray 1.6.1, it is the prefix of the file's name.
    QString folder;
    /// This reads the file into a profile, and adds a notice for what it cannot read. It is null
    /// for a file that is known but not needed.
    std::function<void(LineStream &, Profile &)> read;
};

/// Recognises a file by its path. The result is empty for a file that is not part of a profile.
std::optional<OutputFile> recogniseOutputFile(const QString &path);

/// Returns the seconds in a text such as "1 minutes, 14 seconds".
std::optional<qint64> parseRayDuration(std::string_view text);

/// Reads one line of the blocks that describe steps in stdout and in an old ElapsedTime.txt. It
/// returns false for a line that begins like one of theirs but is damaged.
bool readStepLine(std::string_view line, std::optional<Step> &open, std::vector<Step> &steps);

} // namespace ringside::network
