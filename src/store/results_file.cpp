#include "store/results_file.h"

#include "base/file_locks.h"
#include "base/outputs.h"
#include "benchlog/bandwidth.h"
#include "store/config_secrets.h"
#include "store/json_members.h"
#include "store/reader.h"
#include "store/session_lock.h"
#include "store/session_secrets.h"

namespace ringside {
namespace {

Result<Reader> readerFor(Database &database)
{
    const int application = database.scalar(u"PRAGMA application_id"_s).toInt();
    const int version = database.scalar(u"PRAGMA user_version"_s).toInt();
    const bool isLegacy = database.hasTable(u"optimization_runs"_s);
    if (const Result<void> status = database.status(); !status)
        return fail(status.error());
    if (version > FormatVersion && (application == ApplicationId || isLegacy)) {
        return fail(
            database.path(),
            Tr::tr(
                "The file is from a newer Ringside: it has format %1, and this one reads up to %2.")
                .arg(version)
                .arg(FormatVersion),
            Tr::tr("Update Ringside."));
    }
    if (application == ApplicationId)
        return nativeReader();
    if (isLegacy)
        return legacyReader();
    return fail(database.path(),
                Tr::tr("This SQLite database is not a results file: it has no tuning sessions."),
                Tr::tr("Choose the results.db of a session."));
}

template<typename Read>
auto readWith(const QString &path, Read read)
    -> Result<std::invoke_result_t<Read, Database &, Reader>>
{
    Database database(path, Database::Access::Read);
    const Result<Reader> reader = readerFor(database);
    if (!reader)
        return fail(reader.error());
    auto value = read(database, *reader);
    if (const Result<void> status = database.status(); !status)
        return fail(status.error());
    return value;
}

/// Hides the secrets of a session from the first release, which stored them as the config had them.
void hideSecrets(Session &session)
{
    session.secrets = takeConfigSecrets(session.info.configText, session.info.overrides);
    if (session.secrets.isEmpty())
        return;
    for (Run &run : session.runs) {
        if (!run.reason.isEmpty())
            run.reason = withoutSecrets(run.reason, session.secrets);
    }
    // Such a session can still be resumed, but a value in the environment is the newer one.
    Secrets fallback = session.secrets;
    fallback.removeIf([known = rememberedSecrets(session.path)](Secrets::iterator entry) {
        return known.contains(entry.key())
               || qEnvironmentVariableIsSet(entry.key().toUtf8().constData());
    });
    rememberSecrets(session.path, fallback);
}

/// Works out exact values where the first release or the legacy tool stored bandwidths as they were
/// printed.
void deriveValues(Session &session)
{
    for (Run &run : session.runs) {
        if (!run.value || *run.value >= PreciseBandwidth)
            continue;
        if (const double exact = session.exactMetric(run, session.info.objective);
            !std::isnan(exact))
            run.value = exact;
    }
}

} // namespace

bool isSqliteFile(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && file.read(15) == "SQLite format 3";
}

bool holdsScan(const QString &path)
{
    const auto read = [](Database &database, Reader) {
        return database.hasTable(u"run_details"_s)
               && QJsonDocument::fromJson(
                      database.scalar(u"SELECT overrides FROM sessions"_s).toString().toUtf8())
                      .object()
                      .contains(ScanKey);
    };
    return isSqliteFile(path) && readWith(path, read).value_or(false);
}

bool holdsHistory(const QString &path)
{
    const auto read = [](Database &database, Reader) {
        return database.hasTable(u"measurements"_s);
    };
    return isSqliteFile(path) && readWith(path, read).value_or(false);
}

QString databaseAt(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return path;
    const QDir folder(path);
    const QStringList names =
        folder.entryList({u"*.db"_s, u"*.sqlite"_s, u"*.sqlite3"_s}, QDir::Files);
    return names.size() == 1 ? folder.filePath(names.first()) : path;
}

Result<std::vector<Session>> readSessions(const QString &path, const Progress &progress)
{
    // The lock is checked before reading, so that a session which ends meanwhile is not taken for a
    // killed one.
    const SessionLock::State lock = SessionLock::state(path);
    auto sessions = readWith(path, [&](Database &database, Reader reader) {
        return reader.sessions(database, progress);
    });
    if (!sessions)
        return sessions;
    if (!progress(1))
        return cancelled();
    if (sessions->empty())
        return fail(path, Tr::tr("The database is empty: it holds no session."),
                    Tr::tr("Choose another file."));
    for (Session &session : *sessions) {
        session.path = path;
        if (std::ranges::adjacent_find(session.runs, std::greater_equal(), &Run::id)
            != session.runs.end())
            return fail(path, Tr::tr("The database is corrupt: its runs are out of order."),
                        Tr::tr("Copy it again."));
        hideSecrets(session);
        deriveValues(session);
        if (session.info.origin != Origin::Tuned || session.info.status != SessionStatus::Running)
            continue;
        session.isLive = lock == SessionLock::State::Held;
        if (lock == SessionLock::State::Abandoned)
            session.info.status = SessionStatus::Interrupted;
    }
    return sessions;
}

Result<RunDetails> readDetails(const Session &session, qint64 runId)
{
    return readWith(session.path, [&](Database &database, Reader reader) {
        return reader.details(database, runId).withoutSecrets(session.secrets);
    });
}

Result<Curves> readAllCurves(const Session &session, std::span<const qint64> runIds,
                             std::optional<qint64> size, const Progress &progress)
{
    bool wanted = true;
    Result<Curves> result = readWith(session.path, [&](Database &database, Reader reader) {
        Curves curves;
        for (std::size_t i = 0; i < runIds.size() && wanted; ++i) {
            std::vector<Row> rows = reader.rows(database, runIds[i], size);
            const Run *run = session.find(runIds[i]);
            const Workload workload = run ? session.workloads[run->workload] : Workload();
            for (auto first = rows.begin(); first != rows.end();) {
                const auto end = std::find_if(first, rows.end(), [&](const Row &row) {
                    return row.collective != first->collective;
                });
                deriveBandwidths({first, end},
                                 first->collective.isEmpty() ? workload.collective
                                                             : first->collective,
                                 workload.ranks);
                first = end;
            }
            if (!rows.empty())
                curves.emplace(runIds[i], std::move(rows));
            wanted = i % 256 != 0 || progress(double(i) / double(runIds.size()));
        }
        return curves;
    });
    return wanted ? result : cancelled();
}

Result<Curves> readCurves(const Session &session, std::span<const qint64> runIds,
                          std::optional<qint64> size, const Progress &progress)
{
    return readAllCurves(session, runIds, size, progress).map([](Curves curves) {
        for (std::vector<Row> &rows : curves | std::views::values)
            std::erase_if(rows, [first = rows.front().collective](const Row &row) {
                return row.collective != first;
            });
        return curves;
    });
}

Result<std::vector<Measurement>> readMeasurements(const QString &path)
{
    return readWith(path, [](Database &database, Reader) {
        std::vector<Measurement> all;
        if (!database.hasTable(u"measurements"_s))
            return all;
        QSqlQuery &row = database.run(u"SELECT first_run, last_run, name, note, driver, findings"
                                      " FROM measurements ORDER BY first_run"_s);
        while (database.next(row))
            all.push_back({row.value(0).toLongLong(), row.value(1).toLongLong(),
                           row.value(2).toString(), row.value(3).toString(),
                           row.value(4).toString(),
                           row.value(5).toString().split(u'\n', Qt::SkipEmptyParts)});
        return all;
    });
}

Result<std::vector<PriorRun>> readPriorRuns(const Session &session)
{
    return readWith(session.path, [&](Database &database, Reader) {
        std::vector<PriorRun> runs;
        QSqlQuery &query = database.run(
            u"SELECT source, parameters, merit FROM prior_runs WHERE session_id = ? ORDER BY rowid"_s,
            {session.info.id});
        while (database.next(query)) {
            PriorRun &run =
                runs.emplace_back(PriorRun{query.value(0).toInt(), {}, sqlNumber(query.value(2))});
            visitJsonMembers(query.value(1).toString(), [&](QStringView name, QStringView value) {
                run.setting.insert(name.toString(), value.toString());
            });
        }
        return runs;
    });
}

Result<void> readImportedRuns(const Session &session, const std::function<void(NewRun)> &visit,
                              const Progress &progress)
{
    const Result<bool> isComplete = readWith(session.path, [&](Database &database, Reader reader) {
        for (double done = 0; const Run &run : session.runs) {
            if (!progress(done++ / double(session.runs.size())))
                return false;
            NewRun stored = storedImport(database, run.id);
            stored.rows = reader.rows(database, run.id, std::nullopt);
            visit(std::move(stored));
        }
        return true;
    });
    return isComplete.and_then([](bool done) { return done ? Result<void>() : cancelled(); });
}

QString changeStamp(const QString &path)
{
    // Times are too coarse on some file systems; SQLite's header counts every commit.
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    return u"%1 %2 %3 %4"_s.arg(QFileInfo(path).lastModified().toMSecsSinceEpoch())
        .arg(QFileInfo(path + "-wal"_L1).size())
        .arg(int(SessionLock::state(path)))
        .arg(qHash(header));
}

Result<void> copyResults(const QString &from, const QString &to)
{
    if (Result<void> allowed = checkOutput(to); !allowed)
        return allowed;
    QFile::remove(to);
    Database database(from, Database::Access::Read);
    database.run(u"COMMIT"_s);
    database.run(u"VACUUM INTO ?"_s, {sqliteAddress(to)});
    return database.status();
}

} // namespace ringside
