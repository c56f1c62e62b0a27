#pragma once

#include "base/yaml_section.h"
#include "cluster/schedulers/node_policy.h"

namespace ringside {

/// Reads the section `batch`, or that of the scheduler which the config names.
NodePolicy readNodePolicy(Section &root, ConfigIssues &issues);

} // namespace ringside
