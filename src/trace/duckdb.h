#pragma once

#include "base/problem.h"

#include <functional>
#include <span>

// DuckDB reads and writes Parquet files. Its library is loaded at first use, so that nothing else
// needs it or waits for it.
namespace ringside::io {

/// Loads the library. If it is missing, the error says how to install it.
Result<void> findDuckDb();

/// These quote a text or a name for SQL.
QString sqlText(QString text);
QString sqlName(QString name);

/// DuckRows hold some rows of a query's result, which must have no nulls.
struct DuckRows {
    std::size_t count = 0;
    std::vector<const void *> columns;

    qint64 integer(std::size_t column, std::size_t row) const
    {
        return static_cast<const qint64 *>(columns[column])[row];
    }
    std::string_view text(std::size_t column, std::size_t row) const;
};

/// Runs one statement in a database of its own.
Result<void> queryDuckDb(const QString &sql,
                         const std::function<void(const DuckRows &)> &visit = {});

} // namespace ringside::io
