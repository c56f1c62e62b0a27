#pragma once

#include "base/yaml_section.h"
#include "cluster/schedulers/node_policy.h"

namespace ringside {

/// Reads the section of whichever scheduler the config names. All schedulers have the same keys.
NodePolicy readNodePolicy(Section &root, ConfigIssues &issues);

} // namespace ringside
