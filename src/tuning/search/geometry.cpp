#include "tuning/search/geometry.h"

#include "base/quantity.h"

#include <algorithm>
#include <numeric>

namespace ringside {
namespace {

/// Places a knob's categories by rank, not by value, because people list 1, 2, 4, 8 when they
/// expect each step to have an equal effect.
std::vector<double> categoryPlaces(const Knob &knob)
{
    std::vector<double> numbers;
    for (const QString &value : knob.values) {
        if (const std::optional<double> number = parseSize(value))
            numbers.push_back(*number);
    }
    std::vector<int> order(knob.values.size());
    std::iota(order.begin(), order.end(), 0);
    if (numbers.size() == order.size())
        std::ranges::stable_sort(order, {}, [&](int index) { return numbers[index]; });
    std::vector<double> places(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        places[order[rank]] = knob.ordered && order.size() > 2
                                  ? double(rank) / double(order.size() - 1)
                                  : -2.0 - order[rank];
    }
    return places;
}

} // namespace

Geometry::Geometry(const Space &space) : m_space(space)
{
    std::ranges::transform(space.knobs(), std::back_inserter(m_categoryPlaces), categoryPlaces);
}

double Geometry::place(std::size_t knob, double coordinate) const
{
    if (coordinate == Unset)
        return -1;
    const Knob &definition = m_space.knobs()[knob];
    return definition.type == KnobType::Categorical
               ? m_categoryPlaces[knob][std::size_t(coordinate)]
               : definition.position(coordinate);
}

std::vector<double> Geometry::alternatives(std::size_t knob, double coordinate,
                                           Random &random) const
{
    constexpr int most = 20;
    const Knob &definition = m_space.knobs()[knob];
    std::vector<double> result = definition.levels(definition.valueCount() <= most ? most : 5);
    if (std::ssize(result) > most) {
        random.shuffle(result);
        result.resize(most);
    } else if (double(result.size()) < definition.valueCount()) {
        const double here = coordinate == Unset ? 0.5 : definition.position(coordinate);
        for (const double reach : {0.01, 0.04, 0.15}) {
            const double step = reach * (0.5 + random.uniform());
            result.push_back(definition.atPosition(here - step));
            result.push_back(definition.atPosition(here + step));
        }
    }
    std::erase(result, coordinate);
    return result;
}

} // namespace ringside
