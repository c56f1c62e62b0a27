#pragma once

#include "base/progress.h"
#include "figures/report.h"

namespace ringside {

/// Judges results files with a scan and pass marks, off the GUI thread. It comes from outside,
/// because scans belong to another wing.
using AcceptanceMaker = std::function<Result<ReportSource>(
    const QStringList &paths, const QString &scan, const QString &marks, const QString &setting,
    const Progress &)>;

} // namespace ringside
