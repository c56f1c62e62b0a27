#pragma once

#include "base/yaml_section.h"
#include "tuning/config/config.h"

namespace ringside {

/// Reads the section `history` after the rest, and makes the config that of its part `index`.
void readStudy(Section section, int index, Config &config, ConfigIssues &issues);

/// The same config for another program of nccl-tests.
Config withCollective(Config config, const QString &collective);

/// Takes out of a space what the catalogue says cannot run or cannot matter for this config.
void ruleOut(const Config &config, std::vector<Knob> &knobs, std::vector<Constraint> &constraints);

} // namespace ringside
