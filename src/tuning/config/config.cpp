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

QMap<QString, int> LauncherConfig::slotsByHost() const
{
    QMap<QString, int> counts;
    for (const QString &host : hosts.split(u',', Qt::SkipEmptyParts))
        counts[host.section(u':', 0, 0)] += host.section(u':', 1).toShort();
    return counts;
}

Direction naturalDirection(const QString &metric)
{
    return metricUnit(metric) == u"µs" ? Direction::Minimise : Direction::Maximise;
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

} // namespace ringside
