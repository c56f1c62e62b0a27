#include "base/files.h"
#include "base/shell.h"
#include "benchlog/log_reader.h"
#include "store/json_members.h"
#include "store/reader.h"
#include "store/session_builder.h"

namespace ringside {
namespace {

/// Reading a run's output takes far longer than reading its row. In a larger session, only the
/// best runs and the first failures are checked against their output.
constexpr std::size_t MostChecked = 2000;
constexpr std::size_t CheckedOfMany = 100;

const QStringList &legacyMetrics()
{
    static const QStringList names = {u"busbw_oop"_s, u"busbw_ip"_s, u"algbw_oop"_s,
                                      u"algbw_ip"_s,  u"time_oop"_s, u"time_ip"_s};
    return names;
}

/// Returns a value as the legacy tool exported it to the ranks, with Python's True and False.
QStringView asExported(QStringView value)
{
    if (value == u"true")
        return u"True";
    return value == u"false" ? QStringView(u"False") : value;
}

/// Parses the legacy tool's times, which are local and have no zone. Qt takes microseconds to parse
/// one, so each hour is parsed only once.
class LegacyClock
{
public:
    qint64 milliseconds(const QString &text)
    {
        if (text.size() < 19)
            return 0;
        if (m_hour.isEmpty() || !text.startsWith(m_hour)) {
            m_hour = text.first(13);
            m_start = QDateTime::fromString(m_hour + ":00"_L1, Qt::ISODate).toMSecsSinceEpoch();
        }
        const QStringView rest = QStringView(text).sliced(14);
        return m_start + qRound64(1000 * (60 * rest.first(2).toInt() + rest.sliced(3).toDouble()));
    }

private:
    QString m_hour;
    qint64 m_start = 0;
};

Session legacySession(const QSqlQuery &row)
{
    const QJsonObject config = QJsonDocument::fromJson(row.value(3).toByteArray()).object();
    const QString objective = row.value(5).toString();
    // The legacy tool always maximised, whatever its config said. The config says what was meant.
    const Direction natural = naturalDirection(objective);
    const QJsonValue test = config[u"test_config"];
    return {
        .info = {.id = row.value(0).toLongLong(),
                 .origin = Origin::Legacy,
                 .status = sessionStatusNames.value(row.value(6).toString())
                               .value_or(SessionStatus::Failed),
                 .started = QDateTime::fromString(row.value(1).toString(), Qt::ISODateWithMs),
                 .ended = QDateTime::fromString(row.value(2).toString(), Qt::ISODateWithMs),
                 .configText = row.value(3).toString(),
                 .method = row.value(4).toString(),
                 .objective = objective,
                 .direction = directionNames.value(config[u"optimization"][u"direction"].toString())
                                  .value_or(natural)},
        .metrics = legacyMetrics(),
        .workloads = {Workload::configured(
            test[u"test_name"].toString(), test[u"num_processes"].toInt(),
            test[u"mpi_hosts"].toString(), test[u"minbytes"].toVariant().toString(),
            test[u"maxbytes"].toVariant().toString())}};
}

RunDetails storedDetails(Database &database, qint64 runId)
{
    QSqlQuery &row = database.run(
        u"SELECT command, env_vars, stdout, stderr FROM optimization_runs WHERE id = ?"_s, {runId});
    if (!database.next(row))
        return {};
    RunDetails details{.command = row.value(0).toString(),
                       .output = decodeText(row.value(2).toByteArray()),
                       .errors = decodeText(row.value(3).toByteArray())};
    visitJsonMembers(row.value(1).toString(), [&](QStringView name, QStringView value) {
        details.environment.push_back({name.toString(), asExported(value).toString()});
    });
    return details;
}

/// Corrects a run from its stored output. A failure stays a failure, but its stored message is
/// often wrong, and so are some stored successes.
void checkAgainstOutput(Database &database, Session &session, Run &run)
{
    const RunDetails details = storedDetails(database, run.id);
    if (run.state != RunState::Ok && run.exitCode == -1 && details.output.isEmpty()) {
        const bool timedOut = details.errors.startsWith(u"Timeout");
        run.state = timedOut ? RunState::Timeout : RunState::LaunchError;
        run.reason = details.errors.trimmed().left(200);
        run.exitCode.reset();
        return;
    }
    const int code = run.exitCode.value_or(0);
    const RunJudgement judgement =
        judgeRun({details.output, details.errors, std::max(code, 0), std::max(-code, 0)},
                 {.objective = session.info.objective});
    if (run.state != RunState::Ok) {
        if (judgement.state == RunState::Ok) {
            run.reason = Tr::tr("The legacy tool could not read this output, but it is good. "
                                "Resume or import the session to use it.");
        } else if (code != 0 || !details.output.isEmpty() || run.reason.isEmpty()) {
            run.state = judgement.state;
            run.reason = judgement.reason;
        }
    } else if (code != 0 || judgement.state == RunState::WrongResults) {
        run.setAside = true;
        run.wasStoredAsRight = judgement.state == RunState::WrongResults;
        run.reason = Tr::tr("Stored as a success, but not ranked. %1").arg(judgement.reason);
    } else if (const auto average = judgement.metrics.find(u"avg_busbw"_s);
               average != judgement.metrics.end()) {
        SessionBuilder(session).setMetric(run, average.key(), *average);
        if (session.info.objective == average.key())
            run.value = *average;
    }
}

std::vector<Run *> runsToCheck(Session &session)
{
    std::vector<Run *> ranked;
    std::vector<Run *> others;
    for (Run &run : session.runs)
        (run.canBeRanked() ? ranked : others).push_back(&run);
    if (session.runs.size() > MostChecked) {
        const std::size_t count = std::min(CheckedOfMany, ranked.size());
        std::ranges::partial_sort(
            ranked, ranked.begin() + qsizetype(count), [&](const Run *first, const Run *second) {
                return isBetter(first->value.value_or(0), second->value.value_or(0),
                                session.info.direction);
            });
        ranked.resize(count);
        others.resize(std::min(CheckedOfMany, others.size()));
    }
    ranked.insert(ranked.end(), others.begin(), others.end());
    return ranked;
}

Run legacyRun(const QSqlQuery &row, const Session &session, qint64 endedMs)
{
    const QVariant exitCode = row.value(4);
    Run run{.id = row.value(0).toLongLong(),
            .state = row.value(3).toString() == u"success" ? RunState::Ok : RunState::Failed,
            .exitCode = exitCode.isNull() ? std::nullopt : std::optional(exitCode.toInt()),
            .seconds = row.value(6).toDouble()};
    run.startedMs = endedMs == 0 ? 0 : endedMs - qRound64(1000 * run.seconds);
    if (run.state == RunState::Ok) {
        run.setAside = run.exitCode.value_or(0) != 0;
        run.metricValues.resize(legacyMetrics().size());
        for (int i = 0; i < legacyMetrics().size(); ++i)
            run.metricValues[i] = sqlNumber(row.value(7 + i)).value_or(std::nan(""));
        if (const double value = run.metric(legacyMetrics().indexOf(session.info.objective));
            !std::isnan(value))
            run.value = value;
    } else {
        run.reason = row.value(5).toString();
    }
    return run;
}

struct FetchedRun {
    std::ptrdiff_t session = 0;
    Run run;
    QString parameters;
};

void readLegacyRuns(Database &database, std::vector<Session> &sessions, const Progress &progress)
{
    std::vector<SessionBuilder> builders(sessions.begin(), sessions.end());
    std::vector<qint64> starts;
    for (const Session &session : sessions)
        starts.push_back(session.info.started.toMSecsSinceEpoch());
    LegacyClock clock;
    const double lastId = database.scalar(u"SELECT max(id) FROM optimization_runs"_s).toDouble();
    sessions.back().runs.reserve(roomForRuns(lastId));
    QSqlQuery &row = database.run(
        u"SELECT id, timestamp, parameters, status, return_code, error_message, execution_time, %1"
        " FROM optimization_runs ORDER BY id"_s.arg(legacyMetrics().join(u',')));
    const auto fetch = [&] {
        // The legacy tool's runs name no session, so each belongs to the last session that began
        // before the run ended.
        const qint64 endedMs = clock.milliseconds(row.value(1).toString());
        const auto index = std::max<std::ptrdiff_t>(0, std::ranges::upper_bound(starts, endedMs)
                                                           - starts.begin() - 1);
        return FetchedRun{index, legacyRun(row, sessions[index], endedMs), row.value(2).toString()};
    };
    readInBatches(database, row, lastId, progress, fetch, [&](FetchedRun &fetched) {
        SessionBuilder &builder = builders[fetched.session];
        Run &run = sessions[fetched.session].runs.emplace_back(std::move(fetched.run));
        run.reason = builder.shared(run.reason);
        if (!visitJsonMembers(fetched.parameters, [&](QStringView name, QStringView value) {
                builder.setKnob(run, name, asExported(value));
            })) {
            run.setAside = true;
            run.reason = Tr::tr("Its stored parameters cannot be read.");
        }
    });
}

std::vector<Session> legacySessions(Database &database, const Progress &progress)
{
    std::vector<Session> sessions;
    if (database.hasTable(u"optimization_sessions"_s)) {
        QSqlQuery &row =
            database.run(u"SELECT id, start_time, end_time, config, method, objective, status"
                         " FROM optimization_sessions ORDER BY start_time, id"_s);
        while (database.next(row))
            sessions.push_back(legacySession(row));
    }
    if (sessions.empty()) {
        if (database.scalar(u"SELECT 1 FROM optimization_runs"_s).isNull())
            return {};
        sessions.push_back(
            {.info = {.id = 1, .origin = Origin::Legacy, .objective = legacyMetrics().first()},
             .metrics = legacyMetrics(),
             .workloads = {{}}});
    }
    readLegacyRuns(database, sessions, progress);
    for (Session &session : sessions) {
        for (Run *run : runsToCheck(session)) {
            if (progress(1))
                checkAgainstOutput(database, session, *run);
        }
    }
    return sessions;
}

RunDetails legacyDetails(Database &database, qint64 runId)
{
    NewRun run{.details = storedDetails(database, runId)};
    run.adopt({.log = parseBenchLog(run.details.output)});
    // The legacy tool joined the command's words without quotes. Only a variable's value can have
    // held a blank.
    for (const auto &[name, value] : run.details.environment) {
        const QString word = name + u'=' + value.value_or(QString());
        run.details.command.replace("-x "_L1 + word + u' ', "-x "_L1 + shellQuote(word) + u' ');
    }
    return run.details;
}

std::vector<Row> legacyRows(Database &database, qint64 runId, std::optional<qint64> size)
{
    BenchLog log = parseBenchLog(storedDetails(database, runId).output);
    std::vector<Row> rows = log.runs.empty() ? std::vector<Row>() : std::move(log.runs.back().rows);
    std::erase_if(rows, [&](const Row &row) { return size && row.size != size; });
    return rows;
}

} // namespace

Reader legacyReader()
{
    return {legacySessions, legacyDetails, legacyRows};
}

} // namespace ringside
