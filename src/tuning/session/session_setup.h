#pragma once

#include "store/records.h"

// These functions make sessions and find them again. Those that make one return the path of its
// results file.
namespace ringside {

/// Makes a new session's folder and results file.
Result<QString> createSession(const Config &config, const Overrides &overrides,
                              const Inheritance &inheritance = {});

/// Makes a session with these parts, and with the same config and working folder as an earlier one.
Result<QString> createSequel(const Session &earlier, const std::vector<Overrides> &parts,
                             const QString &outputFolder);

/// Copies a session of the legacy tool into a new folder, and judges every run anew by its output.
Result<QString> adoptLegacySession(const Session &legacy, const Overrides &overrides);

/// Returns the session of a file that `tune --resume` goes on with, or the parts of its study.
Result<std::vector<Session>> partsToResume(const QString &path);
/// Returns the current one of the parts that partsToResume() finds.
Result<Session> sessionToResume(const QString &path);

} // namespace ringside
