#include "tuning/session/benchmark_run.h"

#include "base/files.h"
#include "base/format.h"
#include "tuning/config/plausibility.h"
#include "tuning/config/study_parts.h"
#include "tuning/session/step_watch.h"

namespace ringside {
namespace {

/// Writes the log files of one run, as the legacy tool did. The results file holds the same data,
/// so errors are ignored.
class RunLogs
{
public:
    RunLogs(const QString &folder, const QStringList &knobs, const Setting &setting)
        : m_output(folder + "/output.log"_L1), m_errors(folder + "/error.log"_L1),
          m_wanted(!folder.isEmpty() && QDir().mkpath(folder))
    {
        if (!m_wanted)
            return;
        QString parameters;
        for (const QString &name : knobs) {
            if (setting.contains(name))
                parameters += name + u'=' + setting[name] + u'\n';
        }
        writeQuickly(folder + "/parameters.txt"_L1, parameters.toUtf8());
        // An old error log may be left by a run that was killed before it was stored.
        m_errors.remove();
        write(Stream::Output, {});
    }

    void write(Stream stream, const QByteArray &bytes)
    {
        QFile &file = stream == Stream::Output ? m_output : m_errors;
        if (m_wanted && (file.isOpen() || file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)))
            file.write(bytes);
    }

private:
    QFile m_output;
    QFile m_errors;
    bool m_wanted;
};

/// Returns the variables that the run was given, and those in the user's shell that may have
/// changed its speed.
Variables recordedEnvironment(Variables variables, const QProcessEnvironment &inherited)
{
    for (const QString &name : inherited.keys()) {
        if (isTuningVariable(name) && std::ranges::count(variables, name, &Variable::name) == 0)
            variables.push_back({name, inherited.value(name)});
    }
    return variables;
}

NewRun launchOnce(const Config &config, const Setting &setting, const PreparedHost &place,
                  const Allocation &allocation, const ProcessOptions &options)
{
    const LaunchRequest asked = config.launchRequest(setting);
    LaunchRequest request = resolved(asked, place, allocation).value_or(asked);
    // Python would hold its lines back in a pipe, and the steps would be seen too late.
    if (config.scoring.steps && !request.launcher->runsOnEachNode())
        request.variables = overlaid({{u"PYTHONUNBUFFERED"_s, u"1"_s}}, request.variables);
    StepWatch watch(config.scoring);
    const qint64 started = QDateTime::currentMSecsSinceEpoch();
    ProcessResult result = ringside::launch(request, place, allocation, watch.watching(options));
    watch.amend(result);

    NewRun record{
        .run = {.exitCode = result.exitCode, .startedMs = started, .seconds = result.seconds},
        .setting = setting,
        .details = {.command = request.invocation(place.site).pasteable(),
                    .environment = recordedEnvironment(asked.variables, place.environment),
                    .hosts = place.name,
                    .output = decodeText(result.output),
                    .errors = decodeText(result.errors)}};
    record.adopt(
        judgeRun({record.details.output, record.details.errors, result.exitCode, result.signal},
                 config.scoring));
    if (allocation.isJob())
        record.details.hosts = allocation.nodes().join(u',');
    switch (result.ending) {
    case ProcessResult::Ending::Exited:
        break;
    case ProcessResult::Ending::Lost:
        overrule(record, RunState::Interrupted, result.startError);
        break;
    case ProcessResult::Ending::NotStarted:
        overrule(record, RunState::LaunchError, result.startError);
        break;
    case ProcessResult::Ending::TimedOut:
        overrule(
            record, RunState::Timeout,
            Tr::tr("The run did not end within %1.").arg(formatDuration(options.timeoutSeconds))
                + (config.scoring.steps
                       ? u' ' + Tr::tr("It had printed %n step(s).", nullptr, watch.steps())
                       : QString()));
        break;
    case ProcessResult::Ending::Stopped:
        overrule(record, RunState::Interrupted, Tr::tr("The session was stopped during this run."));
        break;
    case ProcessResult::Ending::TooMuchOutput:
        overrule(record, RunState::Failed,
                 Tr::tr("The run printed more than %1. Turn its debug output down.")
                     .arg(formatBytes(options.maxOutputBytes)));
        break;
    }
    return record;
}

/// Returns one config for each collective under the key `workload`, since each needs its own
/// launch.
std::vector<Config> launchesOf(const Config &config)
{
    std::vector<Config> launches;
    for (const Operation &operation : collectiveOf(config).isEmpty()
                                          ? std::vector<Operation>()
                                          : config.scoring.sizes.operations) {
        auto own = std::ranges::find(launches, operation.collective, collectiveOf);
        if (own == launches.end()) {
            own = launches.insert(own, withCollective(config, operation.collective));
            own->scoring.sizes.operations.clear();
        }
        own->scoring.sizes.operations.push_back(operation);
    }
    return launches;
}

void addLaunch(NewRun &whole, const NewRun &next, const QString &objective)
{
    whole.run.state = next.run.state;
    whole.run.reason = next.run.reason;
    whole.run.exitCode = next.run.exitCode;
    whole.run.seconds += next.run.seconds;
    whole.run.value = next.run.value ? std::optional(whole.run.value.value_or(0) + *next.run.value)
                                     : std::nullopt;
    if (whole.run.value)
        whole.metrics.insert(objective, *whole.run.value);
    else
        whole.metrics.clear();
    whole.workload.collective += " + "_L1 + next.workload.collective;
    whole.details.command += u'\n' + next.details.command;
    whole.details.output += next.details.output;
    whole.details.errors += next.details.errors;
    whole.rows.insert(whole.rows.end(), next.rows.begin(), next.rows.end());
}

} // namespace

void overrule(NewRun &record, RunState state, const QString &reason)
{
    if (record.run.state == RunState::WrongResults)
        return;
    record.run.state = state;
    record.run.reason = reason;
    record.run.value.reset();
    record.run.exitCode.reset();
    record.metrics.clear();
}

NewRun runBenchmark(const Config &config, const Setting &setting, const PreparedHost &place,
                    const Allocation &allocation, ProcessOptions options, const QString &logFolder)
{
    RunLogs logs(logFolder, config.space.names(), setting);
    options.onOutput = [&logs, forward = options.onOutput](Stream stream, const QByteArray &bytes) {
        logs.write(stream, bytes);
        forward(stream, bytes);
    };
    const std::vector<Config> launches = launchesOf(config);
    if (launches.empty())
        return launchOnce(config, setting, place, allocation, options);
    NewRun whole;
    for (const Config &launch : launches) {
        NewRun next = launchOnce(launch, setting, place, allocation, options);
        next.workload.collective = collectiveOf(launch);
        for (Row &row : next.rows)
            row.collective = launches.size() > 1 ? collectiveOf(launch) : QString();
        if (&launch == launches.data())
            whole = std::move(next);
        else
            addLaunch(whole, next, config.scoring.objective);
        if (!whole.run.value)
            break;
    }
    return whole;
}

QString logFolderOf(const QString &database, qint64 runId)
{
    return QFileInfo(database).dir().filePath(
        u"test_outputs/run_%1"_s.arg(runId, 4, 10, QChar(u'0')));
}

void writeRunLogs(const Session &session, const Run &run, const RunDetails &details)
{
    RunLogs logs(logFolderOf(session.path, run.id), session.info.knobs, session.setting(run));
    logs.write(Stream::Output, details.output.toUtf8());
    if (!details.errors.isEmpty())
        logs.write(Stream::Errors, details.errors.toUtf8());
}

} // namespace ringside
