#pragma once

#include "base/problem.h"

#include <QCborArray>
#include <QCborMap>

// Keeps a copy of a results file in step with it, row by row. Each step can be repeated safely.
namespace ringside {

/// The ids of a file's runs, as the first and last of each unbroken range.
Result<QCborArray> heldRuns(const QString &path);

/// What a copy with those runs lacks, or the first part of it.
Result<QCborMap> changesFor(const QString &path, const QCborArray &held);
bool areAllChanges(const QCborMap &changes);

/// In one transaction. Returns the ids of the runs that were added.
Result<std::vector<qint64>> applyChanges(const QString &path, const QCborMap &changes);

} // namespace ringside
