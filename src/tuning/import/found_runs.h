#pragma once

#include "store/records.h"

// These functions find the runs in one file. Each run has all its variables as its setting, and a
// fingerprint by which a second import recognises it.
namespace ringside {

/// Returns the runs in a log. `parameters` and `errors` come from the files beside the log.
Result<std::vector<NewRun>> runsInLog(const QString &path, const QString &text,
                                      const Setting &parameters, const QString &errors);

bool looksLikeRunTable(const QString &text);
/// Returns the runs in a CSV file, which is one of the legacy tool's two kinds or Ringside's own.
Result<std::vector<NewRun>> runsInCsv(const QString &path, const QString &text);

QString fingerprintOf(const QString &content, const Setting &variables);

} // namespace ringside
