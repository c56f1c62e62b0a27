#include "tuning/history/history_text.h"

#include "base/format.h"
#include "base/json.h"
#include "base/language.h"
#include "tuning/analysis/wording.h"

#include <QXmlStreamWriter>

namespace ringside {
namespace {

/// Fewer points than this cannot show a change.
constexpr std::ptrdiff_t FewestToJudge = 6;

bool canBeJudged(const Trend &trend)
{
    return !trend.lacksOrder() && std::ranges::count_if(trend.points, [](const TrendPoint &point) {
                                      return point.value.has_value();
                                  }) >= FewestToJudge;
}

/// Says whether the last value lies far on the slow side, which is no change until it lasts.
bool endsOnBadNight(const Trend &trend)
{
    const TrendPoint &last = trend.points.back();
    return last.isStray && last.value && !trend.ranges.empty()
           && isBetter(trend.ranges.back().usual, *last.value, trend.direction);
}

/// Returns the first of the drops that have not been made up, and the change since, in percent.
std::pair<const TrendChange *, double> wholeDrop(const Trend &trend, const TrendChange &latest)
{
    auto own = trend.changes | std::views::filter([&](const TrendChange &change) {
                   return change.metric == latest.metric;
               });
    const TrendChange &first = *std::ranges::find(own, true, &TrendChange::persists);
    return {&first, 100 * (own.back().after / first.before - 1)};
}

/// Returns how many measurements at the start were far faster than all that followed.
std::ptrdiff_t fastStartOf(const Trend &trend)
{
    return std::ranges::find_if_not(trend.points,
                                    [&](const TrendPoint &point) {
                                        return point.isStray && !trend.ranges.empty()
                                               && isBetter(point.value.value_or(0),
                                                           trend.ranges.front().usual,
                                                           trend.direction);
                                    })
           - trend.points.begin();
}

QString isoTime(const TrendPoint &point)
{
    return QDateTime::fromMSecsSinceEpoch(point.timeMs, Qt::UTC).toString(Qt::ISODate);
}

QJsonObject pointJson(const TrendPoint &point)
{
    QJsonObject json{{u"date"_s, isoTime(point)}, {u"value"_s, orNull(point.value)}};
    if (point.failed)
        json.insert(u"failed"_s, runStateNames.name(point.failed->state));
    if (point.isStray)
        json.insert(u"outlier"_s, true);
    if (point.details && !point.details->name.isEmpty())
        json.insert(u"name"_s, point.details->name);
    if (point.details && !point.details->note.isEmpty())
        json.insert(u"note"_s, point.details->note);
    return json;
}

QJsonObject trendChangeJson(const Trend &trend, const TrendChange &change)
{
    QJsonArray sizes;
    for (const TrendChange::AtSize &own : change.sizes)
        sizes.append(QJsonObject{{u"size"_s, own.size}, {u"percent"_s, own.percent}});
    return {{u"at"_s, qint64(change.at) + 1},
            {u"date"_s, isoTime(trend.points[change.at])},
            {u"metric"_s, change.metric},
            {u"percent"_s, change.percent},
            {u"interval"_s, QJsonArray{change.low, change.high}},
            {u"before"_s, change.before},
            {u"after"_s, change.after},
            {u"slower"_s, change.isDrop},
            {u"persists"_s, change.persists},
            {u"sizes"_s, sizes},
            {u"also_changed"_s, QJsonArray::fromStringList(change.circumstances)}};
}

/// XML 1.0 cannot hold most control characters, which the reason of a failed run may have.
QString xmlSafe(QString text)
{
    return text.replace(QRegularExpression(uR"([\x00-\x08\x0b-\x1f\x{fffe}\x{ffff}])"_s), u" "_s);
}

} // namespace

QString dateOf(const Trend &trend, std::size_t point)
{
    constexpr qint64 halfDayMs = qint64(12) * 3600 * 1000;
    const qint64 span = trend.points.back().timeMs - trend.points.front().timeMs;
    return trend.points[point].time().toString(
        span < halfDayMs * std::ssize(trend.points) ? u"yyyy-MM-dd HH:mm" : u"yyyy-MM-dd");
}

QString describeAmount(const TrendChange &change)
{
    return u"%1 (%2)"_s.arg(formatSignedPercent(change.percent),
                            describeInterval({change.low, change.high}));
}

QString describeSizes(const TrendChange &change)
{
    const std::vector<TrendChange::AtSize> &sizes = change.sizes;
    const auto shift = [&](const TrendChange::AtSize &own) {
        return (change.isDrop ? -1 : 1) * std::log1p(own.percent / 100);
    };
    // The sizes are the stretch that best fits a shift within it, and none outside.
    double bestFit = 0;
    std::pair<std::size_t, std::size_t> best;
    for (std::size_t first = 0; first < sizes.size() && sizes.size() <= 2000; ++first) {
        double sum = 0;
        for (std::size_t last = first; last < sizes.size(); ++last) {
            sum += shift(sizes[last]);
            if (const double fit = sum / std::sqrt(double(last - first + 1)); fit > bestFit) {
                bestFit = fit;
                best = {first, last};
            }
        }
    }
    if (sizes.size() < 2 || bestFit == 0)
        return {};
    const QString from = formatBytes(sizes[best.first].size);
    const QString to = formatBytes(sizes[best.second].size);
    const bool reachesEnd = best.second + 1 == sizes.size();
    if (best.first == best.second)
        return Tr::tr("mostly at %1").arg(from);
    if (best.first == 0)
        return reachesEnd ? Tr::tr("at all sizes") : Tr::tr("mostly up to %1").arg(to);
    return reachesEnd ? Tr::tr("mostly from %1 up").arg(from)
                      : Tr::tr("mostly from %1 to %2").arg(from, to);
}

QString describeChange(const Trend &trend, const TrendChange &change)
{
    const QString unit = metricUnit(change.metric);
    const QString sizes = describeSizes(change);
    const QString amount = describeAmount(change) + (sizes.isEmpty() ? QString() : ", "_L1 + sizes);
    return (QStringList{Tr::tr("On %1, “%2” went from %3 to %4: %5.")
                            .arg(dateOf(trend, change.at), metricTitle(change.metric),
                                 formatValue(change.before, unit), formatValue(change.after, unit),
                                 amount)}
            + change.circumstances)
        .join(u' ');
}

QString trendHeadline(const Trend &trend)
{
    if (trend.isRetired)
        return Tr::tr("No longer measured");
    if (trend.points.back().failed)
        return Tr::tr("The last measurement failed");
    if (const TrendChange *drop = trend.standingDrop()) {
        const auto [first, percent] = wholeDrop(trend, *drop);
        return Tr::tr("Slower since %1: %2")
            .arg(dateOf(trend, first->at), formatSignedPercent(percent));
    }
    if (trend.lacksOrder())
        return Tr::tr("The dates tell no order");
    if (!canBeJudged(trend))
        return Tr::tr("Too few measurements to tell");
    if (endsOnBadNight(trend))
        return Tr::tr("The last measurement is slow");
    if (trend.changes.empty())
        return fastStartOf(trend) > 0 ? Tr::tr("Steady, but slower than at first")
                                      : Tr::tr("No change");
    const bool recovered = trend.changes.size() > 1 && trend.changes.end()[-2].isDrop;
    const TrendChange &last = trend.changes.back();
    return (recovered ? Tr::tr("Recovered on %1: %2") : Tr::tr("Faster since %1: %2"))
        .arg(dateOf(trend, last.at), formatSignedPercent(last.percent));
}

QString trendStatement(const Trend &trend)
{
    const TrendPoint &last = trend.points.back();
    QStringList sentences;
    if (last.failed)
        sentences << u"%1: %2"_s.arg(runStateTitle(last.failed->state),
                                     translatedData(last.failed->reason));
    if (!trend.changes.empty())
        sentences << describeChange(trend, trend.standingDrop() ? *trend.standingDrop()
                                                                : trend.changes.back());
    if (last.value)
        sentences << Tr::tr("The last value is %1.").arg(formatValue(last.value, trend.unit()));
    if (!trend.ranges.empty())
        sentences << Tr::tr("The usual range is now %1 to %2.")
                         .arg(formatValue(trend.ranges.back().low, trend.unit()),
                              formatValue(trend.ranges.back().high, trend.unit()));
    if (const std::ptrdiff_t count = fastStartOf(trend); count > 0)
        sentences << Tr::tr("It began with %n measurement(s) near %1, too few to count as a level.",
                            nullptr, count)
                         .arg(formatValue(trend.points.front().value, trend.unit()));
    if (endsOnBadNight(trend))
        sentences << Tr::tr("That is no change unless it lasts for three measurements.");
    if (trend.lacksOrder())
        sentences << Tr::tr(
            "These logs all have one date, most likely that of their copying. Copy them with their "
            "times, as with “cp -p”, and import them into a new file.");
    else if (!canBeJudged(trend))
        sentences << Tr::tr(
            "It takes six measurements to see a large change, and twenty for a small one.");
    return sentences.join(u' ');
}

QString historyHeadline(const History &history)
{
    const qsizetype count = std::ssize(history.trends);
    if (count == 1)
        return trendHeadline(history.trends.front());
    if (history.hasProblem())
        return Tr::tr("%1 of %n workload(s) got slower or failed", nullptr, count)
            .arg(formatCount(std::ranges::count_if(history.trends, &Trend::hasProblem)));
    const qsizetype judged = std::ranges::count_if(
        history.trends, [](const Trend &trend) { return !trend.isRetired && canBeJudged(trend); });
    return judged == 0 ? Tr::tr("Too few measurements to tell")
                       : Tr::tr("No lasting drop in %n workload(s)", nullptr, judged);
}

QList<QStringList> trendTable(const History &history)
{
    QList<QStringList> rows = {{Tr::tr("Workload"), Tr::tr("Answer"), Tr::tr("Measurements"),
                                Tr::tr("Last"), Tr::tr("Value")}};
    for (const Trend &trend : history.trends)
        rows << QStringList{trend.name, trendHeadline(trend), formatCount(std::ssize(trend.points)),
                            dateOf(trend, trend.points.size() - 1),
                            formatValue(trend.points.back().value, trend.unit())};
    return rows;
}

QList<QStringList> changeTable(const Trend &trend)
{
    QList<QStringList> rows = {
        {Tr::tr("Date"), Tr::tr("Change"), Tr::tr("Sizes"), Tr::tr("What else changed")}};
    for (const TrendChange &change : trend.changes | std::views::reverse)
        rows << QStringList{
            dateOf(trend, change.at),
            describeAmount(change)
                + (change.metric == trend.metric ? QString() : ", "_L1 + change.metric),
            describeSizes(change), change.circumstances.join(u' ')};
    return rows;
}

QJsonObject historyJson(const History &history)
{
    QJsonArray all;
    for (const Trend &trend : history.trends) {
        QJsonArray points;
        std::ranges::transform(trend.points, std::back_inserter(points), pointJson);
        QJsonArray changes;
        for (const TrendChange &change : trend.changes)
            changes.append(trendChangeJson(trend, change));
        all.append(QJsonObject{
            {u"workload"_s, trend.workload.toJson()},
            {u"name"_s, trend.name},
            {u"metric"_s, trend.metric},
            {u"direction"_s, directionNames.name(trend.direction)},
            {u"problem"_s, trend.hasProblem()},
            {u"retired"_s, trend.isRetired},
            {u"usual_range"_s, trend.ranges.empty()
                                   ? QJsonValue()
                                   : QJsonArray{trend.ranges.back().low, trend.ranges.back().high}},
            {u"points"_s, points},
            {u"changes"_s, changes}});
    }
    return {{u"series"_s, all}, {u"problem"_s, history.hasProblem()}};
}

QByteArray historyJunit(const History &history)
{
    const FileLanguage plain;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(u"testsuites"_s);
    xml.writeStartElement(u"testsuite"_s);
    xml.writeAttribute(u"name"_s, u"ringside history"_s);
    xml.writeAttribute(u"tests"_s, QString::number(history.trends.size()));
    xml.writeAttribute(u"failures"_s,
                       QString::number(std::ranges::count_if(history.trends, &Trend::hasProblem)));
    xml.writeAttribute(u"errors"_s, u"0"_s);
    for (const Trend &trend : history.trends) {
        xml.writeStartElement(u"testcase"_s);
        xml.writeAttribute(u"classname"_s, u"ringside.history"_s);
        xml.writeAttribute(u"name"_s, xmlSafe(trend.name));
        xml.writeStartElement(trend.hasProblem() ? u"failure"_s : u"system-out"_s);
        if (trend.hasProblem())
            xml.writeAttribute(u"message"_s, trendHeadline(trend));
        xml.writeCharacters(xmlSafe(trendStatement(trend)));
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace ringside
