#include "fuzz/targets.h"

#include "advice/pass_marks.h"
#include "base/csv.h"
#include "base/expression.h"
#include "base/files.h"
#include "base/quantity.h"
#include "base/shell.h"
#include "benchlog/call_log.h"
#include "benchlog/failure.h"
#include "benchlog/log_reader.h"
#include "cluster/batch/batch_system.h"
#include "cluster/hosts/frames.h"
#include "cluster/hosts/ssh_config.h"
#include "explain/flight_dumps.h"
#include "explain/log_files.h"
#include "health/charts/job_charts.h"
#include "health/charts/scan_charts.h"
#include "io/charts/trace_report.h"
#include "io/diagnosis/diagnoser.h"
#include "io/diagnosis/diagnosis.h"
#include "io/diagnosis/optimizer.h"
#include "io/live/window_cutter.h"
#include "network/profile_json.h"
#include "store/json_members.h"
#include "support/made_up_recorder.h"
#include "support/plugin_host.h"
#include "trace/trace_reader.h"
#include "training/charts/job_timeline.h"
#include "training/charts/step_charts.h"
#include "tuning/editing/assistance.h"
#include "tuning/editing/starter.h"
#include "tuning/editing/yaml_editor.h"
#include "tuning/history/measurements.h"
#include "tuning/import/csv_runs.h"
#include "tuning/import/grouping.h"
#include "tuning/import/import_files.h"
#include "tuning/import/logged_variables.h"
#include "tuning/session/step_report.h"
#include "tuning/tables/tuner_file.h"

namespace ringside {
namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

/// An InputFile puts the bytes into a temporary file, for the readers that take a path.
class InputFile
{
public:
    explicit InputFile(const QByteArray &bytes, const QString &name = "input")
        : m_path(folder() + '/' + name)
    {
        QDir().mkpath(QFileInfo(m_path).path());
        require(writeQuickly(m_path, bytes).has_value(), "the input can be written");
    }
    InputFile(const InputFile &) = delete;
    InputFile &operator=(const InputFile &) = delete;
    ~InputFile() { QFile::remove(m_path); }

    const QString &path() const { return m_path; }
    static QString folder()
    {
        static const QTemporaryDir own;
        return own.path();
    }

private:
    QString m_path;
};

template<typename Value>
bool isRead(const Result<Value> &result)
{
    require(result || !result.error().cause.isEmpty(), "a refusal gives its cause");
    return result.has_value();
}

void fuzzLogs(const QByteArray &bytes)
{
    const QString text = decodeText(bytes);
    for (const LogRun &run : parseBenchLog(text).runs)
        require(run.status != LogStatus::Ok || !run.rows.empty(), "a good run has rows");
    recogniseFailure(text);
    parseEnvironmentDump(text);
    const InputFile file(bytes);
    ImportedRuns runs;
    findRuns(
        {file.path()}, [&](const NewRun &run) { runs.all.push_back(runs.describe(run)); },
        noProgress)
        .value();
    const Grouping grouping = Grouping::of(runs.all, factorsThatVary(text.left(2000).split('\n')));
    for (const Grouping::Place &place : grouping.places)
        require(place.workload < grouping.workloads.size(), "every run has a workload");
    isRead(countCalls({file.path()}));
}

void explainAll(explain::JobLog log)
{
    const auto job = std::make_shared<const explain::Explanation>(explain::Explanation::of(
        std::make_shared<const explain::JobLog>(std::move(log)), explain::LineRules::bundled()));
    for (const explain::Finding &finding : job->findings)
        require(!finding.cause.isEmpty() && !finding.fix.isEmpty(),
                "a finding has a cause and a fix");
    require(std::isfinite(job->ceiling.busbw.value_or(0)), "a ceiling is finite");
    job->toJson();
    health::jobReport(job, {"overview", "bandwidth", "links", "facts"});
    health::comparisonTable({job, job});
}

void fuzzDebugLogs(const QByteArray &bytes)
{
    if (auto log = explain::readJobLog({InputFile(bytes).path()}, explain::LineRules::bundled());
        isRead(log))
        explainAll(std::move(*log));
}

/// The input is the dumps of several ranks, with "@@" between them.
void fuzzFlightDumps(const QByteArray &bytes)
{
    explain::JobLog log;
    for (const QString &dump : QString::fromLatin1(bytes).split("@@")) {
        log.sources.push_back({QString("dump_%1").arg(log.sources.size())});
        isRead(explain::addFlightDump(log, int(log.sources.size()) - 1, dump.toLatin1()));
    }
    explainAll(std::move(log));
}

void fuzzTables(const QByteArray &bytes)
{
    const QString text = decodeText(bytes);
    parseCsv(text);
    isRead(runsInCsv("runs.csv", text));
    parseTunerFile(text).table();
    if (health::ScanTests tests;
        isRead(health::addScanTable(tests, text, "scan")) && !tests.workloads.empty())
        health::scanReport(health::ScanAnswer::of(tests), {"overview", "matrix", "nodes"});
    visitJsonMembers(text, [](QStringView, QStringView) {});
}

void fuzzLines(const QByteArray &bytes)
{
    const QString text = decodeText(bytes);
    for (const auto parse : {parseNumber, parseSize, parseDuration})
        require(std::isfinite(parse(text).value_or(0)), "a number is finite");
    require(shellSplit(shellJoin({text, "x"})) == QStringList{text, "x"}, "quoting keeps a word");
    if (const Result<Expression> expression = Expression::parse(text); isRead(expression))
        expression->test([](int index) { return Expression::valueOf(QString::number(index)); });
    if (const Result<io::Formula> formula = io::Formula::parse(text); isRead(formula)) {
        QHash<QString, io::Formula::Values> columns;
        for (const QString &name : formula->names())
            columns[name] = {0, -1.5, NAN};
        require(formula->evaluate(columns, 3).size() == 3, "a formula gives a value a row");
    }
    if (const Result<QString> config = configFromLaunchLine(text); isRead(config))
        require(parseYaml(*config).has_value(), "a launch line becomes YAML");
    if (!text.contains("include", Qt::CaseInsensitive)) // An Include would read other files.
        sshConfigHosts(InputFile(bytes).path());
}

void fuzzConfigs(const QByteArray &bytes)
{
    const QString text = decodeText(bytes);
    const ConfigReading reading = parseConfig(text, "config.yaml");
    isRead(reading.result());
    completionAt(text, text.size() / 2);
    helpAt(text, text.size() / 3);
    const Result<YamlNode> root = parseYaml(text);
    if (!isRead(root) || root->children.empty())
        return;
    const YamlNode &section = root->children[std::size_t(text.size()) % root->children.size()];
    const QStringList path = {section.key,
                              section.children.empty() ? "new" : section.children.back().key};
    isRead(withValue(text, path, {.kind = YamlNode::Kind::Scalar, .text = "a: b"}));
    isRead(withoutKey(text, path));
    isRead(withKeyRenamed(text, path, "other"));
}

void fuzzDataFiles(const QByteArray &bytes)
{
    const InputFile file(bytes, "input.yaml");
    isRead(PassMarks::read(file.path()));
    isRead(deployedOverrides(file.path()));
    isRead(io::parseRules(decodeText(bytes), file.path()));
    isRead(explain::LineRules::parse(decodeText(bytes), file.path()));
    isRead(io::readKnobs(file.path()));
    if (const Result<io::Preset> preset = io::presetFor({}, file.path()); isRead(preset)) {
        for (const io::Layer &layer : preset->layers)
            layer.holds("posix", "read64");
    }
    if (bytes.contains("about")) // Loading is slow, as it reads the bundled catalogue too.
        Catalogue::load({file.path()});
    for (const BatchSystem &system : bytes.contains("submit")
                                         ? BatchSystems::load({file.path()}).all
                                         : std::vector<BatchSystem>()) {
        system.submitCommand({.nodes = 2, .limitSeconds = 90, .wanted = {"a", "b"}}, "job.sh",
                             "job.log");
        system.stateIn(decodeText(bytes));
    }
}

/// The input is a stdout and then files, each after a line "@@" and its name.
void fuzzProfiles(const QByteArray &bytes)
{
    static const QRegularExpression safeName(R"(^\w[\w-]*([./]\w[\w-]*){0,3}$)");
    std::list<InputFile> files;
    for (const QString &part : QString::fromLatin1("stdout.txt\n" + bytes).split("\n@@")) {
        if (const QString name = part.section('\n', 0, 0);
            name.size() < 80 && safeName.match(name).hasMatch()
            && name.section('/', -1).contains('.') && !name.section('/', 0, -2).contains('.'))
            files.emplace_back(part.section('\n', 1).toLatin1(), "profile/" + name);
    }
    if (const auto runs = network::openProfiles(InputFile::folder() + "/profile"); isRead(runs)) {
        for (const network::OverviewPtr &run : *runs)
            network::profileJson(*run);
    }
    QDir(InputFile::folder() + "/profile").removeRecursively();
}

void fuzzTraces(const QByteArray &bytes)
{
    static const io::Rules rules = *io::parseRules(io::ownRulesText(), "rules");
    const Result<io::AnalysisPtr> analysis =
        io::readTrace({InputFile(bytes).path()}, {.threads = 1})
            .and_then([](const io::TracePtr &trace) { return io::layerTrace(trace); })
            .and_then([&](const io::LayeringPtr &layering) {
                return io::analyse(layering, {.withSeries = bytes.size() % 2 == 0, .threads = 1});
            });
    if (!isRead(analysis))
        return;
    require((*analysis)->trace().begin <= (*analysis)->trace().end, "a trace ends after it begins");
    io::analysisJson(**analysis);
    if ((*analysis)->darshan)
        traceReport({*analysis}, {}, {"modules", "heatmap", "shared", "targets"});
    io::findingsOf(io::matchRules(rules, **analysis));
}

/// The same events are read as two ranks, so that collectives are matched too.
void fuzzPyTorch(const QByteArray &bytes)
{
    const InputFile first(bytes, "ranks/rank0.json");
    const InputFile second(QByteArray(bytes).replace("\"dur\":1", "\"dur\":2"), "ranks/rank1.json");
    const auto job =
        io::readTrace({InputFile::folder() + "/ranks"}, {1})
            .and_then([](const io::TracePtr &trace) { return steps::JobSteps::of(trace); });
    if (!isRead(job))
        return;
    require(std::ranges::min((*job)->mean) >= 0, "no part of a step is negative");
    const steps::StepAnswerPtr answer = steps::StepAnswer::of(*job);
    answer->toJson();
    training::stepReport(answer,
                         {"overview", "timeline", "steps", "collectives", "lateness", "idle"});
    const training::JobTimeline lanes(*job, true);
    for (const quint32 item : lanes.find("l", noProgress))
        lanes.relationsOf(item);
}

/// The first byte chooses a file of a sound folder, and the rest takes its place. The version has
/// no zlib blocks, which would stop nearly every change.
void fuzzRecorder(const QByteArray &bytes)
{
    std::deque<InputFile> files;
    const QMap<QString, QByteArray> sound =
        madeUpRecorderFolder(bytes.startsWith('N') ? "3.0.0" : "2.4.0");
    for (const auto &[name, own] : sound.asKeyValueRange())
        files.emplace_back(!bytes.isEmpty() && quint8(bytes[0]) % sound.size() == std::ssize(files)
                               ? bytes.mid(1)
                               : own,
                           "raw/" + name);
    isRead(io::readTrace({InputFile::folder() + "/raw"}, {1})
               .and_then([](const io::TracePtr &trace) { return io::layerTrace(trace); })
               .and_then([](const io::LayeringPtr &layering) {
                   return io::analyse(layering, {.threads = 1});
               }));
}

void fuzzMessages(const QByteArray &bytes)
{
    QByteArray stream = bytes;
    for (QCborMap frame; !(frame = takeFrame(stream).value_or(QCborMap())).isEmpty();)
        resultOf(frame);
    io::WindowCutter cutter({.mostBytes = 2000});
    cutter.take(bytes);
    while (cutter.next(true)) {
    }
    static const std::vector<io::Knob> knobs = io::dlioKnobs();
    io::Diagnoser diagnoser(io::TrendTest(bytes.size() % 3));
    io::Optimizer optimizer(knobs);
    for (const QByteArray &line : bytes.split('\n')) {
        const QJsonObject message = QJsonDocument::fromJson(line).object();
        diagnoser.take(message);
        optimizer.plan(message);
        optimizer.acknowledge(message);
    }
    for (const QJsonValue finding : diagnoser.summaryFindings())
        optimizer.plan(finding.toObject());
}

void fuzzPlugin(const QByteArray &bytes)
{
    StepReport::of(decodeText(bytes));
    const InputFile file(bytes);
    standin::Costs costs;
    for (std::size_t entry = 0; entry < costs.size(); ++entry)
        costs[entry] = entry % 3 == 1 ? -1 : 5;
    for (const auto &[name, value] :
         {std::pair("NCCL_TUNER_CONFIG_FILE", file.path().toLocal8Bit()),
          {"RINGSIDE_TUNER_STEPS", bytes}}) {
        qputenv(name, value);
        standin::PluginHost host(ncclTunerPlugin_v4, 4, 8, 1);
        qunsetenv(name);
        for (int call = 0; call < 400; ++call) {
            const standin::Pick pick = host.ask(call % 6, std::size_t(1) << (call % 37), costs);
            require(!host.hasFailed() && pick.protocol != standin::Ll128 && pick.channels >= 0,
                    "the plugin chooses only what the library can use");
        }
    }
}

} // namespace

const QMap<QString, FuzzTarget> &fuzzTargets()
{
    // Darshan's logs are binary, so they get their own inputs and their own time.
    static const QMap<QString, FuzzTarget> targets = {{"configs", fuzzConfigs},
                                                      {"darshan", fuzzTraces},
                                                      {"data-files", fuzzDataFiles},
                                                      {"debug-logs", fuzzDebugLogs},
                                                      {"flight-dumps", fuzzFlightDumps},
                                                      {"lines", fuzzLines},
                                                      {"logs", fuzzLogs},
                                                      {"messages", fuzzMessages},
                                                      {"plugin", fuzzPlugin},
                                                      {"profiles", fuzzProfiles},
                                                      {"pytorch", fuzzPyTorch},
                                                      {"recorder", fuzzRecorder},
                                                      {"tables", fuzzTables},
                                                      {"traces", fuzzTraces}};
    return targets;
}

} // namespace ringside
