#pragma once

#include "base/problem.h"
#include "store/records.h"

// These functions put measurements into a history; see docs/history.md.
namespace ringside {

/// Returns the history that the measurements in an output folder go to, unless the user names one.
QString usualHistoryIn(const QString &outputFolder);

/// Returns the overrides that give every run the variables of a file of export lines.
Result<Overrides> deployedOverrides(const QString &path);

/// Describes all runs of a session as one measurement.
Measurement describeMeasurement(const Session &session);

/// Fails for a file that measurements cannot be added to, so that no run is wasted on it.
Result<void> checkHistoryFile(const QString &path);

/// Copies the measurement in a session's own file into a history, which is made if need be.
/// Adding it again changes nothing.
Result<void> addToHistory(const QString &database, const QString &history);

/// Says how to make one more measurement like those of a session in a history.
struct NextMeasurement {
    QString history;
    QString config;     ///< It is empty if the file is not on this machine.
    Overrides deployed; ///< These are the overrides of `--deployed`, if it was given.

    static NextMeasurement like(const Session &session);
};
/// Returns the variables that these overrides set.
Setting deployedVariablesOf(const Overrides &overrides);

} // namespace ringside
