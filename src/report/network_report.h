#pragma once

#include "figures/network/profile_charts.h"
#include "report/report.h"

namespace ringside {

Digest profileDigest(const network::Overview &overview);
Sections profileSections();
Report profileReport(const network::View &view, const QStringList &sections);

} // namespace ringside
