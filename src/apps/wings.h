#pragma once

#include "gui/viewing/wing.h"

namespace ringside {

/// Returns the wings of the window, in the order of its rail.
Wings allWings();

} // namespace ringside
