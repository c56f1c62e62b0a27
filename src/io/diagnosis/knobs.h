#pragma once

#include "base/problem.h"

#include <QJsonArray>

#include <map>

// The knobs that findings can turn, in DFOptimizer's terms; see docs/diagnosis.md.
namespace ringside::io {

struct Response {
    enum class Direction { Increase, Decrease, Set };
    enum class Mode { Add, Multiply, Evidence, Set };

    Direction direction = Direction::Increase;
    Mode mode = Mode::Add;
    double step = 1;
    QJsonValue setTo;
    double leastSeverity = 0.5;
    double leastPersistence = 2;
    double cooldown = 3;
    double effectiveness = 0.1;
    QString applyWhen;
};

struct Knob {
    QString id;
    QJsonValue usual;
    bool isWhole = false;
    std::optional<std::pair<double, double>> range;
    QJsonArray values;
    QString targetFunction;
    QString variable;                      ///< That the program reads it from.
    QString hydraKey;                      ///< For dlio_benchmark, which takes it as an argument.
    std::map<QString, Response> responses; ///< By tag.
};

/// A number where the text is one.
QJsonValue knobValue(const QString &text);

std::vector<Knob> dlioKnobs();
Result<std::vector<Knob>> readKnobs(const QString &path);

} // namespace ringside::io
