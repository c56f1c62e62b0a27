#pragma once

#include "tuning/analysis/run_view.h"

#include <QJsonObject>

namespace ringside {

/// One entry of `sessions` in `ringside analyze --json`; see docs/commands.md.
QJsonObject sessionJson(const SessionReviews &reviews);
/// A value that is spelt as a plain number is one.
QJsonObject settingJson(const Setting &setting);

} // namespace ringside
