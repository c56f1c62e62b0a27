#pragma once

#include "trace/darshan_job.h"
#include "trace/darshan_log.h"

// These functions decode the regions of Darshan's modules. Each returns nothing if the records do
// not fill the region.
namespace ringside::io {

/// Says whether the module has counters, in a version that is known.
bool hasKnownCounters(const DarshanLog::Module &module);
std::optional<std::vector<CounterRecord>> counterRecords(const DarshanLog::Module &module,
                                                         const LogBytes &region);
std::optional<std::map<quint64, Striping>> lustreRecords(int version, const LogBytes &region);
/// Each row comes with the id of its name, which says what layer it is of.
std::optional<std::vector<std::pair<quint64, HeatRow>>> heatRecords(const LogBytes &region);

} // namespace ringside::io
