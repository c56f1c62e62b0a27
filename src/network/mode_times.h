#pragma once

#include "network/profile.h"

#include <set>

// Sums over the stays of the scheduling data.
namespace ringside::network {

using Ranks = std::set<int>;

/// Rates come from these sums. Ray's own are wrong wherever a stay lasted under a millisecond.
struct Totals {
    qint64 milliseconds = 0;
    qint64 ticks = 0;
    qint64 received = 0;
    qint64 sent = 0;

    void add(const Stay &stay);
    double tickMicroseconds() const
    {
        return ticks > 0 ? 1000 * double(milliseconds) / double(ticks) : 0;
    }
    double perSecond(qint64 count) const
    {
        return milliseconds > 0 ? 1000 * double(count) / double(milliseconds) : 0;
    }
};

/// Of some ranks or, without any, of all. The longest first, and equal ones by name.
std::vector<std::pair<int, Totals>> totalsByMode(const Profile &profile, const Ranks &ranks = {});

struct RankTime {
    Totals all;
    qint64 doingNothing = 0;
    /// Without Ray's built-in waits: the timer of merging, and the end of a routed run.
    qint64 busy = 0;
    qint64 idle = 0;
};
std::map<int, RankTime> timeByRank(const Profile &profile);

} // namespace ringside::network
