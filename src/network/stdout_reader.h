#pragma once

#include "network/file_source.h"
#include "network/profile.h"

namespace ringside::network {

/// By its beginning.
bool looksLikeStdout(std::string_view beginning);

/// Adds a stream to `printed`. `rank` is -1 for one that has all ranks, merged or tagged.
void readStdout(LineStream &lines, int rank, Printed &printed);

} // namespace ringside::network
