#pragma once

#include "store/records.h"

namespace ringside {

/// Holds the runs that went wrong in the same way.
struct FailureGroup {
    /// Names a knob's value with which runs fail in this way far more often than without it.
    struct Suspect {
        QString knob;
        QString value; ///< It is null if the knob is unset.
        int failed = 0;
        int runs = 0;
    };

    RunState state = RunState::Failed;
    QString reason; ///< This is the reason of the group's first run.
    std::vector<qint64> runIds;
    std::vector<Suspect> suspects;
    QString explanation; ///< This is the cause and the fix, where the first run's debug output
                         ///< shows them.
};

/// Groups the failed runs by cause, the largest group first. `rows` are indexes of the session's
/// runs.
std::vector<FailureGroup> groupFailures(const Session &session, std::span<const int> rows);

} // namespace ringside
