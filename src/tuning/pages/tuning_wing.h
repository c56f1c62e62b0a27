#pragma once

#include "gui/viewing/wing.h"

namespace ringside {

/// Returns the wing with the Configure, Run and Results pages.
std::unique_ptr<Wing> newTuningWing();

} // namespace ringside
