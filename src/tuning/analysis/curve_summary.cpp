#include "tuning/analysis/curve_summary.h"

#include "base/format.h"
#include "base/json.h"
#include "base/statistics.h"
#include "store/results_file.h"

namespace ringside {
namespace {

constexpr qint64 SmallMessage = 1 << 10;
/// Up to this size, latency still makes up most of a collective's time.
constexpr qint64 LargestLatencyBound = 64 << 10;

double medianOf(SizeCurve::const_iterator first, SizeCurve::const_iterator end)
{
    std::vector<double> values;
    std::ranges::copy(std::ranges::subrange(first, end) | std::views::values,
                      std::back_inserter(values));
    return median(values);
}

} // namespace

SizeCurve sizeCurve(const Session &session, std::span<const qint64> runIds, const QString &metric)
{
    std::map<qint64, std::vector<double>> values;
    for (const auto &[id, rows] :
         readCurves(session, runIds.first(std::min<std::size_t>(runIds.size(), 200)))
             .value_or(Curves())) {
        for (const Row &row : rows) {
            if (const std::optional<double> value = row.metric(metric);
                value && row.size && *row.size > 0)
                values[*row.size].push_back(*value);
        }
    }
    SizeCurve curve;
    for (const auto &[size, atSize] : values)
        curve[size] = median(atSize);
    return curve;
}

std::optional<CurveSummary> CurveSummary::of(const Session &session, std::span<const qint64> runIds)
{
    const QString half = session.info.objective.contains(u"_ip") ? u"_ip"_s : u"_oop"_s;
    const SizeCurve bandwidths = sizeCurve(session, runIds, "busbw"_L1 + half);
    const double peak =
        bandwidths.size() < 2 ? 0 : std::ranges::max(bandwidths | std::views::values);
    if (peak <= 0)
        return std::nullopt;
    const auto first = std::ranges::find_if(
        bandwidths, [&](const auto &point) { return point.second >= 0.9 * peak; });
    CurveSummary summary{medianOf(first, bandwidths.end()), first->first,
                         std::next(first) == bandwidths.end()};
    if (const auto &[size, last] = *bandwidths.rbegin(); last < 0.75 * peak)
        summary.fall = {peak, last, size};
    const SizeCurve times = sizeCurve(session, runIds, "time"_L1 + half);
    if (!times.empty() && times.begin()->first <= LargestLatencyBound) {
        const auto end = times.upper_bound(std::max(SmallMessage, times.begin()->first));
        summary.latency = medianOf(times.begin(), end);
        summary.latencyUpTo = std::prev(end)->first;
    }
    return summary;
}

QJsonObject CurveSummary::toJson() const
{
    return {{u"plateau_busbw"_s, plateau},
            {u"plateau_from_bytes"_s, plateauFrom},
            {u"still_rising"_s, isRising},
            {u"falls"_s, fall.has_value()},
            {u"latency_us"_s, orNull(latency)}};
}

QString CurveSummary::headline() const
{
    const QString bandwidth = formatValue(plateau, u"GB/s"_s);
    return latency ? bandwidth + ", "_L1 + formatValue(latency, u"µs"_s) : bandwidth;
}

QString CurveSummary::sentence(const std::optional<CurveSummary> &reference) const
{
    const auto figure = [](double value, std::optional<double> other, const QString &unit) {
        return other ? Tr::tr("%1 (baseline %2)").arg(formatValue(value, unit), formatNumber(other))
                     : formatValue(value, unit);
    };
    QString large =
        (isRising ? Tr::tr("The bus bandwidth is %1 at %2, and still rising.")
                  : Tr::tr("The bus bandwidth levels off at %1, from %2 up."))
            .arg(figure(plateau, reference ? std::optional(reference->plateau) : std::nullopt,
                        u"GB/s"_s),
                 formatBytes(plateauFrom));
    if (fall)
        large = Tr::tr("The bus bandwidth peaks at %1 near %2, and falls to %3 at %4.")
                    .arg(formatValue(fall->peak, u"GB/s"_s), formatBytes(plateauFrom),
                         formatValue(fall->last, u"GB/s"_s), formatBytes(fall->size));
    if (!latency)
        return large;
    return large + u' '
           + Tr::tr("Messages up to %1 take %2.")
                 .arg(formatBytes(latencyUpTo),
                      figure(*latency, reference ? reference->latency : std::nullopt, u"µs"_s));
}

} // namespace ringside
