#pragma once

#include "cli/command.h"

// The `trace` command and the I/O demo share these functions.
namespace ringside {

/// Runs a command, and tells DFTracer to write its trace into `folder`.
Result<void> runTraced(const QStringList &command, const QString &folder);
/// Returns the folder's name for a setting, such as "A=1,B=2", or "defaults" for an empty one.
QString traceFolderName(const QMap<QString, QString> &setting);

} // namespace ringside
