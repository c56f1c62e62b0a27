#pragma once

#include "benchlog/bench_log.h"

#include <QJsonObject>

namespace ringside {

/// What `ringside parse --json` prints.
QJsonObject toJson(const BenchLog &log);
QJsonObject toJson(const Row &row);

} // namespace ringside
