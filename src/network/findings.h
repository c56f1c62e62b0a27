#pragma once

#include "network/mode_times.h"

namespace ringside::network {

struct Finding {
    QString kind; ///< For scripts.
    QString title;
    QString evidence;
    QString chart; ///< That shows it.
    Ranks ranks;   ///< That it is about.
};

/// The gravest first. See docs/network.md for what counts as one.
std::vector<Finding> findingsOf(const Profile &profile);

} // namespace ringside::network
