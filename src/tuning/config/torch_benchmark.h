#pragma once

#include "base/yaml_section.h"
#include "tuning/config/config.h"

// torchrun cannot start nccl-tests as one job, so Ringside has a benchmark of its own for it.
namespace ringside {

/// Makes that benchmark the config's program, if the config has torchrun and a test_name without a
/// folder.
void adoptTorchBenchmark(Section &section, Config &config);
/// Returns the files that must be in the working folder for it, or none if the config has another
/// program.
QMap<QString, QString> torchBenchmarkFiles(const Config &config);

} // namespace ringside
