#pragma once

#include "cli/command.h"
#include "training/training_input.h"

namespace ringside {

Command trainingCommand(const training::ConfigWriter &writeConfig);

} // namespace ringside
