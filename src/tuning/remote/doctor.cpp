#include "tuning/remote/doctor.h"

#include "base/files.h"
#include "base/format.h"
#include "base/shell.h"
#include "cluster/batch/batch_job.h"
#include "cluster/hosts/agent_link.h"
#include "cluster/hosts/ssh_host.h"
#include "cluster/probes/latency_probe.h"
#include "cluster/schedulers/node_pool.h"
#include "store/config_secrets.h"
#include "tuning/config/metric_reader.h"
#include "tuning/remote/rank_checks.h"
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
        well = check(well, "launcher", Tr::tr("Launcher"), &RankChecks::launcher);
        if (m_config.nodes.asksForJobs() || !m_config.nodes.jobId.isEmpty())
            well = check(well, qPrintable(m_config.nodes.scheduler->name()),
                         m_config.nodes.scheduler->title(), &Doctor::scheduler);
        well = check(well, "launch", Tr::tr("Launch across hosts"), &RankChecks::launch);
        if (m_config.launchOptions.container)
            well = check(well, "container", Tr::tr("Inside the container"), &RankChecks::container);
        if (last == LastCheck::Latency) {
            check(well, "latency", Tr::tr("Latency test"), &Doctor::latency);
            return;
        }
        const bool isThere =
            check(well, "benchmark", Tr::tr("Benchmark on every host"), &RankChecks::benchmark);
        check(well, "knobs", Tr::tr("Knobs at every rank"), &RankChecks::knobs);
        check(isThere, "run", Tr::tr("A small run"), &Doctor::smallRun);
        if (usesCollectiveLibrary(m_config))
            check(isThere, "health", Tr::tr("Network and GPUs"), &Doctor::health);
        if (m_config.search.perSize && Stepping::kindOf(m_config) == Stepping::Kind::Tuner)
            check(isThere, "plugin", Tr::tr("Tuner plugin"), &Doctor::plugin);
    }

private:
    /// `body` is a member of this class or of RankChecks.
    template<typename Body>
    bool check(bool isPossible, const char *name, const QString &title, Body body)
    {
        m_current = {QString::fromLatin1(name), title};
        Remark remark{Grade::Skipped};
        if (isPossible && !m_shouldCancel()) {
            m_report(m_current);
            if constexpr (std::invocable<Body, Doctor &>)
                remark = (this->*body)();
            else
                remark = (m_rankChecks.*body)();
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
        m_config = partsOf(*reading.config, overridesToRun(*reading.config)).back();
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
        const Overrides purpose = overridesToRun(m_config);
        m_config = partsOf(parseConfig(m_config.text, m_path, purpose, m_host->home())
                               .config.value_or(m_config),
                           purpose, m_host->home())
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
    RankChecks m_rankChecks{m_config, m_place, m_allocation, [this] { return options(); }};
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
