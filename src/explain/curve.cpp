#include "explain/curve.h"

#include "base/format.h"
#include "base/json.h"
#include "base/statistics.h"

namespace ringside::explain {
namespace {

constexpr qint64 PlateauBytes = qint64(1) << 30;

QString pointText(const Curve::Point &point)
{
    return Tr::tr("%1 at %2").arg(formatValue(point.busbw, u"GB/s"_s), formatBytes(point.bytes));
}

double timeOf(const Curve::Point &point)
{
    return double(point.bytes) / point.busbw;
}

std::optional<Finding> fallOf(const std::vector<Curve::Point> &points)
{
    const auto peak = std::ranges::max_element(points, {}, &Curve::Point::busbw);
    // One slow size at the end may be a stall, so the last two must both be low.
    if (points.end() - peak < 3 || points.back().busbw > 0.6 * peak->busbw
        || points.end()[-2].busbw > 0.75 * peak->busbw)
        return std::nullopt;
    return Finding{.rule = u"bandwidth-falls"_s,
                   .severity = points.back().busbw < 0.5 * peak->busbw ? Finding::Severity::Problem
                                                                       : Finding::Severity::Note,
                   .cause = Tr::tr("The bandwidth falls as messages grow, from %1 to %2.")
                                .arg(pointText(*peak), pointText(points.back())),
                   .detail = Tr::tr("That suggests lost packets or congestion."),
                   .fix = Tr::tr("Measure other pairs of nodes, and read the error and pause "
                                 "counters of the NICs and switches.")};
}

std::optional<Finding> dipOf(const std::vector<Curve::Point> &points)
{
    std::optional<std::pair<Curve::Point, Curve::Point>> deepest;
    double lowest = 0.75;
    for (Curve::Point best = points.front(); const Curve::Point &point : points) {
        // The smallest sizes are too noisy to count, and a fall that lasts is no dip.
        if (point.busbw < lowest * best.busbw && best.busbw > 0.02 * points.back().busbw
            && points.back().busbw > best.busbw) {
            lowest = point.busbw / best.busbw;
            deepest = {best, point};
        }
        best = point.busbw > best.busbw ? point : best;
    }
    if (!deepest)
        return std::nullopt;
    return Finding{
        .rule = u"bandwidth-dip"_s,
        .severity = Finding::Severity::Note,
        .cause = Tr::tr("The bandwidth dips from %1 to %2.")
                     .arg(pointText(deepest->first), pointText(deepest->second)),
        .detail = Tr::tr("The library may change its algorithm or protocol at the wrong size."),
        .fix = Tr::tr("If another run has the same dip, tune NCCL_ALGO and NCCL_PROTO by size.")};
}

std::optional<Finding> stallOf(const std::vector<Curve::Point> &points)
{
    const double quickest = timeOf(std::ranges::min(points, {}, timeOf));
    if (timeOf(points.front()) < 100 * quickest)
        return std::nullopt;
    return Finding{
        .rule = u"start-up-stall"_s,
        .severity = Finding::Severity::Note,
        .cause = Tr::tr("The first size took %1 times as long as a larger one.")
                     .arg(formatNumber(timeOf(points.front()) / quickest)),
        .fix = Tr::tr(
            "Repeat the run with more warm-up iterations before you judge the small sizes.")};
}

} // namespace

std::vector<Curve::Point> Curve::pointsOf(std::span<const Row> rows)
{
    std::map<qint64, std::vector<double>> bySize;
    for (const Row &row : rows) {
        const std::optional<RowHalf> half = row.outOfPlace ? row.outOfPlace : row.inPlace;
        if (half && half->busbw > 0 && std::isfinite(half->busbw) && row.size.value_or(0) > 0)
            bySize[row.size.value_or(0)].push_back(half->busbw);
    }
    std::vector<Point> points;
    for (const auto &[bytes, values] : bySize)
        points.push_back({bytes, median(values)});
    return points;
}

double Curve::plateau() const
{
    std::vector<double> last;
    for (const Point &point : points | std::views::reverse | std::views::take(3))
        last.push_back(point.busbw);
    return last.size() < 3 ? last.front() : std::max(last.front(), median(last));
}

bool Curve::isStillRising() const
{
    const Point &last = points.back();
    const auto half = std::ranges::find_if(points.rbegin(), points.rend(), [&](const Point &point) {
        return point.bytes <= last.bytes / 2;
    });
    if (half == points.rend())
        return last.bytes < PlateauBytes;
    // A flat stretch among small sizes is a step between two protocols, and no plateau.
    return last.bytes < PlateauBytes / 16
           || last.busbw > (last.bytes < PlateauBytes ? 1.05 : 1.12) * half->busbw;
}

std::optional<double> Curve::share() const
{
    return ceiling.busbw ? std::optional(plateau() / *ceiling.busbw) : std::nullopt;
}

QString Curve::verdict() const
{
    const QString sentence = ceiling.verdictOn(plateau());
    if (isStillRising() && share().value_or(0) < HealthyShare)
        return sentence + u' '
               + Tr::tr("The sizes end at %1, which is too small to judge.")
                     .arg(formatBytes(points.back().bytes));
    return ceiling.doubt.isEmpty() || share().value_or(0) >= HealthyShare
               ? sentence
               : sentence + u' ' + ceiling.doubt;
}

Findings Curve::findings() const
{
    Findings found;
    const std::optional<Finding> fall = fallOf(points);
    for (const std::optional<Finding> &own : {fall, dipOf(points), stallOf(points)}) {
        if (own)
            found.push_back(*own);
    }
    if (isStillRising() && !fall && share().value_or(0) < HealthyShare && points.size() > 2) {
        found.push_back(
            {.rule = u"still-rising"_s,
             .severity = Finding::Severity::Note,
             .cause = Tr::tr("The sizes end at %1, before the bandwidth reaches its plateau.")
                          .arg(formatBytes(points.back().bytes)),
             .fix = Tr::tr(
                 "Measure up to 8 GiB, or more in a large job, to see what the hardware gives.")});
    } else if (!isStillRising() && !fall && share().value_or(1) < 0.65
               && shape.collective != u"sendrecv") {
        const bool isSure = ceiling.isFirm() && share().value_or(1) < 0.55;
        found.push_back(
            {.rule = u"low-plateau"_s,
             .severity = isSure ? Finding::Severity::Problem : Finding::Severity::Note,
             .cause = Tr::tr("Large messages reach only %1").arg(ceiling.verdictOn(plateau())),
             .detail = shape.nodes > 1 && plateau() < 10
                           ? Tr::tr("On a fast fabric, so low a figure suggests TCP, or traffic "
                                    "without GPUDirect.")
                           : Tr::tr("That suggests unused NICs, a link at reduced width, or "
                                    "traffic through the CPU."),
             .fix = Tr::tr("Read a debug log of this job. If that is clean, check ACS and the "
                           "links' width, and measure the nodes in pairs.")});
    }
    for (Finding &finding : found)
        finding.addEvidence({start});
    return found;
}

QJsonObject ceilingJson(const Ceiling &ceiling, const Curve *curve)
{
    const bool isJudged =
        curve && (!curve->isStillRising() || curve->share().value_or(0) >= HealthyShare);
    return {{u"expected_busbw"_s, orNull(ceiling.busbw)},
            {u"measured_busbw"_s, curve ? curve->plateau() : QJsonValue()},
            {u"share"_s, curve ? orNull(curve->share()) : QJsonValue()},
            {u"reaches_plateau"_s, curve ? isJudged : QJsonValue()},
            {u"collective"_s, curve ? orNull(curve->shape.collective) : QJsonValue()},
            {u"limit"_s, orNull(ceiling.limit)},
            {u"formula"_s, orNull(ceiling.formula)},
            {u"doubt"_s, orNull(ceiling.doubt)}};
}

} // namespace ringside::explain
