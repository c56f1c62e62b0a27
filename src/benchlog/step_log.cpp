#include "benchlog/step_log.h"

#include "base/quantity.h"
#include "base/statistics.h"
#include "benchlog/log_line.h"
#include "benchlog/run_judgement.h"

namespace ringside {
namespace {

/// A run is losing if even the best of so many steps is this far behind its rival.
constexpr std::size_t LeastStepsToLose = 4;
constexpr double LosingShare = 0.2;

} // namespace

StepLog::StepLog(const Scoring &scoring)
    : m_scoring(scoring), m_rules(scoring.steps.value_or(StepRules()))
{
}

void StepLog::add(const QString &lines)
{
    const QString plain = withoutColourCodes(lines);
    if (m_scoring.steps && m_scoring.patterns.contains(m_scoring.objective)) {
        for (const QRegularExpressionMatch &match :
             m_scoring.patterns[m_scoring.objective].globalMatch(plain))
            addStep(match);
    }
    watchGuard(plain);
}

void StepLog::addStep(const QRegularExpressionMatch &match)
{
    std::optional<double> value = parseNumber(metricTextOf(match));
    // Where several ranks print each step, the first of them stands for all.
    const QString number =
        match.regularExpression().captureCount() > 1 ? match.captured(u"step") : QString();
    if (!value || m_numbers.contains(number))
        return;
    if (!number.isEmpty())
        m_numbers << number;
    if (m_rules.isCumulative)
        value = *value - std::exchange(m_total, value).value_or(0);
    m_steps.push_back(*value);
}

void StepLog::watchGuard(const QString &lines)
{
    static const QRegularExpression notFinite(uR"((?i)^[-+]?(nan|inf))"_s);
    if (m_scoring.guard.isEmpty() || !m_divergence.isEmpty())
        return;
    for (const QRegularExpressionMatch &match :
         m_scoring.patterns.value(m_scoring.guard).globalMatch(lines)) {
        m_hasSeenGuard = true;
        if (const QString text = metricTextOf(match);
            m_divergence.isEmpty() && text.contains(notFinite))
            m_divergence = Tr::tr("%1 turned %2.").arg(m_scoring.guard, text.left(20));
    }
    if (m_divergence.isEmpty() && !m_scoring.divergence.pattern().isEmpty()) {
        if (const QRegularExpressionMatch match = m_scoring.divergence.match(lines);
            match.hasMatch())
            m_divergence =
                Tr::tr("The training diverged: %1").arg(match.captured().simplified().left(160));
    }
}

std::span<const double> StepLog::counted() const
{
    const auto rest =
        std::span(m_steps).subspan(std::min<std::size_t>(m_rules.warmup, m_steps.size()));
    return rest.first(std::min<std::size_t>(m_rules.count, rest.size()));
}

std::optional<double> StepLog::value() const
{
    const std::span<const double> steps = counted();
    if (steps.empty())
        return std::nullopt;
    if (m_rules.direction == Direction::Minimise || std::ranges::min(steps) <= 0)
        return mean(steps);
    return double(steps.size())
           / std::transform_reduce(steps.begin(), steps.end(), 0.0, std::plus(),
                                   [](double rate) { return 1 / rate; });
}

bool StepLog::isSettled() const
{
    const std::span<const double> steps = counted();
    if (!m_divergence.isEmpty() || (m_scoring.steps && std::ssize(steps) >= m_rules.count))
        return true;
    if (!m_rules.rival || *m_rules.rival <= 0 || steps.size() < LeastStepsToLose)
        return false;
    return m_rules.direction == Direction::Minimise
               ? std::ranges::min(steps) > (1 + LosingShare) * *m_rules.rival
               : (1 + LosingShare) * std::ranges::max(steps) < *m_rules.rival;
}

QString metricTextOf(const QRegularExpressionMatch &match)
{
    static const QRegularExpression grouped(uR"(\A[1-9]\d{0,2}(,\d{3})+(\.\d+)?\z)"_s);
    const QRegularExpression pattern = match.regularExpression();
    QString text = match.captured(
        pattern.captureCount() > 1 && pattern.namedCaptureGroups().value(1) == u"step" ? 2 : 1);
    return text.contains(grouped) ? text.remove(u',') : text;
}

} // namespace ringside
