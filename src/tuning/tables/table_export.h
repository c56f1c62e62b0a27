#pragma once

#include "tuning/tables/size_plan.h"

namespace ringside {

struct TableExport {
    QString text;        ///< Of the file, with the rest of this in its comments.
    Variables variables; ///< They load it, and set or remove all else that was measured with it.
    QStringList notes;

    /// The variables as a script to source.
    QString script() const;
};

/// The plans must all be of one format. `path` is where the ranks will find the file.
TableExport exportTable(std::span<const SizePlan> plans, const QString &path);
/// Fails where a confirmation forbids deploying one of them.
Result<void> checkTables(std::span<const SizePlan> plans);
/// Writes the file, and its variables beside it. Returns both paths.
Result<QStringList> saveTable(std::span<const SizePlan> plans, const QString &path);

/// The overrides of a session that runs one plan's table, its best single setting and the defaults.
Result<Overrides> confirmationOf(const SizePlan &plan, int rounds);

} // namespace ringside
