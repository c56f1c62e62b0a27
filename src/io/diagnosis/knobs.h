#pragma once

#include "base/problem.h"

#include <QJsonArray>

#include <map>

// This file describes the knobs that a plan can change, in DFOptimizer's terms; see
// docs/diagnosis.md.
namespace ringside::io {

/// A Response says when and how far a knob changes for findings with one tag.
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

/// A Knob is a parameter of the traced program, with its default and the values that it may take.
struct Knob {
    QString id;
    QJsonValue usual;
    bool isWhole = false;
    std::optional<std::pair<double, double>> range;
    QJsonArray values;
    QString targetFunction;
    QString variable; ///< The program reads the knob from this environment variable.
    QString hydraKey; ///< dlio_benchmark takes the knob as an argument with this key.
    std::map<QString, Response> responses; ///< The keys are the opportunity tags of findings.
};

/// Returns the text as a JSON number or boolean where it is one, and otherwise as a string.
QJsonValue knobValue(const QString &text);

std::vector<Knob> dlioKnobs();
Result<std::vector<Knob>> readKnobs(const QString &path);

} // namespace ringside::io
