#pragma once

#include "cli/command.h"

// What `trace` and the I/O demo share.
namespace ringside {

/// Tells DFTracer to write into `folder`.
Result<void> runTraced(const QStringList &command, const QString &folder);
/// "A=1,B=2", or "defaults".
QString traceFolderName(const QMap<QString, QString> &setting);

} // namespace ringside
