#pragma once

#include "explain/job_log.h"

namespace ringside::explain {

/// A trait is one respect in which the hosts of a job should be alike.
struct HostTrait {
    /// A difference in a Fault makes tuning pointless. One in a Slowdown is a problem too, but
    /// stops no session.
    enum class Weight { Fault, Slowdown, Note, None };

    QString title;
    Weight weight = Weight::None;
    QStringList values; ///< There is one for each host. It is empty where the log does not tell.
    std::vector<Evidence> evidence;

    /// Returns the value that most hosts have, or an empty string if there is no majority.
    QString usual() const;
    bool differs() const;
};

/// Returns the traits that the log tells of some host. Of variables, only those that differ are
/// here.
std::vector<HostTrait> hostTraits(const JobLog &log);

} // namespace ringside::explain
