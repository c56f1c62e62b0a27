#pragma once

#include "base/problem.h"

#include <QCborArray>
#include <QCborMap>

// These functions keep a copy of a results file in step with it, row by row. Each step can be
// repeated safely.
namespace ringside {

/// Returns the ids of a file's runs, as the first and last id of each unbroken range.
Result<QCborArray> heldRuns(const QString &path);

/// Returns what a copy with the `held` runs lacks. If that is a lot, it returns only the first
/// part.
Result<QCborMap> changesFor(const QString &path, const QCborArray &held);
bool areAllChanges(const QCborMap &changes);

/// Applies the changes in one transaction. Returns the ids of the runs that were added.
Result<std::vector<qint64>> applyChanges(const QString &path, const QCborMap &changes);

} // namespace ringside
