#pragma once

#include "store/records.h"

namespace ringside {

/// Runs that went wrong in the same way.
struct FailureGroup {
    /// A knob's value with which they fail far more often than without.
    struct Suspect {
        QString knob;
        QString value; ///< Null for unset.
        int failed = 0;
        int runs = 0;
    };

    RunState state = RunState::Failed;
    QString reason; ///< The first run's.
    std::vector<qint64> runIds;
    std::vector<Suspect> suspects;
};

/// Largest first. `rows` are indexes of the session's runs.
std::vector<FailureGroup> groupFailures(const Session &session, std::span<const int> rows);

} // namespace ringside
