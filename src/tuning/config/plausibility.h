#pragma once

#include "base/yaml_tree.h"
#include "tuning/config/config.h"

namespace ringside {

/// Warns of what is valid but would waste runs: knobs that cannot matter, ranks that do not fit,
/// a grid beyond the budget. `knobs` are given apart, because a config with errors has no space.
void checkPlausibility(const Config &config, const std::vector<Knob> &knobs, const YamlNode &root,
                       ConfigIssues &issues);

/// The config's `library`, or what its variables and paths suggest.
std::optional<Library> libraryOf(const Config &config, const QStringList &knobs);
/// "all_reduce", or nothing for a program that is not one of nccl-tests.
QString collectiveOf(const Config &config);

QStringList knownCollectives();

/// By the catalogue, for a knob among `knobs`.
bool cannotMatter(const Config &config, const std::vector<Knob> &knobs, const Knob &knob);
QStringList impossibleValues(const Config &config, const std::vector<Knob> &knobs,
                             const Knob &knob);

} // namespace ringside
