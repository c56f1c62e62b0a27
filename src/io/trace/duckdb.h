#pragma once

#include "base/problem.h"

#include <functional>
#include <span>

// DuckDB, for Parquet files. It is loaded at first use, so that nothing else needs it or waits for
// it.
namespace ringside::io {

/// Fails with how to install it.
Result<void> findDuckDb();

/// A text or a name as SQL writes it.
QString sqlText(QString text);
QString sqlName(QString name);

/// Some rows of a result that has no nulls.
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
