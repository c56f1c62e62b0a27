#include "benchlog/size_score.h"

#include "base/format.h"
#include "base/quantity.h"
#include "base/statistics.h"
#include "base/tr.h"

namespace ringside {
namespace {

/// Estimates the time of a call of `bytes`. Between two measured sizes, it follows a straight line
/// on logarithmic axes. Below the smallest size the time stays the same, as latency dominates, and
/// above the largest the bandwidth stays the same.
double predictedTime(const std::map<qint64, double> &times, qint64 bytes)
{
    const auto above = times.lower_bound(bytes);
    if (above == times.begin())
        return above->second;
    const auto below = std::prev(above);
    if (above == times.end())
        return below->second * double(bytes) / double(below->first);
    const double share = std::log(double(bytes) / double(below->first))
                         / std::log(double(above->first) / double(below->first));
    return below->second * std::pow(above->second / below->second, share);
}

std::optional<double> workloadTime(const SizeScore &score, std::span<const Row> rows)
{
    std::map<qint64, double> times;
    for (const Row &row : rows) {
        if (const std::optional<double> time = microsecondsOf(row, score.metric))
            times[row.size.value_or(0)] = *time;
    }
    if (times.empty())
        return std::nullopt;
    double total = 0;
    for (const Operation &operation : score.operations)
        total += operation.weight * predictedTime(times, operation.bytes);
    return total;
}

} // namespace

QString Operation::text() const
{
    return u"%1 %2 %3"_s.arg(collective, shortSize(bytes), exactNumber(weight));
}

std::optional<Operation> Operation::parse(const QString &text)
{
    static const QRegularExpression form(uR"(\A(\w+)[\s,]+([^\s,]+)(?:[\s,]+[x×]?\s*(\S+))?\z)"_s);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const double bytes = parseSize(match.captured(2)).value_or(0);
    const double weight = match.hasCaptured(3) ? parseNumber(match.captured(3)).value_or(0) : 1;
    if (bytes < 1 || bytes > 1e18 || weight <= 0 || weight > 1e18)
        return std::nullopt;
    return Operation{match.captured(1), qint64(bytes), weight};
}

QString SizeScore::name() const
{
    if (kind == Kind::Last || kind == Kind::Workload)
        return kind == Kind::Last ? metric : u"workload_us"_s;
    if (from == to)
        return metric + "_at_"_L1 + shortSize(from);
    const bool isWhole = from == SizeScore().from && to == SizeScore().to;
    return metric + (kind == Kind::Peak ? "_peak"_L1 : "_geomean"_L1)
           + (isWhole ? QString() : u"_%1_%2"_s.arg(shortSize(from), shortSize(to)));
}

std::optional<double> SizeScore::of(std::span<const Row> rows) const
{
    if (kind == Kind::Workload)
        return workloadTime(*this, rows);
    // Tables print the bandwidth of a small message as 0.00, but its time with all its digits.
    const std::optional<double> factor = bandwidthFactor(rows, metric);
    std::vector<double> logs;
    for (const Row &row : rows) {
        const qint64 size = row.size.value_or(0);
        const std::optional<double> time = microsecondsOf(row, metric);
        const double value = factor && time && !row.hasCpuTime() ? *factor * double(size) / *time
                                                                 : row.metric(metric).value_or(0);
        if (size < from || size > to)
            continue;
        // Leaving such a size out would favour the runs that are slow at it.
        if (value <= 0 && row.hasCpuTime())
            return std::nullopt;
        if (value > 0)
            logs.push_back(std::log(value));
    }
    if (logs.empty())
        return std::nullopt;
    if (kind == Kind::Peak)
        return std::exp(metricUnit(metric) == u"µs" ? std::ranges::min(logs)
                                                    : std::ranges::max(logs));
    return std::exp(mean(logs));
}

std::optional<double> microsecondsOf(const Row &row, const QString &metric)
{
    static const QStringList others = {u"time_oop"_s,       u"time_ip"_s, u"latency_us"_s,
                                       u"avg_latency_us"_s, u"time_us"_s, u"avg_time_us"_s,
                                       u"pure_comm_us"_s};
    if (row.size.value_or(0) <= 0)
        return std::nullopt;
    std::optional<double> time = row.metric(
        metricUnit(metric) == u"µs" ? metric : (metric.endsWith(u"_ip") ? others[1] : others[0]));
    for (qsizetype i = 0; !time && i < others.size(); ++i)
        time = row.metric(others[i]);
    if (const double rate = time ? 0 : row.metric(u"mb_per_s"_s).value_or(0); rate > 0)
        time = double(row.size.value_or(0)) / rate;
    return time.value_or(0) > 0 ? time : std::nullopt;
}

std::optional<double> bandwidthFactor(std::span<const Row> rows, const QString &metric)
{
    const auto value = [&](const Row &row) { return row.metric(metric).value_or(0); };
    const auto fastest = std::ranges::max_element(rows, {}, value);
    if (metricUnit(metric) != u"GB/s" || fastest == rows.end() || value(*fastest) <= 0)
        return std::nullopt;
    const std::optional<double> time = microsecondsOf(*fastest, metric);
    return time ? std::optional(value(*fastest) * *time / double(fastest->size.value_or(1)))
                : std::nullopt;
}

} // namespace ringside
