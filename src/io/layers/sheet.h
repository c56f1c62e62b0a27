#pragma once

#include "base/problem.h"

#include <QJsonObject>

#include <functional>

namespace ringside::io {

/// A Sheet is a table of numbers with a key for each row. Missing values are NaN.
struct Sheet {
    using Values = std::vector<double>;

    QString name;
    QString keyName;
    bool hasNumberKeys = false;
    QStringList keys;
    QStringList columns;
    /// This works a column out when it is wanted. Its result is empty for an unknown name.
    std::function<std::optional<Values>(const QString &)> column;

    /// Makes a sheet from finished columns, which keep their order.
    static Sheet of(const QString &name, const QString &keyName, const QStringList &keys,
                    const std::vector<std::pair<QString, Values>> &all);
    /// Returns those of `columns` that have any value.
    std::vector<std::pair<QString, Values>> filled() const;

    QJsonObject toJson() const;
    static Sheet fromJson(const QJsonValue &json);
};

/// These write one file for each sheet into a folder, and return the paths.
Result<QStringList> writeCsv(const std::vector<Sheet> &sheets, const QString &folder);
Result<QStringList> writeParquet(const std::vector<Sheet> &sheets, const QString &folder,
                                 const QString &prefix = {});
/// Writes the sheets into a database. It replaces Ringside's own tables there, and leaves any
/// others.
Result<QStringList> writeSqlite(const std::vector<Sheet> &sheets, const QString &path);

} // namespace ringside::io
