#include "tuning/import/importer.h"

#include "base/files.h"
#include "base/spelling.h"
#include "base/version.h"
#include "store/results_file.h"
#include "store/session_lock.h"
#include "tuning/import/known_runs.h"

namespace ringside {
namespace {

/// Reading the files takes about this share of an import's time.
constexpr double ReadingShare = 0.85;

QString usualObjectiveOf(std::span<const ImportedRun> runs)
{
    QMap<QString, int> votes = {{u"busbw_oop"_s, 0}};
    for (const ImportedRun &run : runs)
        votes[run.usualObjective] += run.usualObjective.isEmpty() ? 0 : 1;
    votes.remove(QString());
    // At one size, the geometric mean is the bandwidth itself, so it serves those runs too.
    if (const QString overSizes = geomeanMetrics().first(); votes.contains(overSizes))
        votes[overSizes] += votes.take(u"busbw_oop"_s);
    return std::ranges::max_element(votes).key();
}

void applyOptions(SessionInfo &info, const ImportOptions &options)
{
    // The first release did not record a choice. Its usual objective was the printed average.
    const bool wasChosen = info.overrides.contains(ObjectiveKey)
                               ? info.overrides[ObjectiveKey] == u"chosen"
                               : !info.objective.isEmpty() && info.objective != u"avg_busbw";
    info.overrides.insert(ObjectiveKey,
                          wasChosen || !options.objective.isEmpty() ? u"chosen"_s : u"usual"_s);
    if (!options.objective.isEmpty() || !wasChosen)
        info.objective = options.objective;
    if (options.networkGbps > 0)
        info.overrides.insert(NetworkKey, QString::number(options.networkGbps));
    for (const Factor &factor : options.factors) {
        if (factor.pattern().isEmpty())
            info.overrides.remove(FactorKeyPrefix + factor.name());
        else
            info.overrides.insert(FactorKeyPrefix + factor.name(), factor.pattern());
    }
}

/// Gives a run the metrics of the sizes that all runs of its workload have.
void scoreOnSharedSizes(NewRun &run, const ImportedRun &own, const QList<qint64> &shared,
                        int scoredSizes, ResultsWriter &writer)
{
    const bool isScored = run.metrics.contains(geomeanMetrics().first())
                          || run.metrics.contains(geomeanMetrics().last());
    const bool hasAllSizes = shared == own.sizes;
    if (!isBusBandwidth(own.usualObjective) || own.sizes.isEmpty()
        || (isScored && hasAllSizes && scoredSizes == shared.size()))
        return;
    LogRun table{.collective = own.workload.collective, .rows = writer.rowsOf(own.id)};
    if (const int ranks =
            own.workload.groupRanks > 0 ? own.workload.groupRanks : own.workload.ranks;
        ranks > 0)
        table.ranks = ranks;
    if (!isScored && hasAllSizes && run.metrics.contains(u"avg_busbw"_s))
        table.avgBusbw = run.metrics[u"avg_busbw"_s];
    run.metrics = metricsOverSizes(table, shared);
}

/// Knobs, workloads and values depend on all runs, so every run is revised once all are there.
Result<void> settle(ResultsWriter &writer, SessionInfo info, std::span<const ImportedRun> runs,
                    const Progress &progress)
{
    const Grouping grouping = Grouping::of(runs, Factor::storedIn(info.overrides));
    info.knobs = grouping.knobs;
    if (info.objective.isEmpty())
        info.objective = usualObjectiveOf(runs);
    info.direction = naturalDirection(info.objective);
    writer.putSession(info);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (!progress(ReadingShare + (1 - ReadingShare) * double(i) / double(runs.size())))
            return cancelled();
        const Grouping::Place &place = grouping.places[i];
        NewRun run = writer.importedRun(runs[i].id);
        writer.noteImport(run);
        scoreOnSharedSizes(run, runs[i], grouping.sharedSizes[place.workload],
                           writer.scoredSizes(runs[i].id), writer);
        run.setting = place.setting;
        run.run.phase = place.phase;
        run.workload = grouping.workloads[place.workload];
        if (run.metrics.contains(info.objective))
            run.run.value = run.metrics[info.objective];
        writer.revise(run);
    }
    return {};
}

Result<void> checkFactors(std::span<const Factor> factors, std::span<const ImportedRun> runs)
{
    for (const Factor &factor : factors) {
        if (!factor.pattern().isEmpty() && valuesOf(factor, runs).isEmpty())
            return fail({},
                        Tr::tr("The pattern of %1 matches no run’s path, such as %2.")
                            .arg(factor.name(), runs.front().source),
                        Tr::tr("Put the part that varies in brackets, as in nccl-([0-9.]+)."));
    }
    return {};
}

/// Does an import's work inside one transaction. Each run is written as soon as it is found, so
/// that logs of any size need little memory.
Result<void> writeImport(ResultsWriter &writer, SessionInfo info, KnownRuns known,
                         const QStringList &files, const ImportOptions &options,
                         ImportSummary &summary, const Progress &progress)
{
    summary = {};
    applyOptions(info, options);
    info.id = writer.putSession(info);
    std::set<qint64> days;
    const Result<Omissions> omissions = findRuns(
        files,
        [&](NewRun run) {
            if (run.run.startedMs > 0)
                days.insert(run.run.startedMs / (qint64(24) * 3600 * 1000));
            ++(known.offer(std::move(run), info.id, writer) ? summary.added : summary.known);
        },
        [&](double share) { return progress(ReadingShare * share); });
    if (!omissions)
        return fail(omissions.error());
    summary.days = int(days.size());
    summary.skipped = omissions->skipped;
    summary.notes = omissions->notes;
    const std::vector<ImportedRun> runs = known.take();
    if (runs.empty() || (summary.added + summary.known == 0 && !files.isEmpty()))
        return fail(Problem());
    std::ranges::copy_if(proposeFactors(runs, Factor::storedIn(info.overrides)),
                         std::back_inserter(summary.advisedFactors), &FactorProposal::isAdvised);
    return checkFactors(options.factors, runs).and_then([&] {
        return settle(writer, info, runs, progress);
    });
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
                                 const ImportOptions &options, const Progress &progress)
{
    if (const QStringList metrics = tableMetrics() + geomeanMetrics();
        !options.objective.isEmpty() && !metrics.contains(options.objective))
        return fail({}, Tr::tr("There is no metric named “%1”.").arg(options.objective),
                    suggestWord(options.objective, metrics));
    const Result<QStringList> files = filesIn(paths);
    if (!files)
        return fail(files.error());
    const auto lock = makeFolder(QFileInfo(database).absolutePath()).and_then([&] {
        return SessionLock::take(database);
    });
    if (!lock)
        return fail(lock.error());
    Result<Session> session = importedSessionIn(database);
    if (!session)
        return fail(session.error());
    KnownRuns known;
    if (const Result<void> read = session->runs.empty()
                                      ? Result<void>()
                                      : readImportedRuns(
                                            *session, [&](const NewRun &run) { known.note(run); },
                                            [&](double) { return progress(0); });
        !read)
        return fail(read.error());
    session->runs = {};

    ImportSummary summary;
    const auto changes = [&](ResultsWriter &writer) {
        writeImport(writer, session->info, known, *files, options, summary, progress)
            .map_error([&](const Problem &problem) { writer.abandon(problem); });
    };
    int waits = 0;
    const Result<void> written =
        QFileInfo(database).size() == 0
            ? ResultsWriter::create(database, changes)
            : ResultsWriter(database, [&] { return ++waits < 10; }).commit(changes);
    // An import that finds no run is rolled back without a cause, and its summary says why.
    if (!written && !written.error().cause.isEmpty())
        return fail(written.error());
    return summary;
}

Result<std::vector<ImportedRun>> importedRunsOf(const Session &session, const Progress &progress)
{
    ImportedRuns runs;
    return readImportedRuns(
               session, [&](const NewRun &run) { runs.all.push_back(runs.describe(run)); },
               progress)
        .map([&] { return std::move(runs.all); });
}

} // namespace ringside
