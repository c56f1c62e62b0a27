#pragma once

#include "base/yaml_tree.h"
#include "tuning/config/config.h"

namespace ringside {

/// Warns of what is valid but would waste runs: knobs that cannot matter, ranks that do not fit, or
/// a grid beyond the budget. `knobs` are passed separately, because a config with errors has no
/// space.
void checkPlausibility(const Config &config, const std::vector<Knob> &knobs, const YamlNode &root,
                       ConfigIssues &issues);

/// Returns the config's `library`, or else the one that its variables and paths suggest.
std::optional<Library> libraryOf(const Config &config, const QStringList &knobs);
/// Returns a name such as "all_reduce". It is empty for a program that is not one of nccl-tests.
QString collectiveOf(const Config &config);

QStringList knownCollectives();

/// Says whether the catalogue shows that `knob`, which is one of `knobs`, has no effect in this
/// config.
bool cannotMatter(const Config &config, const std::vector<Knob> &knobs, const Knob &knob);
QStringList impossibleValues(const Config &config, const std::vector<Knob> &knobs,
                             const Knob &knob);

} // namespace ringside
