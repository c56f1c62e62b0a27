#include "tuning/analysis/comparison.h"

#include "base/format.h"
#include "base/json.h"
#include "base/statistics.h"
#include "store/results_file.h"
#include "tuning/analysis/review_json.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

/// Returns why two workloads cannot be compared by a score of their last size, or an empty string.
QString workloadObstacle(const Workload &own, const Workload &other)
{
    if (QString obstacle = own.obstacleTo(other); !obstacle.isEmpty())
        return obstacle;
    if (own.maxBytes == other.maxBytes || own.maxBytes == 0 || other.maxBytes == 0)
        return {};
    return Tr::tr("it ran another message size (%1, not %2)")
        .arg(own.sizesTitle(), other.sizesTitle());
}

/// Says whether two workloads are the same but for their sizes, of which they may share some.
bool overlap(const Workload &own, const Workload &other)
{
    return workloadObstacle(own, other).isEmpty()
           || (own.obstacleTo(other).isEmpty()
               && std::max(own.minBytes, other.minBytes) < std::min(own.maxBytes, other.maxBytes));
}

/// Returns how the view's metric is made of several sizes, or nothing if it is not. The printed
/// average has no such score, and is replaced by the geometric mean.
std::optional<SizeScore> scoreOverSizes(const RunView &view)
{
    const QString metric = view.metric();
    if (const std::optional<Config> &config = view.review->history.config;
        config && config->scoring.objective == metric && metric != u"avg_busbw") {
        const SizeScore &score = config->scoring.sizes;
        const bool isOverSizes =
            score.kind == SizeScore::Kind::Geomean || score.kind == SizeScore::Kind::Peak;
        return isOverSizes && score.from < score.to ? std::optional(score) : std::nullopt;
    }
    if (metric != u"avg_busbw" && !geomeanMetrics().contains(metric))
        return std::nullopt;
    return SizeScore{SizeScore::Kind::Geomean, rowMetricFor(metric)};
}

/// Returns the scores of an entry's runs at these sizes alone.
std::vector<double> scoresAt(const Comparison::Entry &entry, const SizeScore &score,
                             const QList<qint64> &sizes)
{
    std::vector<double> values;
    for (auto &[id, rows] :
         readCurves(entry.view.session(), entry.view.review->answer.evidence).value_or(Curves())) {
        std::erase_if(rows, [&](const Row &row) {
            return !std::ranges::binary_search(sizes, row.size.value_or(0));
        });
        if (const std::optional<double> value = score.of(rows))
            values.push_back(*value);
    }
    return values;
}

/// Returns the words of a user's own command without their folders, which differ between users.
QStringList programOf(const Config &config)
{
    QStringList words;
    for (const QString &word :
         config.benchmark.testName.isEmpty() ? config.benchmark.command : QStringList())
        words << word.section(u'/', -1);
    return words;
}

/// Returns why the scores of two configs cannot be compared, or an empty string. Equal names are
/// not enough, because a score's name does not say which calls or sizes it is made of.
QString configObstacle(const Config &own, const Config &other)
{
    const SizeScore &first = own.scoring.sizes;
    const SizeScore &second = other.scoring.sizes;
    if (own.scoring.objective != other.scoring.objective)
        return {};
    if (!std::ranges::is_permutation(first.operations, second.operations))
        return Tr::tr("its workload has other calls");
    if (first.from != second.from || first.to != second.to)
        return Tr::tr("it scored other sizes");
    if (own.search.direction != other.search.direction)
        return Tr::tr("it was tuned in the other direction");
    if (!programOf(own).isEmpty() && !programOf(other).isEmpty()
        && programOf(own) != programOf(other))
        return Tr::tr("it ran another command");
    return {};
}

double typicalValue(std::vector<double> values)
{
    if (std::ranges::min(values) <= 0 || values.size() == 1)
        return mean(values);
    std::ranges::transform(values, values.begin(), [](double value) { return std::log(value); });
    return std::exp(mean(values));
}

/// Sets the entry's difference from the baseline, computed on logarithms where the values allow it.
/// The interval is Welch's, because each side has its own noise.
void measureDifference(Comparison::Entry &entry, const std::vector<double> &values,
                       const std::vector<double> &references, Direction direction)
{
    std::vector<Trial> all;
    for (const auto *side : {&values, &references})
        std::ranges::transform(*side, std::back_inserter(all),
                               [](double value) { return Trial{.value = value}; });
    const MeritScale scale(all, direction);
    const double base = typicalValue(references);
    const double step = scale.merit(typicalValue(values)) - scale.merit(base);
    entry.percent = scale.percent(step, base);
    if (values.size() < 2 || references.size() < 2)
        return;
    const auto merits = [&](std::vector<double> own) {
        std::ranges::transform(own, own.begin(), [&](double value) { return scale.merit(value); });
        return own;
    };
    const double margin = welchMargin(merits(values), merits(references));
    entry.interval = {scale.percent(step - margin, base), scale.percent(step + margin, base)};
}

/// Compares two sweeps on the sizes that they share. Returns the obstacle, if there is one.
QString compareSharedSizes(Comparison::Entry &entry, const Comparison::Entry &reference,
                           const SizeScore &score)
{
    QList<qint64> shared;
    for (const qint64 size : entry.curve | std::views::keys) {
        if (reference.curve.contains(size) && size >= score.from && size <= score.to)
            shared << size;
    }
    const std::vector<double> values = scoresAt(entry, score, shared);
    const std::vector<double> references = scoresAt(reference, score, shared);
    if (values.empty() || references.empty())
        return Tr::tr("it ran another message size (%1, not %2)")
            .arg(entry.view.review->history.workload.sizesTitle(),
                 reference.view.review->history.workload.sizesTitle());
    entry.sharedSizes = shared;
    measureDifference(entry, values, references, reference.view.direction());
    return {};
}

/// Measures the entry against the baseline. Returns why that cannot be done, or an empty string.
QString compareWith(Comparison::Entry &entry, const Comparison::Entry &reference)
{
    const WorkloadRuns &own = entry.view.review->history;
    const WorkloadRuns &other = reference.view.review->history;
    const std::optional<SizeScore> score = entry.curve.empty() || reference.curve.empty()
                                               ? std::nullopt
                                               : scoreOverSizes(reference.view);
    if (QString obstacle = score ? own.workload.obstacleTo(other.workload)
                                 : workloadObstacle(own.workload, other.workload);
        !obstacle.isEmpty())
        return obstacle;
    if (QString obstacle =
            own.config && other.config ? configObstacle(*own.config, *other.config) : QString();
        !obstacle.isEmpty())
        return obstacle;
    const bool hasMetric = entry.view.metric() == reference.view.metric();
    // An import's stored scores may be those of fewer sizes than its curves have.
    const bool hasSameSizes =
        std::ranges::equal(entry.curve | std::views::keys, reference.curve | std::views::keys)
        && (own.workload.sizeCount == other.workload.sizeCount || own.workload.sizeCount == 0
            || other.workload.sizeCount == 0);
    if (score && !(hasMetric && hasSameSizes))
        return compareSharedSizes(entry, reference, *score);
    if (!hasMetric)
        return Tr::tr("it did not measure %1").arg(reference.view.metric());
    if (!entry.value || reference.value.value_or(0) == 0)
        return entry.value ? Tr::tr("the baseline has no result") : Tr::tr("it has no result");
    measureDifference(entry, entry.values, reference.values, reference.view.direction());
    return {};
}

SizeCurve speedUpOver(const Comparison::Entry &entry, const Comparison::Entry &reference)
{
    // The speed-up comes from times where possible, because small messages print a bandwidth of
    // 0.00.
    QString metric = baseMetric(reference.view.metric());
    if (metricUnit(metric) == u"GB/s")
        metric = metric.endsWith(u"_ip") ? u"time_ip"_s : u"time_oop"_s;
    const auto curveOf = [&](const Comparison::Entry &side) {
        return sizeCurve(side.view.session(), side.view.review->answer.evidence, metric);
    };
    const SizeCurve base = curveOf(reference);
    SizeCurve ratios;
    for (const auto &[size, value] : curveOf(entry)) {
        if (const auto other = base.find(size);
            other != base.end() && other->second > 0 && value > 0)
            ratios[size] = naturalDirection(metric) == Direction::Minimise ? other->second / value
                                                                           : value / other->second;
    }
    return ratios;
}

Comparison::Entry entryFor(const ReviewPtr &review, const QString &metric)
{
    const RunView own = RunView::of(review);
    Comparison::Entry entry{.view = own.measured({metric}).value_or(own), .name = review->name()};
    const Session &session = review->session();
    for (const qint64 id : review->answer.evidence) {
        if (const double value = entry.view.value(int(session.find(id) - session.runs.data()));
            !std::isnan(value))
            entry.values.push_back(value);
    }
    if (!entry.values.empty())
        entry.value = typicalValue(entry.values);
    entry.curve = sizeCurve(session, review->answer.evidence, rowMetricFor(metric));
    return entry;
}

/// Tells sessions of the same name apart by adding their workloads, their folders or their order.
void makeNamesDistinct(std::vector<Comparison::Entry> &entries)
{
    for (int attempt = 0; attempt < 3; ++attempt) {
        QMap<QString, std::vector<std::size_t>> sharing;
        for (std::size_t i = 0; i < entries.size(); ++i)
            sharing[entries[i].name].push_back(i);
        for (const std::vector<std::size_t> &group : std::as_const(sharing)) {
            QStringList marks;
            for (const std::size_t i : group) {
                const Review &review = *entries[i].view.review;
                const QString folders =
                    QFileInfo(review.session().path).absolutePath().section(u'/', -2);
                marks << QStringList{review.history.workload.fullTitle(), folders,
                                     QString::number(i + 1)}[attempt];
            }
            for (qsizetype i = 0; marks.count(marks.first()) < marks.size() && i < marks.size();
                 ++i)
                entries[group[i]].name += u" (%1)"_s.arg(marks[i]);
        }
    }
}

} // namespace

QString rowMetricFor(const QString &metric)
{
    return metric == u"avg_busbw" ? u"busbw_oop"_s : baseMetric(metric);
}

Comparison compare(const std::vector<ReviewPtr> &reviews, std::size_t baseline)
{
    Comparison comparison{.baseline = baseline, .differences = differencesBetween(reviews)};
    for (const ReviewPtr &review : reviews)
        comparison.entries.push_back(entryFor(review, reviews[baseline]->session().info.objective));
    makeNamesDistinct(comparison.entries);
    for (Comparison::Entry &entry : comparison.entries) {
        if (&entry == &comparison.reference())
            continue;
        entry.obstacle = compareWith(entry, comparison.reference());
        if (entry.obstacle.isEmpty())
            entry.speedUp = speedUpOver(entry, comparison.reference());
    }
    return comparison;
}

QString Comparison::verdict(const Entry &entry) const
{
    if (&entry == &reference())
        return Tr::tr("Baseline");
    if (!entry.percent)
        return Tr::tr("Not comparable: %1.").arg(entry.obstacle);
    QString figure = Tr::tr("%1 vs %2").arg(formatSignedPercent(*entry.percent), reference().name);
    if (!entry.sharedSizes.isEmpty()) {
        Workload shared;
        shared.setSizes(entry.sharedSizes);
        figure = Tr::tr("%1 at the %n size(s) that both ran, %2", nullptr, shared.sizeCount)
                     .arg(figure, shared.sizesTitle());
    }
    if (!entry.interval)
        return Tr::tr("%1 (no interval without repeats)").arg(figure);
    const QString text =
        Tr::tr("%1 (%2, n = %3 and %4)")
            .arg(figure, describeInterval(*entry.interval), formatCount(std::ssize(entry.values)),
                 formatCount(std::ssize(reference().values)));
    return entry.interval->low > 0 || entry.interval->high < 0
               ? text
               : Tr::tr("%1: within the noise").arg(text);
}

QList<QStringList> Comparison::verdictTable() const
{
    QList<QStringList> rows = {
        {Tr::tr("Session"), reference().view.metric(), Tr::tr("Difference (positive is better)")}};
    for (const Entry &entry : entries)
        rows << QStringList{entry.name, formatValue(entry.value, entry.view.unit()),
                            verdict(entry)};
    return rows;
}

QList<QStringList> Comparison::differenceTable() const
{
    QList<QStringList> rows = {{Tr::tr("Kind"), Tr::tr("Name")}};
    for (const Entry &entry : entries)
        rows.first() << entry.name;
    for (const Difference &difference : differences) {
        rows << QStringList{difference.group, difference.name};
        std::ranges::transform(difference.values, std::back_inserter(rows.last()), describeValue);
    }
    return rows;
}

std::vector<Comparison> compareByWorkload(const std::vector<SessionReviews> &sessions)
{
    const SessionReviews &baselines = sessions.front();
    std::vector<std::vector<ReviewPtr>> groups;
    for (const ReviewPtr &baseline : baselines)
        groups.push_back({baseline});
    for (const SessionReviews &reviews : sessions | std::views::drop(1)) {
        bool matched = false;
        for (const ReviewPtr &review : reviews) {
            const Workload &own = review->history.workload;
            const auto workloadOf = [](const ReviewPtr &baseline) {
                return baseline->history.workload;
            };
            auto same = std::ranges::find(baselines, own, workloadOf);
            if (same == baselines.end())
                same = std::ranges::find_if(baselines, std::bind_front(overlap, own), workloadOf);
            if (same != baselines.end())
                groups[same - baselines.begin()].push_back(review);
            matched = matched || same != baselines.end();
        }
        if (!matched)
            groups.back().push_back(reviews.back());
    }
    std::vector<Comparison> comparisons;
    for (const std::vector<ReviewPtr> &group : groups) {
        if (group.size() > 1)
            comparisons.push_back(compare(group, 0));
    }
    return comparisons;
}

std::vector<Gap> gapsBetween(const std::vector<SessionReviews> &sessions)
{
    const auto hasResult = [](const ReviewPtr &review) {
        return review->answer.outcome != Outcome::NoResult;
    };
    const auto match = [](const ReviewPtr &first, const ReviewPtr &second) {
        return overlap(first->history.workload, second->history.workload);
    };
    const SessionReviews &baselines = sessions.front();
    std::vector<Gap> gaps;
    for (const SessionReviews &reviews : sessions | std::views::drop(1)) {
        // Where each session has one workload, their comparison already says what is wrong.
        if (reviews.size() == 1 && baselines.size() == 1)
            continue;
        for (const ReviewPtr &baseline : baselines | std::views::filter(hasResult)) {
            if (std::ranges::none_of(reviews, [&](const ReviewPtr &own) {
                    return hasResult(own) && match(own, baseline);
                }))
                gaps.push_back({reviews.back()->name(), baseline->history.workload});
        }
        for (const ReviewPtr &own : reviews) {
            if (!hasResult(own) && std::ranges::none_of(baselines, std::bind_front(match, own)))
                gaps.push_back({own->name(), own->history.workload});
        }
    }
    return gaps;
}

QString Gap::text() const
{
    return Tr::tr("%1 has no result for %2.").arg(session, workload.title());
}

QJsonObject Comparison::toJson() const
{
    QJsonArray sessions;
    for (const Entry &entry : entries) {
        const Review &review = *entry.view.review;
        QJsonArray bySize;
        for (const auto &[size, value] : entry.curve)
            bySize.append(
                QJsonObject{{u"size"_s, size},
                            {u"value"_s, value},
                            {u"speed_up"_s, entry.speedUp.contains(size) ? entry.speedUp.at(size)
                                                                         : QJsonValue()}});
        sessions.append(QJsonObject{
            {u"name"_s, entry.name},
            {u"database"_s, QFileInfo(review.session().path).absoluteFilePath()},
            {u"workload"_s, review.history.workload.toJson()},
            {u"parameters"_s, settingJson(review.answer.recommended)},
            {u"value"_s, orNull(entry.value)},
            {u"repeats"_s, qint64(entry.values.size())},
            {u"comparable"_s, entry.obstacle.isEmpty()},
            {u"reason"_s, orNull(entry.obstacle)},
            {u"percent"_s, orNull(entry.percent)},
            {u"low"_s, entry.interval ? entry.interval->low : QJsonValue()},
            {u"high"_s, entry.interval ? entry.interval->high : QJsonValue()},
            {u"shared_sizes"_s,
             entry.sharedSizes.isEmpty() ? QJsonValue() : qint64(entry.sharedSizes.size())},
            {u"by_size"_s, bySize}});
    }
    QJsonArray differing;
    for (const Difference &difference : differences) {
        QJsonArray values;
        for (const QString &value : difference.values)
            values.append(value.isNull() ? QJsonValue() : value);
        differing.append(QJsonObject{
            {u"group"_s, difference.group}, {u"name"_s, difference.name}, {u"values"_s, values}});
    }
    return {{u"baseline"_s, reference().name},
            {u"metric"_s, reference().view.metric()},
            {u"sessions"_s, sessions},
            {u"differences"_s, differing}};
}

} // namespace ringside
