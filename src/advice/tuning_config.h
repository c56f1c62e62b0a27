#pragma once

#include "io/diagnosis/knobs.h"

#include <QJsonObject>

// From a diagnosis to a config that tries its advice: where the I/O and the tuning wings meet.
namespace ringside {

/// What a run of `ringside trace` prints before each figure.
inline constexpr QLatin1StringView TraceMetricMark("ringside-trace");

/// `job` is that of raw_stats.json. It tunes the plans' knobs or, where exposed communication is
/// the graver finding, NCCL or RCCL.
Result<QString> configFromPlans(const QJsonArray &plans, const QJsonArray &findings,
                                const std::vector<io::Knob> &knobs, const QJsonObject &job);

/// The rest of the chain, with the DLIO knobs.
Result<QString> configFromFacts(const QJsonObject &envelope, const QJsonObject &job);

} // namespace ringside
