#include "support/simulation.h"

#include "base/csv.h"
#include "base/files.h"
#include "base/quantity.h"
#include "base/statistics.h"
#include "store/session_builder.h"

namespace ringside {
namespace {

double meritIn(const Landscape &landscape, double value)
{
    return landscape.direction == Direction::Maximise ? value : 1 / value;
}

QStringList powersOfTwo(int count)
{
    QStringList values;
    for (int i = 0; i < count; ++i)
        values << QString::number(1 << i);
    return values;
}

/// Effects give the logarithm of a speed, as a sum of terms for one or two knobs. Level 0 is unset.
struct Effects {
    struct Pair {
        std::size_t first = 0;
        std::size_t second = 0;
        std::vector<std::vector<double>> table;
    };
    std::vector<std::vector<double>> single;
    std::vector<Pair> pairs;

    double at(const std::vector<std::size_t> &levels) const
    {
        double sum = 0;
        for (std::size_t knob = 0; knob < levels.size(); ++knob)
            sum += single[knob][levels[knob]];
        for (const Pair &pair : pairs)
            sum += pair.table[levels[pair.first]][levels[pair.second]];
        return sum;
    }
};

std::vector<double> knobEffect(const Knob &knob, double size, Random &random)
{
    const auto count = std::size_t(knob.values.size());
    std::vector<double> effect(count + 1);
    const double peak = random.uniform();
    const double cliff = random.uniform() < 0.4 ? 0.3 + 0.7 * random.uniform() : 2;
    for (std::size_t i = 0; i < count; ++i) {
        const double position = double(i) / double(count - 1);
        effect[i + 1] =
            size
            * (knob.ordered ? -3 * std::pow(position - peak, 2) - (position > cliff ? 2 : 0)
                            : 0.7 * random.normal());
    }
    effect[0] = effect[1 + random.below(count)]; // The default is one of the values.
    return effect;
}

Effects drawEffects(const Space &space, const std::vector<std::size_t> &order, Random &random)
{
    Effects effects{std::vector<std::vector<double>>(space.dimensions())};
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        effects.single[order[rank]] =
            knobEffect(space.knobs()[order[rank]], rank < 5 ? 0.3 / double(rank + 1) : 0, random);
    for (const auto &[first, second] : {std::pair(0, 1), std::pair(1, 3), std::pair(0, 2)}) {
        Effects::Pair &pair =
            effects.pairs.emplace_back(Effects::Pair{order[first], order[second]});
        const std::vector<double> across = knobEffect(space.knobs()[pair.second], 0.3, random);
        for (const double factor : knobEffect(space.knobs()[pair.first], 0.3, random)) {
            std::ranges::transform(across, std::back_inserter(pair.table.emplace_back()),
                                   [&](double other) { return -std::abs(factor * other); });
        }
    }
    return effects;
}

/// The troubles have their own random numbers, so that adding one changes no other draw.
class Troubles
{
public:
    Troubles(const Landscape &landscape, quint64 seed)
        : m_landscape(landscape), m_random(seed, 0xBAD), m_isInSpell(hits(landscape.spellShare))
    {
    }

    /// Returns what a run at this point would measure without noise, or nothing if it fails.
    std::optional<double> next(const Point &point)
    {
        constexpr double endRate = 1.0 / 8;
        const double share = m_landscape.spellShare;
        m_isInSpell = m_isInSpell ? !hits(endRate) : hits(endRate * share / (1 - share));
        const std::optional<double> truth = m_landscape.truth(point);
        const bool isFast = m_landscape.ownStallRate + m_landscape.ownCrashRate > 0
                            && truth > m_landscape.truth(m_landscape.space.defaults());
        if (!truth || hits(m_landscape.crashRate) || (isFast && hits(m_landscape.ownCrashRate)))
            return std::nullopt;
        return *truth * (m_isInSpell ? 0.45 : 1) * (hits(m_landscape.secondModeRate) ? 0.85 : 1)
               * (isFast && hits(m_landscape.ownStallRate) ? 0.1 : 1);
    }

private:
    bool hits(double rate) { return m_random.uniform() < rate; }

    const Landscape &m_landscape;
    Random m_random;
    bool m_isInSpell;
};

} // namespace

double Landscape::regret(const Point &point) const
{
    const std::optional<double> value = truth(point);
    return value
               ? std::clamp((excellent - meritIn(*this, *value)) / (excellent - ordinary), 0.0, 1.0)
               : 1;
}

void Landscape::calibrate(std::vector<double> values, std::size_t excellentRank)
{
    std::ranges::transform(values, values.begin(),
                           [&](double value) { return meritIn(*this, value); });
    std::ranges::sort(values, std::greater());
    excellent = values.at(excellentRank - 1);
    ordinary = median(values);
}

Knob categoricalKnob(const QString &name, const QStringList &values, bool allowsUnset)
{
    const bool numeric = std::ranges::all_of(
        values, [](const QString &value) { return parseNumber(value).has_value(); });
    return {.name = name, .values = values, .allowsUnset = allowsUnset, .ordered = numeric};
}

Result<Landscape> tabulatedLandscape(const QString &path)
{
    const Result<QString> text = readText(path, qint64(1) << 30);
    if (!text)
        return fail(text.error());
    QList<QStringList> rows = parseCsv(*text);
    const QStringList header = rows.takeFirst();
    std::vector<Knob> knobs;
    for (qsizetype column = 0; column + 1 < header.size(); ++column) {
        std::set<std::pair<double, QString>> seen;
        for (const QStringList &row : rows)
            seen.emplace(row[column].toDouble(), row[column]);
        QStringList values;
        std::ranges::copy(seen | std::views::values, std::back_inserter(values));
        knobs.push_back(categoricalKnob(header[column], values));
    }
    const auto table = std::make_shared<std::map<Point, double>>();
    std::vector<double> scores;
    for (const QStringList &row : rows) {
        Point point;
        for (const Knob &knob : knobs)
            point.push_back(double(knob.values.indexOf(row[std::ssize(point)])));
        scores.push_back((*table)[point] = row.last().toDouble());
    }
    Landscape landscape{QFileInfo(path).baseName(), Space::create(knobs).value(),
                        header.last().endsWith(u'+') ? Direction::Maximise : Direction::Minimise,
                        [table](const Point &point) {
                            const auto found = table->find(point);
                            return found == table->end() ? std::nullopt
                                                         : std::optional(found->second);
                        }};
    landscape.calibrate(scores, 10);
    return landscape;
}

Landscape syntheticLandscape(quint64 family, double variation, quint64 member)
{
    Random random(family, 1);
    std::vector<Knob> knobs;
    for (int i = 0; i < 12; ++i) {
        const QStringList words = QStringList{u"a"_s, u"b"_s, u"c"_s, u"d"_s}.first(
            i % 3 == 1 ? 2 + qsizetype(random.below(3)) : 2);
        knobs.push_back(categoricalKnob(
            u"K%1"_s.arg(i), i % 3 == 0 ? powersOfTwo(5 + int(random.below(4))) : words, true));
    }
    Landscape landscape{u"synthetic"_s, Space::create(knobs).value()};
    std::vector<std::size_t> order(knobs.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    const Effects shared = drawEffects(landscape.space, order, random);
    Random ownRandom(family, 2 + member);
    const Effects own = drawEffects(landscape.space, order, ownRandom);
    const std::array failing = {order[2], order[6]};
    landscape.truth = [=](const Point &point) -> std::optional<double> {
        std::vector<std::size_t> levels;
        for (const double coordinate : point)
            levels.push_back(coordinate == Unset ? 0 : std::size_t(coordinate) + 1);
        if (levels[failing[0]] == 1 && levels[failing[1]] >= 2)
            return std::nullopt;
        return 100 * std::exp(shared.at(levels) + variation * own.at(levels));
    };
    landscape.noise = 0.005 * std::pow(20, random.uniform());
    landscape.outlierRate = 0.03;
    std::vector<double> sample;
    while (sample.size() < 5000) {
        if (const auto value = landscape.truth(landscape.space.draw(random, {}).value_or(Point())))
            sample.push_back(*value);
    }
    landscape.calibrate(sample, 10);
    return landscape;
}

Landscape stepLandscape(double percent)
{
    std::vector<Knob> knobs;
    for (int i = 0; i < 6; ++i)
        knobs.push_back(categoricalKnob(u"K%1"_s.arg(i), powersOfTwo(i < 3 ? 4 : 2), true));
    return {u"step"_s, Space::create(knobs).value(), Direction::Maximise,
            [percent](const Point &point) { return point[0] == 3 ? 100 + percent : 100; }};
}

WorkloadRuns simulate(const Landscape &landscape, const SearchOptions &options)
{
    WorkloadRuns history{.session = {.info = {.objective = u"score"_s,
                                              .direction = landscape.direction,
                                              .knobs = landscape.space.names()}},
                         .space = landscape.space};
    SearchOptions own = options;
    own.direction = landscape.direction;
    Random random(options.seed, 0x5EED);
    Troubles troubles(landscape, options.seed);
    SessionBuilder builder(history.session);
    for (qint64 id = 1;; ++id) {
        const Step step = Planner(landscape.space, own, history.trials).next();
        if (const auto *finish = std::get_if<Finish>(&step)) {
            history.session.info.status = SessionStatus::Completed;
            history.session.info.stop = finish->reason;
            if (!finish->winner.empty())
                history.session.info.winner = landscape.space.setting(finish->winner);
            return history;
        }
        const auto &planned = std::get<PlannedRun>(step);
        double factor = std::max(0.1, 1 + landscape.noise * random.normal())
                        * std::pow(1 + landscape.drift, double(id));
        if (random.uniform() < landscape.outlierRate)
            factor *= random.uniform() < 0.8 ? 0.3 + 0.4 * random.uniform()
                                             : 1.5 + 1.5 * random.uniform();
        const std::optional<double> truth = troubles.next(planned.point);
        builder.add({.run = {.id = id,
                             .phase = planned.phase,
                             .state = truth ? RunState::Ok : RunState::Failed,
                             .value = truth ? std::optional(*truth * factor) : std::nullopt,
                             .seconds = 60},
                     .setting = landscape.space.setting(planned.point)});
        history.addLastRun(planned.point);
    }
}

} // namespace ringside
