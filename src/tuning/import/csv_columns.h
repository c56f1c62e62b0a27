#pragma once

#include "base/problem.h"

namespace ringside {

/// Says what a column of a table of runs holds.
struct CsvColumn {
    enum class Role {
        Label,   ///< The column numbers or describes the runs, and is not needed.
        Unknown, ///< Somebody added the column, which is left out.
        Metric,
        Knob,
        Workload,
        Time,
        Seconds,
        State,
        Reason,
        Phase,
        Hosts
    };

    Role role = Role::Label;
    QString name;
    QString unit;           ///< This is the unit that the title names, if any.
    bool isNumeric = false; ///< It is true for a knob that takes numbers.
};

/// Returns the column that a title names, as far as the title alone tells.
CsvColumn csvColumnTitled(const QString &title);
/// Returns the columns of a table whose first row is its header.
Result<std::vector<CsvColumn>> csvColumnsOf(const QList<QStringList> &table);

} // namespace ringside
