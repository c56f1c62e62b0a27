#pragma once

#include "benchlog/bench_log.h"
#include "benchlog/log_line.h"

namespace ringside {

/// Reads the runs of nccl-tests, rccl-tests and ringside-bench among the lines.
BenchLog readNcclTests(const std::vector<LogLine> &lines);

} // namespace ringside
