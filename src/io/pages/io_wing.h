#pragma once

#include "gui/viewing/wing.h"
#include "io/diagnosis/config_proposer.h"

namespace ringside {

std::unique_ptr<Wing> newIoWing(const io::ConfigProposer &propose);

} // namespace ringside
