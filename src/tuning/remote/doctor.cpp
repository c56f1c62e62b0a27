#include "tuning/remote/doctor.h"

#include "base/files.h"
#include "base/format.h"
#include "base/shell.h"
#include "cluster/batch/batch_job.h"
#include "cluster/hosts/agent_link.h"
#include "cluster/hosts/ssh_host.h"
#include "cluster/probes/latency_probe.h"
#include "cluster/probes/rank_probe.h"
#include "cluster/schedulers/node_pool.h"
#include "store/config_secrets.h"
#include "tuning/config/metric_reader.h"
#include "tuning/session/benchmark_run.h"
#include "tuning/session/debug_run.h"
#include "tuning/session/tuner_plugin.h"

namespace ringside {
namespace {

using Grade = Checkup::Outcome;
constexpr Names<Grade, 5> gradeNames{{{{Grade::Passed, "passed"},
                                       {Grade::Warning, "warning"},
                                       {Grade::Failed, "failed"},
                                       {Grade::Skipped, "skipped"},
                                       {Grade::UnderWay, "under-way"}}}};

constexpr qint64 LeastFreeBytes = qint64(10) << 20;
constexpr qint64 AmpleFreeBytes = qint64(500) << 20;

// This script tries to write in a folder, and prints its free space. The folder need not exist yet.
constexpr auto DiskScript = uR"sh(
folder=$0
while [ ! -d "$folder" ]; do folder=$(dirname "$folder"); done
probe=$(mktemp "$folder/.ringside.XXXXXX") || exit
echo probe > "$probe"; status=$?
rm "$probe"
[ $status = 0 ] && df -Pk "$folder" | awk 'END { print $4 }'
)sh";

struct Remark {
    Grade grade = Grade::Passed;
    QString detail;
    QString fix;
    QString file;
};

Remark failed(const Problem &problem, const QString &otherwise = {})
{
    return {Grade::Failed, Problem{problem.file, problem.line, problem.cause}.text(),
            problem.fix.isEmpty() ? otherwise : problem.fix};
}

/// Returns a setting with as many knobs set as it can find, so that there are values to look for at
/// the ranks.
Setting tellingSetting(const Space &space)
{
    Random random(1);
    Setting fullest;
    for (int attempt = 0; attempt < 30; ++attempt) {
        if (const std::optional<Point> point = space.draw(random, {});
            point && space.setting(*point).size() > fullest.size())
            fullest = space.setting(*point);
    }
    return fullest;
}

class Doctor
{
public:
    Doctor(QString path, const SshTarget &target, const ShouldCancel &shouldCancel,
           const std::function<void(const Checkup &)> &report)
        : m_path(std::move(path)), m_connection(target), m_shouldCancel(shouldCancel),
          m_report(report)
    {
    }

    void run(LastCheck last)
    {
        const bool isRemote = !m_connection.host().isEmpty();
        bool well = check(true, "config", Tr::tr("Config"), &Doctor::config);
        if (isRemote) {
            well = check(well, "connection", Tr::tr("Connection"), &Doctor::connection);
            check(well, "agent", Tr::tr("Agent"), &Doctor::agent);
        }
        well = check(well, "set-up", Tr::tr("Set-up"), &Doctor::setUp);
        check(well, "disk", Tr::tr("Disk space"), &Doctor::disk);
        if (m_config.nodes.batch && !isRunAsJob()) {
            m_lastCheck = last;
            check(well, "batch", m_config.nodes.batch->title, &Doctor::batchJob);
            std::ranges::for_each(m_checksInJob, m_report);
            return;
        }
        well = check(well, "launcher", Tr::tr("Launcher"), &Doctor::launcher);
        if (m_config.nodes.asksForJobs() || !m_config.nodes.jobId.isEmpty())
            well = check(well, qPrintable(m_config.nodes.scheduler->name()),
                         m_config.nodes.scheduler->title(), &Doctor::scheduler);
        well = check(well, "launch", Tr::tr("Launch across hosts"), &Doctor::launch);
        if (m_config.launchOptions.container)
            well = check(well, "container", Tr::tr("Inside the container"), &Doctor::container);
        if (last == LastCheck::Latency) {
            check(well, "latency", Tr::tr("Latency test"), &Doctor::latency);
            return;
        }
        const bool isThere =
            check(well, "benchmark", Tr::tr("Benchmark on every host"), &Doctor::benchmark);
        check(well, "knobs", Tr::tr("Knobs at every rank"), &Doctor::knobs);
        check(isThere, "run", Tr::tr("A small run"), &Doctor::smallRun);
        if (usesCollectiveLibrary(m_config))
            check(isThere, "health", Tr::tr("Network and GPUs"), &Doctor::health);
        if (m_config.search.perSize && Stepping::kindOf(m_config) == Stepping::Kind::Tuner)
            check(isThere, "plugin", Tr::tr("Tuner plugin"), &Doctor::plugin);
    }

private:
    bool check(bool isPossible, const char *name, const QString &title, Remark (Doctor::*body)())
    {
        m_current = {QString::fromLatin1(name), title};
        Remark remark{Grade::Skipped};
        if (isPossible && !m_shouldCancel()) {
            m_report(m_current);
            remark = (this->*body)();
        }
        m_report({m_current.name, title, remark.grade, remark.detail, remark.fix, remark.file});
        return remark.grade <= Grade::Warning;
    }

    void tell(const QString &news) const
    {
        m_report({m_current.name, m_current.title, Grade::UnderWay, news});
    }
    ProcessOptions options() const
    {
        return {.timeoutSeconds = std::min(m_config.benchmark.timeoutSeconds, 120.0),
                .shouldStop = m_shouldCancel};
    }
    const Host &host() const { return m_host ? *m_host : localHost(); }

    Remark config()
    {
        const ConfigReading reading = readConfigToRun(m_path);
        if (!reading.config)
            return failed(reading.result().error());
        // Of a study, the last part is tried, because it has the most nodes.
        m_config = partsOf(*reading.config).back();
        m_outputFolder = m_config.output.folder;
        if (reading.issues.all.empty())
            return {Grade::Passed,
                    Tr::tr("%n knob(s).", nullptr, qsizetype(m_config.space.dimensions()))};
        Remark remark = failed(reading.issues.all.front().problem);
        remark.grade = Grade::Warning;
        if (const auto others = std::ssize(reading.issues.all) - 1; others > 0)
            remark.fix +=
                u' ' + Tr::tr("ringside check lists %n more warning(s).", nullptr, others);
        return remark;
    }

    Remark connection()
    {
        auto connected = SshHost::connect(m_connection, m_shouldCancel);
        if (!connected)
            return failed(connected.error().problem);
        m_host = std::move(*connected);
        m_config =
            partsOf(
                parseConfig(m_config.text, m_path, {}, m_host->home()).config.value_or(m_config),
                {}, m_host->home())
                .back();
        return {Grade::Passed, Tr::tr("Logged in to %1.").arg(m_connection.host())};
    }

    Remark agent()
    {
        const auto link = AgentLink::open(m_connection, m_shouldCancel,
                                          [this](const QString &news) { tell(news); });
        if (link)
            return {Grade::Passed,
                    Tr::tr("It runs there, so a session goes on without this machine.")};
        Remark remark = failed(link.error().problem);
        if (link.error().kind == SshFailure::Kind::NoAgent) {
            remark.grade = Grade::Warning;
            remark.detail +=
                u' '
                + Tr::tr(
                    "Each run is started over ssh from here, so this machine must stay awake.");
        }
        return remark;
    }

    Remark setUp()
    {
        const Result<PreparedHost> place = PreparedHost::prepare(
            host(), m_config.hostSetup(), QDir::currentPath(), m_shouldCancel);
        if (!place)
            return failed(place.error());
        m_place = *place;
        m_allocation = surroundingBatchJob(m_place, m_config.nodes.batch);
        if (m_config.nodes.batch && isRunAsJob())
            m_allocation = NodePool(m_place, m_config.nodePolicy(), {})
                               .acquire(1, 0, {})
                               .value_or(m_allocation);
        return {Grade::Passed, Tr::tr("Runs start in %1 on %2.").arg(m_place.folder, m_place.name)};
    }

    QString sessionsFolder() const
    {
        return m_host ? QDir(m_host->home()).filePath(m_config.output.remoteFolder)
                      : QDir().absoluteFilePath(m_config.output.folder);
    }

    Remark disk()
    {
        const QString folder = sessionsFolder();
        const QString fix = Tr::tr("Free some space, or choose another %1.")
                                .arg(m_host ? u"remote_dir"_s : u"output_dir"_s);
        const Result<QString> kibibytes =
            m_place.outputOf({u"sh"_s, u"-c"_s, QString::fromUtf16(DiskScript), folder});
        if (!kibibytes)
            return {Grade::Failed,
                    Tr::tr("%1 cannot be written: %2").arg(folder, kibibytes.error().cause), fix};
        const qint64 bytes = 1024 * kibibytes->trimmed().toLongLong();
        const QString detail = Tr::tr("%1 free for %2.").arg(formatBytes(bytes), folder);
        if (bytes >= AmpleFreeBytes)
            return {Grade::Passed, detail};
        return {bytes < LeastFreeBytes ? Grade::Failed : Grade::Warning, detail, fix};
    }

    Remark launcher()
    {
        const Launcher *expected = m_config.launcher;
        if (expected == &directLauncher())
            return {Grade::Passed, Tr::tr("None: the program is run directly.")};
        LaunchRequest request = m_config.launchRequest({});
        const bool isInside = request.options.container
                              && (expected->runsOnEachNode()
                                  || (m_config.usesPyxis() && expected != &srunLauncher()));
        if (isInside || expected->versionFlag().isEmpty())
            return {Grade::Passed, Tr::tr("The next check tries it.")};
        request.options.container.reset();
        const QString own =
            request.options.program.isEmpty() ? expected->name() : request.options.program;
        const QString program =
            expected->runsOnEachNode() ? own : request.invocation(m_place.site).words.first();
        const Result<QString> version = m_place.outputOf({program, expected->versionFlag()});
        if (!version)
            return failed(version.error(),
                          Tr::tr("Load its module under setup, or give launcher_path."));
        const QString detail =
            expected->runsOnEachNode()
                ? program
                : u"%1: %2"_s.arg(program,
                                  version->section(u'\n', 0, version->startsWith(u"HYDRA") ? 1 : 0)
                                      .simplified());
        const Launcher *kind = launcherWithVersion(*version);
        if (!kind)
            return {Grade::Warning, detail,
                    Tr::tr("Check that it takes the flags of %1.").arg(expected->name())};
        if (kind != expected)
            // MPICH and Intel MPI share most flags, so one often works in place of the other.
            return {
                QSet{kind->name(), expected->name()} == QSet{u"mpich"_s, u"intel"_s}
                    ? Grade::Warning
                    : Grade::Failed,
                Tr::tr("This is not a launcher of the kind %1. %2").arg(expected->name(), detail),
                Tr::tr("Write launcher: %1, or name another with launcher_path.")
                    .arg(kind->name())};
        return {Grade::Passed, detail};
    }

    Remark scheduler()
    {
        // A short job starts sooner.
        Config brief = m_config;
        brief.nodes.request.limitSeconds = std::min(brief.nodes.request.limitSeconds.value_or(1e9),
                                                    brief.benchmark.timeoutSeconds + 300);
        m_nodePool.emplace(m_place, brief.nodePolicy(), u"ringside-doctor"_s);
        const Scheduler::Outcome outcome = m_nodePool->acquire(
            1, 0, {m_shouldCancel, [this](const QString &news) { tell(news); }});
        if (!outcome)
            return failed(outcome.error().problem, Tr::tr("Try again."));
        m_allocation = *outcome;
        return {Grade::Passed,
                Tr::tr("Job %1 on %2.")
                    .arg(m_allocation->jobId(), m_allocation->nodes().join(", "_L1))};
    }

    /// Makes the other checks inside a short job, where the session's runs will be made.
    Remark batchJob()
    {
        NodeRequest request = m_config.nodePolicy().request;
        request.jobName = u"ringside-doctor"_s;
        request.limitSeconds = std::min(request.limitSeconds.value_or(1e9),
                                        2 * m_config.benchmark.timeoutSeconds + 300);
        const auto agent = m_host ? AgentLink::installedProgram(m_connection, m_shouldCancel,
                                                                [](const QString &) {})
                                  : agentProgram();
        if (!agent)
            return failed(agent.error().problem);
        // The other host gets the config without its secrets, which the job's environment must
        // supply.
        QString text = m_config.text;
        Overrides none;
        takeConfigSecrets(text, none);
        const QString path =
            m_host ? sessionsFolder() + "/.doctor.yaml"_L1 : QFileInfo(m_path).absoluteFilePath();
        QStringList command = {QDir(host().home()).filePath(*agent), u"doctor"_s, u"--json"_s,
                               u"--config"_s, path};
        if (m_lastCheck == LastCheck::Latency)
            command << u"--latency"_s;
        PreparedHost place = m_place;
        place.site.folder = QDir::currentPath();
        if (m_host && !m_place.outputOf({u"test"_s, u"-d"_s, place.site.folder}))
            place.site.folder = m_host->home();
        const Result<ProcessResult> result =
            (m_host ? place.write(path, text) : Result<void>()).and_then([&] {
                return runAsJob(*m_config.nodes.batch, place, request, command, sessionsFolder(),
                                {m_shouldCancel, [this](const QString &news) { tell(news); }});
            });
        if (!result)
            return failed(result.error());
        for (const QJsonValue own : QJsonDocument::fromJson(result->output)[u"checks"].toArray()) {
            if (const Checkup checkup = Checkup::fromJson(own.toObject());
                checkup.outcome == Grade::Failed
                || !QStringList{u"config"_s, u"set-up"_s, u"disk"_s}.contains(checkup.name))
                m_checksInJob.push_back(checkup);
        }
        if (m_checksInJob.empty())
            return {Grade::Failed, whyItFailed(*result),
                    Tr::tr("The nodes must see %1.").arg(command.first())};
        return {Grade::Passed, Tr::tr("A job ran, and made the checks below.")};
    }

    static QStringList hostsOf(const std::vector<RankReport> &ranks,
                               const std::function<bool(const RankReport &)> &wanted)
    {
        QStringList hosts;
        for (const RankReport &rank : ranks | std::views::filter(wanted))
            hosts << rank.host;
        hosts.removeDuplicates();
        return hosts;
    }

    /// Returns what is wrong with the variables that the ranks had, or an empty string.
    QString strayVariable(const std::vector<RankReport> &ranks, const Setting &setting) const
    {
        for (const Variable &variable : m_config.variables(setting)) {
            // torchrun fills this one in where it is unset.
            if (!variable.value && variable.name == u"OMP_NUM_THREADS"
                && m_config.launcher->runsOnEachNode())
                continue;
            // A launcher puts its own folders in front of a search path.
            const QStringList hosts = hostsOf(ranks, [&](const RankReport &rank) {
                const QString value = rank.variables.value(variable.name);
                if (!variable.value || !rank.variables.contains(variable.name))
                    return variable.value.has_value() != rank.variables.contains(variable.name);
                return variable.name.endsWith(u"PATH") ? !value.contains(*variable.value)
                                                       : value != *variable.value;
            });
            if (!hosts.isEmpty())
                return (variable.value ? Tr::tr("%1 did not arrive as it was set on %2.")
                                       : Tr::tr("%1 should be unset, but is set on %2."))
                    .arg(variable.name, hosts.join(", "_L1));
        }
        return {};
    }

    static Remark variablesLost(const QString &detail)
    {
        return {Grade::Failed, detail,
                Tr::tr("Look for a wrapper or start-up file that changes it, and for an --export "
                       "among launcher_args.")};
    }

    Remark launch()
    {
        const auto ranks =
            probeRanks(m_config.launchRequest({}), m_place, *m_allocation, options());
        if (!ranks)
            return failed(ranks.error(),
                          Tr::tr("ringside tune --dry-run shows the command to try by hand."));
        m_ranks = *ranks;
        const QStringList hosts = hostsOf(m_ranks, [](const RankReport &) { return true; });
        const QString detail =
            Tr::tr("%n rank(s) on %1.", nullptr, std::ssize(m_ranks)).arg(hosts.join(", "_L1));
        const bool isLaunched = m_config.launcher->startsRanksOnOtherNodes();
        if (m_ranks.empty()
            || (isLaunched && std::ssize(m_ranks) < m_config.launchOptions.processes.value_or(0)))
            return {Grade::Failed,
                    Tr::tr("Only %n rank(s) answered.", nullptr, std::ssize(m_ranks)),
                    Tr::tr("Check num_processes and launcher_args.")};
        if (const QString stray = strayVariable(m_ranks, {}); !stray.isEmpty())
            return variablesLost(stray);
        const qsizetype expected = m_allocation->isJob()
                                       ? m_allocation->nodes().size()
                                       : m_config.launchOptions.slotsByHost().size();
        if (isLaunched && hosts.size() < expected)
            return {Grade::Warning,
                    detail + u' ' + Tr::tr("The config has %1 hosts.").arg(expected),
                    Tr::tr("Raise num_processes, or lower the slots of each host.")};
        return {Grade::Passed, detail};
    }

    Remark container()
    {
        // An image may have a folder of the same name, so only a new file proves that one is
        // mounted.
        const QString mark = u"%1/%2/mounted-%3"_s.arg(m_place.site.folder, PluginFolder)
                                 .arg(QCoreApplication::applicationPid());
        if (const Result<void> written = m_place.write(mark, {}); !written)
            return failed(written.error());
        const auto tidy = qScopeGuard([&] { m_place.outputOf({u"rm"_s, mark}); });
        const LaunchRequest request = m_config.launchRequest({});
        QStringList paths = {mark};
        for (const QString &mount : mountsOf(request, m_place.site))
            paths << mount.section(u':', mount.contains(u':') ? 1 : 0, 1);
        for (const auto &[name, value] : request.variables) {
            if (name.startsWith(u"NCCL_TUNER_") && value.value_or(QString()).startsWith(u'/'))
                paths << *value;
        }
        const auto ranks = probeRanks(request, m_place, *m_allocation, options(), paths);
        if (!ranks)
            return failed(ranks.error());
        for (const RankReport &rank : *ranks) {
            if (!rank.missingPaths.isEmpty())
                return {Grade::Failed,
                        Tr::tr("On %1, the container lacks %2.")
                            .arg(rank.host, rank.missingPaths.join(", "_L1)),
                        Tr::tr("Check mounts, and that all nodes share the working folder.")};
        }
        return {
            Grade::Passed,
            Tr::tr(
                "Every rank sees the mounts and the working folder, where plugin and table go.")};
    }

    Remark benchmark()
    {
        const QString &program = m_config.benchmark.command.first();
        if (const QStringList hosts =
                hostsOf(m_ranks, [](const RankReport &rank) { return !rank.hasBenchmark; });
            !hosts.isEmpty())
            return {
                Grade::Failed,
                Tr::tr("%1 is missing or not executable on %2.").arg(program, hosts.join(", "_L1)),
                Tr::tr("Put it on a file system that all hosts share, and check test_dir and "
                       "work_dir.")};
        for (const RankReport &rank : m_ranks) {
            if (!rank.missingLibraries.isEmpty())
                return {Grade::Failed,
                        Tr::tr("On %1 it cannot find %2.")
                            .arg(rank.host, rank.missingLibraries.join(", "_L1)),
                        Tr::tr("Add its folder to LD_LIBRARY_PATH in fixed_env_vars.")};
        }
        return {Grade::Passed, Tr::tr("%1, with its libraries.").arg(program)};
    }

    Remark knobs()
    {
        const Setting setting = tellingSetting(m_config.space);
        const auto ranks =
            probeRanks(m_config.launchRequest(setting), m_place, *m_allocation, options());
        if (!ranks)
            return failed(ranks.error(),
                          Tr::tr("A value of a knob stops the launcher. Check optimize_params."));
        if (const QString stray = strayVariable(*ranks, setting);
            !stray.isEmpty() || ranks->size() != m_ranks.size())
            return variablesLost(
                stray.isEmpty() ? Tr::tr("Only %n rank(s) answered.", nullptr, std::ssize(*ranks))
                                : stray);
        return {Grade::Passed,
                Tr::tr("%n knob(s) arrived unchanged at each of %1.", nullptr, setting.size())
                    .arg(Tr::tr("%n rank(s)", nullptr, std::ssize(*ranks)))};
    }

    Remark smallRun()
    {
        Config small = m_config;
        // The last flag wins, so these replace the config's sizes and iterations.
        if (!small.benchmark.testName.isEmpty()) {
            small.benchmark.command << u"-b 64K -e 64K -n 5 -w 1"_s.split(u' ');
            small.scoring.objective = small.scoring.sizes.metric;
            small.scoring.sizes = {};
        }
        if (small.lacksMetric())
            return failed(lackOfMetric());
        if (small.scoring.steps)
            small.scoring.steps->count = 1;
        // Without a baseline, the program may need its knobs.
        const Setting setting =
            small.search.baselineRuns == 0 ? tellingSetting(small.space) : Setting();
        const NewRun record = runBenchmark(
            small, setting, m_place, *m_allocation,
            {.timeoutSeconds = small.benchmark.timeoutSeconds, .shouldStop = m_shouldCancel}, {});
        if (!record.run.value)
            return {Grade::Failed, record.run.reason,
                    Tr::tr("To see all its output, run: %1").arg(record.details.command)};
        return {Grade::Passed,
                Tr::tr("%1 was %2, after %3.")
                    .arg(small.scoring.objective,
                         formatValue(record.run.value, metricUnit(small.scoring.objective)),
                         formatDuration(record.run.seconds))};
    }

    Remark health()
    {
        const CheckedStart checked = checkStart(
            m_config,
            m_config.search.baselineRuns == 0 ? tellingSetting(m_config.space) : Setting(), m_place,
            *m_allocation,
            {.timeoutSeconds = m_config.benchmark.timeoutSeconds, .shouldStop = m_shouldCancel});
        if (checked.log.isEmpty())
            return {Grade::Skipped, Tr::tr("The benchmark gave no debug output.")};
        const Result<QString> file = save(u"'debug_'yyyyMMdd_HHmmss'.log'", checked.log.toUtf8());
        if (!file)
            return failed(file.error());
        const QString more =
            Tr::tr("For the proof: %1").arg("ringside explain "_L1 + shellQuote(*file));
        const explain::Finding *obstacle = checked.obstacleTo(m_config);
        const explain::Findings &findings = checked.check.findings;
        if (findings.empty() || !findings.front().isProblem())
            return {.detail = Tr::tr("The log shows no problem.") + u' ' + more};
        const explain::Finding &first = obstacle ? *obstacle : findings.front();
        return {obstacle ? Grade::Failed : Grade::Warning,
                u"%1 (%2)"_s.arg(first.cause, first.rule), first.fix + u' ' + more, *file};
    }

    Remark plugin()
    {
        const Stepping found = probeStepping(m_config, m_place, *m_allocation, options());
        if (found.obstacle.isEmpty())
            return {.detail = Tr::tr("Every rank loads it, so many settings can share a launch.")};
        return {Grade::Warning,
                Tr::tr("Each setting gets a launch of its own. %1").arg(found.obstacle)};
    }

    /// Writes a file into the local output folder. Its name is the time, in this format.
    Result<QString> save(QStringView format, const QByteArray &bytes) const
    {
        const QDir folder(m_outputFolder);
        const QString file =
            QDir::cleanPath(folder.absoluteFilePath(QDateTime::currentDateTime().toString(format)));
        return makeFolder(folder.path())
            .and_then([&] { return writeAtomically(file, bytes); })
            .map([&] { return file; });
    }

    Remark latency()
    {
        const Result<QByteArray> output =
            probeLatency(m_config.launchRequest({}), sessionsFolder(), m_place, *m_allocation,
                         {.timeoutSeconds = m_config.benchmark.timeoutSeconds,
                          .maxOutputBytes = qint64(1) << 30,
                          .shouldStop = m_shouldCancel});
        if (!output)
            return failed(
                output.error(),
                Tr::tr("Check that the launcher starts two ranks or more of one MPI job."));
        const Result<QString> file = save(u"'latency_'yyyyMMdd_HHmmss'.txt'", *output);
        if (!file)
            return failed(file.error());
        return {.detail =
                    Tr::tr("Saved as %1. Open it, or give it to ringside network.").arg(*file),
                .file = *file};
    }

    QString m_path;
    QString m_outputFolder; ///< This folder is on the local host.
    SshConnection m_connection;
    const ShouldCancel &m_shouldCancel;
    const std::function<void(const Checkup &)> &m_report;
    Checkup m_current;
    Config m_config;
    std::unique_ptr<SshHost> m_host;
    PreparedHost m_place;
    std::optional<NodePool> m_nodePool;
    std::shared_ptr<Allocation> m_allocation = noAllocation();
    std::vector<RankReport> m_ranks;
    LastCheck m_lastCheck = LastCheck::Benchmark;
    std::vector<Checkup> m_checksInJob;
};

} // namespace

QString Checkup::outcomeTitle() const
{
    return QStringList{Tr::tr("OK"), Tr::tr("Warning"), Tr::tr("Failed"), Tr::tr("Skipped"),
                       Tr::tr("Checking")}[int(outcome)];
}

QJsonObject Checkup::toJson() const
{
    return {{u"name"_s, name},     {u"title"_s, title}, {u"status"_s, gradeNames.name(outcome)},
            {u"detail"_s, detail}, {u"fix"_s, fix},     {u"file"_s, file}};
}

Checkup Checkup::fromJson(const QJsonObject &json)
{
    return {json[u"name"].toString(),
            json[u"title"].toString(),
            gradeNames.value(json[u"status"].toString()).value_or(Grade::Failed),
            json[u"detail"].toString(),
            json[u"fix"].toString(),
            json[u"file"].toString()};
}

void examine(const QString &configPath, const SshTarget &target, LastCheck last,
             const ShouldCancel &shouldCancel, const std::function<void(const Checkup &)> &report)
{
    Doctor(configPath, target, shouldCancel, report).run(last);
}

} // namespace ringside
