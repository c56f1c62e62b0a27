#pragma once

#include "benchlog/bench_log.h"
#include "benchlog/log_line.h"

namespace ringside {

/// The runs of nccl-tests, rccl-tests and ringside-bench among the lines.
BenchLog readNcclTests(const std::vector<LogLine> &lines);

} // namespace ringside
