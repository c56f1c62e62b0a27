#pragma once

#include "network/mode_times.h"

// Ranks as people type them: "3, 8-15, node7".
namespace ringside::network {

Result<Ranks> parseRanks(const Profile &profile, const QString &text);
/// Names a host where all its ranks are among them.
QString rankList(const Profile &profile, Ranks ranks);

} // namespace ringside::network
