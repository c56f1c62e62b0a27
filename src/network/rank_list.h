#pragma once

#include "network/mode_times.h"

// These functions read and write lists of ranks as people type them, such as "3, 8-15, node7".
namespace ringside::network {

Result<Ranks> parseRanks(const Profile &profile, const QString &text);
/// Writes the ranks as a list. It uses a host's name where all that host's ranks are among them.
QString rankList(const Profile &profile, Ranks ranks);

} // namespace ringside::network
