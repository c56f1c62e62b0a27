#pragma once

#include "base/node_test.h"
#include "store/records.h"

// A scan is stored as a session whose runs have a round and nodes in place of knobs.
namespace ringside {

QStringList scanColumns();
Setting scanSetting(int round, const QStringList &nodes);

/// Holds what a scan's session has found so far.
struct ScanRecord {
    QStringList nodes;
    /// They are in the order of their rounds. Runs that say nothing of their nodes are left out.
    std::vector<GroupTest> tests;

    static ScanRecord of(const Session &session);
    QStringList namesOf(const NodeGroup &group) const;
};

/// Returns a run's value so that higher is better, or 0 if it has none.
double speedOf(const Run &run, Direction direction);

} // namespace ringside
