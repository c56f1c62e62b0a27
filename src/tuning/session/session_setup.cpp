#include "tuning/session/session_setup.h"

#include "base/files.h"
#include "base/version.h"
#include "store/results_file.h"
#include "store/results_writer.h"
#include "store/session_secrets.h"
#include "tuning/analysis/rulings.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/session/trust.h"

#include "store/scan_record.h"
#include "tuning/config/metric_reader.h"
#include <cerrno>

namespace ringside {
namespace {

/// Makes a folder that is named after the time. Sessions that start in the same second get the
/// following seconds, so that all names have the same form.
Result<QString> makeSessionFolder(const QString &parent)
{
    if (const Result<void> made = makeFolder(parent); !made)
        return fail(made.error());
    for (QDateTime time = QDateTime::currentDateTime();; time = time.addSecs(1)) {
        const QString folder = QDir(parent).filePath("run_"_L1 + time.toString(u"yyyyMMdd_HHmmss"));
        if (QDir().mkdir(folder))
            return folder;
        if (const int error = errno; !QFileInfo::exists(folder)) {
            return fail(
                parent,
                Tr::tr("No session folder can be made here: %1.").arg(qt_error_string(error)),
                Tr::tr("Check the free space and the permissions, or choose another output_dir."));
        }
    }
}

Result<QString> createResults(const QString &outputFolder,
                              const std::vector<std::pair<Config, Overrides>> &parts,
                              const QDateTime &started,
                              const std::function<void(ResultsWriter &, qint64 sessionId)> &fill)
{
    const Config &first = parts.front().first;
    const Result<QString> folder =
        makeSessionFolder(QDir::cleanPath(QDir(first.workFolder).filePath(outputFolder)));
    if (!folder)
        return folder;
    const QString path = QDir(*folder).filePath(first.output.database);
    const Result<void> made = ResultsWriter::create(path, [&](ResultsWriter &writer) {
        for (const auto &[config, overrides] : parts) {
            const SessionInfo info{
                .status = &config == &first ? SessionStatus::Running : SessionStatus::Planned,
                .started = started,
                .configText = config.text,
                .configPath = config.path,
                .overrides = overrides,
                .workFolder = QDir(first.workFolder).absolutePath(),
                .method = config.isScan ? explain::scanMethodNames.name(config.scan.method)
                                        : methodNames.name(config.search.method),
                .objective = config.scoring.objective,
                .direction = config.search.direction,
                .knobs = config.isScan ? scanColumns() : config.space.names(),
                .host = QSysInfo::machineHostName(),
                .version = programVersion()};
            fill(writer, writer.putSession(info));
            trust(info);
        }
    });
    if (made) {
        rememberSecrets(path, first.secrets);
        return path;
    }
    QDir().rmdir(*folder);
    return fail(made.error());
}

/// Returns the benchmark's folder in a legacy session. The legacy tool had that folder in its code,
/// so only its stored commands show it.
QString legacyTestFolder(const Session &legacy)
{
    const QString name =
        QJsonDocument::fromJson(legacy.info.configText.toUtf8())[u"test_config"][u"test_name"]
            .toString();
    const QString command =
        legacy.runs.empty()
            ? QString()
            : readDetails(legacy, legacy.runs.front().id).value_or(RunDetails()).command;
    const QString folder =
        QRegularExpression(uR"( (/\S*)/%1 -b )"_s.arg(QRegularExpression::escape(name)))
            .match(command)
            .captured(1);
    return QFileInfo(folder + u'/' + name).isExecutable() ? folder : QString();
}

} // namespace

Result<QString> createSession(const Config &config, const Overrides &overrides,
                              const Inheritance &inheritance)
{
    if (config.lacksMetric())
        return fail(config.path, lackOfMetric().cause, lackOfMetric().fix);
    std::vector<std::pair<Config, Overrides>> parts;
    for (const Config &part : partsOf(config, overrides)) {
        parts.emplace_back(part, overrides);
        // Whoever judges a scan does not read its config.
        if (config.isScan && config.benchmark.networkGbps > 0)
            parts.back().second.insert(NetworkKey, QString::number(config.benchmark.networkGbps));
        if (!config.parts.empty())
            parts.back().second.insert(PartKey, QString::number(part.partIndex));
    }
    std::vector<Ruling> rulings = inheritance.rulings;
    return createResults(config.output.folder, parts, QDateTime::currentDateTime(),
                         [&](ResultsWriter &writer, qint64 sessionId) {
                             for (const PriorRun &run : inheritance.runs)
                                 writer.addPriorRun(sessionId, run);
                             // The parts of a study share the file's rulings, so these are stored
                             // only once.
                             for (const Ruling &ruling : std::exchange(rulings, {}))
                                 writer.addRuling(ruling);
                         });
}

Result<QString> createSequel(const Session &earlier, const std::vector<Overrides> &parts,
                             const QString &outputFolder)
{
    std::vector<std::pair<Config, Overrides>> configs;
    for (const Overrides &overrides : parts) {
        SessionInfo info = earlier.info;
        info.overrides = overrides;
        Result<Config> config = storedConfig(info).result();
        if (!config)
            return fail(config.error());
        config->workFolder = info.workFolder;
        config->secrets.insert(rememberedSecrets(earlier.path));
        configs.emplace_back(*config, overrides);
    }
    return createResults(outputFolder, configs, QDateTime::currentDateTime(),
                         [](ResultsWriter &, qint64) {});
}

Result<QString> adoptLegacySession(const Session &legacy, const Overrides &overrides)
{
    SessionInfo info = legacy.info;
    info.configPath = legacy.path;
    info.overrides = overrides;
    if (const QString folder = legacyTestFolder(legacy); !folder.isEmpty())
        info.overrides.insert(u"test_config.test_dir"_s, folder);
    Result<Config> config = storedConfig(info).result();
    if (!config)
        return fail(config.error());
    config->secrets.insert(rememberedSecrets(legacy.path));

    std::vector<NewRun> runs;
    for (const Run &run : legacy.runs) {
        const Result<RunDetails> details = readDetails(legacy, run.id);
        if (!details)
            return fail(details.error());
        NewRun &copy = runs.emplace_back(
            NewRun{.run = run, .setting = legacy.setting(run), .details = *details});
        copy.run.setAside = run.state == RunState::LaunchError;
        const int code = run.exitCode.value_or(0);
        const RunJudgement judgement =
            judgeRun({details->output, details->errors, std::max(code, 0), std::max(-code, 0)},
                     {.objective = info.objective});
        if (!judgement.log.runs.empty() || code != 0) {
            copy.adopt(judgement);
            continue;
        }
        // There is no output to judge by, so the stored metrics are kept.
        for (qsizetype i = 0; i < legacy.metrics.size(); ++i) {
            if (!std::isnan(run.metric(i)))
                copy.metrics.insert(legacy.metrics[i], run.metric(i));
        }
    }
    return createResults(config->output.folder, {{*config, info.overrides}}, info.started,
                         [&](ResultsWriter &writer, qint64 sessionId) {
                             for (const NewRun &run : runs)
                                 writer.addRun(sessionId, run);
                         });
}

Result<std::vector<Session>> partsToResume(const QString &path)
{
    Result<std::vector<Session>> sessions = readSessions(databaseAt(path));
    if (!sessions)
        return sessions;
    shareRulings(*sessions);
    std::erase_if(*sessions,
                  [](const Session &session) { return session.info.configText.isEmpty(); });
    if (sessions->empty())
        return fail(path, Tr::tr("The file holds no config to go on with."),
                    Tr::tr("Start a new session, and name this file under warm_start."));
    if (!sessions->back().info.overrides.contains(PartKey))
        sessions->erase(sessions->begin(), sessions->end() - 1);
    return sessions;
}

Result<Session> sessionToResume(const QString &path)
{
    return partsToResume(path).map(
        [](std::vector<Session> parts) { return std::move(parts[currentPart(parts)]); });
}

} // namespace ringside
