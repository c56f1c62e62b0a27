#pragma once

#include "benchlog/bench_log.h"
#include "benchlog/log_line.h"

namespace ringside {

/// Reads the tables of the OSU micro-benchmarks and the Intel MPI Benchmarks among the lines. Both
/// kinds have a title, one line of column names, and rows of numbers.
BenchLog readColumnTables(const std::vector<LogLine> &lines);

} // namespace ringside
