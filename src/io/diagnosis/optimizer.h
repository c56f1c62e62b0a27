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
    /// A knob moves again only once its plan has been answered. False if no such plan is waiting.
    bool acknowledge(const QJsonObject &answer);

private:
    /// Of one knob on one node, or on all.
    struct State {
        QJsonValue value;
        QJsonObject pending;
        std::optional<std::pair<double, double>> applied; ///< The window and the severity.
    };

    static bool isDue(const State &state, const Response &response, double severity,
                      const QJsonObject &finding);
    void noteSuppressions(const QJsonObject &finding, double severity);

    std::vector<Knob> m_knobs;
    std::map<std::pair<QString, QString>, State> m_states;
    std::map<QString, std::pair<QString, double>>
        m_suppressed; ///< By tag: the finding's type and severity.
};

} // namespace ringside::io
