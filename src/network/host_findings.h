#pragma once

#include "network/findings.h"

// This is the part of findingsOf() that is about hosts and links.
namespace ringside::network {

using Findings = std::vector<Finding>;

/// Beyond this many findings of one kind, the rest share one.
inline constexpr std::size_t MostOfAKind = 3;

void addHostFindings(const Profile &profile, const HostVerdict &hosts, Findings &found);

QString micro(double microseconds);
/// Returns the evidence on a slow host or rank. `isRaw` says whether it rests on samples.
QString evidenceOfSlowness(bool isRaw, double microseconds, double usual);

} // namespace ringside::network
