#pragma once

#include "benchlog/bench_log.h"

#include <QJsonObject>

namespace ringside {

/// Returns the JSON that `ringside parse --json` prints.
QJsonObject toJson(const BenchLog &log);
QJsonObject toJson(const Row &row);

} // namespace ringside
