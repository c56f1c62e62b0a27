#include "store/database.h"

#include "base/file_locks.h"
#include "base/format.h"
#include "base/outputs.h"
#include "store/writer_claim.h"

#include <QSqlError>
#include <QtEndian>

#include <QThread>
#include <atomic>

namespace ringside {
namespace {

// These are SQLite's primary result codes.
constexpr int SqlBusy = 5;
constexpr int SqlReadOnly = 8;
constexpr int SqlIoError = 10;
constexpr int SqlCorrupt = 11;
constexpr int SqlFull = 13;
constexpr int SqlCannotOpen = 14;
constexpr int SqlNotADatabase = 26;

bool hasSideFiles(const QString &path)
{
    return QFile::exists(path + "-journal"_L1) || QFile::exists(path + "-wal"_L1);
}

Result<void> checkHeader(const QString &path)
{
    if (QFileInfo(path).isDir())
        return fail(path, Tr::tr("This is a folder."), Tr::tr("Name the database in it."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(path, Tr::tr("The file cannot be opened: %1.").arg(file.errorString()),
                    Tr::tr("Check the path and the permissions."));
    }
    const QByteArray header = file.read(100);
    if (header.isEmpty())
        return fail(path, Tr::tr("The file is empty."), Tr::tr("Copy it again."));
    if (!header.startsWith(
            QByteArrayView("SQLite format 3").first(std::min<qsizetype>(15, header.size()))))
        return fail(path, Tr::tr("This is not an SQLite database."),
                    Tr::tr("Choose the results.db of a session."));
    qint64 expected = 512;
    // The header's page count is valid only if its two change counters agree.
    if (header.size() == 100 && header.sliced(24, 4) == header.sliced(92, 4)) {
        const qint64 pageSize = qFromBigEndian<quint16>(header.constData() + 16);
        expected =
            (pageSize == 1 ? 65536 : pageSize) * qFromBigEndian<quint32>(header.constData() + 28);
    }
    if (!hasSideFiles(path) && QFileInfo(path).size() < expected) {
        return fail(path,
                    Tr::tr("The file is truncated: it has %1 of %2.")
                        .arg(formatBytes(file.size()), formatBytes(expected)),
                    Tr::tr("Copy it again."));
    }
    return {};
}

/// Returns a stamp that changes whenever a commit begins, writes more or ends.
QByteArray commitStamp(const QString &path)
{
    QFile file(path);
    QByteArray stamp = file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    for (const QString &name : {path, QString(path + "-journal"_L1), QString(path + "-wal"_L1)}) {
        const QFileInfo info(name);
        stamp += QByteArray::number(info.size()) + ' '
                 + QByteArray::number(info.exists() ? info.lastModified().toMSecsSinceEpoch() : 0);
    }
    return stamp;
}

/// Copies a database with its journal, and tries again if a writer changed it during the copy.
Result<void> copyBetweenCommits(const QString &original, const QString &copy)
{
    for (int attempt = 0; attempt < 200; ++attempt) {
        const QByteArray before = commitStamp(original);
        bool isWhole = true;
        // The journal comes last, so that it covers every page that was changed meanwhile.
        for (const QString &suffix : {QString(), u"-journal"_s, u"-wal"_s}) {
            QFile::remove(copy + suffix);
            isWhole = isWhole
                      && (!QFile::exists(original + suffix)
                          || QFile::copy(original + suffix, copy + suffix));
            QFile::setPermissions(copy + suffix, QFile::ReadOwner | QFile::WriteOwner);
        }
        if (commitStamp(original) != before)
            QThread::msleep(10);
        else if (isWhole)
            return {};
        else
            return fail(original, Tr::tr("It must be read from a copy, which cannot be made."),
                        Tr::tr("Free some space in %1.").arg(QDir::tempPath()));
    }
    return fail(original, Tr::tr("The file changes faster than it can be read."),
                Tr::tr("Pause its session, or try again later."));
}

std::pair<QString, QString> explainSqlError(int code, const QString &text)
{
    switch (code) {
    case SqlBusy:
        return {Tr::tr("The database is locked by another program."),
                Tr::tr("Close that program, or open a copy.")};
    case SqlReadOnly:
    case SqlCannotOpen:
        return {Tr::tr("The database cannot be opened or written (%1).").arg(text),
                Tr::tr("Check the free space, and the permissions of the file and its folder.")};
    case SqlFull:
        return {Tr::tr("The disk is full."), Tr::tr("Free some space. All earlier runs are safe.")};
    case SqlIoError:
        return {Tr::tr("The disk refused to read or write (%1). It may be full, or a quota may be "
                       "used up.")
                    .arg(text),
                Tr::tr("Free some space. All earlier runs are safe.")};
    case SqlCorrupt:
    case SqlNotADatabase:
        return {Tr::tr("The database is corrupt (%1).").arg(text),
                Tr::tr("Copy it again, or import the session's test_outputs folder.")};
    default:
        return {Tr::tr("The database does not have the layout of a results file (%1).").arg(text),
                Tr::tr("Choose the results.db of a session.")};
    }
}

} // namespace

Database::Database(const QString &path, Access access) : m_path(path)
{
    static std::atomic<qint64> connections = 0;
    m_name = u"ringside-%1"_s.arg(++connections);
    if (access == Access::Write) {
        connect(path, access);
    } else if (const Result<void> whole = checkHeader(path); !whole) {
        m_problem = whole.error();
    } else {
        noteInput(path);
        beginReading();
    }
}

Database::~Database()
{
    disconnect();
}

void Database::connect(const QString &file, Access access)
{
    m_problem.reset();
    m_errorCode = 0;
    m_connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, m_name);
    if (!m_connection.isValid()) {
        m_problem = {m_path, 0, Tr::tr("Qt's SQLite driver is missing."),
                     Tr::tr("Install it: libqt6sql6-sqlite on Debian.")};
        return;
    }
    m_connection.setDatabaseName(sqliteAddress(file));
    m_connection.setConnectOptions(
        access == Access::Read
            ? u"QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY;QSQLITE_BUSY_TIMEOUT=3000"_s
            : u"QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=500"_s);
    if (!m_connection.open())
        note(m_connection.lastError());
}

void Database::disconnect()
{
    m_statements.clear();
    m_connection = {};
    QSqlDatabase::removeDatabase(m_name);
}

void Database::beginReading()
{
    // All reads share one transaction, so that all tables are seen as of one moment.
    const auto begin = [&] {
        run(u"BEGIN"_s);
        hasTable(u"sessions"_s);
    };
    // Without locks nothing keeps a writer out while the file is read, so a copy is read instead.
    const bool mayChange = hasSideFiles(m_path) || WriterClaim::isHeld(m_path);
    if (!mayChange || hasFileLocks(m_path)) {
        connect(m_path, Access::Read);
        begin();
        if (m_errorCode != SqlReadOnly && m_errorCode != SqlCannotOpen && m_errorCode != SqlIoError)
            return;
        // A killed writer left a journal, which is played back on a copy.
        disconnect();
    }
    m_copyFolder = std::make_unique<QTemporaryDir>();
    const QString copy = m_copyFolder->filePath(u"copy.db"_s);
    if (const Result<void> copied = copyBetweenCommits(QFileInfo(m_path).canonicalFilePath(), copy);
        !copied) {
        m_problem = copied.error();
        return;
    }
    connect(copy, Access::Write);
    begin();
}

void Database::note(const QSqlError &error)
{
    if (m_problem || !error.isValid())
        return;
    m_errorCode = error.nativeErrorCode().toInt() % 256;
    const auto [cause, fix] = explainSqlError(m_errorCode, error.databaseText());
    m_problem = {m_path, 0, cause, fix};
}

QSqlQuery &Database::run(const QString &sql, const QVariantList &values)
{
    if (m_problem)
        return m_statements.try_emplace(QString(), m_connection).first->second;
    const auto [entry, isNew] = m_statements.try_emplace(sql, m_connection);
    QSqlQuery &query = entry->second;
    if (isNew) {
        query.setForwardOnly(true);
        if (!query.prepare(sql)) {
            note(query.lastError());
            return query;
        }
    }
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!query.exec())
        note(query.lastError());
    return query;
}

bool Database::next(QSqlQuery &query)
{
    if (!m_problem && query.next())
        return true;
    note(query.lastError());
    return false;
}

QVariant Database::scalar(const QString &sql, const QVariantList &values)
{
    QSqlQuery &query = run(sql, values);
    QVariant value = next(query) ? query.value(0) : QVariant();
    query.finish();
    return value;
}

bool Database::hasTable(const QString &name)
{
    return scalar(u"SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?"_s, {name})
        .toBool();
}

Result<void> Database::transaction(const std::function<void()> &body,
                                   const std::function<bool()> &keepWaiting)
{
    while (m_connection.isOpen()) {
        m_problem.reset();
        m_errorCode = 0;
        run(u"BEGIN EXCLUSIVE"_s);
        if (!m_problem)
            body();
        run(u"COMMIT"_s);
        if (!m_problem)
            break;
        m_statements.clear();
        m_connection.rollback();
        if (m_errorCode != SqlBusy || !keepWaiting())
            break;
    }
    return status();
}

void Database::abandon(const Problem &problem)
{
    m_problem = m_problem.value_or(problem);
}

void Database::reportDamage(const QString &what)
{
    if (!m_problem) {
        const auto [cause, fix] = explainSqlError(SqlCorrupt, what);
        m_problem = {m_path, 0, cause, fix};
    }
}

Result<void> Database::status() const
{
    return m_problem ? fail(*m_problem) : Result<void>();
}

std::optional<double> sqlNumber(const QVariant &value)
{
    bool isNumber = false;
    const double number = value.isNull() ? 0 : value.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace ringside
