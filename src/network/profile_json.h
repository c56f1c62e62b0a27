#pragma once

#include "network/summary.h"

#include <QJsonObject>

namespace ringside::network {

/// With more ranks than this, matrices are left out.
inline constexpr int MostRanksInMatrix = 1024;

/// Returns the JSON of `ringside network`; see docs/network.md. A section is left out where the
/// profile lacks its data.
QJsonObject profileJson(const Overview &overview);

} // namespace ringside::network
