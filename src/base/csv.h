#pragma once

#include <QStringList>

namespace ringside {

/// Returns the cell, with a leading "'" if a spreadsheet would otherwise run it as a formula.
QString inertCell(const QString &cell);

/// Returns one line of RFC 4180 text. Each cell goes through inertCell().
QString csvLine(const QStringList &cells);
QString csvText(const QList<QStringList> &table);

/// Reads CSV text. Cells are separated by commas, semicolons or tabs, whichever the first line has
/// most of. Blank lines are left out, and the "'" that csvLine() adds is taken off.
/// `lines` gets the number of the line on which each row begins, counted from 1.
QList<QStringList> parseCsv(const QString &text, QList<qint64> *lines = nullptr);
QChar csvSeparator(const QString &text);

} // namespace ringside
