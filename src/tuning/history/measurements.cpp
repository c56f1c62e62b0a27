#include "tuning/history/measurements.h"

#include "base/files.h"
#include "base/shell.h"
#include "explain/start_check.h"
#include "store/results_file.h"
#include "store/results_writer.h"
#include "store/session_lock.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QThread>

namespace ringside {
namespace {

/// Jobs of cron often end together, so each waits this long for the others to finish writing.
constexpr std::chrono::minutes LongestWait(2);

/// Returns the session that stands for all measurements like this one in a history.
SessionInfo seriesOf(SessionInfo info)
{
    info.overrides.remove(NameKey);
    info.overrides.remove(NoteKey);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QString(info.configPath + u'\n' + info.configText).toUtf8());
    for (const auto &[key, value] : info.overrides.asKeyValueRange()) {
        if (key != StartCheckKey && key != LibraryKey && key != ConfFilesKey)
            hash.addData(QString(u'\n' + key + u'=' + value).toUtf8());
    }
    info.overrides.insert(SeriesKey, QString::fromLatin1(hash.result().first(12).toHex()));
    info.status = SessionStatus::Completed;
    info.stop.reset();
    info.id = 0;
    return info;
}

Result<std::vector<NewRun>> copiesOfRuns(const Session &session)
{
    std::vector<NewRun> copies;
    for (const Run &run : session.runs | std::views::filter(&Run::isFinished)) {
        const Result<RunDetails> details = readDetails(session, run.id);
        Result<Curves> curves = details.and_then(
            [&](const auto &) { return readAllCurves(session, std::array{run.id}); });
        if (!curves)
            return fail(curves.error());
        NewRun &copy = copies.emplace_back(NewRun{
            .run = run,
            .workload = session.workloads[run.workload],
            .details = *details,
            .rows = (*curves)[run.id],
            .fingerprint = u"measure %1 %2 %3"_s.arg(session.info.started.toMSecsSinceEpoch())
                               .arg(run.startedMs)
                               .arg(run.id)});
        copy.run.id = 0;
        if (copy.details.library.isEmpty())
            copy.details.library = session.info.overrides.value(LibraryKey);
        for (const QString &name :
             run.value && !copy.rows.empty() ? geomeanMetrics() : QStringList()) {
            if (const auto value =
                    SizeScore{SizeScore::Kind::Geomean, baseMetric(name)}.of(copy.rows))
                copy.metrics.insert(name, *value);
        }
        for (qsizetype i = 0; i < session.metrics.size(); ++i) {
            if (!std::isnan(run.metric(i)))
                copy.metrics.insert(session.metrics[i], run.metric(i));
        }
    }
    return copies;
}

void addPart(ResultsWriter &writer, const Session &part, const std::vector<NewRun> &runs)
{
    if (runs.empty() || writer.runWithFingerprint(runs.front().fingerprint))
        return;
    SessionInfo info = seriesOf(part.info);
    if (const auto known = writer.sessionOfSeries(info.overrides[SeriesKey]))
        std::tie(info.id, info.started) = *known;
    const qint64 id = writer.putSession(info);
    Measurement measurement = describeMeasurement(part);
    measurement.firstRunId = writer.nextRunId();
    for (const NewRun &run : runs)
        measurement.lastRunId = writer.addRun(id, run);
    writer.addMeasurement(measurement);
}

Result<std::unique_ptr<SessionLock>> awaitLock(const QString &path)
{
    const QDeadlineTimer deadline(LongestWait);
    for (int refusals = 0;; QThread::msleep(100)) {
        auto lock = SessionLock::take(path);
        refusals += lock || SessionLock::state(path) == SessionLock::State::Held ? 0 : 1;
        if (lock || refusals > 5 || deadline.hasExpired())
            return lock;
    }
}

} // namespace

QString usualHistoryIn(const QString &outputFolder)
{
    return QDir(outputFolder).filePath(u"history.db"_s);
}

Result<Overrides> deployedOverrides(const QString &path)
{
    const Result<QString> text = readStrictText(path, 1 << 20);
    if (!text)
        return fail(text.error());
    if (text->trimmed().isEmpty())
        return fail(path, Tr::tr("The file is empty."));
    Overrides overrides = {{DeployedKey, QFileInfo(path).fileName()}};
    for (qint64 number = 0; const QString &line : text->split(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty() || line.trimmed().startsWith(u'#'))
            continue;
        // Nothing is expanded here, so a value that a shell would expand must not pass for its
        // text.
        static const QRegularExpression quoted(u"'[^']*'"_s);
        const bool expands = QString(line)
                                 .remove(quoted)
                                 .section(u" #"_s, 0, 0)
                                 .contains(QRegularExpression(u"[$`]"_s));
        QStringList words = shellSplit(line).value_or(QStringList());
        words.erase(
            std::ranges::find_if(words, [](const QString &word) { return word.startsWith(u'#'); }),
            words.end());
        const bool unsets = words.value(0) == u"unset";
        if (unsets || words.value(0) == u"export")
            words.removeFirst();
        if (expands || words.isEmpty() || !std::ranges::all_of(words, [&](const QString &word) {
                return word.contains(u'=') != unsets && isVariableName(word.section(u'=', 0, 0));
            }))
            return fail({path, number,
                         Tr::tr("This line does not set a variable to a plain value."),
                         Tr::tr("Write “export NAME=VALUE” or “unset NAME”, without $.")});
        for (const QString &word : std::as_const(words))
            overrides.insert("fixed_env_vars."_L1 + word.section(u'=', 0, 0),
                             word.section(u'=', 1));
    }
    return overrides;
}

NextMeasurement NextMeasurement::like(const Session &session)
{
    const SessionInfo &info = session.info;
    const QFileInfo config(QDir(info.workFolder), info.configPath);
    NextMeasurement next{QFileInfo(session.path).absoluteFilePath(),
                         config.isFile() ? config.absoluteFilePath() : QString(), info.overrides};
    next.deployed.removeIf([](const Overrides::iterator &own) {
        return own.key() != DeployedKey && !own.key().startsWith(u"fixed_env_vars.");
    });
    return next;
}

Setting deployedVariablesOf(const Overrides &overrides)
{
    Setting variables;
    for (const auto &[key, value] : overrides.asKeyValueRange()) {
        if (key.startsWith(u"fixed_env_vars.") && !value.isEmpty())
            variables.insert(key.section(u'.', 1), value);
    }
    return variables;
}

Measurement describeMeasurement(const Session &session)
{
    const Overrides &overrides = session.info.overrides;
    const auto check = explain::StartCheck::decode(overrides.value(StartCheckKey));
    Measurement measurement{0, std::numeric_limits<qint64>::max(), overrides.value(NameKey),
                            overrides.value(NoteKey)};
    static const QRegularExpression driver(uR"(^ringside-node \S+ driver (\S+))"_s,
                                           QRegularExpression::MultilineOption);
    std::set<QString> drivers;
    for (const QRegularExpressionMatch &match : driver.globalMatch(check.log()))
        drivers.insert(match.captured(1));
    measurement.driver = QStringList(drivers.begin(), drivers.end()).join(" + "_L1);
    for (const explain::Finding &finding :
         check.findings | std::views::filter(&explain::Finding::isProblem))
        measurement.findings << finding.cause;
    return measurement;
}

Result<void> checkHistoryFile(const QString &path)
{
    const QFileInfo file(path);
    if (file.isDir())
        return fail(path, Tr::tr("This is a folder."), Tr::tr("Name a file, such as history.db."));
    if (file.size() == 0)
        return makeFolder(file.absolutePath());
    if (holdsHistory(path))
        return {};
    return readSessions(path).and_then([&](const std::vector<Session> &sessions) {
        return std::ranges::all_of(
                   sessions, [](const Session &own) { return own.info.origin == Origin::Imported; })
                   ? Result<void>()
                   : fail(path, Tr::tr("This file holds a session of its own, and is no history."),
                          Tr::tr("Name a new file. “ringside history” reads both together."));
    });
}

Result<void> addToHistory(const QString &database, const QString &history)
{
    const Result<std::vector<Session>> parts =
        checkHistoryFile(history).and_then([&] { return readSessions(database); });
    if (!parts)
        return fail(parts.error());
    if (!parts->front().info.isMeasurement() || parts->front().info.overrides.contains(SeriesKey))
        return fail(database, Tr::tr("This is not a single measurement, so it is not added."));
    std::vector<std::vector<NewRun>> runs;
    for (const Session &part : *parts) {
        Result<std::vector<NewRun>> own = copiesOfRuns(part);
        if (!own)
            return fail(own.error());
        runs.push_back(std::move(*own));
    }
    if (std::ranges::all_of(runs, &std::vector<NewRun>::empty))
        return fail(database, Tr::tr("No run has finished."));
    const auto lock = awaitLock(history);
    if (!lock)
        return fail(lock.error());
    const auto changes = [&](ResultsWriter &writer) {
        for (std::size_t i = 0; i < runs.size(); ++i)
            addPart(writer, (*parts)[i], runs[i]);
    };
    const QDeadlineTimer deadline(LongestWait);
    return QFileInfo(history).size() == 0
               ? ResultsWriter::create(history, changes)
               : ResultsWriter(history, [&] { return !deadline.hasExpired(); }).commit(changes);
}

} // namespace ringside
