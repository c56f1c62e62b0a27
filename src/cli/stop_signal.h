#pragma once

namespace ringside {

/// From now on, Ctrl-C, SIGTERM and a hang-up are only noted.
void catchStopSignals();
/// The last of them, or 0.
int stopSignal();
int stopSignalCount();

} // namespace ringside
