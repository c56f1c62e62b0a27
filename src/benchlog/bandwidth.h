#pragma once

#include "benchlog/row.h"

#include <span>

// Tables print a bandwidth with two decimals, which at a small size is 0.00 or 0.01. They print the
// time with all its digits, so the bandwidth is worked out from that.
namespace ringside {

/// From this many GB/s upwards, a printed bandwidth has four digits, which may be as many as its
/// time has. Working it out from the time would gain nothing.
inline constexpr double PreciseBandwidth = 10;

/// Returns the bus bandwidth as a multiple of the algorithm bandwidth, by nccl-tests' definition.
/// It is 1 where the collective or the ranks are unknown.
double busFactor(const QString &collective, int ranks);

/// Says whether a run had one rank, and so no traffic to measure. Its bus bandwidth is then 0,
/// except for collectives such as broadcast, where it is the speed of a local copy.
bool hasOneRank(const QString &collective, int ranks, double busbw);

/// Returns `factor` * `bytes` / `microseconds` in GB/s, if that has more digits than `printed` and
/// agrees with it. Otherwise it returns `printed`.
double exactBandwidth(double printed, double factor, qint64 bytes, double microseconds);

/// Makes all bandwidths of one table exact. `ranks` is 0 where it is unknown.
void deriveBandwidths(std::span<Row> rows, const QString &collective, int ranks);

} // namespace ringside
