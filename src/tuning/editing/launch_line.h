#pragma once

#include "base/yaml_tree.h"
#include "cluster/launchers/launcher.h"

namespace ringside {

/// Holds a launch line, taken apart into the keys of a config.
struct LaunchLine {
    YamlNode test{.kind = YamlNode::Kind::Map};
    YamlNode fixed{.kind = YamlNode::Kind::Map};
    /// This is what an srun around torchrun asks for, as the section `slurm`.
    YamlNode slurm{.kind = YamlNode::Kind::Map};
    int nodes = 0; ///< It is 0 unless the line counts them.
    bool runsPython = false;

    /// Returns nothing for a line without a launcher or without a program. Commands before the
    /// launcher's become the set-up.
    static std::optional<LaunchLine> parse(const QString &line);
};

} // namespace ringside
