#pragma once

#include "gui/viewing/wing.h"

namespace ringside {

std::unique_ptr<Wing> newHealthWing();

} // namespace ringside
