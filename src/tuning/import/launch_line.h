#pragma once

#include "store/workload.h"

// These functions read the command lines that people's logs show.
namespace ringside {

/// Returns the part of a line that launches a job or runs a benchmark, with the assignments before
/// it, or an empty string.
QString launchIn(const QString &line);
bool namesBenchmark(const QString &command);

/// Returns the collective, ranks and nodes that a command asks for, as far as it says.
Workload workloadLaunchedBy(const QString &command);
QStringList hostsLaunchedBy(const QString &command);

/// Splits a command into words as a shell would, or at its blanks if a quote is left open.
QStringList wordsOfCommand(const QString &command);

} // namespace ringside
