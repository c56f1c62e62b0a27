#include "store/json_members.h"
#include "store/reader.h"
#include "store/session_builder.h"

namespace ringside {
namespace {

QMap<QString, QString> textMap(const QVariant &json)
{
    QMap<QString, QString> map;
    visitJsonMembers(json.toString(), [&](QStringView name, QStringView value) {
        map.insert(name.toString(), value.toString());
    });
    return map;
}

SessionInfo nativeInfo(const QSqlQuery &row)
{
    const auto text = [&](const char *column) {
        return row.value(QLatin1StringView(column)).toString();
    };
    const QVariant winner = row.value(u"winner"_s);
    return {.id = text("id").toLongLong(),
            .origin = originNames.value(text("origin")).value_or(Origin::Tuned),
            .status = sessionStatusNames.value(text("status")).value_or(SessionStatus::Failed),
            .started = QDateTime::fromString(text("started"), Qt::ISODateWithMs).toLocalTime(),
            .ended = QDateTime::fromString(text("ended"), Qt::ISODateWithMs).toLocalTime(),
            .configText = text("config"),
            .configPath = text("config_path"),
            .overrides = textMap(text("overrides")),
            .workFolder = text("work_folder"),
            .method = text("method"),
            .objective = text("objective"),
            .direction = directionNames.value(text("direction")).value_or(Direction::Maximise),
            .knobs = QJsonDocument::fromJson(text("knobs").toUtf8()).toVariant().toStringList(),
            .host = text("host"),
            .version = text("version"),
            .look = std::max(1, text("look").toInt()),
            .stop = stopNames.value(text("stop_reason")),
            .winner = winner.isNull() ? std::nullopt : std::optional(textMap(winner))};
}

/// Holds a run whose JSON columns have not been parsed yet.
struct StoredRun {
    Run run;
    QString parameters;
    QString metrics;
    QString workload;
    qint64 sessionId = 0;
};

StoredRun storedRun(const QSqlQuery &row)
{
    const QVariant exitCode = row.value(6);
    const RunState state = runStateNames.value(row.value(2).toString()).value_or(RunState::Failed);
    return {{.id = row.value(0).toLongLong(),
             .phase = phaseNames.value(row.value(1).toString()).value_or(Phase::Search),
             .state = state,
             .setAside = row.value(3).toBool(),
             .reason = row.value(4).toString(),
             .value = state == RunState::Ok ? sqlNumber(row.value(5)) : std::nullopt,
             .exitCode = exitCode.isNull() ? std::nullopt : std::optional(exitCode.toInt()),
             .startedMs = row.value(7).toLongLong(),
             .seconds = row.value(8).toDouble(),
             .overheadSeconds = row.value(9).toDouble()},
            row.value(10).toString(),
            row.value(11).toString(),
            row.value(12).toString(),
            row.value(13).toLongLong()};
}

/// Fills in the run's workload, knobs and metrics. Returns false if their JSON cannot be read.
bool unpack(const StoredRun &stored, Run &run, SessionBuilder &builder,
            QHash<QString, int> &workloads)
{
    run.reason = builder.shared(run.reason);
    if (const auto known = workloads.constFind(stored.workload); known != workloads.cend()) {
        run.workload = *known;
    } else {
        builder.setWorkload(
            run, Workload::fromJson(QJsonDocument::fromJson(stored.workload.toUtf8()).object()));
        workloads.insert(stored.workload, run.workload);
    }
    return visitJsonMembers(
               stored.parameters,
               [&](QStringView name, QStringView value) { builder.setKnob(run, name, value); })
           && visitJsonMembers(stored.metrics, [&](QStringView name, QStringView value) {
                  builder.setMetric(run, name, value.toDouble());
              });
}

/// Reads the runs of all sessions in one pass, because those of a history take turns in the file.
void readNativeRuns(Database &database, std::vector<Session> &sessions, const Progress &progress)
{
    struct Target {
        Session &session;
        SessionBuilder builder{session};
        QHash<QString, int> workloads;
    };
    std::map<qint64, Target> targets;
    for (Session &session : sessions)
        targets.emplace(session.info.id, Target{session});
    const double lastId = database.scalar(u"SELECT max(id) FROM runs"_s).toDouble();
    // Several sessions are parts of a study, and small, or share the runs of a history.
    if (sessions.size() == 1)
        sessions.front().runs.reserve(roomForRuns(lastId));
    QSqlQuery &row = database.run(
        u"SELECT id, phase, state, set_aside, reason, value, exit_code, started_ms, "
        u"seconds, overhead_seconds, parameters, metrics, workload, session_id FROM runs ORDER BY id"_s);
    std::optional<qint64> damaged;
    readInBatches(
        database, row, lastId, progress, [&] { return storedRun(row); },
        [&](StoredRun &stored) {
            const auto found = targets.find(stored.sessionId);
            if (found == targets.end())
                return;
            Target &target = found->second;
            Run &run = target.session.runs.emplace_back(std::move(stored.run));
            if (!damaged && !unpack(stored, run, target.builder, target.workloads))
                damaged = run.id;
        });
    if (damaged)
        database.reportDamage(Tr::tr("run %1 cannot be read").arg(*damaged));
}

std::vector<Ruling> storedRulings(Database &database)
{
    std::vector<Ruling> rulings;
    if (!database.hasTable(u"rulings"_s))
        return rulings;
    QSqlQuery &row = database.run(u"SELECT parameters, exact, place FROM rulings ORDER BY rowid"_s);
    while (database.next(row))
        rulings.push_back({textMap(row.value(0)), row.value(1).toBool(), row.value(2).toString()});
    return rulings;
}

std::vector<TableConfirmation> storedTableTrials(Database &database)
{
    std::vector<TableConfirmation> trials;
    if (!database.hasTable(u"confirmations"_s))
        return trials;
    QSqlQuery &row = database.run(
        u"SELECT session_id, table_file, outcome, statement, results_file FROM confirmations ORDER BY rowid"_s);
    while (database.next(row))
        trials.push_back(
            {row.value(0).toLongLong(), row.value(1).toString(),
             tableOutcomeNames.value(row.value(2).toString()).value_or(TableOutcome::NoGain),
             row.value(3).toString(), row.value(4).toString()});
    return trials;
}

std::vector<Session> nativeSessions(Database &database, const Progress &progress)
{
    std::vector<Session> sessions;
    QSqlQuery &row = database.run(u"SELECT * FROM sessions ORDER BY id"_s);
    while (database.next(row))
        sessions.push_back({.info = nativeInfo(row)});
    readNativeRuns(database, sessions, progress);
    for (Session &session : sessions) {
        if (session.info.origin == Origin::Imported)
            describeImportedRuns(database, session);
        session.storedRulings = storedRulings(database);
        session.tableTrials = storedTableTrials(database);
    }
    return sessions;
}

RunDetails nativeDetails(Database &database, qint64 runId)
{
    QSqlQuery &row = database.run(
        u"SELECT command, environment, hosts, library, device, source, stdout, stderr FROM run_details WHERE run_id = ?"_s,
        {runId});
    if (!database.next(row))
        return {};
    const auto text = [&](int column) { return row.value(column).toString(); };
    RunDetails details{text(0), {}, text(2), text(3), text(4), text(5), text(6), text(7)};
    visitJsonMembers(text(1), [&](QStringView name, QStringView value) {
        details.environment.push_back(
            {name.toString(), value.isNull() ? std::nullopt : std::optional(value.toString())});
    });
    return details;
}

template<typename T>
std::optional<T> wholeNumber(const QVariant &value)
{
    return value.isNull() ? std::nullopt : std::optional(T(value.toLongLong()));
}

std::vector<Row> nativeRows(Database &database, qint64 runId, std::optional<qint64> size)
{
    QSqlQuery &cells = database.run(
        u"SELECT size, count, type, redop, root, time_oop, algbw_oop, busbw_oop, check_oop, "
        u"time_ip, algbw_ip,"
        " busbw_ip, check_ip, check_is_count, algo, proto, channels, other, collective FROM "
        "run_rows"
        " WHERE run_id = ? AND (? OR size = ?) ORDER BY position"_s,
        {runId, !size, size.value_or(0)});
    const auto half = [&](int first) -> std::optional<RowHalf> {
        if (cells.isNull(first))
            return std::nullopt;
        return RowHalf{cells.value(first).toDouble(), cells.value(first + 1).toDouble(),
                       cells.value(first + 2).toDouble(), sqlNumber(cells.value(first + 3)),
                       cells.value(13).toBool()};
    };
    std::vector<Row> rows;
    while (database.next(cells)) {
        Row &row = rows.emplace_back(
            Row{wholeNumber<qint64>(cells.value(0)), wholeNumber<qint64>(cells.value(1)),
                cells.value(2).toString(), cells.value(3).toString(),
                wholeNumber<int>(cells.value(4)), half(5), half(9), cells.value(14).toString(),
                cells.value(15).toString(), wholeNumber<int>(cells.value(16))});
        row.collective = cells.value(18).toString();
        visitJsonMembers(cells.value(17).toString(), [&](QStringView name, QStringView value) {
            row.columns.emplace_back(name.toString(), value.toDouble());
        });
    }
    return rows;
}

} // namespace

Reader nativeReader()
{
    return {nativeSessions, nativeDetails, nativeRows};
}

} // namespace ringside
