#include "tuning/config/config.h"

#include "base/files.h"

namespace ringside {

Result<Config> ConfigReading::result() const
{
    if (config)
        return *config;
    return fail(std::ranges::find(issues.all, Severity::Error, &ConfigIssue::severity)->problem);
}

ConfigReading readConfigToRun(const QString &path)
{
    ConfigReading reading = readConfig(path);
    if (reading.config)
        return reading;
    ConfigReading measured = readConfig(path, {{MeasureKey, u"0"_s}});
    return measured.config ? std::move(measured) : std::move(reading);
}

Overrides overridesToRun(const Config &config)
{
    return config.isMeasurement ? Overrides{{MeasureKey, u"0"_s}} : Overrides();
}

ConfigReading readConfig(const QString &path, const Overrides &overrides)
{
    const Result<QString> text = readStrictText(path, MaxYamlBytes);
    if (!text)
        return {std::nullopt, {{{Severity::Error, text.error()}}}};
    return parseConfig(*text, path, overrides);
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
