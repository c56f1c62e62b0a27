#pragma once

#include "base/names.h"

namespace ringside {

class Section;
struct Findings;

enum class SlurmMode {
    Existing, ///< The allocation that the user has, if any.
    Session,
    PerRun
};
inline constexpr Names<SlurmMode, 3> slurmModeNames{{{{SlurmMode::Existing, "existing"},
                                                      {SlurmMode::Session, "session"},
                                                      {SlurmMode::PerRun, "per_run"}}}};

struct SlurmConfig {
    SlurmMode mode = SlurmMode::Existing;
    QString jobId;
    QString partition;
    QString account;
    std::optional<int> nodes;
    QString gpusPerNode; ///< "8" or "h100:8"
    std::optional<double> limitSeconds;
    int parallel = 1;
    QStringList flags;

    bool asksForJobs() const { return mode != SlurmMode::Existing; }
};

SlurmConfig readSlurm(Section section, Findings &findings);

/// Seconds, from a time as Slurm writes it: "90" is minutes, and "1-12:00:00" a day and a half.
std::optional<double> parseSlurmTime(const QString &text);

} // namespace ringside
