#include "tuning/config/study_parts.h"

#include "tuning/config/plausibility.h"

namespace ringside {
namespace {

constexpr std::size_t MostParts = 500;

QStringList readWords(Section &section, const QString &key, const QStringList &known,
                      ConfigIssues &issues)
{
    QStringList words;
    for (const YamlNode &item : section.items(key)) {
        if (!known.contains(item.text)) {
            issues.error(item.line, Tr::tr("%1 cannot be “%2”.").arg(key, item.text),
                         suggestWord(item.text, known));
            issues.offer(item.text, nearestWord(item.text, known));
        }
        words << item.text;
    }
    words.removeDuplicates();
    return words.isEmpty() ? QStringList{QString()} : words;
}

std::set<int> readNodeCounts(Section &section, ConfigIssues &issues)
{
    std::set<int> counts;
    for (const YamlNode &item : section.items(u"node_counts"_s)) {
        if (const int count = item.text.toInt(); count > 0 && count <= 100'000)
            counts.insert(count);
        else
            issues.error(item.line, Tr::tr("%1 cannot be “%2”.").arg(u"node_counts"_s, item.text),
                         Tr::tr("Give a whole number of 1 or more."));
    }
    return counts;
}

int usualRanksPerNode(const Config &config)
{
    const LauncherOptions &launcher = config.launchOptions;
    const qsizetype nodes = launcher.nodes.value_or(
        config.nodes.request.nodes.value_or(int(launcher.slotsByHost().size())));
    if (launcher.processes && nodes > 0)
        return std::max(1, int(*launcher.processes / nodes));
    return launcher.hosts.section(u',', 0, 0).section(u':', 1).toShort();
}

void spreadOver(Config &config, int nodes, int ranksPerNode)
{
    LauncherOptions &launcher = config.launchOptions;
    launcher.processes = nodes * ranksPerNode;
    QStringList hosts;
    for (const QString &host : launcher.hosts.split(u',', Qt::SkipEmptyParts).mid(0, nodes))
        hosts << u"%1:%2"_s.arg(host.section(u':', 0, 0), QString::number(ranksPerNode));
    launcher.hosts = hosts.join(u',');
    config.nodes.request.nodes = launcher.nodes = nodes;
    if (hosts.isEmpty())
        launcher.arguments << config.launcher->spreadFlags(nodes, ranksPerNode, launcher.arguments);
}

bool needsSimpleProtocol(const QString &algorithm)
{
    return QStringList{u"collnetdirect"_s, u"collnetchain"_s, u"nvls"_s, u"nvlstree"_s, u"pat"_s}
        .contains(algorithm.toLower());
}

QString equals(const QString &knob, const QString &value)
{
    const bool isNumber = std::holds_alternative<double>(Expression::valueOf(value));
    return knob + " == "_L1 + (isNumber ? value : Expression::quoted(value));
}

} // namespace

void readStudy(Section section, int index, Config &config, ConfigIssues &issues)
{
    static const QStringList types =
        u"int8 uint8 int32 uint32 int64 uint64 half float double bfloat16 f8e4m3 f8e5m2 fp8_e4m3 fp8_e5m2"_s
            .split(u' ');
    const QStringList collectives =
        readWords(section, u"collectives"_s, knownCollectives(), issues);
    const QStringList dataTypes = readWords(section, u"data_types"_s, types, issues);
    const std::set<int> counts = readNodeCounts(section, issues);
    const auto ranksPerNode =
        int(section.integer(u"ranks_per_node"_s, 1, 10'000).value_or(usualRanksPerNode(config)));
    section.reportUnknownKeys();
    const bool variesProgram = !collectives.first().isEmpty();
    if (counts.empty() && !variesProgram && dataTypes.first().isEmpty())
        return;

    const qsizetype hosts = config.launchOptions.slotsByHost().size();
    if ((variesProgram || !dataTypes.first().isEmpty()) && collectiveOf(config).isEmpty())
        issues.error(section.line(),
                     Tr::tr("Collectives and data types need a benchmark of nccl-tests."),
                     Tr::tr("Give a test_name such as all_reduce_perf."));
    if (variesProgram && !config.scoring.sizes.operations.empty())
        issues.error(section.line(u"collectives"_s),
                     Tr::tr("The workload already says which collectives to run."),
                     Tr::tr("Remove one or the other."));
    if (!counts.empty() && (ranksPerNode <= 0 || !config.launcher->startsRanksOnOtherNodes()))
        issues.error(section.line(u"node_counts"_s),
                     Tr::tr("Node counts need a launcher, and the ranks of one node."),
                     Tr::tr("Add ranks_per_node."));
    if (!counts.empty() && hosts > 0 && hosts < *counts.rbegin())
        issues.error(section.line(u"node_counts"_s),
                     Tr::tr("mpi_hosts has only %n host(s).", nullptr, hosts),
                     Tr::tr("Add hosts, or let Slurm choose them."));
    if (std::size_t(collectives.size() * dataTypes.size()) * std::max<std::size_t>(1, counts.size())
        > MostParts)
        issues.error(section.line(), Tr::tr("The study has more than %1 parts.").arg(MostParts),
                     Tr::tr("Split it into several."));
    if (issues.hasErrors())
        return;

    for (const QString &collective : collectives) {
        for (const QString &type : dataTypes) {
            for (const int nodes : counts.empty() ? std::set{0} : counts)
                config.parts.push_back({collective, nodes, type});
        }
    }
    config.partIndex = std::min<std::size_t>(index, config.parts.size() - 1);
    const StudyPart part = config.parts[config.partIndex];
    if (variesProgram)
        config = withCollective(config, part.collective);
    if (!part.dataType.isEmpty())
        config.benchmark.command << u"-d"_s << part.dataType;
    if (part.nodes > 0)
        spreadOver(config, part.nodes, ranksPerNode);
}

Config withCollective(Config config, const QString &collective)
{
    const QString old = collectiveOf(config) + "_perf"_L1;
    for (QString *name : {&config.benchmark.command.first(), &config.benchmark.testName}) {
        if (const qsizetype place = name->lastIndexOf(old); place >= 0)
            name->replace(place, old.size(), collective + "_perf"_L1);
    }
    return config;
}

void ruleOut(const Config &config, std::vector<Knob> &knobs, std::vector<Constraint> &constraints)
{
    const auto forbid = [&](const QString &condition) {
        Expression::parse(u"not (%1)"_s.arg(condition)).map([&](const Expression &rule) {
            constraints.push_back({rule});
        });
    };
    const std::vector<Knob> given = knobs;
    for (Knob &knob : knobs) {
        const QStringList impossible = impossibleValues(config, given, knob);
        if (cannotMatter(config, given, knob)
            || (!impossible.isEmpty() && impossible == knob.values)) {
            Expression::parse(u"0 == 1"_s).map([&](const Expression &never) { knob.when = never; });
            continue;
        }
        for (const QString &value : impossible)
            forbid(equals(knob.name, value));
    }
    const auto algorithms = std::ranges::find(given, u"NCCL_ALGO"_s, &Knob::name);
    const auto protocols = std::ranges::find(given, u"NCCL_PROTO"_s, &Knob::name);
    if (algorithms == given.end() || protocols == given.end())
        return;
    for (const QString &algorithm : algorithms->values | std::views::filter(needsSimpleProtocol)) {
        for (const QString &protocol :
             protocols->values.filter(QRegularExpression(u"(?i)^LL(128)?$"_s)))
            forbid(equals(algorithms->name, algorithm) + " and "_L1
                   + equals(protocols->name, protocol));
    }
}

} // namespace ringside
