#pragma once

#include "base/problem.h"

#include <QHash>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>

#include <memory>

namespace ringside {

/// Holds one connection to an SQLite file, and is used by one thread. After the first error it does
/// nothing more, so that a series of statements needs only one check, at its end.
class Database
{
public:
    enum class Access { Read, Write };

    /// With Access::Read, it checks that the file is complete, and never changes it.
    Database(const QString &path, Access access);
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;
    ~Database();

    const QString &path() const { return m_path; }

    /// Runs a statement, which is prepared only once. The result is valid until the same text is
    /// run again.
    QSqlQuery &run(const QString &sql, const QVariantList &values = {});
    /// Works like QSqlQuery::next(), but records an error, so that it is not taken for the end of
    /// the rows.
    bool next(QSqlQuery &query);
    QVariant scalar(const QString &sql, const QVariantList &values = {});
    bool hasTable(const QString &name);

    /// Commits all of `body` or none of it. While another program holds the file, it asks
    /// `keepWaiting` whether to try again.
    Result<void> transaction(const std::function<void()> &body,
                             const std::function<bool()> &keepWaiting);

    /// Records a problem, so that the transaction is rolled back.
    void abandon(const Problem &problem);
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

/// Returns the value if it is a finite number, and nothing for NULL or anything else.
std::optional<double> sqlNumber(const QVariant &value);

} // namespace ringside
