#pragma once

#include "explain/job_log.h"

// These functions read the dumps of PyTorch's Flight Recorder, of which each rank writes one.
namespace ringside::explain {

inline constexpr qsizetype LargestFlightDump = qsizetype(64) << 20;

/// Says whether a file that begins like this is a dump, as a pickle or as JSON.
bool looksLikeFlightDump(std::string_view beginning);

/// Adds a dump to the log. Its rank is the last number in the name of its source. Where that rank
/// has a dump from another folder already, this one begins another job.
Result<void> addFlightDump(JobLog &log, int source, const QByteArray &bytes);

} // namespace ringside::explain
