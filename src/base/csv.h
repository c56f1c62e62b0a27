#pragma once

#include <QStringList>

namespace ringside {

/// One line of RFC 4180 text. A cell that a spreadsheet would run as a formula gets a leading "'".
QString csvLine(const QStringList &cells);
QString csvText(const QList<QStringList> &table);

/// Reads cells between commas or, if the first line has those, semicolons or tabs. Blank lines
/// are left out, and csvLine()'s "'" is taken off.
QList<QStringList> parseCsv(const QString &text);

} // namespace ringside
