#pragma once

#include "figures/report.h"
#include "network/charts/profile_charts.h"

namespace ringside {

Digest profileDigest(const network::Overview &overview);
Sections profileSections();
Report profileReport(const network::View &view, const QStringList &sections);

} // namespace ringside
