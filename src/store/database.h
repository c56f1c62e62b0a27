#pragma once

#include "base/problem.h"

#include <QHash>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>

#include <memory>

namespace ringside {

/// One connection to an SQLite file, for one thread. After the first error it does nothing more,
/// so that a series of statements needs one check, at its end.
class Database
{
public:
    enum class Access { Read, Write };

    /// To read, it checks that the file is whole, and never changes it.
    Database(const QString &path, Access access);
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;
    ~Database();

    const QString &path() const { return m_path; }

    /// Statements are prepared once. The result is valid until the same text is run again.
    QSqlQuery &run(const QString &sql, const QVariantList &values = {});
    /// QSqlQuery::next(), but an error is not taken for the end.
    bool next(QSqlQuery &query);
    QVariant scalar(const QString &sql, const QVariantList &values = {});
    bool hasTable(const QString &name);

    /// All of `body` or none of it. While another program holds the file, asks `keepWaiting`.
    Result<void> transaction(const std::function<void()> &body,
                             const std::function<bool()> &keepWaiting);

    void reportDamage(const QString &what);
    Result<void> status() const;

private:
    void connect(const QString &file, Access access);
    void disconnect();
    void beginReading();
    void note(const QSqlError &error);

    QString m_path;
    QString m_name;
    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_statements;
    std::unique_ptr<QTemporaryDir> m_copyFolder;
    std::optional<Problem> m_problem;
    int m_errorCode = 0;
};

template<typename T>
QVariant sqlValue(const std::optional<T> &value)
{
    return value ? QVariant(*value) : QVariant();
}

/// Empty for NULL, and for anything but a finite number.
std::optional<double> sqlNumber(const QVariant &value);

} // namespace ringside
