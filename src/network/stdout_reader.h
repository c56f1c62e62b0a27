#pragma once

#include "base/file_source.h"
#include "network/profile.h"

namespace ringside::network {

/// Guesses from its beginning whether a file is the stdout of Ray or of a latency test.
bool looksLikeStdout(std::string_view beginning);

/// Adds a stream to `printed`. `rank` is -1 for a stream that has all ranks, merged or tagged.
void readStdout(LineStream &lines, int rank, Printed &printed);

} // namespace ringside::network
