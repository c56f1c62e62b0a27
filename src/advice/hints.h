#pragma once

#include "base/problem.h"

#include <QStringList>

namespace ringside {

/// Returns a config that searches ROMIO's hints for a program. Without a program, it has a stand-in
/// for the user to replace.
QString hintsConfig(QStringList program, int ranks);

} // namespace ringside
