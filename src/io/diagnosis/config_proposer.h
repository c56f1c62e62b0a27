#pragma once

#include "base/problem.h"

#include <QJsonObject>

#include <functional>

namespace ringside::io {

/// Makes the text of a tuning config from a trace's facts and from the "job" of its statistics. It
/// is handed in from outside, because this wing knows nothing of tuning.
using ConfigProposer =
    std::function<Result<QString>(const QJsonObject &facts, const QJsonObject &job)>;

} // namespace ringside::io
