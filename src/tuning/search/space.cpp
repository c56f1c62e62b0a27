#include "tuning/search/space.h"

#include "base/spelling.h"

#include <algorithm>
#include <ranges>

namespace ringside {
namespace {

// Follows the legacy tool's grid, which has 11 steps of a whole-number range and 10 of a real one.
int gridSteps(const Knob &knob)
{
    if (knob.type == KnobType::Real)
        return 10;
    return knob.valueCount() <= 20 ? 20 : 11;
}

} // namespace

struct Space::Walk {
    const Choices &choices;
    const Visitor &visitor;
    Point point;
    // Satisfying constraints is a hard problem, so a walk gives up after about a second.
    int deadEndsLeft = 2'000'000;
};

Result<Space> Space::create(std::vector<Knob> knobs, std::vector<Constraint> constraints,
                            const Setting &constants)
{
    Space space;
    space.m_knobs = std::move(knobs);
    for (const Knob &knob : space.m_knobs) {
        std::ranges::transform(knob.values,
                               std::back_inserter(space.m_categoryValues.emplace_back()),
                               Expression::valueOf);
        space.m_whens.emplace_back();
        if (!knob.when)
            continue;
        Result<Condition> when = space.bind(*knob.when, knob.line, constants);
        if (!when)
            return fail(when.error());
        space.m_whens.back() = std::move(*when);
    }

    std::vector<int> path;
    space.m_constraintsAtDepth.resize(space.dimensions() + 1);
    for (Constraint &constraint : constraints) {
        Result<Condition> condition = space.bind(constraint.condition, constraint.line, constants);
        if (!condition)
            return fail(condition.error());
        for (const int knob : condition->knobs) {
            if (const Result<void> placed = space.place(knob, path); !placed)
                return fail(placed.error());
        }
        space.m_constraintsAtDepth[space.m_order.size()].push_back(std::move(*condition));
    }
    for (int knob = 0; knob < std::ssize(space.m_knobs); ++knob) {
        if (const Result<void> placed = space.place(knob, path); !placed)
            return fail(placed.error());
    }

    Random random(0);
    if (!constraints.empty() && !space.draw(random, {})) {
        return fail({.line = constraints.front().line,
                     .cause = Tr::tr("The constraints leave no setting to try."),
                     .fix = Tr::tr("Loosen them, or give the knobs more values.")});
    }
    return space;
}

Result<Space::Condition> Space::bind(const Expression &expression, qint64 line,
                                     const Setting &constants) const
{
    Condition condition{.expression = expression};
    const QStringList knobNames = names();
    for (const QString &name : expression.names()) {
        if (!knobNames.contains(name) && !constants.contains(name)) {
            const QString nearest = nearestWord(name, knobNames + constants.keys());
            return fail(
                {.line = line,
                 .cause = Tr::tr("“%1” names %2, which is neither a knob nor a fixed variable.")
                              .arg(expression.text(), name),
                 .fix = nearest.isEmpty() ? Tr::tr("If it is a value, put it in quotes.")
                                          : Tr::tr("Did you mean %1?").arg(nearest)});
        }
        condition.knobs.push_back(int(knobNames.indexOf(name)));
        condition.fallbacks.push_back(
            constants.contains(name) ? Expression::valueOf(constants[name]) : Expression::Value());
    }
    return condition;
}

Result<void> Space::place(int knob, std::vector<int> &path)
{
    if (knob < 0 || std::ranges::count(m_order, knob) > 0)
        return {};
    if (std::ranges::count(path, knob) > 0) {
        return fail(
            {.line = m_knobs[knob].line,
             .cause =
                 Tr::tr("The “when” of %1 depends on that knob itself.").arg(m_knobs[knob].name),
             .fix = Tr::tr("Remove one “when” of the circle, or use a constraint.")});
    }
    path.push_back(knob);
    if (const std::optional<Condition> &when = m_whens[knob]) {
        for (const int needed : when->knobs) {
            if (Result<void> placed = place(needed, path); !placed)
                return placed;
        }
    }
    path.pop_back();
    m_order.push_back(knob);
    return {};
}

QStringList Space::names() const
{
    QStringList result;
    for (const Knob &knob : m_knobs)
        result.append(knob.name);
    return result;
}

double Space::combinations() const
{
    double product = 1;
    for (const Knob &knob : m_knobs)
        product *= knob.valueCount();
    return product;
}

Point Space::defaults() const
{
    Point point(dimensions(), Unset);
    return point;
}

Setting Space::setting(const Point &point) const
{
    Setting result;
    for (std::size_t i = 0; i < dimensions(); ++i) {
        if (point[i] != Unset)
            result.insert(m_knobs[i].name, m_knobs[i].text(point[i]));
    }
    return result;
}

std::optional<Point> Space::point(const Setting &setting) const
{
    Point result = defaults();
    for (std::size_t i = 0; i < dimensions(); ++i) {
        const auto found = setting.constFind(m_knobs[i].name);
        if (found == setting.constEnd())
            continue;
        const std::optional<double> coordinate = m_knobs[i].coordinate(*found);
        if (!coordinate)
            return std::nullopt;
        result[i] = *coordinate;
    }
    return result;
}

std::optional<bool> Space::test(const Condition &condition, const Point &point) const
{
    return condition.expression.test([&](int name) -> Expression::Value {
        const int knob = condition.knobs[name];
        if (knob < 0 || point[knob] == Unset)
            return condition.fallbacks[name];
        if (m_knobs[knob].type == KnobType::Categorical)
            return m_categoryValues[knob][std::size_t(point[knob])];
        return point[knob];
    });
}

bool Space::isActive(std::size_t knob, const Point &point) const
{
    const std::optional<Condition> &when = m_whens[knob];
    return !when || test(*when, point).value_or(false);
}

void Space::settle(Point &point, Random &random) const
{
    for (const int knob : m_order) {
        if (!isActive(knob, point))
            point[knob] = Unset;
        else if (point[knob] == Unset && !m_knobs[knob].allowsUnset)
            point[knob] = m_knobs[knob].pick(random.uniform());
    }
}

bool Space::isLegal(const Point &point) const
{
    for (std::size_t knob = 0; knob < dimensions(); ++knob) {
        const bool active = isActive(knob, point);
        if (point[knob] == Unset ? active && !m_knobs[knob].allowsUnset : !active)
            return false;
    }
    // A constraint on a knob that is unset does not apply.
    return std::ranges::all_of(
        m_constraintsAtDepth | std::views::join,
        [&](const Condition &constraint) { return test(constraint, point).value_or(true); });
}

void Space::walk(const Choices &choices, const Visitor &visitor) const
{
    Walk state{choices, visitor, defaults()};
    descend(state, 0);
}

bool Space::descend(Walk &walk, std::size_t depth) const
{
    for (const Condition &constraint : m_constraintsAtDepth[depth]) {
        if (!test(constraint, walk.point).value_or(true))
            return --walk.deadEndsLeft <= 0;
    }
    if (depth == dimensions())
        return walk.visitor(walk.point);
    const int knob = m_order[depth];
    const std::vector<double> choices =
        isActive(knob, walk.point) ? walk.choices(knob, walk.point) : std::vector{Unset};
    return std::ranges::any_of(choices, [&](double coordinate) {
        walk.point[knob] = coordinate;
        return descend(walk, depth + 1);
    });
}

std::optional<Point> Space::findFree(const Choices &choices, const PointSet &taken) const
{
    std::optional<Point> found;
    walk(choices, [&](const Point &point) {
        if (!taken.contains(point))
            found = point;
        return found.has_value();
    });
    return found;
}

std::optional<Point> Space::draw(Random &random, const PointSet &taken) const
{
    Point point(dimensions());
    for (int attempt = 0; attempt < 50; ++attempt) {
        for (std::size_t knob = 0; knob < dimensions(); ++knob)
            point[knob] = m_knobs[knob].pick(random.uniform());
        settle(point, random);
        if (isLegal(point) && !taken.contains(point))
            return point;
    }
    // Few points are legal, or few are left, so one is looked for knob by knob.
    const int mostLevels = 1001 + int(taken.size());
    return findFree(
        [&](std::size_t index, const Point &partial) {
            const Knob &knob = m_knobs[index];
            std::vector<double> choices = knob.levels(mostLevels);
            // The other knobs' values are offered too, because no sample of a wide range would meet
            // "A == B".
            for (std::size_t other = 0; knob.valueCount() > mostLevels && other < dimensions();
                 ++other) {
                const bool known = other != index && partial[other] != Unset;
                const auto same =
                    known ? knob.coordinate(m_knobs[other].text(partial[other])) : std::nullopt;
                if (same && (knob.type == KnobType::Real || *same == std::floor(*same)))
                    choices.push_back(*same);
            }
            random.shuffle(choices);
            return choices;
        },
        taken);
}

std::optional<Point> Space::drawOnGrid(Random &random, const PointSet &taken) const
{
    return findFree(
        [&](std::size_t knob, const Point &) {
            std::vector<double> choices = m_knobs[knob].levels(gridSteps(m_knobs[knob]));
            random.shuffle(choices);
            return choices;
        },
        taken);
}

std::vector<Point> Space::grid(std::size_t most) const
{
    std::vector<Point> points;
    walk([&](std::size_t knob,
             const Point &) { return m_knobs[knob].levels(gridSteps(m_knobs[knob])); },
         [&](const Point &point) {
             points.push_back(point);
             return points.size() > most;
         });
    if (points.size() > most)
        return {};
    std::ranges::sort(points);
    return points;
}

bool Space::hasConditions() const
{
    return std::ranges::any_of(m_whens, [](const auto &when) { return when.has_value(); })
           || std::ranges::any_of(m_constraintsAtDepth,
                                  [](const auto &constraints) { return !constraints.empty(); });
}

} // namespace ringside
