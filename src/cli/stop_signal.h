#pragma once

namespace ringside {

/// From now on, Ctrl-C, SIGTERM and a hang-up do not end the program, and are only noted.
void catchStopSignals();
/// Returns the last signal that was noted, or 0.
int stopSignal();
int stopSignalCount();

} // namespace ringside
