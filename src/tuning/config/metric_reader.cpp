#include "tuning/config/metric_reader.h"

#include "tuning/config/trainers.h"

namespace ringside {
namespace {

class MetricReader
{
public:
    MetricReader(Config &config, ConfigIssues &issues)
        : m_config(config), m_scoring(config.scoring), m_issues(issues)
    {
    }

    void readTrainer(Section &steps)
    {
        m_trainer = trainerNamed(steps.oneOf(u"log"_s, trainerNames()));
        if (!m_trainer)
            return;
        m_scoring.patterns = m_trainer->scoring.patterns;
        m_scoring.guard = m_trainer->scoring.guard;
        m_scoring.divergence = m_trainer->scoring.divergence;
        m_names = QStringList{m_trainer->scoring.objective} + m_scoring.patterns.keys();
    }

    void readPatterns(Section &section)
    {
        for (const YamlNode &entry : section.entries()) {
            const QRegularExpression pattern(section.text(entry.key),
                                             QRegularExpression::MultilineOption);
            if (!pattern.isValid()) {
                m_issues.error(
                    entry.line,
                    Tr::tr("The pattern of %1 is not valid: %2.")
                        .arg(entry.key, pattern.errorString()),
                    Tr::tr("Write a regular expression in single quotes, such as 'score=(\\S+)'."));
            } else if (pattern.captureCount() == 0) {
                m_issues.error(
                    entry.line,
                    Tr::tr("The pattern of %1 has no group for the number.").arg(entry.key),
                    Tr::tr("Put brackets around that part, as in 'score=(\\S+)'."));
            }
            m_scoring.patterns.insert(entry.key, pattern);
            m_names.append(entry.key);
            m_lines.insert(entry.key, entry.line);
        }
        m_names.removeDuplicates();
    }

    void readObjective(Section &section, std::optional<Direction> storedDirection)
    {
        QString &objective = m_scoring.objective;
        objective = section.text(u"objective"_s);
        if (objective.isEmpty())
            objective = m_names.value(0, u"busbw_oop"_s);
        const QStringList known = m_names + tableMetrics();
        if (!known.contains(objective)) {
            m_issues.error(section.line(u"objective"_s),
                           Tr::tr("There is no metric named “%1”.").arg(objective),
                           suggestWord(objective, known));
            m_issues.offer(objective, nearestWord(objective, known));
        }

        const std::optional<Direction> given = section.choice(u"direction"_s, directionNames);
        const std::optional<Direction> named =
            isTrainersObjective()
                ? m_trainer->scoring.steps.value_or(StepRules()).direction
                : directionByName(objective, m_scoring.patterns.value(objective).pattern());
        const Direction natural = named.value_or(storedDirection.value_or(Direction::Maximise));
        m_config.search.direction = given.value_or(natural);
        if (!given && !named && !storedDirection && known.contains(objective)) {
            m_issues.error(
                m_lines.value(objective),
                Tr::tr("Neither its name nor its unit tells whether more or less of %1 is better.")
                    .arg(objective),
                Tr::tr("Under optimization, write direction: maximize or direction: minimize."));
        } else if (!metricUnit(objective).isEmpty() && named
                   && m_config.search.direction != natural) {
            m_issues.warn(
                section.line(u"direction"_s),
                Tr::tr("With this direction, the search looks for the slowest setting by %1.")
                    .arg(objective),
                Tr::tr("Write direction: %1.").arg(directionNames.name(natural)));
            m_issues.offer(section.text(u"direction"_s), directionNames.name(natural));
        }
    }

    void readGuard(Section &section)
    {
        const QString key = u"guard"_s;
        const QString guard = section.text(key, m_scoring.guard);
        m_scoring.guard = guard == u"none" ? QString() : guard;
        if (!m_scoring.guard.isEmpty() && !m_names.contains(guard))
            section.reject(key, Tr::tr("There is no metric named “%1”.").arg(guard),
                           Tr::tr("Give its pattern under metrics."));
    }

    void readSteps(Section &section)
    {
        StepRules rules =
            isTrainersObjective() ? m_trainer->scoring.steps.value_or(StepRules()) : StepRules();
        rules.warmup = section.count(u"warmup"_s).value_or(rules.warmup);
        rules.count = section.count(u"count"_s, 1).value_or(rules.count);
        rules.isCumulative = section.flag(u"cumulative"_s).value_or(rules.isCumulative);
        rules.direction = m_config.search.direction;
        m_scoring.steps = rules;
        section.reportUnknownKeys();
        if (m_names.isEmpty())
            m_issues.warn(section.line(), lackOfMetric().cause, lackOfMetric().fix);
        else if (!m_names.contains(m_scoring.objective))
            m_issues.error(
                section.line(),
                Tr::tr("%1 has no pattern, so it has no steps.").arg(m_scoring.objective),
                suggestWord(m_scoring.objective, m_names));
    }

private:
    bool isTrainersObjective() const
    {
        return m_trainer && m_trainer->scoring.objective == m_scoring.objective;
    }

    Config &m_config;
    Scoring &m_scoring;
    ConfigIssues &m_issues;
    const Trainer *m_trainer = nullptr;
    QStringList m_names;
    QMap<QString, qint64> m_lines;
};

} // namespace

void readMetrics(MetricSections sections, std::optional<Direction> storedDirection, Config &config,
                 ConfigIssues &issues)
{
    MetricReader reader(config, issues);
    reader.readTrainer(sections.steps);
    reader.readPatterns(sections.metrics);
    reader.readObjective(sections.optimization, storedDirection);
    reader.readGuard(sections.optimization);
    if (sections.hasSteps)
        reader.readSteps(sections.steps);
}

Problem lackOfMetric()
{
    return {.cause = Tr::tr("No metric is chosen, so a run would measure nothing."),
            .fix = Tr::tr("Name the trainer in steps.log, or give a pattern under metrics. "
                          "ringside steps LOG finds what suits a log of yours.")};
}

} // namespace ringside
