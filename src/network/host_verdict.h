#pragma once

#include "explain/node_verdict.h"
#include "network/profile.h"

namespace ringside::network {

/// Holds the verdict on a profile's hosts, which are numbered as Profile::hosts() has them.
struct HostVerdict {
    QStringList names;
    /// With samples between hosts, a pair's test is the lower quartile of its round trips. Without
    /// them, a host's test is the median of what Ray reports for its ranks.
    explain::NodeVerdict verdict;
    bool isOfPairs = false;

    static HostVerdict of(const Profile &profile);
    /// Returns the round trip that one of the verdict's speeds stands for.
    static double microsecondsOf(double speed);
};

} // namespace ringside::network
