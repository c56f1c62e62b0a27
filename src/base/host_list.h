#pragma once

#include "base/problem.h"

#include <QStringList>

namespace ringside {

/// Returns the names as Slurm writes them, such as "gpu[017,101-103],login1".
QString compressHosts(const QStringList &names);

inline constexpr qsizetype MostListedHosts = 100'000;

/// Does the opposite. Commas or blanks separate the names, and text after a range is kept, so
/// "gpu[1-2]:8" gives "gpu1:8" and "gpu2:8".
Result<QStringList> expandHosts(const QString &list);

} // namespace ringside
