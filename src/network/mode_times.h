#pragma once

#include "network/profile.h"

#include <set>

// This file adds up the stays of the scheduling data.
namespace ringside::network {

using Ranks = std::set<int>;

/// Totals add up stays. Rates are worked out from these sums, because Ray's own are wrong wherever
/// a stay lasted under a millisecond.
struct Totals {
    qint64 milliseconds = 0;
    qint64 ticks = 0;
    qint64 received = 0;
    qint64 sent = 0;

    void add(const ModeSpan &stay);
    double tickMicroseconds() const
    {
        return ticks > 0 ? 1000 * double(milliseconds) / double(ticks) : 0;
    }
    double perSecond(qint64 count) const
    {
        return milliseconds > 0 ? 1000 * double(count) / double(milliseconds) : 0;
    }
};

/// Returns each mode's totals over `ranks`, or over all ranks if that is empty. The longest mode
/// comes first, and equal ones are sorted by name.
std::vector<std::pair<int, Totals>> totalsByMode(const Profile &profile, const Ranks &ranks = {});

struct RankTime {
    Totals all;
    qint64 doingNothing = 0;
    /// Busy and idle time leave out Ray's built-in waits, which are the timer of merging and the
    /// end of a routed run.
    qint64 busy = 0;
    qint64 idle = 0;
};
std::map<int, RankTime> timeByRank(const Profile &profile);

} // namespace ringside::network
