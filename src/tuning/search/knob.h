#pragma once

#include "base/expression.h"
#include "base/names.h"
#include "base/variables.h"

#include <QMap>

#include <limits>

namespace ringside {

/// A setting as numbers, one for each knob: its value, the index of its category, or Unset.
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

/// A variable to search. A "coordinate" is its entry in a Point.
struct Knob {
    QString name;
    KnobType type = KnobType::Categorical;
    QStringList values;
    bool allowsUnset = false;
    bool ordered = false; ///< Whether neighbouring categories are likely to behave alike.
    double low = 0;       ///< With Scale::Pow2, both ends are powers of two.
    double high = 0;
    Scale scale = Scale::Linear;
    std::optional<Expression> when;
    qint64 line = 0;

    /// How many values it has, unset among them. Infinite for a real range.
    double valueCount() const;
    /// Every coordinate or, of a range with more than `most`, that many from end to end.
    std::vector<double> levels(int most) const;
    /// The coordinate at `share` (0 to 1) of the way through all values; uniform in, uniform out.
    double pick(double share) const;
    /// For ranges: from 0 at the low end to 1 at the high end, on the knob's scale, and back.
    double position(double coordinate) const;
    double atPosition(double position) const;

    QString text(double coordinate) const;
    /// Empty for text that is not one of the knob's values.
    std::optional<double> coordinate(const QString &text) const;
    /// Also for another spelling of a value, and for a number that lies between or beyond them.
    std::optional<double> nearestCoordinate(const QString &text) const;
};

} // namespace ringside
