#pragma once

#include "base/yaml_section.h"
#include "tuning/config/config.h"

namespace ringside {

/// Reads the section `study`, and turns the config into that of the part `index`. The benchmark,
/// the launcher and the score must have been read first.
void readStudy(Section section, int index, Config &config, ConfigIssues &issues);

/// Returns the same config with the program of nccl-tests for another collective.
Config withCollective(Config config, const QString &collective);

/// Takes out of a space the values that cannot run and the knobs that cannot matter in this config.
void ruleOut(const Config &config, std::vector<Knob> &knobs, std::vector<Constraint> &constraints);

} // namespace ringside
