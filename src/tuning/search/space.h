#pragma once

#include "base/random.h"
#include "tuning/search/knob.h"

#include <set>

namespace ringside {

using PointSet = std::set<Point>;

struct Constraint {
    Expression condition;
    qint64 line = 0;
};

/// Holds the knobs of a session, and knows which of their combinations are legal.
class Space
{
public:
    Space() = default;
    /// Makes a space. `constants` are the other names that conditions may use. Fails where a
    /// condition names something unknown, where `when`s form a circle, or where no combination is
    /// legal.
    static Result<Space> create(std::vector<Knob> knobs, std::vector<Constraint> constraints = {},
                                const Setting &constants = {});

    const std::vector<Knob> &knobs() const { return m_knobs; }
    std::size_t dimensions() const { return m_knobs.size(); }
    QStringList names() const;
    /// Returns the number of combinations, legal or not.
    double combinations() const;

    bool hasConditions() const;

    /// Returns the point with no knob set, which is the baseline.
    Point defaults() const;
    Setting setting(const Point &point) const;
    std::optional<Point> point(const Setting &setting) const;

    /// Unsets the knobs whose `when` is false, and gives a value to those that need one.
    void settle(Point &point, Random &random) const;
    bool isLegal(const Point &point) const;

    /// Returns a random legal point that is not `taken`, or nothing when the space is used up.
    std::optional<Point> draw(Random &random, const PointSet &taken) const;
    /// Works like draw(), but only among the points of the grid.
    std::optional<Point> drawOnGrid(Random &random, const PointSet &taken) const;
    /// Returns the legal points of the grid, with the last knob changing fastest. The list is empty
    /// if there are more than `most`.
    std::vector<Point> grid(std::size_t most) const;

private:
    struct Condition {
        Expression expression;
        /// For each name, this is the index of its knob, or -1 for a constant.
        std::vector<int> knobs;
        /// For each name, this is its value where no knob sets it.
        std::vector<Expression::Value> fallbacks;
    };
    using Choices = std::function<std::vector<double>(std::size_t knob, const Point &point)>;
    using Visitor = std::function<bool(const Point &point)>;
    struct Walk;

    Result<Condition> bind(const Expression &expression, qint64 line,
                           const Setting &constants) const;
    Result<void> place(int knob, std::vector<int> &path);
    std::optional<bool> test(const Condition &condition, const Point &point) const;
    bool isActive(std::size_t knob, const Point &point) const;
    /// Visits legal points until the visitor returns true.
    void walk(const Choices &choices, const Visitor &visitor) const;
    bool descend(Walk &walk, std::size_t depth) const;
    std::optional<Point> findFree(const Choices &choices, const PointSet &taken) const;

    std::vector<Knob> m_knobs;
    std::vector<std::vector<Expression::Value>> m_categoryValues;
    std::vector<std::optional<Condition>> m_whens;
    /// Each knob comes after those that its `when` names, and constrained knobs come early.
    std::vector<int> m_order;
    /// Entry n holds the constraints that can be tested once the first n knobs of m_order have
    /// values.
    std::vector<std::vector<Condition>> m_constraintsAtDepth = {{}};
};

} // namespace ringside
