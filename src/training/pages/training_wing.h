#pragma once

#include "gui/viewing/wing.h"
#include "training/training_input.h"

namespace ringside {

std::unique_ptr<Wing> newTrainingWing(const training::ConfigWriter &writeConfig);

} // namespace ringside
