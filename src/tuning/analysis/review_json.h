#pragma once

#include "tuning/analysis/run_view.h"

#include <QJsonObject>

namespace ringside {

/// Returns one entry of `sessions` in `ringside analyze --json`; see docs/commands.md.
QJsonObject sessionJson(const SessionReviews &reviews);
/// Returns a setting as JSON. A value that is spelt as a plain number becomes a JSON number.
QJsonObject settingJson(const Setting &setting);

} // namespace ringside
