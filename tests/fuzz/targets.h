#pragma once

#include <QByteArray>
#include <QMap>

namespace ringside {

/// Feeds any bytes to the parsers of one kind of input, and then uses what they return as the
/// product does. It aborts where a parser breaks a promise.
using FuzzTarget = void (*)(const QByteArray &);

/// Returns the targets, keyed by the names of their folders in tests/data/fuzz.
const QMap<QString, FuzzTarget> &fuzzTargets();

} // namespace ringside
