#pragma once

#include "benchlog/run_judgement.h"

#include <QDateTime>

// These functions read the cells of a table of runs after a spreadsheet has saved it.
namespace ringside {

/// Says how a table writes its numbers, which depends on the country that it was saved in.
class NumberStyle
{
public:
    /// Learns from one of the table's numbers which sign marks the decimals.
    void learn(const QString &cell);
    /// Where no number tells, a point is taken for the decimal sign, unless the table is split at
    /// semicolons as it is in countries with a decimal comma.
    void setSeparator(QChar separator) { m_trustsPoint = separator != u';'; }
    bool hasDecimalComma() const { return m_sawComma && !m_sawPoint; }
    /// Says whether a cell, such as "1,250", may have either a decimal or a thousands separator.
    bool isAmbiguous(const QString &cell) const;
    std::optional<double> read(const QString &cell) const;

private:
    bool m_sawPoint = false;
    bool m_sawComma = false;
    bool m_trustsPoint = true;
};

/// Returns a knob's value without a spreadsheet's formatting, or nothing if that has lost digits.
/// `isNumeric` says that the knob takes numbers, so that "1,024" is no list.
std::optional<QString> knobValueIn(const QString &cell, bool isNumeric, const NumberStyle &style);

std::optional<RunState> stateIn(const QString &cell);
/// Says whether a cell stands for no value, as "N/A" does.
bool isBlankCell(const QString &cell);
/// Says whether a cell is the label of a row of sums or averages.
bool labelsTotal(const QString &cell);

/// Returns the times in a column. One is invalid where the column does not tell days from months.
QList<QDateTime> timesIn(const QStringList &cells);

} // namespace ringside
