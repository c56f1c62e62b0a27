#include "health/job_input.h"

#include "cluster/hosts/remote_files.h"
#include "explain/log_files.h"
#include "explain/start_check.h"
#include "store/results_file.h"

#include <QTemporaryFile>

namespace ringside::health {
namespace {

using namespace explain;

/// Copies standard input to a file, since archives and dumps are recognised by looking ahead.
Result<void> spoolInput(QTemporaryFile &spool)
{
    QFile input;
    bool isWhole = input.open(stdin, QIODevice::ReadOnly) && spool.open();
    for (QByteArray piece; isWhole && !(piece = input.read(1 << 20)).isEmpty();)
        isWhole = spool.write(piece) == piece.size();
    if (!isWhole || !spool.flush())
        return fail(u"-"_s,
                    Tr::tr("Standard input could not be stored: %1").arg(spool.errorString()),
                    Tr::tr("Give the log as a file."));
    return {};
}

Result<JobLog> readPaths(const QStringList &given, QStringList local, const LineRules &rules,
                         const Progress &progress)
{
    QTemporaryFile spool;
    if (const qsizetype place = local.indexOf(u"-"); place >= 0) {
        if (const Result<void> spooled = spoolInput(spool); !spooled)
            return fail(spooled.error());
        local[place] = spool.fileName();
    }
    Result<JobLog> log = readJobLog(local, rules, progress);
    if (!log) {
        log.error().file = given.value(local.indexOf(log.error().file), log.error().file);
        return log;
    }
    for (LogSource &source : log->sources)
        source.shownPath = given.value(local.indexOf(source.path));
    return log;
}

/// Returns the log of a stored run, and adds what its session learnt of the hardware to `known`.
Result<JobLog> readStoredRun(const QString &database, qint64 runId, const LineRules &rules,
                             Hardware &known, const Progress &progress)
{
    const Result<std::vector<Session>> sessions = readSessions(database, progress);
    if (!sessions)
        return fail(sessions.error());
    if (const QString check = startCheckLogOf(database); runId == 0 && QFileInfo::exists(check))
        return readJobLog({check}, rules, progress);
    for (const Session &session : *sessions | std::views::reverse) {
        // The copy of a session on another host has only what its results file holds.
        const StartCheck check = StartCheck::decode(session.info.overrides.value(StartCheckKey));
        if (runId == 0 && !check.packedLog.isEmpty())
            return parseJobLog(check.log(), rules, QFileInfo(startCheckLogOf(database)).fileName());
        const auto failed = std::ranges::find_if(session.runs, [](const Run &run) {
            return run.isFinished() && run.state != RunState::Ok;
        });
        const Run *usual = failed != session.runs.end()
                               ? &*failed
                               : (session.runs.empty() ? nullptr : &session.runs.back());
        const Run *run = runId == 0 ? usual : session.find(runId);
        if (!run)
            continue;
        known = check.hardware;
        return readDetails(session, run->id).map([&](const RunDetails &details) {
            return parseJobLog(details.output + u'\n' + details.errors, rules,
                               Tr::tr("Run %1").arg(run->id));
        });
    }
    return fail(database,
                runId == 0 ? Tr::tr("It has no run.") : Tr::tr("It has no run %1.").arg(runId));
}

} // namespace

OpenJob OpenJob::with(const Hardware &given) const
{
    return {std::make_shared<const Explanation>(Explanation::of(explanation->log, *rules, given)),
            rules, database};
}

Result<OpenJob> openJob(const JobInput &input, const Progress &progress)
{
    const Result<LineRules> rules = LineRules::load(input.ruleFiles);
    if (!rules)
        return fail(rules.error());
    QStringList local;
    for (const QString &path : input.paths) {
        const Result<QString> copy = localCopy(path, input.sshConfig, progress);
        if (!copy)
            return fail(copy.error());
        local << *copy;
    }
    const QString first = databaseAt(local.value(0));
    const QString database = local.size() == 1 && isSqliteFile(first) ? first : QString();
    if (input.run != 0 && database.isEmpty())
        return fail(input.paths.value(0),
                    Tr::tr("It is no results file, so it has no runs to choose from."));
    Hardware known;
    Result<JobLog> log = database.isEmpty()
                             ? readPaths(input.paths, local, *rules, progress)
                             : readStoredRun(database, input.run, *rules, known, progress);
    if (!log)
        return fail(log.error());
    const auto shared = std::make_shared<const JobLog>(std::move(*log));
    return OpenJob{std::make_shared<const Explanation>(
                       Explanation::of(shared, *rules, known.overriddenBy(input.given))),
                   std::make_shared<const LineRules>(*rules), database};
}

} // namespace ringside::health
