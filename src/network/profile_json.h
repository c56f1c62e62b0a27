#pragma once

#include "network/summary.h"

#include <QJsonObject>

namespace ringside::network {

/// Of more ranks, matrices are left out.
inline constexpr int MostRanksInMatrix = 1024;

/// See docs/network.md. A section is absent where its input is.
QJsonObject profileJson(const Overview &overview);

} // namespace ringside::network
