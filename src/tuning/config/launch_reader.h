#pragma once

#include "base/yaml_section.h"
#include "tuning/config/config.h"

namespace ringside {

/// Reads the keys of test_config that say how and where the ranks start. The benchmark and the node
/// policy must have been read.
void readLaunch(Section &section, const QString &home, Config &config, ConfigIssues &issues);

/// Returns the path with `home` in place of a leading "~".
QString inHome(const QString &path, const QString &home);

} // namespace ringside
