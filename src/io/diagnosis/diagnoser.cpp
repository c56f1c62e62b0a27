#include "io/diagnosis/diagnoser.h"

#include "base/json.h"
#include "base/statistics.h"
#include "io/diagnosis/facts.h"

namespace ringside::io {
namespace {

constexpr qsizetype MostNameLength = 4096;
constexpr qsizetype MostTags = 64;

qint64 persistenceOf(const std::set<qint64> &windows)
{
    qint64 longest = 0;
    qint64 run = 0;
    for (const qint64 window : windows)
        longest = std::max(longest, run = windows.contains(window - 1) ? run + 1 : 1);
    return longest;
}

QString scopeOf(const QJsonValue &fact)
{
    const auto text = [&](QStringView part, QStringView key) {
        return fact[part][key].toVariant().toString().left(MostNameLength);
    };
    const QString view = text(u"window", u"view_type");
    const QString node = text(u"scope", u"node");
    QStringList parts = {node.isEmpty() ? node : "node:"_L1 + node, text(u"scope", u"layer"),
                         view.isEmpty() ? u"global"_s : view, text(u"scope", u"entity")};
    parts.removeAll(QString());
    return parts.join(u':');
}

QString layerOf(const QString &scope)
{
    return scope.contains(u':') ? scope.section(u':', 0, 0) : QString();
}

void unite(QStringList &tags, const QJsonValue &more)
{
    for (const QString &tag : more.toVariant().toStringList()) {
        if (tag != u"none" && !tags.contains(tag) && tags.size() < MostTags && tag.size() < 200)
            tags << tag;
    }
}

QString leanOf(const QJsonObject &metrics)
{
    std::array<double, 2> sides{};
    for (auto metric = metrics.begin(); metric != metrics.end(); ++metric) {
        if (const QString name = metric.key();
            name.endsWith(u"_count_sum") || name.endsWith(u"_size_sum"))
            sides.at(name.contains(u"_write_") ? 1 : 0) +=
                name.contains(u"_write_") || name.contains(u"_read_") ? metric->toDouble() : 0;
    }
    return sides[0] == sides[1] ? QString() : (sides[0] > sides[1] ? u"read"_s : u"write"_s);
}

} // namespace

QString trendOf(const std::vector<double> &scores, TrendTest test)
{
    const std::size_t count = scores.size();
    if (count < (test == TrendTest::Fixed ? 2 : 3))
        return u"insufficient_data"_s;
    double later = 0;
    double earlier = 0;
    if (test == TrendTest::Fixed) {
        const std::size_t few = std::min<std::size_t>(3, count / 2);
        later = mean(std::span(scores).last(few));
        earlier = mean(std::span(scores).last(2 * few).first(few));
    } else if (test == TrendTest::Ewma) {
        later = scores.front();
        for (std::size_t index = 1; index < count; ++index) {
            later = (later + scores[index]) / 2;
            earlier = index == count / 2 ? later : earlier;
        }
    } else {
        const double middle = mean(scores);
        const double slack = std::max(std::sqrt(sumOfSquares(scores) / double(count)) / 2, 1e-6);
        double up = 0;
        double down = 0;
        for (const double score : scores)
            std::tie(up, down) = std::pair(std::max(0.0, up + score - middle - slack),
                                           std::max(0.0, down - (score - middle) - slack));
        return down > 1 ? u"improving"_s : (up > 1 ? u"worsening"_s : u"stable"_s);
    }
    const double ratio = earlier > 0 ? later / earlier : 1;
    return ratio < 0.85 ? u"improving"_s : (ratio > 1.15 ? u"worsening"_s : u"stable"_s);
}

bool Diagnoser::take(const QJsonObject &envelope)
{
    m_touched.clear();
    for (const QJsonValue fact : envelope[u"facts"].toArray())
        takeFact(fact);
    return envelope[u"facts"].isArray();
}

void Diagnoser::takeFact(const QJsonValue &fact)
{
    static const QMap<QString, QString> keyNames = {{u"time_range"_s, u"time_bucket"_s},
                                                    {u"epoch"_s, u"epoch"_s},
                                                    {u"step"_s, u"step"_s},
                                                    {u"window"_s, u"window_index"_s}};
    const Key key(fact[u"fact_type"].toString().left(MostNameLength), scopeOf(fact));
    if (key.first.isEmpty() || m_facts >= MostFacts
        || (m_groups.size() >= MostGroups && !m_groups.contains(key))) {
        ++m_dropped;
        return;
    }
    ++m_facts;
    const QString view = fact[u"window"][u"view_type"].toString().left(MostNameLength);
    const qint64 window =
        std::clamp<qint64>(fact[u"window"][keyNames.value(view)].toInteger(m_highest),
                           -(qint64(1) << 52), qint64(1) << 52);
    m_highest = m_lowest ? std::max(m_highest, window) : window;
    m_lowest = std::min(m_lowest.value_or(window), window);
    Group &group =
        m_groups.try_emplace(key, Group{.view = orNull(view), .firstWindow = window}).first->second;
    const double score = fact[u"severity"][u"score"].toDouble();
    const QJsonObject metrics = fact[u"evidence"][u"metrics"].toObject();
    group.windows.insert(window);
    group.scores.push_back(score);
    group.lean = leanOf(metrics);
    if (score > group.topScore) {
        group.topScore = score;
        group.topLabel = fact[u"severity"][u"label"].toString(severityLabel(score)).left(20);
        group.topMetrics = {};
        for (auto metric = metrics.begin();
             metric != metrics.end() && group.topMetrics.size() < MostTags; ++metric) {
            if (metric->isDouble() && metric.key().size() < 200)
                group.topMetrics.insert(metric.key(), *metric);
        }
    }
    unite(group.tags, fact[u"opportunity_tags"]);
    unite(group.suppressedTags, fact[u"suppresses_tags"]);
    m_touched.insert(key);
    m_types.insert(key.first);
}

double Diagnoser::prevalence(const Group &group) const
{
    return double(group.windows.size()) / double(m_highest - m_lowest.value_or(0) + 1);
}

std::optional<Diagnoser::Motif> Diagnoser::steadyState(const Key &key, const Group &group) const
{
    const QStringList pair = {u"operation_imbalance"_s, u"size_imbalance"_s};
    const auto other = pair.contains(key.first)
                           ? m_groups.find({pair[1 - pair.indexOf(key.first)], key.second})
                           : m_groups.end();
    if (other == m_groups.end() || group.lean.isEmpty() || group.lean != other->second.lean)
        return std::nullopt;
    const qint64 persistence =
        std::min(persistenceOf(group.windows), persistenceOf(other->second.windows));
    if (std::min(prevalence(group), prevalence(other->second)) <= 0.4 || persistence <= 2)
        return std::nullopt;
    const bool isCheckpoint = layerOf(key.second) == u"checkpoint_posix" && group.lean == u"write";
    return Motif{group.lean + "_dominant_steady_state"_L1,
                 isCheckpoint ? u"checkpoint_io_batching"_s
                              : u"investigate_%1_heavy_phase"_s.arg(group.lean),
                 persistence > 3 ? 0.85 : 0.75, other->first};
}

Diagnoser::Motif Diagnoser::motifOf(const Key &key, const Group &group, const QString &trend) const
{
    struct Pattern {
        const char *type;
        const char *layer; ///< An empty name matches any layer.
        double prevalence;
        qint64 persistence;
        const char *motif;
        const char *recommendation;
        double confidence;
    };
    static constexpr std::array<Pattern, 8> patterns = {
        {{"metadata_dominance", "reader_posix", 0.5, 2, "metadata_bound", "metadata_reduction",
          0.8},
         {"metadata_dominance", "checkpoint_posix", 0.3, 1, "checkpoint_metadata_overhead",
          "checkpoint_metadata_reduction", 0.75},
         {"small_read_dominance", "reader_posix", 0.5, 3, "small_io_input_pressure",
          "investigate_small_io_reader", 0.8},
         {"small_write_dominance", "reader_posix", 0.5, 3, "small_io_input_pressure",
          "investigate_small_io_reader", 0.8},
         {"small_write_dominance", "checkpoint_posix", 0.3, 2, "checkpoint_fragmentation",
          "checkpoint_io_batching", 0.8},
         {"checkpoint_tail_skew", "", 0.3, 0, "checkpoint_tail_risk", "checkpoint_io_batching",
          0.65},
         {"fetch_pressure", "", 0.5, 3, "persistent_pressure", "input_pipeline_tuning", 0.8},
         {"fetch_interval_pressure", "", 0.5, 3, "persistent_pressure", "input_pipeline_tuning",
          0.8}}};
    if (group.firstWindow <= 1 && trend == u"improving" && prevalence(group) < 0.4)
        return {u"warmup_transient"_s, u"none"_s, 0.7};
    for (const Pattern &own : patterns) {
        if (key.first == QLatin1StringView(own.type)
            && (*own.layer == 0 || layerOf(key.second) == QLatin1StringView(own.layer))
            && prevalence(group) > own.prevalence && persistenceOf(group.windows) > own.persistence)
            return {QString::fromLatin1(own.motif), QString::fromLatin1(own.recommendation),
                    own.confidence};
    }
    const QSet<QString> skew = {u"fetch_rank_imbalance"_s, u"epoch_straggler"_s};
    if (skew.contains(key.first) && m_types.contains(skew))
        return {u"rank_skew_induced"_s, u"rank_balance_repartition"_s, 0.75};
    return steadyState(key, group).value_or(Motif());
}

QJsonObject Diagnoser::findingOf(const Key &key, const QString &mode) const
{
    const Group &group = m_groups.at(key);
    const QString trend = trendOf(group.scores, m_test);
    const Motif motif = motifOf(key, group, trend);
    const qint64 persistence = persistenceOf(group.windows);
    QJsonArray contributing;
    contributing.append(QJsonArray{key.first, key.second});
    if (motif.partner)
        contributing.append(QJsonArray{motif.partner->first, motif.partner->second});
    return {{u"finding_type"_s, key.first},
            {u"scope"_s, key.second},
            {u"layer"_s, orNull(layerOf(key.second))},
            {u"view_type"_s, group.view},
            {u"motif"_s, motif.name},
            {u"severity"_s, group.topLabel},
            {u"severity_score"_s, group.topScore},
            {u"confidence"_s, motif.confidence},
            {u"prevalence"_s, prevalence(group)},
            {u"persistence"_s, persistence},
            {u"support_windows"_s, qint64(group.windows.size())},
            {u"trend_direction"_s, trend},
            {u"last_seen_window"_s, *group.windows.rbegin()},
            {u"window_index"_s, *group.windows.rbegin()},
            {u"contributing_facts"_s, contributing},
            {u"recommendation_bundle"_s, motif.recommendation},
            {u"opportunity_tags"_s, QJsonArray::fromStringList(group.tags)},
            {u"suppresses_tags"_s, QJsonArray::fromStringList(group.suppressedTags)},
            {u"summary"_s,
             u"%1(%2), motif=%3, prevalence=%4, persistence=%5, trend=%6"_s.arg(
                 key.first, key.second, motif.name, QString::number(prevalence(group), 'f', 2),
                 QString::number(persistence), trend)},
            {u"key_metrics"_s, group.topMetrics},
            {u"publish_mode"_s, mode}};
}

QJsonArray Diagnoser::controlFindings() const
{
    QJsonArray findings;
    for (const Key &key : m_touched) {
        if (!m_groups.at(key).windows.contains(m_highest))
            continue;
        // severity_score is the highest so far, so it cannot show that a change has helped.
        QJsonObject finding = findingOf(key, u"control"_s);
        finding.insert(u"latest_score"_s, m_groups.at(key).scores.back());
        findings.append(finding);
    }
    return findings;
}

QJsonArray Diagnoser::summaryFindings() const
{
    QJsonArray findings;
    for (const Key &key : m_groups | std::views::keys)
        findings.append(findingOf(key, u"summary"_s));
    return findings;
}

} // namespace ringside::io
