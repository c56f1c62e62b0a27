#include "tuning/config/config.h"

#include "base/format.h"
#include "base/quantity.h"
#include "base/yaml_section.h"
#include "cluster/batch/batch_system.h"
#include "store/config_secrets.h"
#include "tuning/config/knob_reader.h"
#include "tuning/config/node_config.h"
#include "tuning/config/plausibility.h"
#include "tuning/config/score_reader.h"
#include "tuning/config/study_parts.h"
#include "tuning/config/variable_checks.h"

#include "tuning/config/launch_reader.h"
#include "tuning/config/metric_reader.h"
#include "tuning/config/stepping.h"
#include <QDir>

namespace ringside {
namespace {

void applyOverrides(YamlNode &root, const Overrides &overrides)
{
    const auto child = [](YamlNode &map, const QString &key) -> YamlNode & {
        if (map.kind == YamlNode::Kind::Null)
            map.kind = YamlNode::Kind::Map;
        const auto found = std::ranges::find(map.children, key, &YamlNode::key);
        return found != map.children.end() ? *found
                                           : map.children.emplace_back(YamlNode{.key = key});
    };
    for (const auto &[path, value] : overrides.asKeyValueRange()) {
        if (path.startsWith(SessionKeyPrefix))
            continue;
        const QString key = path.section(u'.', 1);
        child(child(root, path.section(u'.', 0, 0)),
              key) = {.kind = value.isEmpty() ? YamlNode::Kind::Null : YamlNode::Kind::Scalar,
                      .key = key,
                      .text = value};
    }
}

class ConfigReader
{
public:
    ConfigReader(Config &config, ConfigIssues &issues, QString home)
        : m_config(config), m_issues(issues), m_home(std::move(home))
    {
    }

    void read(const YamlNode &node, int part, std::optional<Direction> storedDirection)
    {
        Section root(&node, m_issues);
        readFixed(Section(root.node(u"fixed_env_vars"_s), m_issues));
        readScan(Section(root.node(u"scan"_s), m_issues));
        readSpace(root);
        m_config.nodes = readNodePolicy(root, m_issues);
        const YamlNode *metrics = nullptr;
        if (const YamlNode *test = required(root, u"test_config"_s)) {
            Section section(test, m_issues);
            readBenchmark(section);
            readLaunch(section, m_home, m_config, m_issues);
            metrics = section.node(u"metrics"_s);
            for (const YamlNode &entry : section.entries()) {
                if (entry.key != u"setup" && entry.key != u"metrics")
                    checkUnexpanded(entry, m_issues);
            }
            section.reportUnknownKeys();
        }
        Section optimization(root.node(u"optimization"_s), m_issues);
        const YamlNode *steps = root.node(u"steps"_s);
        readMetrics({root.within(metrics), root.within(steps), optimization,
                     steps && steps->kind != YamlNode::Kind::Null},
                    storedDirection, m_config, m_issues);
        readSearch(optimization);
        readScore(optimization, m_config, m_issues);
        optimization.reportUnknownKeys();
        const YamlNode *study = root.node(u"study"_s);
        readStudy(Section(m_config.isScan ? nullptr : study, m_issues), part, m_config, m_issues);
        readOutput(Section(root.node(u"output"_s), m_issues));
        root.reportUnknownKeys();
        if (m_config.isScan || m_knobs.empty())
            return;
        checkPlausibility(m_config, m_knobs, node, m_issues);
        if (!m_config.parts.empty() || m_config.search.perSize) {
            ruleOut(m_config, m_knobs, m_constraints);
            makeSpace();
        }
    }

private:
    QString withHome(const QString &path) const { return inHome(path, m_home); }

    const YamlNode *required(Section &root, const QString &key)
    {
        const YamlNode *node = root.node(key);
        if (node && (node->kind != YamlNode::Kind::Map || !node->children.empty()))
            return node;
        m_issues.error(root.line(key), Tr::tr("The section %1 is missing or empty.").arg(key),
                       Tr::tr("A config needs test_config and optimize_params, each with its "
                              "keys indented below it.")
                           + (key == u"optimize_params"
                                  ? u' '
                                        + Tr::tr("One that only scans nodes has scan in its place, "
                                                 "and “ringside measure” needs neither.")
                                  : QString()));
        return nullptr;
    }

    void readFixed(Section section)
    {
        for (const YamlNode &entry : section.entries()) {
            checkVariableName(entry, m_issues);
            checkUnexpanded(entry, m_issues);
            section.text(entry.key);
            Variable &variable = m_config.fixed.emplace_back(Variable{entry.key, std::nullopt});
            if (entry.kind == YamlNode::Kind::Scalar) {
                variable.value = readVariableValue(entry.key, entry, m_issues);
                m_constants.insert(entry.key, *variable.value);
            }
        }
    }

    void readScan(Section section)
    {
        ScanConfig &scan = m_config.scan;
        scan = {section.choice(u"method"_s, explain::scanMethodNames).value_or(scan.method),
                section.count(u"ranks_per_node"_s, 1), section.count(u"parallel"_s, 1)};
        section.reportUnknownKeys();
    }

    void readSpace(Section &root)
    {
        const QString key = u"optimize_params"_s;
        const bool needsKnobs = !m_config.isScan && !m_config.isMeasurement && !root.has(u"scan"_s);
        const Section section(needsKnobs ? required(root, key) : root.node(key), m_issues);
        if (section.entries().size() > MaxKnobs) {
            m_issues.error(section.line(), Tr::tr("There are more than %1 knobs.").arg(MaxKnobs),
                           Tr::tr("Tune fewer at a time."));
            return;
        }
        for (const YamlNode &entry : section.entries()) {
            m_knobs.push_back(readKnob(entry, m_issues));
            if (m_constants.contains(entry.key) && !m_config.isMeasurement) {
                m_issues.warn(
                    entry.line,
                    Tr::tr("%1 is both tuned and fixed. Its fixed value applies where the knob is "
                           "unset, as in the baseline.")
                        .arg(entry.key),
                    Tr::tr(
                        "To compare with the library's default, remove it from fixed_env_vars."));
                m_issues.all.back().repair = {.path = {u"fixed_env_vars"_s, entry.key}};
            }
        }
        for (const YamlNode &item : root.items(u"constraints"_s)) {
            if (std::optional<Expression> condition = readCondition(item, m_issues))
                m_constraints.push_back({std::move(*condition), item.line});
        }
        makeSpace();
    }

    void makeSpace()
    {
        if (m_issues.hasErrors())
            return;
        if (Result<Space> space = Space::create(m_knobs, m_constraints, m_constants))
            m_config.space = std::move(*space);
        else
            m_issues.all.push_back({Severity::Error, space.error()});
    }

    QStringList readSizeFlags(Section &section)
    {
        QStringList flags;
        std::vector<double> sizes;
        for (const auto &[key, flag] :
             {std::pair(u"minbytes"_s, u"-b"_s), std::pair(u"maxbytes"_s, u"-e"_s)}) {
            const QString text = section.text(key);
            if (text.isEmpty())
                continue;
            sizes.push_back(parseSize(text).value_or(-1));
            if (sizes.back() < 0)
                m_issues.error(section.line(key), Tr::tr("%1 cannot be “%2”.").arg(key, text),
                               Tr::tr("Give a size such as 4096, 64K or 1G."));
            // The benchmark knows K, M and G, but neither "MiB" nor "1_000".
            static const QRegularExpression understood(uR"(^[\d.]+[KMGkmg]?$)"_s);
            flags << flag << (understood.match(text).hasMatch() ? text : exactNumber(sizes.back()));
        }
        if (sizes.size() == 2 && sizes[1] >= 0 && sizes[0] > sizes[1])
            m_issues.error(section.line(u"minbytes"_s), Tr::tr("minbytes is above maxbytes."),
                           Tr::tr("Swap the two."));
        for (const auto &[key, flag] :
             {std::pair(u"stepfactor"_s, u"-f"_s), std::pair(u"gpus_per_rank"_s, u"-g"_s),
              std::pair(u"iterations"_s, u"-n"_s), std::pair(u"warmup_iters"_s, u"-w"_s),
              std::pair(u"check_iters"_s, u"-c"_s)}) {
            if (const std::optional<int> count = section.count(key))
                flags << flag << QString::number(*count);
        }
        return flags;
    }

    void readBenchmark(Section &section)
    {
        BenchmarkConfig &benchmark = m_config.benchmark;
        const QString name = section.text(u"test_name"_s);
        const QStringList flags = readSizeFlags(section);
        benchmark.testDir = withHome(section.text(u"test_dir"_s));
        benchmark.command = section.words(u"command"_s);
        if (!benchmark.command.isEmpty()) {
            benchmark.command.first() = withHome(benchmark.command.first());
            if (!name.isEmpty() || !flags.isEmpty()) {
                m_issues.warn(section.line(u"command"_s),
                              Tr::tr("command replaces test_name and its size and iteration keys."),
                              Tr::tr("Remove one or the other."));
            }
        } else if (!name.isEmpty()) {
            benchmark.testName = name;
            benchmark.command =
                QStringList{benchmark.testDir.isEmpty() ? withHome(name)
                                                        : QDir(benchmark.testDir).filePath(name)}
                + flags;
        } else {
            m_issues.error(
                section.line(), Tr::tr("test_config names no benchmark."),
                Tr::tr("Add test_name, such as all_reduce_perf, or a command of your own."));
        }
        benchmark.command += section.words(u"test_args"_s);
        benchmark.timeoutSeconds = section.seconds(u"timeout"_s).value_or(benchmark.timeoutSeconds);
        benchmark.library = section.choice(u"library"_s, libraryNames);
        benchmark.networkGbps = section.count(u"network_gbps"_s, 1).value_or(0);
        m_config.scoring.expectsOneTable = !benchmark.testName.isEmpty();
    }

    void readSearch(Section &section)
    {
        SearchOptions &search = m_config.search;
        search.method = section.choice(u"method"_s, methodNames).value_or(search.method);
        search.seed = quint64(section.integer(u"seed"_s, -(qint64(1) << 53), qint64(1) << 53)
                                  .value_or(qint64(search.seed)));
        search.initialPoints = section.count(u"n_initial_points"_s);
        search.maxIterations = section.count(u"max_iterations"_s, 1);
        search.maxRuns = section.count(u"max_runs"_s, 1);
        search.maxSeconds = section.seconds(u"max_time"_s);
        search.baselineRuns = section.count(u"baseline_runs"_s);
        search.repeatRuns = section.count(u"repeat_runs"_s);
        search.validationRuns = section.count(u"validation_runs"_s);
        search.patience = section.count(u"early_stopping_patience"_s);
        search.maxInitialFailures = section.count(u"max_initial_failures"_s, 1);
        for (const YamlNode &item : section.items(u"warm_start"_s))
            m_config.warmStart.append(withHome(item.text));
        m_config.forcesAllCollectives = section.flag(u"force_all_collectives"_s).value_or(false);
        m_config.mayStep = section.flag(u"share_launches"_s).value_or(true);
        m_config.startPolicy =
            section.choice(u"start_check"_s, startPolicyNames).value_or(StartPolicy::Stop);
        readFirstRun(section);
    }

    void readFirstRun(Section &section)
    {
        Setting &setting = m_config.search.firstRun;
        for (const YamlNode &item : section.items(u"first_run"_s))
            setting.insert(item.text.section(u'=', 0, 0).trimmed(),
                           item.text.section(u'=', 1).trimmed());
        const std::optional<Point> point = m_config.space.point(setting);
        if (!setting.isEmpty() && !m_issues.hasErrors()
            && !(point && m_config.space.isLegal(*point)
                 && m_config.space.setting(*point).size() == setting.size()))
            m_issues.error(section.line(u"first_run"_s),
                           Tr::tr("first_run is no setting of these knobs."),
                           Tr::tr("Give KNOB=VALUE for each, with a value that is searched."));
    }

    void readOutput(Section section)
    {
        OutputConfig &output = m_config.output;
        if (const QString folder = section.text(u"output_dir"_s); !folder.isEmpty())
            output.folder = withHome(folder);
        const QString database = section.text(u"database"_s);
        const QString name = database.section(u'/', -1);
        if (!QStringList{{}, u"."_s, u".."_s, u"best_config.txt"_s, u"test_outputs"_s}.contains(
                name))
            output.database = name;
        if (!database.isEmpty() && database != output.database) {
            m_issues.warn(section.line(u"database"_s),
                          Tr::tr("The database is always in the session's own folder, as %1.")
                              .arg(output.database),
                          Tr::tr("Give just a file name, and choose the folder with output_dir."));
        }
        if (const QString folder = section.text(u"remote_dir"_s); !folder.isEmpty())
            output.remoteFolder = folder.startsWith(u'~') ? u'.' + folder.sliced(1) : folder;
        output.saveLogs = section.flag(u"save_logs"_s).value_or(true);
        output.verbosity = section.count(u"verbosity"_s).value_or(1);
        section.reportUnknownKeys();
    }

    static constexpr std::size_t MaxKnobs = 500;

    Config &m_config;
    ConfigIssues &m_issues;
    QString m_home;
    std::vector<Knob> m_knobs;
    std::vector<Constraint> m_constraints;
    Setting m_constants;
};

/// Replaces the search by so many runs with no knob set or, for 0, by as many as the baseline has.
void planMeasurement(Config &config, int runs)
{
    runs = std::clamp(runs > 0 ? runs : config.search.baselineRuns.value_or(1), 1, 1000);
    config.search = {.direction = config.search.direction};
    config.search.fixedPlan.assign(std::size_t(runs), config.space.defaults());
    config.maxSlowdown.reset();
    // A night with a fault is the one that most needs its number.
    if (config.startPolicy == StartPolicy::Stop)
        config.startPolicy = StartPolicy::Report;
}

} // namespace

ConfigReading parseConfig(const QString &text, const QString &path, const Overrides &overrides,
                          const QString &home)
{
    ConfigReading reading;
    Config config{.path = path, .text = text, .isScan = overrides.contains(ScanKey)};
    Result<YamlNode> root = parseYaml(text);
    if (!root) {
        reading.issues.all.push_back({Severity::Error, root.error()});
        if (text.section(u'\n', root.error().line - 1, root.error().line - 1)
                .contains(QRegularExpression(u"^ *\t"_s)))
            reading.issues.offer(u"\t"_s, u"  "_s);
    } else if (root->kind != YamlNode::Kind::Map) {
        reading.issues.error(1,
                             root->kind == YamlNode::Kind::Null ? Tr::tr("The config is empty.")
                                                                : Tr::tr("This is not a config."),
                             Tr::tr("A config needs test_config and optimize_params, each with "
                                    "its keys indented below it."));
    } else {
        applyOverrides(*root, overrides);
        YamlNode hidden = *root;
        config.secretNames = takeSecrets(hidden, config.secrets);
        config.isMeasurement = overrides.contains(MeasureKey);
        config.isTrial = overrides.contains(TrialKey);
        ConfigReader(config, reading.issues, home.isEmpty() ? QDir::homePath() : home)
            .read(hidden, overrides.value(PartKey).toInt(),
                  directionNames.value(overrides.value(StoredDirectionKey)));
        if (const auto confirmation = Confirmation::decode(overrides.value(ConfirmationKey)))
            confirmation->applyTo(config);
        if (const auto stepping = Stepping::decode(overrides.value(SteppingKey));
            stepping && !reading.issues.hasErrors())
            stepping->applyTo(config);
        if (config.isMeasurement)
            planMeasurement(config, overrides[MeasureKey].toInt());
        config.scan.method =
            explain::scanMethodNames.value(overrides.value(ScanKey)).value_or(config.scan.method);
    }
    std::ranges::stable_sort(reading.issues.all, {},
                             [](const ConfigIssue &issue) { return issue.problem.line; });
    for (ConfigIssue &issue : reading.issues.all)
        issue.problem.file = path;
    for (const Problem &problem : catalogue().problems)
        reading.issues.all.push_back({Severity::Warning, problem});
    for (const Problem &problem :
         root && root->find(u"batch") ? batchSystems().problems : std::vector<Problem>())
        reading.issues.all.push_back({Severity::Warning, problem});
    if (!reading.issues.hasErrors())
        reading.config = std::move(config);
    if (root)
        reading.values = std::move(*root);
    return reading;
}

} // namespace ringside
