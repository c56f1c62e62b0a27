#include "store/replica.h"

#include "store/database.h"

#include <QSqlRecord>

namespace ringside {
namespace {

constexpr qsizetype MostRunsAtOnce = 200;
constexpr qsizetype MostCharactersAtOnce = qsizetype(4) << 20;
constexpr std::array<std::pair<QLatin1StringView, QLatin1StringView>, 3> RunTables = {
    {{"runs"_L1, "id"_L1}, {"run_details"_L1, "run_id"_L1}, {"run_rows"_L1, "run_id"_L1}}};

/// Appends the rows of a query to `rows`, and returns the length of their text.
qsizetype appendRows(Database &database, const QString &sql, const QVariantList &values,
                     QCborArray &rows)
{
    qsizetype characters = 0;
    QSqlQuery &query = database.run(sql, values);
    while (database.next(query)) {
        QCborArray cells;
        for (int i = 0, count = query.record().count(); i < count; ++i) {
            cells << (query.isNull(i) ? QCborValue(nullptr)
                                      : QCborValue::fromVariant(query.value(i)));
            characters += cells.last().toString().size();
        }
        rows << cells;
    }
    return characters;
}

void putRows(Database &database, QLatin1StringView table, const QCborArray &rows)
{
    for (const QCborValue row : rows) {
        QVariantList cells;
        for (const QCborValue cell : row.toArray())
            cells << (cell.isNull() ? QVariant() : cell.toVariant());
        database.run(
            u"REPLACE INTO %1 VALUES (?%2)"_s.arg(table, u",?"_s.repeated(cells.size() - 1)),
            cells);
    }
}

bool isHeld(const QCborArray &held, qint64 id)
{
    for (qsizetype i = 0; i + 1 < held.size(); i += 2) {
        if (held[i].toInteger() <= id && id <= held[i + 1].toInteger())
            return true;
    }
    return false;
}

} // namespace

Result<QCborArray> heldRuns(const QString &path)
{
    Database database(path, Database::Access::Read);
    QCborArray ranges;
    QSqlQuery &query = database.run(u"SELECT id FROM runs ORDER BY id"_s);
    while (database.next(query)) {
        const qint64 id = query.value(0).toLongLong();
        if (!ranges.isEmpty() && ranges.last().toInteger() == id - 1)
            ranges.removeLast();
        else
            ranges << id;
        ranges << id;
    }
    return database.status().map([&] { return ranges; });
}

Result<QCborMap> changesFor(const QString &path, const QCborArray &held)
{
    Database database(path, Database::Access::Read);
    std::vector<qint64> missing;
    QCborArray setAside;
    QSqlQuery &query = database.run(u"SELECT id, set_aside FROM runs ORDER BY id"_s);
    while (database.next(query)) {
        const qint64 id = query.value(0).toLongLong();
        if (!isHeld(held, id))
            missing.push_back(id);
        if (query.value(1).toBool())
            setAside << id;
    }

    QMap<QLatin1StringView, QCborArray> tables;
    qsizetype sent = 0;
    for (qsizetype characters = 0;
         sent < std::min(std::ssize(missing), std::ptrdiff_t(MostRunsAtOnce))
         && characters < MostCharactersAtOnce;
         ++sent) {
        for (const auto &[table, key] : RunTables)
            characters += appendRows(database, u"SELECT * FROM %1 WHERE %2 = ?"_s.arg(table, key),
                                     {missing[sent]}, tables[table]);
    }
    // The sessions are sent last, so that a copy never calls a session complete while it lacks
    // runs.
    if (sent == std::ssize(missing))
        appendRows(database, u"SELECT * FROM sessions"_s, {}, tables["sessions"_L1]);
    QCborMap changes{{u"set_aside"_s, setAside}};
    for (const auto &[table, rows] : tables.asKeyValueRange())
        changes.insert(table, rows);
    return database.status().map([&] { return changes; });
}

bool areAllChanges(const QCborMap &changes)
{
    return changes.contains("sessions"_L1);
}

Result<std::vector<qint64>> applyChanges(const QString &path, const QCborMap &changes)
{
    Database database(path, Database::Access::Write);
    const auto write = [&] {
        putRows(database, "sessions"_L1, changes["sessions"_L1].toArray());
        for (const QLatin1StringView table : RunTables | std::views::keys)
            putRows(database, table, changes[table].toArray());
        database.run(u"UPDATE runs SET set_aside = 0 WHERE set_aside"_s);
        for (const QCborValue id : changes["set_aside"_L1].toArray())
            database.run(u"UPDATE runs SET set_aside = 1 WHERE id = ?"_s, {id.toInteger()});
    };
    int waits = 0;
    return database.transaction(write, [&] { return ++waits < 120; }).map([&] {
        std::vector<qint64> added;
        for (const QCborValue row : changes["runs"_L1].toArray())
            added.push_back(row[0].toInteger());
        return added;
    });
}

} // namespace ringside
