#pragma once

#include "tuning/tables/size_plan.h"

namespace ringside {

/// Holds a table by size in the form in which it is deployed: a file, and the variables that load
/// it.
struct TableExport {
    /// This is the text of the file. Its comments repeat the variables and the notes.
    QString text;
    /// These load the file, and set or remove everything else that was measured with it.
    Variables variables;
    QStringList notes;

    /// Returns the variables as a shell script to source.
    QString script() const;
};

/// Makes the export of these plans, which must all have one format. `path` is where the ranks will
/// find the file.
TableExport exportTable(std::span<const SizePlan> plans, const QString &path);
/// Fails where a confirmation forbids deploying one of the tables.
Result<void> checkTables(std::span<const SizePlan> plans);
/// Writes the file, its plugin if it has one, and its variables. Returns their paths in that order.
Result<QStringList> saveTable(std::span<const SizePlan> plans, const QString &path);

/// Returns the overrides of a session that runs one plan's table, its best single setting and the
/// defaults.
Result<Overrides> confirmationOf(const SizePlan &plan, int rounds);

} // namespace ringside
