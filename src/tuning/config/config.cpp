#include "tuning/config/config.h"

#include "base/files.h"

namespace ringside {

Variables combineVariables(const Variables &fixed, const QStringList &knobs, const Setting &setting)
{
    Variables result = fixed;
    for (const QString &knob : knobs) {
        auto variable = std::ranges::find(result, knob, &Variable::name);
        if (variable == result.end())
            variable = result.insert(result.end(), {knob, std::nullopt});
        if (setting.contains(knob))
            variable->value = setting[knob];
    }
    return result;
}

Variables overlaid(Variables earlier, const Variables &later)
{
    std::erase_if(earlier, [&](const Variable &variable) {
        return std::ranges::count(later, variable.name, &Variable::name) > 0;
    });
    earlier.insert(earlier.end(), later.begin(), later.end());
    return earlier;
}

QMap<QString, int> LauncherConfig::slotsByHost() const
{
    QMap<QString, int> counts;
    for (const QString &host : hosts.split(u',', Qt::SkipEmptyParts))
        counts[host.section(u':', 0, 0)] += host.section(u':', 1).toShort();
    return counts;
}

Result<Config> ConfigReading::result() const
{
    if (config)
        return *config;
    return fail(std::ranges::find(findings.all, Severity::Error, &Finding::severity)->problem);
}

ConfigReading readConfig(const QString &path, const Overrides &overrides)
{
    const Result<QString> text = readText(path, MaxConfigBytes);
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
