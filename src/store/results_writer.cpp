#include "store/results_writer.h"

#include "base/format.h"
#include "base/json.h"
#include "store/config_secrets.h"
#include "store/database.h"
#include "store/results_file.h"

#include "store/reader.h"
#include <cerrno>
#include <cstdio>

namespace ringside {
namespace {

constexpr std::array Schema = {
    "CREATE TABLE sessions (id INTEGER PRIMARY KEY, origin TEXT NOT NULL, status TEXT NOT NULL,"
    " started TEXT, ended TEXT, config TEXT, config_path TEXT, overrides TEXT, work_folder TEXT,"
    " method TEXT, objective TEXT, direction TEXT, knobs TEXT, host TEXT, version TEXT,"
    " look INTEGER, stop_reason TEXT, winner TEXT)",
    "CREATE TABLE runs (id INTEGER PRIMARY KEY, session_id INTEGER NOT NULL REFERENCES sessions,"
    " phase TEXT NOT NULL, state TEXT NOT NULL, set_aside INTEGER NOT NULL, reason TEXT, value "
    "REAL,"
    " exit_code INTEGER, started_ms INTEGER, seconds REAL, overhead_seconds REAL,"
    " parameters TEXT NOT NULL, metrics TEXT NOT NULL, workload TEXT, fingerprint TEXT)",
    "CREATE UNIQUE INDEX runs_by_fingerprint ON runs (fingerprint) WHERE fingerprint IS NOT NULL",
    // The details have a table of their own, so that listing the runs reads no logs.
    "CREATE TABLE run_details (run_id INTEGER PRIMARY KEY REFERENCES runs, command TEXT,"
    " environment TEXT, hosts TEXT, library TEXT, device TEXT, source TEXT, stdout TEXT, stderr "
    "TEXT)",
    "CREATE TABLE run_rows (run_id INTEGER NOT NULL REFERENCES runs, position INTEGER NOT NULL,"
    " size INTEGER, count INTEGER, type TEXT, redop TEXT, root INTEGER,"
    " time_oop REAL, algbw_oop REAL, busbw_oop REAL, check_oop REAL,"
    " time_ip REAL, algbw_ip REAL, busbw_ip REAL, check_ip REAL, check_is_count INTEGER,"
    " algo TEXT, proto TEXT, channels INTEGER, other TEXT, collective TEXT, PRIMARY KEY (run_id, "
    "position)) WITHOUT "
    "ROWID",
    "CREATE TABLE prior_runs (session_id INTEGER NOT NULL REFERENCES sessions,"
    " source INTEGER NOT NULL, parameters TEXT NOT NULL, merit REAL)",
};

// A file gets these four tables only once it needs them, so that a file of the first release stays
// valid.
constexpr QLatin1StringView RulingsTable("CREATE TABLE IF NOT EXISTS rulings (parameters TEXT NOT "
                                         "NULL, exact INTEGER NOT NULL, place TEXT NOT NULL,"
                                         " UNIQUE (parameters, exact, place) ON CONFLICT IGNORE)");
constexpr QLatin1StringView ConfirmationsTable(
    "CREATE TABLE IF NOT EXISTS confirmations (session_id INTEGER NOT NULL REFERENCES sessions,"
    " table_file TEXT NOT NULL, outcome TEXT NOT NULL, statement TEXT, results_file TEXT NOT NULL,"
    " UNIQUE (session_id, table_file, results_file) ON CONFLICT REPLACE)");

constexpr QLatin1StringView ImportsTable(
    "CREATE TABLE IF NOT EXISTS imported_runs (run_id INTEGER PRIMARY KEY REFERENCES runs,"
    " workload TEXT NOT NULL, setting_known INTEGER NOT NULL)");

constexpr QLatin1StringView MeasurementsTable(
    "CREATE TABLE IF NOT EXISTS measurements (first_run INTEGER PRIMARY KEY REFERENCES runs,"
    " last_run INTEGER NOT NULL, name TEXT, note TEXT, driver TEXT, findings TEXT)");

constexpr qsizetype MostStoredCharacters = qsizetype(16) << 20;

QString compact(const QJsonDocument &document)
{
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
}

template<typename Value>
QString jsonOf(const QMap<QString, Value> &map)
{
    QJsonObject object;
    for (const auto &[name, value] : map.asKeyValueRange())
        object.insert(name, value);
    return compact(QJsonDocument(object));
}

QString jsonOf(const Variables &variables)
{
    QJsonObject object;
    for (const Variable &variable : variables)
        object.insert(variable.name, orNull(variable.value));
    return compact(QJsonDocument(object));
}

QVariant timeText(const QDateTime &time)
{
    return time.isValid() ? time.toUTC().toString(Qt::ISODateWithMs) : QVariant();
}

QString clipped(const QString &log)
{
    if (log.size() <= MostStoredCharacters)
        return log;
    const qsizetype half = MostStoredCharacters / 2;
    return log.first(half) + u'\n'
           + Tr::tr("[%1 are left out here.]").arg(formatBytes(log.size() - 2 * half)) + u'\n'
           + log.last(half);
}

void insertInto(Database &database, const QString &table, const QVariantList &values)
{
    database.run(u"INSERT INTO %1 VALUES (?%2)"_s.arg(table, u",?"_s.repeated(values.size() - 1)),
                 values);
}

QVariantList cellsOf(const Row &row)
{
    QVariantList cells = {sqlValue(row.size), sqlValue(row.count), row.type, row.redop,
                          sqlValue(row.root)};
    for (const std::optional<RowHalf> &half : {row.outOfPlace, row.inPlace})
        cells += half ? QVariantList{half->timeUs, half->algbw, half->busbw, sqlValue(half->check)}
                      : QVariantList(4);
    // The JSON is written by hand to keep the columns in order. Their names are plain words.
    QStringList other;
    for (const auto &[name, value] : row.columns)
        other << u"\"%1\":%2"_s.arg(name, exactNumber(value));
    return cells
           + QVariantList{row.outOfPlace.value_or(row.inPlace.value_or(RowHalf())).checkIsCount,
                          row.algo,
                          row.proto,
                          sqlValue(row.channels),
                          other.isEmpty() ? QVariant() : u'{' + other.join(u',') + u'}',
                          row.collective.isEmpty() ? QVariant() : row.collective};
}

QVariant idOrNext(qint64 id)
{
    return id == 0 ? QVariant() : id;
}

} // namespace

ResultsWriter::ResultsWriter(const QString &path, std::function<bool()> keepWaiting)
    : m_database(std::make_unique<Database>(path, Database::Access::Write)),
      m_keepWaiting(std::move(keepWaiting))
{
}

ResultsWriter::~ResultsWriter() = default;

Result<void> ResultsWriter::create(const QString &path, const Changes &changes)
{
    const QString draft = path + u".%1.new"_s.arg(QCoreApplication::applicationPid());
    Result<void> made =
        ResultsWriter(draft, [] { return false; }).commit([&](ResultsWriter &writer) {
            writer.m_database->run(u"PRAGMA application_id = %1"_s.arg(ApplicationId));
            writer.m_database->run(u"PRAGMA user_version = %1"_s.arg(FormatVersion));
            for (const char *statement : Schema)
                writer.m_database->run(QString::fromLatin1(statement));
            changes(writer);
        });
    if (!made && made.error().file == draft)
        made.error().file = path;
    else if (made
             && std::rename(QFile::encodeName(draft).constData(),
                            QFile::encodeName(path).constData())
                    != 0)
        made = fail(path, Tr::tr("The file cannot be written: %1.").arg(qt_error_string(errno)),
                    Tr::tr("Choose another name."));
    QFile::remove(draft);
    return made;
}

Result<void> ResultsWriter::commit(const Changes &changes)
{
    return m_database->transaction([&] { changes(*this); }, m_keepWaiting);
}

qint64 ResultsWriter::putSession(SessionInfo info)
{
    takeConfigSecrets(info.configText, info.overrides);
    return m_database
        ->run(u"REPLACE INTO sessions VALUES (?%1)"_s.arg(u",?"_s.repeated(17)),
              {idOrNext(info.id), originNames.name(info.origin),
               sessionStatusNames.name(info.status), timeText(info.started), timeText(info.ended),
               info.configText, info.configPath, jsonOf(info.overrides), info.workFolder,
               info.method, info.objective, directionNames.name(info.direction),
               compact(QJsonDocument(QJsonArray::fromStringList(info.knobs))), info.host,
               info.version, info.look, info.stop ? stopNames.name(*info.stop) : QVariant(),
               info.winner ? jsonOf(*info.winner) : QVariant()})
        .lastInsertId()
        .toLongLong();
}

qint64 ResultsWriter::addRun(qint64 sessionId, const NewRun &added)
{
    const Run &run = added.run;
    const RunDetails details = added.details.withoutSecrets();
    const qint64 id = run.id == 0 ? nextRunId() : run.id;
    insertInto(*m_database, u"runs"_s,
               {id, sessionId, phaseNames.name(run.phase), runStateNames.name(run.state),
                run.setAside, withoutSecrets(run.reason), sqlValue(run.value),
                sqlValue(run.exitCode), run.startedMs, run.seconds, run.overheadSeconds,
                jsonOf(added.setting), jsonOf(added.metrics),
                compact(QJsonDocument(added.workload.toJson())),
                added.fingerprint.isEmpty() ? QVariant() : added.fingerprint});
    insertInto(*m_database, u"run_details"_s,
               {id, details.command, jsonOf(details.environment), details.hosts, details.library,
                details.device, details.source, clipped(details.output), clipped(details.errors)});
    for (int position = 0; const Row &row : added.rows)
        insertInto(*m_database, u"run_rows"_s, QVariantList{id, position++} + cellsOf(row));
    return id;
}

void ResultsWriter::addPriorRun(qint64 sessionId, const PriorRun &run)
{
    insertInto(*m_database, u"prior_runs"_s,
               {sessionId, run.source, jsonOf(run.setting), sqlValue(run.merit)});
}

void ResultsWriter::addRuling(const Ruling &ruling)
{
    m_database->run(RulingsTable);
    insertInto(
        *m_database, u"rulings"_s,
        {jsonOf(ruling.values), ruling.isExact, ruling.place.isNull() ? u""_s : ruling.place});
}

void ResultsWriter::addTableTrial(const TableConfirmation &trial)
{
    m_database->run(ConfirmationsTable);
    insertInto(*m_database, u"confirmations"_s,
               {trial.sessionId, trial.fileName, tableOutcomeNames.name(trial.outcome),
                trial.statement, trial.database});
}

void ResultsWriter::addMeasurement(const Measurement &measurement)
{
    m_database->run(MeasurementsTable);
    insertInto(*m_database, u"measurements"_s,
               {measurement.firstRunId, measurement.lastRunId, measurement.name, measurement.note,
                measurement.driver, measurement.findings.join(u'\n')});
}

void ResultsWriter::labelLastMeasurement(qint64 sessionId, const Overrides &labels)
{
    for (const auto &[key, column] :
         {std::pair(NameKey, u"name"_s), std::pair(NoteKey, u"note"_s)}) {
        if (labels.contains(key))
            m_database->run(
                u"UPDATE measurements SET %1 = ? WHERE last_run = (SELECT max(id) FROM runs WHERE session_id = ?)"_s
                    .arg(column),
                {labels[key], sessionId});
    }
}

void ResultsWriter::changeOverrides(qint64 sessionId, const Overrides &changes)
{
    QJsonObject stored =
        QJsonDocument::fromJson(
            m_database->scalar(u"SELECT overrides FROM sessions WHERE id = ?"_s, {sessionId})
                .toByteArray())
            .object();
    for (const auto &[key, value] : changes.asKeyValueRange())
        stored.insert(key, value.isEmpty() ? QJsonValue::Undefined : QJsonValue(value));
    m_database->run(u"UPDATE sessions SET overrides = ? WHERE id = ?"_s,
                    {compact(QJsonDocument(stored)), sessionId});
}

void ResultsWriter::setAside(qint64 runId, bool aside)
{
    m_database->run(u"UPDATE runs SET set_aside = ? WHERE id = ?"_s, {aside, runId});
}

void ResultsWriter::noteImport(const NewRun &found)
{
    m_database->run(ImportsTable);
    m_database->run(
        u"REPLACE INTO imported_runs VALUES (?, ?, ?)"_s,
        {found.run.id, compact(QJsonDocument(found.workload.toJson())), found.isSettingKnown});
}

void ResultsWriter::revise(const NewRun &revised)
{
    m_database->run(
        u"UPDATE runs SET phase = ?, value = ?, parameters = ?, metrics = ?, workload = ? WHERE id = ?"_s,
        {phaseNames.name(revised.run.phase), sqlValue(revised.run.value), jsonOf(revised.setting),
         jsonOf(revised.metrics), compact(QJsonDocument(revised.workload.toJson())),
         revised.run.id});
}

void ResultsWriter::removeRun(qint64 runId)
{
    m_database->run(ImportsTable);
    for (const QString &table : {u"imported_runs"_s, u"run_rows"_s, u"run_details"_s})
        m_database->run(u"DELETE FROM %1 WHERE run_id = ?"_s.arg(table), {runId});
    m_database->run(u"DELETE FROM runs WHERE id = ?"_s, {runId});
}

void ResultsWriter::abandon(const Problem &problem)
{
    m_database->abandon(problem);
}

NewRun ResultsWriter::importedRun(qint64 runId)
{
    return storedImport(*m_database, runId);
}

std::vector<Row> ResultsWriter::rowsOf(qint64 runId)
{
    return nativeReader().rows(*m_database, runId, std::nullopt);
}

QString ResultsWriter::outputOf(qint64 runId)
{
    return m_database->scalar(u"SELECT stdout FROM run_details WHERE run_id = ?"_s, {runId})
        .toString();
}

int ResultsWriter::scoredSizes(qint64 runId)
{
    const QVariant json = m_database->scalar(u"SELECT workload FROM runs WHERE id = ?"_s, {runId});
    return Workload::fromJson(QJsonDocument::fromJson(json.toByteArray()).object()).sizeCount;
}

qint64 ResultsWriter::nextRunId()
{
    return m_database->scalar(u"SELECT max(id) FROM runs"_s).toLongLong() + 1;
}

std::optional<std::pair<qint64, QDateTime>> ResultsWriter::sessionOfSeries(const QString &series)
{
    const QVariant id = m_database->scalar(u"SELECT id FROM sessions WHERE instr(overrides, ?)"_s,
                                           {uR"("%1":"%2")"_s.arg(SeriesKey, series)});
    if (id.isNull())
        return std::nullopt;
    const QVariant started =
        m_database->scalar(u"SELECT started FROM sessions WHERE id = ?"_s, {id});
    return std::pair(id.toLongLong(), QDateTime::fromString(started.toString(), Qt::ISODateWithMs));
}

std::optional<qint64> ResultsWriter::runWithFingerprint(const QString &fingerprint)
{
    const QVariant id =
        m_database->scalar(u"SELECT id FROM runs WHERE fingerprint = ?"_s, {fingerprint});
    return id.isNull() ? std::nullopt : std::optional(id.toLongLong());
}

} // namespace ringside
