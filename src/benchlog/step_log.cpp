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

/// Returns what tells a step from all others, if the pattern has its number. Many scripts count
/// anew in each epoch.
QString stepNumberOf(const QRegularExpressionMatch &match, const QString &lines)
{
    static const QRegularExpression epoch(uR"((?i)\bepoch\W{0,3}(\d+))"_s);
    const QString number =
        match.regularExpression().captureCount() > 1 ? match.captured(u"step") : QString();
    if (number.isEmpty())
        return {};
    const qsizetype end = match.capturedStart(u"step");
    const QStringView before = QStringView(lines).first(end).right(400);
    return epoch.match(before.sliced(before.lastIndexOf(u'\n') + 1).toString()).captured(1) + u' '
           + number;
}

} // namespace

StepLog::StepLog(const Scoring &scoring)
    : m_scoring(scoring), m_rules(scoring.steps.value_or(StepRules()))
{
}

void StepLog::add(const QString &lines)
{
    // A progress line is drawn anew after a carriage return.
    const QString plain = withoutColourCodes(lines).replace(u'\r', u'\n');
    if (m_scoring.steps && m_scoring.patterns.contains(m_scoring.objective)) {
        for (const QRegularExpressionMatch &match :
             m_scoring.patterns[m_scoring.objective].globalMatch(plain))
            addStep(match, plain);
    }
    watchGuard(plain);
}

void StepLog::addStep(const QRegularExpressionMatch &match, const QString &lines)
{
    std::optional<double> value = parseNumber(metricTextOf(match));
    // Where several ranks print each step, the first of them stands for all.
    const QString number = stepNumberOf(match, lines);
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
    static const QRegularExpression notFinite(uR"((?i)(?<![a-z])(nan|inf(inity)?)(?![a-z]))"_s);
    if (m_scoring.guard.isEmpty() || !m_divergence.isEmpty())
        return;
    for (const QRegularExpressionMatch &match :
         m_scoring.patterns.value(m_scoring.guard).globalMatch(lines)) {
        // A script may print its loss as "tensor(2.5)".
        const QString text = metricTextOf(match);
        m_hasSeenGuard =
            m_hasSeenGuard || std::ranges::any_of(text, [](QChar c) { return c.isDigit(); });
        if (m_divergence.isEmpty() && text.contains(notFinite))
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
