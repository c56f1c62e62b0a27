#include "tuning/config/config.h"

#include "base/files.h"

namespace ringside {
namespace {

ConfigReading unreadable(const Problem &problem)
{
    return {std::nullopt, {{{Severity::Error, problem}}}};
}

} // namespace

Result<Config> ConfigReading::result() const
{
    if (config)
        return *config;
    return fail(std::ranges::find(issues.all, Severity::Error, &ConfigIssue::severity)->problem);
}

ConfigReading parseConfigToRun(const QString &text, const QString &path)
{
    ConfigReading reading = parseConfig(text, path);
    if (!reading.values || reading.values->find(u"scan"))
        return reading;
    const YamlNode *knobs = reading.values->find(u"optimize_params");
    if (knobs && (!knobs->children.empty() || knobs->kind == YamlNode::Kind::Scalar))
        return reading;
    return parseConfig(text, path, {{MeasureKey, u"0"_s}});
}

ConfigReading readConfigToRun(const QString &path)
{
    const Result<QString> text = readStrictText(path, MaxYamlBytes);
    return text ? parseConfigToRun(*text, path) : unreadable(text.error());
}

Overrides overridesToRun(const Config &config)
{
    return config.isMeasurement ? Overrides{{MeasureKey, u"0"_s}} : Overrides();
}

ConfigReading readConfig(const QString &path, const Overrides &overrides)
{
    const Result<QString> text = readStrictText(path, MaxYamlBytes);
    return text ? parseConfig(*text, path, overrides) : unreadable(text.error());
}

QString StudyPart::name() const
{
    QStringList words = {collective, nodes > 0 ? u"%1nodes"_s.arg(nodes) : QString(), dataType};
    words.removeAll(QString());
    return words.join(u'_');
}

std::vector<Config> partsOf(const Config &config, const Overrides &overrides, const QString &home)
{
    std::vector<Config> all = {config};
    for (Overrides own = overrides; all.size() < config.parts.size();) {
        own.insert(PartKey, QString::number(all.size()));
        all.push_back(parseConfig(config.text, config.path, own, home).config.value_or(config));
    }
    return all;
}

} // namespace ringside
