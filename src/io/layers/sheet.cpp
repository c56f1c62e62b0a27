#include "io/layers/sheet.h"

#include "base/csv.h"
#include "base/file_locks.h"
#include "base/files.h"
#include "base/format.h"
#include "base/outputs.h"
#include "trace/duckdb.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QUuid>

namespace ringside::io {
namespace {

using Filled = std::vector<std::pair<QString, Sheet::Values>>;

/// SQLite allows 2,000 columns in a table.
constexpr std::size_t MostSqliteColumns = 1900;

QByteArray csvOf(const Sheet &sheet, const Filled &columns,
                 const std::function<QString(const QString &)> &keyCell)
{
    QStringList header = {sheet.keyName};
    std::ranges::copy(columns | std::views::keys, std::back_inserter(header));
    QByteArray text = csvLine(header).trimmed().toUtf8() + '\n';
    for (std::size_t row = 0; const QString &key : sheet.keys) {
        text += keyCell(key).toUtf8();
        for (const Sheet::Values &values : columns | std::views::values)
            text +=
                ','
                + (std::isnan(values[row]) ? QByteArray() : exactNumber(values[row]).toLatin1());
        text += '\n';
        ++row;
    }
    return text;
}

Result<void> writeParquetFile(const Sheet &sheet, const QString &path)
{
    const QTemporaryDir folder;
    const Filled columns = sheet.filled();
    QStringList types = {sqlText(sheet.keyName)
                         + (sheet.hasNumberKeys ? ": 'BIGINT'"_L1 : ": 'VARCHAR'"_L1)};
    for (const QString &name : columns | std::views::keys)
        types << sqlText(name) + ": 'DOUBLE'"_L1;
    // This metadata makes pandas take the key as the index.
    const QJsonObject index{{u"name"_s, sheet.keyName},
                            {u"field_name"_s, sheet.keyName},
                            {u"pandas_type"_s, sheet.hasNumberKeys ? u"int64"_s : u"unicode"_s},
                            {u"numpy_type"_s, sheet.hasNumberKeys ? u"int64"_s : u"object"_s},
                            {u"metadata"_s, QJsonValue()}};
    const QJsonDocument pandas({{u"index_columns"_s, QJsonArray{sheet.keyName}},
                                {u"column_indexes"_s, QJsonArray()},
                                {u"columns"_s, QJsonArray{index}}});
    const QString made = folder.filePath(u"sheet.parquet"_s);
    return writeQuickly(folder.filePath(u"sheet.csv"_s), csvOf(sheet, columns, sqlName))
        .and_then([&] {
            return queryDuckDb(
                uR"(COPY (SELECT * FROM read_csv(%1, header = true, auto_detect = false, delim = ',', quote = '"', escape = '"', columns = {%2})) TO %3 (FORMAT PARQUET, KV_METADATA {pandas: %4}))"_s
                    .arg(sqlText(folder.filePath(u"sheet.csv"_s)), types.join(", "_L1),
                         sqlText(made),
                         sqlText(QString::fromUtf8(pandas.toJson(QJsonDocument::Compact)))));
        })
        .and_then([&] {
            QFile file(made);
            return file.open(QIODevice::ReadOnly)
                       ? writeOutput(
                             path, file.readAll(),
                             {.ownPattern =
                                  uR"(\{"column_indexes":\[\],"columns":\[\{"field_name")"_s})
                       : fail(path, file.errorString());
        })
        .map_error(
            [&](const Problem &problem) { return Problem{path, 0, problem.cause, problem.fix}; });
}

/// Says whether a table exists and is not Ringside's. Our tables have the sheet's key, then only
/// numbers, and no index or trigger that a user has added.
bool isUsersTable(QSqlQuery &query, const QString &table, const Sheet &sheet)
{
    query.prepare(
        uR"(SELECT 1 FROM pragma_table_info(?) WHERE pk OR CASE cid WHEN 0 THEN name != ? ELSE type != 'REAL' END
        UNION SELECT 1 FROM sqlite_master WHERE tbl_name = ? COLLATE NOCASE AND type != 'table')"_s);
    for (const QString &value : {table, sheet.keyName, table})
        query.addBindValue(value);
    const bool isFound = query.exec() && query.next();
    query.finish();
    return isFound;
}

bool writeTable(QSqlQuery &query, const QString &table, const Sheet &sheet,
                std::span<const Filled::value_type> columns)
{
    QStringList names = {sqlName(sheet.keyName)
                         + (sheet.hasNumberKeys ? " INTEGER"_L1 : " TEXT"_L1)};
    for (const QString &name : columns | std::views::keys)
        names << sqlName(name) + " REAL"_L1;
    bool isWell = query.exec("DROP TABLE IF EXISTS "_L1 + sqlName(table))
                  && query.exec(u"CREATE TABLE %1 (%2)"_s.arg(sqlName(table), names.join(", "_L1)))
                  && query.prepare(u"INSERT INTO %1 VALUES (?%2)"_s.arg(
                      sqlName(table), u", ?"_s.repeated(std::ssize(columns))));
    for (std::size_t row = 0; row < std::size_t(sheet.keys.size()) && isWell; ++row) {
        query.bindValue(0, sheet.keys[qsizetype(row)]);
        for (int place = 1; const Sheet::Values &values : columns | std::views::values)
            query.bindValue(place++, std::isnan(values[row]) ? QVariant() : QVariant(values[row]));
        isWell = query.exec();
    }
    return isWell;
}

Result<QStringList>
writeEach(const std::vector<Sheet> &sheets, const QString &folder, const QString &pattern,
          const std::function<Result<void>(const Sheet &, const QString &)> &write)
{
    Result<void> done = makeFolder(folder);
    QStringList files;
    for (const Sheet &sheet : sheets) {
        files << QDir(folder).filePath(pattern.arg(sheet.name));
        done = done.and_then([&] { return write(sheet, files.last()); });
    }
    return done.map([&] { return files; });
}

} // namespace

Sheet Sheet::of(const QString &name, const QString &keyName, const QStringList &keys,
                const Filled &all)
{
    Sheet sheet{.name = name, .keyName = keyName, .keys = keys};
    QHash<QString, Values> byName;
    for (const auto &[own, values] : all) {
        sheet.columns << own;
        byName.insert(own, values);
    }
    sheet.column = [byName](const QString &wanted) {
        return byName.contains(wanted) ? std::optional(byName[wanted]) : std::nullopt;
    };
    return sheet;
}

Filled Sheet::filled() const
{
    Filled all;
    for (const QString &own : columns) {
        if (Values values = column(own).value_or(Values());
            !std::ranges::all_of(values, [](double value) { return std::isnan(value); }))
            all.emplace_back(own, std::move(values));
    }
    return all;
}

QJsonObject Sheet::toJson() const
{
    QJsonObject all;
    QJsonArray order;
    for (const auto &[own, values] : filled()) {
        QJsonArray cells;
        std::ranges::transform(values, std::back_inserter(cells), [](double value) {
            return std::isnan(value) ? QJsonValue() : value;
        });
        all.insert(own, cells);
        order << own;
    }
    QJsonArray rows;
    std::ranges::transform(keys, std::back_inserter(rows), [&](const QString &key) {
        return hasNumberKeys ? QJsonValue(key.toLongLong()) : key;
    });
    return {{u"name"_s, name},
            {u"key"_s, keyName},
            {u"rows"_s, rows},
            {u"order"_s, order},
            {u"columns"_s, all}};
}

Sheet Sheet::fromJson(const QJsonValue &json)
{
    const QStringList rows = json[u"rows"].toVariant().toStringList();
    Filled all;
    for (const QString &own : json[u"order"].toVariant().toStringList()) {
        const QJsonArray cells = json[u"columns"][own].toArray();
        Values &values = all.emplace_back(own, Values()).second;
        for (qsizetype row = 0; row < rows.size(); ++row)
            values.push_back(cells.at(row).toDouble(std::nan("")));
    }
    // The name becomes a file's name, so only letters, digits and underscores are kept.
    Sheet sheet = of(json[u"name"].toString().remove(QRegularExpression(uR"(\W)"_s)),
                     json[u"key"].toString(), rows, all);
    sheet.hasNumberKeys = json[u"rows"][0].isDouble();
    return sheet;
}

Result<QStringList> writeCsv(const std::vector<Sheet> &sheets, const QString &folder)
{
    return writeEach(sheets, folder, u"%1.csv"_s, [](const Sheet &sheet, const QString &path) {
        return writeCsvOutput(path, csvOf(sheet, sheet.filled(), [&](const QString &key) {
                                  return csvLine({key}).trimmed();
                              }));
    });
}

Result<QStringList> writeParquet(const std::vector<Sheet> &sheets, const QString &folder,
                                 const QString &prefix)
{
    return writeEach(sheets, folder, prefix + "%1.parquet"_L1, writeParquetFile);
}

Result<QStringList> writeSqlite(const std::vector<Sheet> &sheets, const QString &path)
{
    if (const Result<void> allowed = checkOutput(path, {OutputKind::Form::SqlTables}); !allowed)
        return fail(allowed.error());
    const QString connection = QUuid::createUuid().toString();
    const auto forget = qScopeGuard([&] { QSqlDatabase::removeDatabase(connection); });
    QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, connection);
    // The file is created first, because only a file that exists can be tested for locks.
    const bool exists = makeFolder(QFileInfo(path).path()) && QFile(path).open(QIODevice::Append);
    database.setConnectOptions(u"QSQLITE_OPEN_URI"_s);
    database.setDatabaseName(sqliteAddress(path));
    const bool isOpen = database.open() && exists;
    QSqlQuery query(database);
    bool isWell = isOpen && query.exec(u"BEGIN IMMEDIATE"_s);
    for (const Sheet &sheet : sheets) {
        const Filled columns = sheet.filled();
        for (std::size_t first = 0; isWell && (first == 0 || first < columns.size());
             first += MostSqliteColumns) {
            const QString table =
                first == 0 ? sheet.name
                           : u"%1_%2"_s.arg(sheet.name).arg(first / MostSqliteColumns + 1);
            if (isUsersTable(query, table, sheet))
                return fail(
                    path,
                    Tr::tr("Its table “%1” is not one of Ringside’s, so nothing was written.")
                        .arg(table),
                    Tr::tr("Choose another file."));
            isWell = writeTable(query, table, sheet,
                                std::span(columns).subspan(
                                    first, std::min(MostSqliteColumns, columns.size() - first)));
        }
    }
    if (!isWell || !query.exec(u"COMMIT"_s))
        return fail(path,
                    Tr::tr("It cannot be written: %1.")
                        .arg((isOpen ? query.lastError() : database.lastError()).databaseText()),
                    Tr::tr("Choose another file."));
    return QStringList{path};
}

} // namespace ringside::io
