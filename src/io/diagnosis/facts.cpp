#include "io/diagnosis/facts.h"

#include "base/json.h"
#include "base/spelling.h"

#include <QCryptographicHash>

#include "io/diagnosis/darshan_findings.h"
#include <numbers>

namespace ringside::io {
namespace {

using Columns = QHash<QString, Sheet::Values>;

double clipped(double value, double ifMissing)
{
    return std::isnan(value) ? ifMissing : std::clamp(value, 0.0, 1.0);
}

std::vector<Sheet> viewSheets(const Analysis &analysis)
{
    std::vector<Sheet> sheets;
    for (const auto &view :
         analysis.views
             | std::views::take(analysis.question.withColumns ? analysis.views.size() : 0))
        sheets.push_back(sheetOf(analysis.layering, view));
    return sheets;
}

/// Evaluates a rule on every row of a sheet. It fails with the name of the first column that the
/// sheet lacks.
tl::expected<RuleMatch, QString> evaluate(const Rule &rule, const Sheet &sheet)
{
    Columns columns;
    for (const QString &name : rule.columns()) {
        std::optional<Sheet::Values> values = sheet.column(name);
        if (!values)
            return tl::unexpected(name);
        columns.insert(name, std::move(*values));
    }
    const auto count = std::size_t(sheet.keys.size());
    QStringList reported = rule.required;
    for (const auto &[name, formula] : rule.derived) {
        columns.insert(name, formula.evaluate(columns, count));
        reported << name;
    }
    const Sheet::Values holds = rule.when.evaluate(columns, count);
    const Sheet::Values severities = rule.severity.evaluate(columns, count);
    const Sheet::Values confidences = rule.confidence.evaluate(columns, count);
    const Sheet::Values savings = rule.saving.value_or(Formula()).evaluate(columns, count);
    RuleMatch match{
        .rule = rule, .view = sheet.name, .isTemporal = sheet.hasNumberKeys, .rowCount = count};
    for (std::size_t row = 0; row < count; ++row) {
        if (std::isnan(holds[row]) || holds[row] == 0)
            continue;
        QJsonObject metrics;
        for (const QString &name : std::as_const(reported))
            metrics.insert(name,
                           std::isfinite(columns[name][row]) ? columns[name][row] : QJsonValue());
        match.rows.push_back({row, sheet.keys[qsizetype(row)], clipped(severities[row], 0),
                              clipped(confidences[row], 1),
                              std::isfinite(savings[row]) ? savings[row] : 0, metrics});
    }
    for (auto column = columns.cbegin(); !match.rows.empty() && column != columns.cend(); ++column)
        match.worstValues.insert(column.key(), column.value()[match.worst().index]);
    return match;
}

QString pythonText(const QJsonValue &value)
{
    return value.isNull()
               ? u"None"_s
               : (value.isDouble() ? QString::number(value.toInteger()) : value.toString());
}

QJsonObject factOf(const RuleMatch &match, const RuleMatch::Row &row,
                   const std::optional<QJsonObject> &summary, double granularity, qint64 keyShift)
{
    const Rule &rule = match.rule;
    const bool isSlope = !match.slopeColumn.isEmpty();
    const qint64 key =
        row.key.toLongLong() + (match.view == u"window" || match.view == u"epoch" ? keyShift : 0);
    const auto keyIf = [&](QStringView view) {
        return match.view == view ? QJsonValue(key) : QJsonValue();
    };
    const auto edge = [&](qint64 bucket) {
        return match.view == u"time_range" && !isSlope
                   ? QJsonValue(qRound64(double(bucket) * granularity * 1e9))
                   : QJsonValue();
    };
    const QJsonObject window{{u"run_id"_s, QJsonValue()},
                             {u"view_type"_s, match.view},
                             {u"window_index"_s, keyIf(u"window")},
                             {u"epoch"_s, keyIf(u"epoch")},
                             {u"step"_s, keyIf(u"step")},
                             {u"time_bucket"_s, keyIf(u"time_range")},
                             {u"t0_ns"_s, edge(key)},
                             {u"t1_ns"_s, edge(key + 1)},
                             {u"trigger"_s, isSlope ? u"metric_eval"_s : u"rule_eval"_s}};
    const QJsonObject scope{
        {u"workload"_s, QJsonValue()},
        {u"layer"_s, orNull(rule.layer)},
        {u"entity"_s,
         orNull(match.isTemporal || summary || match.view == u"job" ? QString() : row.key)},
        {u"rank_set"_s, u"all"_s},
        {u"node"_s, QJsonValue()}};
    QStringList identity = {u"analysisfact.v1"_s, rule.factType};
    for (const QStringView name : {u"run_id", u"view_type", u"epoch", u"step", u"t0_ns", u"t1_ns",
                                   u"layer", u"entity", u"rank_set"})
        identity << pythonText(window.contains(name) ? window[name] : scope[name]);
    return {
        {u"fact_type"_s, rule.factType},
        {u"window"_s, window},
        {u"scope"_s, scope},
        {u"evidence"_s, summary.value_or(QJsonObject{{u"metrics"_s, row.metrics}})},
        {u"severity"_s, QJsonObject{{u"score"_s, row.severity},
                                    {u"label"_s, severityLabel(row.severity)},
                                    {u"method"_s, isSlope ? u"metric_slope"_s : u"rule_expr"_s}}},
        {u"confidence"_s, row.confidence},
        {u"opportunity_tags"_s, QJsonArray::fromStringList(rule.tags)},
        {u"suppresses_tags"_s, QJsonArray::fromStringList(rule.suppressedTags)},
        {u"provenance"_s,
         QJsonObject{{u"rule_id"_s, rule.id},
                     {u"rule_version"_s, rule.version},
                     {u"metric_source"_s, isSlope ? match.slopeColumn : u"flat_view"_s},
                     {u"view_key"_s, QJsonArray{match.view}}}},
        {u"schema_version"_s, u"analysisfact.v1"_s},
        {u"fact_id"_s,
         QString("af_"_L1
                 + QLatin1StringView(
                     QCryptographicHash::hash(identity.join(u':').toUtf8(), QCryptographicHash::Md5)
                         .first(6)
                         .toHex()))}};
}

QJsonObject summaryFact(const RuleMatch &match)
{
    std::vector<RuleMatch::Row> rows = match.rows;
    std::ranges::stable_sort(rows, std::greater(), &RuleMatch::Row::severity);
    QJsonArray worst;
    for (const RuleMatch::Row &row : rows | std::views::take(5))
        worst.append(QJsonObject{
            {u"entity"_s, row.key}, {u"severity"_s, row.severity}, {u"metrics"_s, row.metrics}});
    const QJsonObject counts{
        {u"affected_count"_s, qint64(rows.size())},
        {u"total_count"_s, qint64(match.rowCount)},
        {u"affected_fraction"_s, double(rows.size()) / double(match.rowCount)}};
    return factOf(
        match,
        {.severity = rows.front().severity,
         .confidence = std::ranges::max(rows, {}, &RuleMatch::Row::confidence).confidence},
        QJsonObject{{u"metrics"_s, counts}, {u"top_k"_s, worst}}, 0, 0);
}

std::vector<WordedFinding> findingsOfSteps(const steps::StepAnswer &answer)
{
    std::vector<WordedFinding> all;
    all.reserve(answer.findings.size());
    for (const steps::StepFinding &finding : answer.findings)
        all.push_back({finding.type, finding.title, finding.evidence, finding.advice,
                       finding.saving * answer.job->ranks.front().countedSteps() / 1e9,
                       finding.type == u"exposed_transfer" ? QStringList{u"collective_tuning"_s}
                                                           : QStringList()});
    return all;
}

/// Returns the findings of PyTorch's steps or of Darshan's counters, as if rules had made them.
std::vector<RuleMatch> wordedMatches(const Analysis &analysis)
{
    const steps::StepAnswerPtr &training = analysis.layering->training;
    std::vector<RuleMatch> matches;
    for (const WordedFinding &finding :
         training ? findingsOfSteps(*training) : darshanFindings(analysis.trace())) {
        const double share =
            std::min(1.0, finding.saving / std::max(analysis.exact.mean.life, 1e-9));
        Rule rule{.id = "ringside."_L1 + finding.type,
                  .factType = finding.type,
                  .version = u"1.0.0"_s,
                  .tags = finding.tags,
                  .isDetailed = true,
                  .title = finding.title,
                  .evidence = finding.evidence,
                  .advice = finding.advice,
                  .saving = Formula(),
                  .isWorded = true};
        if (!analysis.question.selection.isEverything())
            rule.evidence += u' ' + Tr::tr("This is of the whole trace.");
        matches.push_back({.rule = rule,
                           .view = u"job"_s,
                           .rowCount = 1,
                           .rows = {{0,
                                     analysis.trace().name,
                                     std::min(1.0, 0.4 + share),
                                     1,
                                     finding.saving,
                                     {{u"share"_s, share}}}}});
    }
    return matches;
}

} // namespace

const RuleMatch::Row &RuleMatch::worst() const
{
    return *std::ranges::max_element(
        rows, {}, [](const Row &row) { return std::pair(row.saving, row.severity); });
}

std::vector<ViewType> viewsFor(const Rules &rules, std::vector<ViewType> asked)
{
    for (const Rule &rule : rules.all) {
        for (const QString &name :
             rule.views.isEmpty() ? QStringList{u"proc_name"_s} : rule.views) {
            if (const std::optional<ViewType> view = viewNames.value(name);
                view && std::ranges::count(asked, *view) == 0)
                asked.push_back(*view);
        }
    }
    return asked;
}

Matches matchRules(const Rules &rules, const Analysis &analysis)
{
    std::vector<Sheet> sheets = viewSheets(analysis);
    const std::size_t upstreamViews = sheets.size();
    sheets.insert(sheets.end(), {analysis.jobSheet(), analysis.rankSheet()});
    Matches matches{.warnings = rules.warnings};
    // The rules see neither what a rank of PyTorch waits for, nor Darshan's shared files and
    // layers.
    const auto givesWay = [&](const Rule &rule) {
        return (analysis.layering->training || analysis.trace().format == Format::Darshan)
               && rule.id.startsWith(u"ringside.");
    };
    if (std::ranges::any_of(rules.all, givesWay))
        matches.all = wordedMatches(analysis);
    for (const Rule &rule : rules.all | std::views::filter(std::not_fn(givesWay))) {
        std::optional<Problem> lack;
        bool hasRun = false;
        for (std::size_t index = 0; const Sheet &sheet : sheets) {
            const bool isUpstream = index++ < upstreamViews;
            if (rule.views.isEmpty() ? !isUpstream : !rule.views.contains(sheet.name))
                continue;
            const tl::expected<RuleMatch, QString> match = evaluate(rule, sheet);
            hasRun = hasRun || match;
            if (match && !match->rows.empty())
                matches.all.push_back(*match);
            else if (!match && !lack)
                lack = Problem{
                    rules.path, rule.line,
                    Tr::tr("The rule %1 is skipped: the view %2 has no column “%3”.")
                        .arg(rule.id, sheet.name, match.error()),
                    Tr::tr("The nearest is %1.").arg(closestWord(match.error(), sheet.columns))};
        }
        if (lack && (!hasRun || !rule.views.isEmpty()))
            matches.warnings.push_back(*lack);
    }
    return matches;
}

Matches matchSlopes(const Analysis &analysis, bool isDetailed)
{
    Matches matches;
    for (const Sheet &sheet : viewSheets(analysis)) {
        for (const Layering::Group &group : analysis.layering->groups) {
            const QString column = group.name + "_ops_slope"_L1;
            const QString &layer = analysis.layers()[group.layer].name;
            const Sheet::Values slopes = sheet.column(column).value_or(Sheet::Values());
            RuleMatch match{
                .rule = {.factType = group.name == layer
                                         ? column
                                         : group.name.mid(layer.size() + 1) + "_slope"_L1,
                         .version = u"metric"_s,
                         .layer = layer,
                         .isDetailed = isDetailed},
                .view = sheet.name,
                .isTemporal = sheet.hasNumberKeys,
                .slopeColumn = column,
                .rowCount = slopes.size()};
            for (std::size_t row = 0; row < slopes.size(); ++row) {
                if (const double severity =
                        clipped(std::atan(slopes[row]) * 4 / std::numbers::pi - 1, 0);
                    severity >= 0.3)
                    match.rows.push_back({.index = row,
                                          .key = sheet.keys[qsizetype(row)],
                                          .severity = severity,
                                          .metrics = {{column, slopes[row]}}});
            }
            if (!match.rows.empty())
                matches.all.push_back(std::move(match));
        }
    }
    return matches;
}

QString severityLabel(double score)
{
    for (const auto &[least, label] :
         {std::pair(0.85, "critical"), {0.6, "high"}, {0.3, "medium"}}) {
        if (score >= least)
            return QString::fromLatin1(label);
    }
    return score > 0 ? u"low"_s : u"none"_s;
}

QJsonObject factEnvelope(const Matches &matches, const Analysis &analysis,
                         const std::vector<ViewType> &asked, qint64 keyShift)
{
    QJsonArray facts;
    QJsonObject counts;
    for (const RuleMatch &match : matches.all) {
        const qsizetype before = facts.size();
        if (match.isTemporal || match.rule.isDetailed) {
            for (const RuleMatch::Row &row : match.rows)
                facts.append(factOf(match, row, {}, analysis.question.granularity, keyShift));
        } else {
            facts.append(summaryFact(match));
        }
        counts.insert(match.view, counts[match.view].toInteger() + facts.size() - before);
    }
    QJsonArray layers;
    std::ranges::transform(analysis.layers(), std::back_inserter(layers), &Layer::name);
    QJsonArray views;
    std::ranges::transform(asked, std::back_inserter(views),
                           [](ViewType view) { return viewNames.name(view); });
    return {{u"schema_version"_s, u"analyzer.fact-envelope.v1"_s},
            {u"context"_s, QJsonObject{{u"run_id"_s, QJsonValue()},
                                       {u"layers"_s, layers},
                                       {u"view_types"_s, views},
                                       {u"time_granularity"_s, analysis.question.granularity},
                                       {u"time_resolution"_s, 1e6},
                                       {u"total_event_count"_s, analysis.usage.events},
                                       {u"window_type_counts"_s, counts}}},
            {u"facts"_s, facts},
            {u"fact_count_by_view"_s, counts}};
}

} // namespace ringside::io
