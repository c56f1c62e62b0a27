#include "tuning/session/benchmark_run.h"

#include "base/files.h"
#include "base/format.h"

namespace ringside {
namespace {

/// The legacy tool's files of one run. The results file has the same, so an error here is no loss.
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
        m_errors.remove(); // of a run that was killed before it was stored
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

/// What the run was given, and what else in the user's shell may have changed its speed.
Variables recordedEnvironment(Variables variables)
{
    static const QProcessEnvironment inherited = QProcessEnvironment::systemEnvironment();
    static const QStringList names = inherited.keys();
    for (const QString &name : names) {
        if (isTuningVariable(name) && std::ranges::count(variables, name, &Variable::name) == 0)
            variables.push_back({name, inherited.value(name)});
    }
    return variables;
}

void overrule(NewRun &record, RunState state, const QString &reason)
{
    // Wrong results stay wrong, however the run ended.
    if (record.run.state == RunState::WrongResults)
        return;
    record.run.state = state;
    record.run.reason = reason;
    record.run.value.reset();
    record.run.exitCode.reset();
    record.metrics.clear();
}

} // namespace

NewRun runBenchmark(const Config &config, const Setting &setting, const LaunchSite &site,
                    ProcessOptions options, const QString &logFolder)
{
    const Invocation invocation = buildInvocation(config, setting, site);
    RunLogs logs(logFolder, config.space.names(), setting);
    options.onOutput = [&logs, forward = options.onOutput](Stream stream, const QByteArray &bytes) {
        logs.write(stream, bytes);
        forward(stream, bytes);
    };
    const qint64 started = QDateTime::currentMSecsSinceEpoch();
    const ProcessResult result = runProcess(invocation, options);

    NewRun record{
        .run = {.exitCode = result.exitCode, .startedMs = started, .seconds = result.seconds},
        .setting = setting,
        .details = {.command = invocation.pasteable(),
                    .environment = recordedEnvironment(config.variables(setting)),
                    .hosts = QSysInfo::machineHostName(),
                    .output = decodeText(result.output),
                    .errors = decodeText(result.errors)}};
    record.adopt(
        judgeRun({record.details.output, record.details.errors, result.exitCode, result.signal},
                 config.scoring));
    switch (result.ending) {
    case ProcessResult::Ending::Exited:
        // A scheduler or a shutdown signals the benchmark and Ringside together.
        if (record.run.state != RunState::Ok && options.shouldStop())
            overrule(record, RunState::Interrupted,
                     Tr::tr("The session was stopped during this run."));
        break;
    case ProcessResult::Ending::NotStarted:
        overrule(record, RunState::LaunchError, result.startError);
        break;
    case ProcessResult::Ending::TimedOut:
        overrule(
            record, RunState::Timeout,
            Tr::tr("The run did not end within %1.").arg(formatDuration(options.timeoutSeconds)));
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

} // namespace ringside
