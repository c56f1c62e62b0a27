#include "io/diagnosis/optimizer.h"

#include <QRandomGenerator>

namespace ringside::io {
namespace {

double severityOf(const QJsonObject &finding)
{
    static const QMap<QString, double> byLabel = {
        {u"critical"_s, 0.85}, {u"high"_s, 0.6}, {u"medium"_s, 0.3}};
    return finding[u"severity_score"].toDouble(byLabel.value(finding[u"severity"].toString()));
}

/// Returns the number of readers that it takes for fetching to keep up with compute.
double byEvidence(double old, bool goesUp, const QJsonValue &metrics)
{
    const double fetch =
        metrics[u"fetch_frac"].toDouble(metrics[u"fetch_iter_time_frac_parent"].toDouble(-1));
    if (fetch < 0)
        return std::max(2 * old, old + 1);
    const double compute = std::max(
        metrics[u"compute_frac"].toDouble(metrics[u"compute_time_frac_parent"].toDouble(1 - fetch)),
        0.01);
    const double needed = std::max(std::trunc(fetch / compute), 1.0);
    if (fetch <= 0.05)
        return old;
    if (!goesUp)
        return compute > fetch ? needed : old;
    return needed > old ? needed : (fetch > 0.2 ? old + 1 : old);
}

QJsonValue nextValue(const Knob &knob, const Response &response, double old,
                     const QJsonObject &finding)
{
    const bool goesUp = response.direction == Response::Direction::Increase;
    QJsonValue value = response.setTo;
    if (response.mode == Response::Mode::Add) {
        const double step = response.step * (0.5 + 0.5 * severityOf(finding))
                            / (finding[u"trend_direction"] == "stable"_L1 ? 2 : 1);
        value = old + (goesUp ? 1 : -1) * (knob.isWhole ? std::max(1.0, std::trunc(step)) : step);
    } else if (response.mode == Response::Mode::Multiply) {
        value = goesUp ? std::max(old * response.step, old + 1) : std::floor(old / response.step);
    } else if (response.mode == Response::Mode::Evidence) {
        value = byEvidence(old, goesUp, finding[u"key_metrics"]);
    }
    if (value.isDouble() && knob.isWhole)
        value = std::trunc(value.toDouble());
    if (value.isDouble() && knob.range)
        value = std::clamp(value.toDouble(), knob.range->first, knob.range->second);
    return knob.values.isEmpty() || knob.values.contains(value) ? value : knob.usual;
}

} // namespace

bool Optimizer::isDue(const State &state, const Response &response, double severity,
                      const QJsonObject &finding)
{
    if (!state.pending.isEmpty() || severity < response.leastSeverity
        || finding[u"persistence"].toDouble() < response.leastPersistence)
        return false;
    const auto [window, before] = state.applied.value_or(std::pair(0.0, 0.0));
    const double latest = finding[u"latest_score"].toDouble(severity);
    return !state.applied
           || (finding[u"window_index"].toDouble() - window >= response.cooldown
               && (before <= 0 || (before - latest) / before >= response.effectiveness));
}

void Optimizer::noteSuppressions(const QJsonObject &finding, double severity)
{
    if (!QStringList{u"global"_s, u"global:global"_s, u"job"_s}.contains(
            finding[u"scope"].toString()))
        return;
    const QString type = finding[u"finding_type"].toString();
    const QStringList tags = finding[u"suppresses_tags"].toVariant().toStringList();
    if (tags.isEmpty())
        std::erase_if(m_suppressed, [&](const auto &entry) { return entry.second.first == type; });
    for (const QString &tag : tags) {
        if (std::ranges::any_of(m_knobs,
                                [&](const Knob &knob) { return knob.responses.contains(tag); }))
            m_suppressed[tag] = {type, severity};
    }
}

QJsonArray Optimizer::plan(const QJsonObject &finding)
{
    QJsonArray plans;
    const QString trend = finding[u"trend_direction"].toString();
    const QString scope = finding[u"scope"].toString().left(4096);
    const QString node =
        scope.startsWith(u"node:") ? scope.section(u':', 1, 1).left(255) : QString();
    const double severity = severityOf(finding);
    if (trend == u"improving" || (!node.isEmpty() && m_states.size() > MostNodes))
        return plans;
    noteSuppressions(finding, severity);
    for (const QString &tag : finding[u"opportunity_tags"].toVariant().toStringList()) {
        if (const auto suppressor = m_suppressed.find(tag);
            suppressor != m_suppressed.end()
            && (node.isEmpty() || severity <= suppressor->second.second))
            continue;
        for (const Knob &knob : m_knobs | std::views::filter([&](const Knob &own) {
                                    return own.responses.contains(tag);
                                })) {
            const Response &response = knob.responses.at(tag);
            const QJsonValue everywhere =
                m_states.try_emplace({knob.id, {}}, State{knob.usual}).first->second.value;
            State &state = m_states.try_emplace({knob.id, node}, State{everywhere}).first->second;
            const QJsonValue value = nextValue(knob, response, state.value.toDouble(), finding);
            if (!isDue(state, response, severity, finding) || value == state.value)
                continue;
            const QString type = finding[u"finding_type"].toString().left(200);
            state.pending = {
                {u"plan_id"_s,
                 u"plan_%1"_s.arg(QRandomGenerator::global()->generate(), 8, 16, QChar(u'0'))},
                {u"knob_id"_s, knob.id},
                {u"target_function"_s, knob.targetFunction},
                {u"old_value"_s, std::exchange(state.value, value)},
                {u"new_value"_s, value},
                {u"apply_when"_s, response.applyWhen},
                {u"rationale"_s,
                 u"%1: %2 (severity=%3, persistence=%4, trend=%5, scope=%6) -> %7"_s.arg(
                     type, finding[u"motif"].toString().left(200),
                     QString::number(severity, 'f', 3),
                     QString::number(finding[u"persistence"].toInteger()), trend.left(200), scope,
                     tag)},
                {u"finding_type"_s, type},
                {u"severity"_s, severity},
                {u"opportunity_tag"_s, tag},
                {u"window_index"_s, finding[u"window_index"].toInteger()},
                {u"target_nodes"_s, node.isEmpty() ? QJsonArray() : QJsonArray{node}}};
            plans.append(state.pending);
        }
    }
    return plans;
}

bool Optimizer::acknowledge(const QJsonObject &answer)
{
    for (State &state : m_states | std::views::values) {
        if (state.pending.isEmpty() || state.pending.value(u"plan_id") != answer[u"plan_id"])
            continue;
        const QJsonObject plan = std::exchange(state.pending, {});
        if (answer[u"status"] == "rejected"_L1)
            state.value = plan[u"old_value"];
        else if (answer[u"status"] == "applied"_L1 && answer[u"window_index"].isDouble())
            state.applied = {answer[u"window_index"].toDouble(), plan[u"severity"].toDouble()};
        return true;
    }
    return false;
}

} // namespace ringside::io
