#pragma once

#include <QString>

namespace ringside {

/// Says whether the file system grants locks on this file. Lustre is often mounted so that it does
/// not. For a file that does not exist the answer is no, since nobody else can be using it.
bool hasFileLocks(const QString &path);

/// Returns the URI by which SQLite opens a file. Where the file cannot be locked, the URI tells
/// SQLite not to try, and the caller must keep other writers out.
QString sqliteAddress(const QString &path);

} // namespace ringside
