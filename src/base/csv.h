#pragma once

#include <QStringList>

namespace ringside {

/// With a leading "'" if a spreadsheet would run it as a formula.
QString inertCell(const QString &cell);

/// One line of RFC 4180 text. Its cells are inert.
QString csvLine(const QStringList &cells);
QString csvText(const QList<QStringList> &table);

/// Reads cells between commas or, if the first line has those, semicolons or tabs. Blank lines
/// are left out, and csvLine()'s "'" is taken off.
QList<QStringList> parseCsv(const QString &text);

} // namespace ringside
