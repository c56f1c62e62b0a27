#pragma once

#include "advice/acceptance.h"

namespace ringside {

ReportSource acceptanceReport(Acceptance acceptance);

/// Judges results files, a scan and a file of pass marks. The last two may be empty.
Result<ReportSource> acceptanceReportOf(const QStringList &paths, const QString &scan,
                                        const QString &marks, const QString &setting,
                                        const Progress &progress);

} // namespace ringside
