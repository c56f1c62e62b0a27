#pragma once

#include "base/expression.h"
#include "base/names.h"
#include "base/variables.h"

#include <QMap>

#include <limits>

namespace ringside {

/// Holds a setting as one number for each knob: its value, the index of its category, or Unset.
using Point = std::vector<double>;
inline constexpr double Unset = -std::numeric_limits<double>::infinity();

enum class KnobType { Categorical, Integer, Real };
inline constexpr Names<KnobType, 4> knobTypeNames{{{{KnobType::Categorical, "categorical"},
                                                    {KnobType::Integer, "integer"},
                                                    {KnobType::Real, "real"},
                                                    {KnobType::Real, "continuous"}}}};

enum class Scale { Linear, Log, Pow2 };
inline constexpr Names<Scale, 3> scaleNames{
    {{{Scale::Linear, "linear"}, {Scale::Log, "log"}, {Scale::Pow2, "pow2"}}}};

/// Describes a variable to search. A "coordinate" is its entry in a Point.
struct Knob {
    QString name;
    KnobType type = KnobType::Categorical;
    QStringList values;
    bool allowsUnset = false;
    bool ordered = false; ///< It is true if neighbouring categories are likely to behave alike.
    double low = 0;       ///< With Scale::Pow2, both ends of the range are powers of two.
    double high = 0;
    Scale scale = Scale::Linear;
    double step = 0; ///< If it is not 0, the values are `low` plus its multiples, up to `high`.
    std::optional<Expression> when;
    qint64 line = 0;

    /// Returns how many values the knob has, counting unset. A real range has infinitely many.
    double valueCount() const;
    /// Returns every coordinate. For a range with more than `most`, it returns that many, spread
    /// from end to end.
    std::vector<double> levels(int most) const;
    /// Returns the coordinate at `share` (0 to 1) of the way through all values. A uniform share
    /// gives a uniform choice.
    double pick(double share) const;
    /// Returns where a coordinate lies in a range, from 0 at the low end to 1 at the high end, on
    /// the knob's scale. atPosition() does the reverse.
    double position(double coordinate) const;
    double atPosition(double position) const;

    QString text(double coordinate) const;
    /// Returns the coordinate of a value, or nothing for text that is not one of the knob's values.
    std::optional<double> coordinate(const QString &text) const;
    /// Works like coordinate(), but also takes another spelling of a value, or a number that lies
    /// between or beyond the values.
    std::optional<double> nearestCoordinate(const QString &text) const;
};

} // namespace ringside
