#include "tuning/analysis/differences.h"

#include "base/yaml_tree.h"
#include "store/results_file.h"

namespace ringside {
namespace {

using Properties = QMap<QString, QString>;

void addDifferences(const QString &group, const std::vector<Properties> &sides,
                    std::vector<Difference> &differences)
{
    std::set<QString> names;
    for (const Properties &side : sides)
        names.insert(side.keyBegin(), side.keyEnd());
    for (const QString &name : names) {
        Difference difference{group, name};
        for (const Properties &side : sides)
            difference.values << side.value(name);
        if (difference.values.count(difference.values.first()) != difference.values.size())
            differences.push_back(difference);
    }
}

QString flowText(const YamlNode &node)
{
    QStringList parts;
    for (const YamlNode &child : node.children) {
        if (child.key != u"description")
            parts << (child.key.isEmpty() ? flowText(child)
                                          : child.key + ": "_L1 + flowText(child));
    }
    if (node.kind == YamlNode::Kind::Map || node.kind == YamlNode::Kind::List)
        return (node.kind == YamlNode::Kind::Map ? u"{%1}"_s : u"[%1]"_s).arg(parts.join(", "_L1));
    return node.kind == YamlNode::Kind::Null ? u"null"_s : node.text;
}

Properties configProperties(const SessionInfo &info)
{
    Properties properties;
    const YamlNode root = parseYaml(info.configText).value_or(YamlNode());
    for (const YamlNode &section : root.children) {
        if (section.kind != YamlNode::Kind::Map)
            properties.insert(section.key, flowText(section));
        else if (section.key != u"fixed_env_vars" && section.key != u"output") {
            for (const YamlNode &entry : section.children)
                properties.insert(section.key + u'.' + entry.key, flowText(entry));
        }
    }
    for (const auto &[key, value] : info.overrides.asKeyValueRange()) {
        if (!key.startsWith(u"output.") && !key.startsWith(SessionKeyPrefix))
            properties.insert(key, value);
    }
    return properties;
}

Properties environmentProperties(const RunDetails &details, const QStringList &knobs)
{
    Properties properties;
    for (const auto &[name, value] : details.environment) {
        if (value && !knobs.contains(name))
            properties.insert(name, *value);
    }
    return properties;
}

Properties platformProperties(const RunDetails &details, const Workload &workload)
{
    Properties properties = {{Tr::tr("Library"), details.library},
                             {Tr::tr("Device"), details.device},
                             {Tr::tr("Hosts"), details.hosts},
                             {Tr::tr("Workload"), workload.title()}};
    properties.removeIf([](const Properties::iterator &entry) { return entry->isEmpty(); });
    return properties;
}

} // namespace

std::vector<Difference> compareRuns(const Session &session, const Run &first, const Run &second)
{
    std::vector<Properties> environments;
    std::vector<Properties> platforms;
    for (const Run *run : {&first, &second}) {
        const RunDetails details = readDetails(session, run->id).value_or(RunDetails());
        environments.push_back(environmentProperties(details, session.info.knobs));
        platforms.push_back(platformProperties(details, {}));
    }
    std::vector<Difference> differences;
    addDifferences(Tr::tr("Setting"), {session.setting(first), session.setting(second)},
                   differences);
    addDifferences(Tr::tr("Environment"), environments, differences);
    addDifferences(Tr::tr("Platform"), platforms, differences);
    return differences;
}

std::vector<Difference> differencesBetween(const std::vector<ReviewPtr> &reviews)
{
    std::vector<Properties> settings;
    std::vector<Properties> platforms;
    std::vector<Properties> environments;
    std::vector<Properties> configs;
    for (const ReviewPtr &review : reviews) {
        const WorkloadRuns &history = review->history;
        settings.push_back(review->answer.recommended);
        platforms.push_back(platformProperties(history.sample, history.workload));
        environments.emplace_back(review->answer.deployment.confFiles.common())
            .insert(environmentProperties(history.sample, history.session.info.knobs));
        configs.push_back(configProperties(history.session.info));
    }
    std::vector<Difference> differences;
    addDifferences(Tr::tr("Recommended"), settings, differences);
    addDifferences(Tr::tr("Platform"), platforms, differences);
    addDifferences(Tr::tr("Environment"), environments, differences);
    addDifferences(Tr::tr("Config"), configs, differences);
    return differences;
}

} // namespace ringside
