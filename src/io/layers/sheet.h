#pragma once

#include "base/problem.h"

#include <QJsonObject>

#include <functional>

namespace ringside::io {

/// A table of numbers with a key for each row. Missing values are NaN.
struct Sheet {
    using Values = std::vector<double>;

    QString name;
    QString keyName;
    bool hasNumberKeys = false;
    QStringList keys;
    QStringList columns;
    /// Works a column out when it is wanted. Empty for a name that it does not know.
    std::function<std::optional<Values>(const QString &)> column;

    /// From finished columns, in this order.
    static Sheet of(const QString &name, const QString &keyName, const QStringList &keys,
                    const std::vector<std::pair<QString, Values>> &all);
    /// Those of `columns` that have any value.
    std::vector<std::pair<QString, Values>> filled() const;

    QJsonObject toJson() const;
    static Sheet fromJson(const QJsonValue &json);
};

/// A file for each sheet, in a folder.
Result<QStringList> writeCsv(const std::vector<Sheet> &sheets, const QString &folder);
Result<QStringList> writeParquet(const std::vector<Sheet> &sheets, const QString &folder,
                                 const QString &prefix = {});
/// Replaces its own tables in the file, and leaves any others.
Result<QStringList> writeSqlite(const std::vector<Sheet> &sheets, const QString &path);

} // namespace ringside::io
