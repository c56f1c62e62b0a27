#pragma once

#include "gui/viewing/wing.h"
#include "tuning/pages/acceptance_maker.h"

namespace ringside {

/// Returns the wing with the Configure, Run and Results pages.
std::unique_ptr<Wing> newTuningWing(AcceptanceMaker accept);

} // namespace ringside
