#include "tuning/search/knob.h"

#include "base/format.h"
#include "base/quantity.h"

#include <algorithm>
#include <cmath>

namespace ringside {
namespace {

/// Rounds a value to few enough digits to read, and enough to tell ten thousand steps of the range
/// apart.
double tidy(double value, const Knob &knob)
{
    const double size = std::max(std::abs(knob.low), std::abs(knob.high));
    const double digits = 4 + std::ceil(std::log10(size / (knob.high - knob.low)));
    return QString::number(value, 'g', int(std::clamp(digits, 5.0, 17.0))).toDouble();
}

/// Returns the value that lies a number of steps above the low end. It is rounded, because in
/// floating point 3 * 0.1 is not 0.3.
double stepped(const Knob &knob, double steps)
{
    const double value = knob.low + steps * (knob.step > 0 ? knob.step : 1);
    return knob.type == KnobType::Integer || knob.step == 0
               ? value
               : std::min(knob.high, QString::number(value, 'f', 12).toDouble());
}

} // namespace

double Knob::valueCount() const
{
    const double unset = allowsUnset ? 1 : 0;
    if (type == KnobType::Categorical)
        return unset + double(values.size());
    if (step > 0)
        return unset + 1 + std::round((high - low) / step);
    if (scale == Scale::Pow2)
        return unset + 1 + std::round(std::log2(high / low));
    if (type == KnobType::Integer || low == high)
        return unset + 1 + high - low;
    return std::numeric_limits<double>::infinity();
}

std::vector<double> Knob::levels(int most) const
{
    std::vector<double> result;
    if (allowsUnset)
        result.push_back(Unset);
    const double count = valueCount() - double(result.size());
    const bool all = count <= most || type == KnobType::Categorical || scale == Scale::Pow2;
    const int steps = all ? int(count) : most;
    for (int i = 0; i < steps; ++i) {
        if (type == KnobType::Categorical)
            result.push_back(i);
        else if (all)
            result.push_back(scale == Scale::Pow2 ? std::ldexp(low, i) : stepped(*this, i));
        else
            result.push_back(atPosition(double(i) / (steps - 1)));
    }
    result.erase(std::unique(result.begin(), result.end()), result.end());
    return result;
}

double Knob::pick(double share) const
{
    double count = valueCount();
    if (allowsUnset) {
        const double unsetShare =
            1 / (type == KnobType::Categorical ? count : std::min(count, 5.0));
        if (share < unsetShare)
            return Unset;
        share = (share - unsetShare) / (1 - unsetShare);
        count -= 1;
    }
    const double index = std::min(count - 1, std::floor(share * count));
    if (type == KnobType::Categorical)
        return index;
    if (scale == Scale::Pow2)
        return std::ldexp(low, int(index));
    return step > 0 || (type == KnobType::Integer && scale == Scale::Linear) ? stepped(*this, index)
                                                                             : atPosition(share);
}

double Knob::position(double coordinate) const
{
    if (low == high)
        return 0.5;
    return scale == Scale::Linear ? (coordinate - low) / (high - low)
                                  : std::log(coordinate / low) / std::log(high / low);
}

double Knob::atPosition(double position) const
{
    if (position <= 0 || position >= 1 || low == high)
        return position <= 0 ? low : high;
    const double value = scale == Scale::Linear ? std::lerp(low, high, position)
                                                : low * std::pow(high / low, position);
    if (step > 0)
        return stepped(*this, std::round((value - low) / step));
    if (scale == Scale::Pow2)
        return std::exp2(std::round(std::log2(value)));
    return std::clamp(type == KnobType::Integer ? std::round(value) : tidy(value, *this), low,
                      high);
}

QString Knob::text(double coordinate) const
{
    return type == KnobType::Categorical ? values.at(qsizetype(coordinate))
                                         : exactNumber(coordinate);
}

std::optional<double> Knob::coordinate(const QString &text) const
{
    const std::optional<double> number =
        type == KnobType::Categorical && values.contains(text) ? std::nullopt : parseNumber(text);
    if (type != KnobType::Categorical)
        return number && *number >= low && *number <= high ? number : std::nullopt;
    const auto found = std::ranges::find_if(values, [&](const QString &value) {
        return number ? parseNumber(value) == number : value == text;
    });
    return found == values.end() ? std::nullopt : std::optional(double(found - values.begin()));
}

std::optional<double> Knob::nearestCoordinate(const QString &text) const
{
    const std::optional<double> number = parseSize(text);
    if (type != KnobType::Categorical)
        return number ? std::optional(atPosition(position(std::clamp(*number, low, high))))
                      : std::nullopt;
    std::optional<double> nearest;
    double leastGap = 0;
    for (qsizetype i = 0; i < values.size(); ++i) {
        const std::optional<double> own = parseSize(values[i]);
        if (values[i].compare(text, Qt::CaseInsensitive) == 0 || (own && own == number))
            return double(i);
        if (!ordered || !own || !number)
            continue;
        if (const double gap = std::abs(std::asinh(*own) - std::asinh(*number));
            !nearest || gap < leastGap) {
            nearest = double(i);
            leastGap = gap;
        }
    }
    return nearest;
}

} // namespace ringside
