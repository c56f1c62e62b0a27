#pragma once

#include "benchlog/direction.h"

#include <QRegularExpression>
#include <QSet>
#include <span>

namespace ringside {

struct Scoring;

/// This metric says how many steps a run's value is made of.
inline constexpr QLatin1StringView StepsCounted("steps_counted");

/// Says how a program that prints its objective at each step is measured.
struct StepRules {
    int warmup = 2; ///< So many steps at the start do not count.
    int count = 20; ///< The run is ended when so many have followed.
    bool isCumulative =
        false; ///< If so, each number is a running total, and a step is the difference.
    Direction direction = Direction::Minimise;
    /// A run that is clearly worse than this value is ended early. Only search runs have one.
    std::optional<double> rival;

    bool operator==(const StepRules &) const = default;
};

/// Collects the steps of a run, and watches its guard, from output that may come in pieces.
class StepLog
{
public:
    /// The scoring must outlive the log.
    explicit StepLog(const Scoring &scoring);

    /// Takes whole lines.
    void add(const QString &lines);

    /// Returns the steps that were seen, with the warm-up.
    const std::vector<double> &all() const { return m_steps; }
    /// Returns the steps that count.
    std::span<const double> counted() const;
    /// Returns their mean or, for a rate, their harmonic mean. Either weighs each step by its time.
    std::optional<double> value() const;
    /// Says why the guard rules the run's setting out. It is empty if it does not.
    const QString &divergence() const { return m_divergence; }
    bool hasSeenGuard() const { return m_hasSeenGuard; }
    /// Says whether more output would change nothing: enough steps are there, the run is clearly
    /// losing, or it has diverged.
    bool isSettled() const;

private:
    void addStep(const QRegularExpressionMatch &match, const QString &lines);
    void watchGuard(const QString &lines);

    const Scoring &m_scoring;
    StepRules m_rules;
    std::vector<double> m_steps;
    QSet<QString> m_numbers;
    std::optional<double> m_total;
    QString m_divergence;
    bool m_hasSeenGuard = false;
};

/// Returns the text of a metric's value, which is the first group that is not named "step". Commas
/// between thousands are removed.
QString metricTextOf(const QRegularExpressionMatch &match);

} // namespace ringside
