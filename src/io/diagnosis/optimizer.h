#pragma once

#include "io/diagnosis/knobs.h"

#include <QJsonObject>

namespace ringside::io {

/// Turns findings into action plans, as DFOptimizer does.
class Optimizer
{
public:
    static constexpr std::size_t MostNodes = 100'000;

    explicit Optimizer(std::vector<Knob> knobs) : m_knobs(std::move(knobs)) {}

    QJsonArray plan(const QJsonObject &finding);
    /// Takes the answer to a plan, without which its knob does not change again. It returns false
    /// if no such plan is waiting.
    bool acknowledge(const QJsonObject &answer);

private:
    /// A State describes one knob on one node, or on all nodes.
    struct State {
        QJsonValue value;
        QJsonObject pending;
        /// These are the window in which the last plan was applied, and that plan's severity.
        std::optional<std::pair<double, double>> applied;
    };

    static bool isDue(const State &state, const Response &response, double severity,
                      const QJsonObject &finding);
    void noteSuppressions(const QJsonObject &finding, double severity);

    std::vector<Knob> m_knobs;
    std::map<std::pair<QString, QString>, State> m_states;
    /// This maps a suppressed tag to the type and severity of the finding that suppresses it.
    std::map<QString, std::pair<QString, double>> m_suppressed;
};

} // namespace ringside::io
