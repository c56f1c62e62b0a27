#include "benchlog/row.h"

#include "base/format.h"
#include "base/quantity.h"
#include "base/tr.h"

#include <QHash>
#include <algorithm>
#include <array>

namespace ringside {
namespace {

struct TableMetric {
    const char *name;
    const char *unit;
    const char *title;
};

constexpr auto knownMetrics = std::to_array<TableMetric>({
    {"busbw_oop", "GB/s", QT_TRANSLATE_NOOP("Tr", "Bus bandwidth, out of place")},
    {"busbw_ip", "GB/s", QT_TRANSLATE_NOOP("Tr", "Bus bandwidth, in place")},
    {"algbw_oop", "GB/s", QT_TRANSLATE_NOOP("Tr", "Algorithm bandwidth, out of place")},
    {"algbw_ip", "GB/s", QT_TRANSLATE_NOOP("Tr", "Algorithm bandwidth, in place")},
    {"time_oop", "µs", QT_TRANSLATE_NOOP("Tr", "Time, out of place")},
    {"time_ip", "µs", QT_TRANSLATE_NOOP("Tr", "Time, in place")},
    {"avg_busbw", "GB/s", QT_TRANSLATE_NOOP("Tr", "Average bus bandwidth")},
    {"latency_us", "µs", QT_TRANSLATE_NOOP("Tr", "Latency")},
    {"avg_latency_us", "µs", QT_TRANSLATE_NOOP("Tr", "Average latency")},
    {"min_latency_us", "µs", QT_TRANSLATE_NOOP("Tr", "Least latency")},
    {"max_latency_us", "µs", QT_TRANSLATE_NOOP("Tr", "Greatest latency")},
    {"time_us", "µs", QT_TRANSLATE_NOOP("Tr", "Time")},
    {"avg_time_us", "µs", QT_TRANSLATE_NOOP("Tr", "Average time")},
    {"min_time_us", "µs", QT_TRANSLATE_NOOP("Tr", "Least time")},
    {"max_time_us", "µs", QT_TRANSLATE_NOOP("Tr", "Greatest time")},
    {"pure_comm_us", "µs", QT_TRANSLATE_NOOP("Tr", "Time of the communication alone")},
    {"overall_us", "µs", QT_TRANSLATE_NOOP("Tr", "Time with overlapped computation")},
    {"mb_per_s", "MB/s", QT_TRANSLATE_NOOP("Tr", "Bandwidth")},
    {"messages_per_s", "1/s", QT_TRANSLATE_NOOP("Tr", "Message rate")},
});

const TableMetric *findMetric(const QString &name)
{
    const auto *found = std::ranges::find_if(knownMetrics, [&](const TableMetric &metric) {
        return name == QLatin1StringView(metric.name);
    });
    return found == knownMetrics.end() ? nullptr : found;
}

/// Splits a name that SizeScore::name() made into its metric, its kind and its sizes.
QRegularExpressionMatch matchScoreName(const QString &name)
{
    static const QRegularExpression form(
        uR"(^(\w+?)_(at|geomean|peak)(?:_(\d+[KMG]?))?(?:_(\d+[KMG]?))?$)"_s);
    return form.match(name);
}

} // namespace

std::optional<double> Row::metric(const QString &name) const
{
    for (const auto &[column, value] : columns) {
        if (column == name)
            return value;
    }
    const bool wantsInPlace = name.endsWith(u"_ip");
    const std::optional<RowHalf> &half = wantsInPlace ? inPlace : outOfPlace;
    if (!half || !(wantsInPlace || name.endsWith(u"_oop")))
        return std::nullopt;
    if (name.startsWith(u"busbw_"))
        return half->busbw;
    if (name.startsWith(u"algbw_"))
        return half->algbw;
    const bool hasTime = name.startsWith(u"time_") && (half->timeUs > 0 || !hasCpuTime());
    return hasTime ? std::optional(half->timeUs) : std::nullopt;
}

QStringList Row::metricNames() const
{
    static const QStringList all = tableMetrics();
    QStringList names;
    for (const QString &name : all) {
        if (metric(name))
            names.append(name);
    }
    return names;
}

bool Row::hasWrongResults() const
{
    const auto isWrong = [](const std::optional<RowHalf> &half) {
        return half && half->checkIsCount && half->check.value_or(0) != 0;
    };
    return isWrong(outOfPlace) || isWrong(inPlace) || metric(u"defects"_s).value_or(0) != 0;
}

bool Row::hasCpuTime() const
{
    return std::ranges::any_of(
        columns, [](const auto &column) { return column.first.startsWith(u"cputime"); });
}

qint64 Row::shares() const
{
    static const QHash<QString, int> typeBytes = {
        {u"int8"_s, 1},  {u"uint8"_s, 1},    {u"f8e4m3"_s, 1}, {u"f8e5m2"_s, 1},
        {u"half"_s, 2},  {u"bfloat16"_s, 2}, {u"int32"_s, 4},  {u"uint32"_s, 4},
        {u"float"_s, 4}, {u"int64"_s, 8},    {u"uint64"_s, 8}, {u"double"_s, 8}};
    const qint64 share = count.value_or(0) * typeBytes.value(type);
    return share > 0 && size.value_or(0) % share == 0 ? size.value_or(0) / share : 0;
}

QStringList tableMetrics()
{
    QStringList names;
    for (const TableMetric &metric : knownMetrics)
        names.append(QString::fromLatin1(metric.name));
    return names;
}

QStringList geomeanMetrics()
{
    return {u"busbw_oop_geomean"_s, u"busbw_ip_geomean"_s};
}

QString metricUnit(const QString &name)
{
    const TableMetric *metric = findMetric(baseMetric(name));
    return metric ? QString::fromUtf8(metric->unit) : QString();
}

QString metricTitle(const QString &name)
{
    const TableMetric *metric = findMetric(baseMetric(name));
    if (name == u"workload_us")
        return Tr::tr("Time of the workload");
    if (!metric || findMetric(name))
        return metric ? Tr::tr(metric->title) : name;
    const QRegularExpressionMatch match = matchScoreName(name);
    const auto size = [&](int group) {
        return formatBytes(qint64(std::min(parseSize(match.captured(group)).value_or(0), 1e18)));
    };
    const QString title = Tr::tr(metric->title);
    if (match.captured(2) == u"at")
        return Tr::tr("%1, at %2").arg(title, size(3));
    const QString sizes =
        match.hasCaptured(4) ? Tr::tr("%1 to %2").arg(size(3), size(4)) : Tr::tr("all sizes");
    return (match.captured(2) == u"peak" ? Tr::tr("%1, best of %2") : Tr::tr("%1, over %2"))
        .arg(title, sizes);
}

QString baseMetric(const QString &name)
{
    if (findMetric(name) || name == u"workload_us")
        return findMetric(name) ? name : u"time_oop"_s;
    const QString base = matchScoreName(name).captured(1);
    return findMetric(base) ? base : name;
}

bool isBusBandwidth(const QString &name)
{
    return findMetric(baseMetric(name)) && name.contains(u"busbw");
}

} // namespace ringside
