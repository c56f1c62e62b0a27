#include "tuning/import/importer.h"

#include "base/files.h"
#include "base/spelling.h"
#include "base/version.h"
#include "store/results_file.h"
#include "store/results_writer.h"
#include "store/session_lock.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/import/found_runs.h"
#include "tuning/import/logged_variables.h"

#include <QCollator>
#include <QDirIterator>

namespace ringside {
namespace {

Result<QStringList> filesIn(const QStringList &paths)
{
    QCollator byNumber{QLocale(QLocale::English)};
    byNumber.setNumericMode(true);
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo::exists(path))
            return fail(path, Tr::tr("There is no such file or folder."),
                        Tr::tr("Check the path."));
        QStringList found = QFileInfo(path).isDir() ? QStringList() : QStringList{path};
        for (QDirIterator entry(path, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();)
            found << entry.next();
        std::ranges::sort(found, byNumber);
        files += found;
    }
    files.removeDuplicates();
    return files;
}

/// Returns the path at which a job's standard error would be kept apart from this log, or an empty
/// string if the log's name suggests none.
QString errorFileOf(const QFileInfo &log)
{
    if (log.fileName() == u"output.log")
        return log.dir().filePath(u"error.log"_s);
    return log.suffix() == u"out" ? log.filePath().chopped(3) + "err"_L1 : QString();
}

Result<std::vector<NewRun>> runsInFile(const QString &path)
{
    if (isSqliteFile(path))
        return fail(path, Tr::tr("It is a database, which opens without importing."));
    const Result<QString> text = readText(path, MaxLogBytes);
    if (!text)
        return fail(text.error());
    if (looksLikeRunTable(*text))
        return runsInCsv(path, *text);
    const QFileInfo file(path);
    const auto beside = [](const QString &other) {
        return QFileInfo(other).isFile() ? readText(other, MaxLogBytes).value_or(QString())
                                         : QString();
    };
    const Setting parameters = parseParameters(beside(file.dir().filePath(u"parameters.txt"_s)));
    const bool isRunLog = file.fileName() == u"output.log"
                          || !parseBenchLog(parameters.isEmpty() ? QString() : *text).runs.empty();
    return runsInLog(path, *text, isRunLog ? parameters : Setting(), beside(errorFileOf(file)));
}

Result<std::vector<NewRun>> findRuns(const QStringList &files, ImportSummary &summary,
                                     const Progress &progress)
{
    QSet<QString> companions;
    for (const QString &path : files)
        companions << errorFileOf(QFileInfo(path))
                   << QFileInfo(path).dir().filePath(u"parameters.txt"_s);
    std::vector<NewRun> runs;
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (!progress(double(i) / double(files.size())))
            return cancelled();
        if (companions.contains(files[i]))
            continue;
        Result<std::vector<NewRun>> found = runsInFile(files[i]);
        if (!found) {
            summary.skipped.push_back(found.error());
            continue;
        }
        for (NewRun &run : *found) {
            run.details.source = QFileInfo(files[i]).absoluteFilePath();
            for (const auto &[name, value] : run.setting.asKeyValueRange())
                run.details.environment.push_back({name, value});
            runs.push_back(std::move(run));
        }
    }
    // Logs come first, because a CSV's row is dropped where the same run's log is there too.
    std::ranges::stable_partition(runs,
                                  [](const NewRun &run) { return !run.details.output.isEmpty(); });
    return runs;
}

/// Returns the runs that a session already has, as if they had just been found.
Result<std::vector<NewRun>> earlierRuns(const Session &session)
{
    std::vector<NewRun> runs;
    for (const Run &run : session.runs) {
        const Result<RunDetails> details = readDetails(session, run.id);
        if (!details)
            return fail(details.error());
        NewRun &earlier =
            runs.emplace_back(NewRun{.run = run, .workload = session.workloads[run.workload]});
        for (const Variable &variable : details->environment)
            earlier.setting.insert(variable.name, variable.value.value_or(QString()));
        for (qsizetype i = 0; i < session.metrics.size(); ++i) {
            if (!std::isnan(run.metric(i)))
                earlier.metrics.insert(session.metrics[i], run.metric(i));
        }
    }
    return runs;
}

/// Returns a key that is the same for a run's log and for its row in a CSV file.
QString measurementKey(const NewRun &run)
{
    QString key;
    for (const QString &metric : {u"busbw_oop"_s, u"busbw_ip"_s, u"algbw_oop"_s, u"algbw_ip"_s})
        key += QString::number(run.metrics.value(metric)) + u' ';
    return fingerprintOf(key, run.setting);
}

QStringList differingVariables(const std::vector<NewRun> &runs)
{
    QMap<QString, std::size_t> agreeing;
    for (const NewRun &run : runs) {
        for (const auto &[name, value] : run.setting.asKeyValueRange())
            agreeing[name] +=
                runs.front().setting.contains(name) && runs.front().setting[name] == value ? 1 : 0;
    }
    agreeing.removeIf([&](const auto &entry) { return entry.value() == runs.size(); });
    return agreeing.keys();
}

/// Returns the workload under which a run is stored. A run that broke off shows only part of its
/// workload, so it takes the one in `whole` that fits, if exactly one does.
Workload completed(const NewRun &run, const std::vector<Workload> &whole)
{
    const Workload &own = run.workload;
    std::vector<Workload> fitting;
    std::ranges::copy_if(whole, std::back_inserter(fitting), [&](const Workload &other) {
        const bool sameSizes = own.maxBytes == 0
                               || (own.minBytes == other.minBytes && own.maxBytes <= other.maxBytes
                                   && own.dataType == other.dataType);
        return sameSizes && (own.collective.isEmpty() || own.collective == other.collective)
               && (own.ranks == 0 || (own.ranks == other.ranks && own.nodes == other.nodes));
    });
    return run.run.state != RunState::Ok && fitting.size() == 1 ? fitting.front() : own;
}

QString objectiveFor(const std::vector<NewRun> &runs)
{
    QMap<QString, int> votes = {{u"busbw_oop"_s, 0}};
    for (const NewRun &run : runs) {
        if (!run.metrics.isEmpty())
            ++votes[usualObjective(run.metrics.keys(),
                                   run.workload.minBytes != run.workload.maxBytes)];
    }
    return std::ranges::max_element(votes).key();
}

/// Writes the runs that are new. Knobs, workloads and values depend on all runs, so the earlier
/// ones are revised too.
void writeImport(ResultsWriter &writer, SessionInfo info, std::vector<NewRun> runs,
                 const std::vector<NewRun> &found, ImportSummary &summary)
{
    summary.added = summary.known = 0;
    QSet<QString> fingerprints;
    QSet<QString> measurements;
    for (const NewRun &run : runs)
        measurements << (run.workload == Workload() ? QString() : measurementKey(run));
    for (const NewRun &run : found) {
        const bool isRow = run.details.output.isEmpty() && run.workload == Workload();
        if (fingerprints.contains(run.fingerprint) || writer.hasFingerprint(run.fingerprint)
            || (isRow && measurements.contains(measurementKey(run)))) {
            ++summary.known;
            continue;
        }
        fingerprints << run.fingerprint;
        measurements << (isRow ? QString() : measurementKey(run));
        runs.push_back(run);
        ++summary.added;
    }
    info.knobs = differingVariables(runs);
    if (info.objective.isEmpty())
        info.objective = objectiveFor(runs);
    info.direction = naturalDirection(info.objective);
    const qint64 sessionId = writer.putSession(info);

    std::vector<Workload> whole;
    for (const NewRun &run : runs) {
        const bool reachedItsEnd =
            run.run.state == RunState::Ok || run.run.state == RunState::WrongResults;
        if (reachedItsEnd && run.workload != Workload()
            && std::ranges::count(whole, run.workload) == 0)
            whole.push_back(run.workload);
    }
    for (NewRun &run : runs) {
        run.setting.removeIf(
            [&](const Setting::iterator &entry) { return !info.knobs.contains(entry.key()); });
        run.run.phase =
            run.setting.isEmpty() && !info.knobs.isEmpty() ? Phase::Baseline : Phase::Search;
        run.run.value = run.metrics.contains(info.objective)
                            ? std::optional(run.metrics[info.objective])
                            : std::nullopt;
        run.workload = completed(run, whole);
        if (run.run.id == 0)
            writer.addRun(sessionId, run);
        else
            writer.revise(run);
    }
}

Result<Session> importedSessionIn(const QString &database)
{
    Session fresh{.info = {.origin = Origin::Imported,
                           .status = SessionStatus::Completed,
                           .started = QDateTime::currentDateTime(),
                           .host = QSysInfo::machineHostName(),
                           .version = programVersion()}};
    if (QFileInfo(database).size() == 0)
        return fresh;
    Result<std::vector<Session>> sessions = readSessions(database);
    if (!sessions)
        return fail(sessions.error());
    for (Session &session : *sessions) {
        if (session.info.origin == Origin::Legacy)
            return fail(
                database,
                Tr::tr("This is a database of the legacy tool, which Ringside never changes."),
                Tr::tr("Import into a new file."));
        if (session.info.origin == Origin::Imported)
            return std::move(session);
    }
    return fresh;
}

} // namespace

Result<ImportSummary> importRuns(const QStringList &paths, const QString &database,
                                 const QString &objective, const Progress &progress)
{
    if (!objective.isEmpty() && !tableMetrics().contains(objective))
        return fail({}, Tr::tr("There is no metric named “%1”.").arg(objective),
                    suggestWord(objective, tableMetrics()));
    ImportSummary summary;
    const auto found = filesIn(paths).and_then(
        [&](const QStringList &files) { return findRuns(files, summary, progress); });
    if (!found)
        return fail(found.error());
    if (found->empty())
        return summary;

    const auto lock = makeFolder(QFileInfo(database).absolutePath()).and_then([&] {
        return SessionLock::take(database);
    });
    if (!lock)
        return fail(lock.error());
    Result<Session> session = importedSessionIn(database);
    const Result<std::vector<NewRun>> earlier = session.and_then(earlierRuns);
    if (!earlier)
        return fail(earlier.error());
    if (!objective.isEmpty())
        session->info.objective = objective;
    const auto changes = [&](ResultsWriter &writer) {
        writeImport(writer, session->info, *earlier, *found, summary);
    };
    int waits = 0;
    const Result<void> written =
        QFileInfo(database).size() == 0
            ? ResultsWriter::create(database, changes)
            : ResultsWriter(database, [&] { return ++waits < 10; }).commit(changes);
    return written.map([&] { return summary; });
}

} // namespace ringside
