#pragma once

#include "io/diagnosis/knobs.h"

#include <QJsonObject>

// These functions turn a diagnosis into a config that tries its advice. The I/O and the tuning
// wings meet here.
namespace ringside {

/// `ringside trace` prints this before each metric.
inline constexpr QLatin1StringView TraceMetricMark("ringside-trace");

/// Returns a config that tunes the calls of steps::tuningRequest(), or fails with its obstacle.
Result<QString> configForCollectives(const QJsonObject &job);

/// Returns a config that tunes the plans' knobs or, if exposed communication is the more severe
/// finding, NCCL or RCCL. `job` is the object of that name in raw_stats.json.
Result<QString> configFromPlans(const QJsonArray &plans, const QJsonArray &findings,
                                const std::vector<io::Knob> &knobs, const QJsonObject &job);

/// Diagnoses the facts, plans with the DLIO knobs, and returns the config for those plans.
Result<QString> configFromFacts(const QJsonObject &envelope, const QJsonObject &job);

} // namespace ringside
