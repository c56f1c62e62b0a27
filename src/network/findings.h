#pragma once

#include "network/host_verdict.h"
#include "network/mode_times.h"

namespace ringside::network {

/// A Finding is a problem that stands out in a profile, with its evidence.
struct Finding {
    QString kind; ///< This is a fixed name for scripts, such as "slow-host".
    QString title;
    QString evidence;
    QString chart; ///< This names the chart that shows the finding.
    Ranks ranks;   ///< These are the ranks that the finding is about.
};

/// Returns the findings, with the most serious first. See docs/network.md for what counts as one.
std::vector<Finding> findingsOf(const Profile &profile, const HostVerdict &hosts);

} // namespace ringside::network
