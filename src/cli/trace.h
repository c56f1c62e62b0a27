#pragma once

#include "cli/command_line.h"

// What `trace` and the I/O demo share.
namespace ringside {

/// Tells DFTracer to write into `folder`.
Result<void> runTraced(const QStringList &command, const QString &folder);
/// "A=1,B=2", or "defaults".
QString traceFolderName(const QMap<QString, QString> &setting);

/// Traces ringside-loader, diagnoses it, tunes it, and compares. Returns the exit status.
int runIoDemo(const Arguments &arguments);

} // namespace ringside
