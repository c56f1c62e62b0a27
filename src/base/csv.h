#pragma once

#include <QStringList>

namespace ringside {

/// One line of RFC 4180 text. A cell that a spreadsheet would run as a formula gets a leading "'".
QString csvLine(const QStringList &cells);

} // namespace ringside
