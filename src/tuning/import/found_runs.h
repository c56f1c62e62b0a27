#pragma once

#include "store/records.h"

// The runs in one file. Each has all its variables as its setting, and a fingerprint.
namespace ringside {

/// `parameters` and `errors` come from the files beside the log.
Result<std::vector<NewRun>> runsInLog(const QString &path, const QString &text,
                                      const Setting &parameters, const QString &errors);

bool looksLikeRunTable(const QString &text);
/// Either CSV of the legacy tool, or Ringside's own.
Result<std::vector<NewRun>> runsInCsv(const QString &path, const QString &text);

QString fingerprintOf(const QString &content, const Setting &variables);

} // namespace ringside
