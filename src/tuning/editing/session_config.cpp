#include "tuning/analysis/review.h"
#include "tuning/editing/starter.h"
#include "tuning/editing/yaml_editor.h"

namespace ringside {
namespace {

void dropQuotes(YamlNode &node)
{
    node.quoted = false;
    std::ranges::for_each(node.children, dropQuotes);
}

/// Makes a config from an import's launch line, with the knobs and values that its logs had.
Result<QString> configOfImport(const WorkloadRuns &history)
{
    const Workload &workload = history.workload;
    Result<QString> text = configFromLaunchLine(history.sample.command);
    if (!text) {
        const int nodes = std::max(1, workload.nodes);
        text = starterConfig({.collective = starterCollectives().contains(workload.collective)
                                                ? workload.collective
                                                : u"all_reduce"_s,
                              .nodes = nodes,
                              .ranksPerNode = std::max(1, workload.ranks / nodes)});
    }
    const auto change = [&](const std::function<Result<QString>(const QString &)> &edit) {
        text = text.and_then(edit);
    };
    for (const Variable &variable : history.fixed) {
        change([&](const QString &own) {
            return withoutKey(own, {u"optimize_params"_s, variable.name});
        });
        change([&](const QString &own) {
            return withValue(own, {u"fixed_env_vars"_s, variable.name},
                             scalarNode(variable.value.value_or(QString())));
        });
    }
    for (const Knob &knob : history.space.knobs()) {
        if (knob.values.isEmpty() || !history.session.info.isVariable(knob.name))
            continue;
        const YamlNode values =
            listNode(knob.allowsUnset ? QStringList{QString()} + knob.values : knob.values);
        change(
            [&](const QString &own) { return withoutKey(own, {u"fixed_env_vars"_s, knob.name}); });
        change([&](const QString &own) {
            return withValue(own, {u"optimize_params"_s, knob.name, u"values"_s}, values);
        });
    }
    const QString &objective = history.session.info.objective;
    for (const QString &key : {u"score"_s, u"max_slowdown"_s})
        change([&](const QString &own) { return withoutKey(own, {u"optimization"_s, key}); });
    change([&](const QString &own) {
        return withValue(own, {u"optimization"_s, u"objective"_s},
                         scalarNode(baseMetric(objective)));
    });
    if (geomeanMetrics().contains(objective))
        change([&](const QString &own) {
            return withValue(own, {u"optimization"_s, u"score"_s}, scalarNode(u"geomean"_s));
        });
    return text;
}

} // namespace

Result<QString> configFromSession(const Review &review)
{
    const SessionInfo &info = review.session().info;
    Result<QString> text =
        info.configText.isEmpty() ? configOfImport(review.history) : info.configText;
    if (info.configText.startsWith(u'{')) { // The legacy tool stored its config as JSON.
        text = parseYaml(info.configText).map([](YamlNode root) {
            dropQuotes(root);
            return blockYaml(root);
        });
    }
    for (auto entry = info.overrides.cbegin(); entry != info.overrides.cend(); ++entry) {
        if (entry.key().startsWith(SessionKeyPrefix))
            continue;
        const QStringList path = entry.key().split(u'.');
        text = text.and_then([&](const QString &own) {
            return entry->isEmpty() ? withoutKey(own, path)
                                    : withValue(own, path, scalarNode(*entry));
        });
    }
    const YamlNode source = listNode({QFileInfo(review.session().path).absoluteFilePath()});
    return text.and_then([&](const QString &own) {
        return withValue(own, {u"optimization"_s, u"warm_start"_s}, source);
    });
}

} // namespace ringside
