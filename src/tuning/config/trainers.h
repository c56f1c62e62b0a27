#pragma once

#include "base/yaml_section.h"
#include "benchlog/run_judgement.h"

namespace ringside {

/// Describes the lines that a well-known training framework prints at each step.
struct Trainer {
    QString name;
    QString title;
    QString needs; ///< This says what the user must switch on.
    Scoring scoring;
};

const std::vector<Trainer> &trainers();
QStringList trainerNames();
const Trainer *trainerNamed(const QString &name);

/// Holds what a scoring finds in a log of the user's.
struct StepReading {
    const Trainer *trainer = nullptr; ///< It is null for the patterns of a config.
    QString objective;
    std::vector<double> steps;
    qsizetype counted = 0;
    RunJudgement judgement;

    static StepReading of(const QString &log, const Scoring &scoring);
    QString sentence() const;
};

/// Returns a reading for each trainer whose lines the log has.
std::vector<StepReading> readByTrainers(const QString &log);

} // namespace ringside
