#pragma once

#include <QStringList>

namespace ringside {

/// Returns the names as Slurm writes them, such as "gpu[017,101-103],login1".
QString compressHosts(const QStringList &names);

} // namespace ringside
