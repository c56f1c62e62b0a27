#pragma once

#include "store/records.h"

// Makes a session's folder and results file. These return the path of that file.
namespace ringside {

Result<QString> createSession(const Config &config, const Overrides &overrides,
                              const Inheritance &inheritance = {});

/// A session of the same config and working folder as another, with these parts.
Result<QString> createSequel(const Session &earlier, const std::vector<Overrides> &parts,
                             const QString &outputFolder);

/// Copies a session of the legacy tool into a new folder, judging every run anew by its output.
Result<QString> adoptLegacySession(const Session &legacy, const Overrides &overrides);

/// The session of a file that `tune --resume` goes on with, or the parts of its study.
Result<std::vector<Session>> partsToResume(const QString &path);
/// The current one of those.
Result<Session> sessionToResume(const QString &path);

} // namespace ringside
