#pragma once

#include "tuning/benchlog/bench_log.h"
#include "tuning/benchlog/log_line.h"

namespace ringside {

/// The runs of nccl-tests, rccl-tests and ringside-bench among the lines.
BenchLog readNcclTests(const std::vector<LogLine> &lines);

} // namespace ringside
