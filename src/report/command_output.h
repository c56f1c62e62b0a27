#pragma once

#include "cli/command_line.h"

namespace ringside {

/// The drawing behind the flags of `analyze` and `compare`. It needs a QApplication, but no
/// display.
Graphics drawingGraphics();

} // namespace ringside
