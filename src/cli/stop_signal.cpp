#include "cli/stop_signal.h"

#include <atomic>
#include <csignal>

namespace ringside {
namespace {

std::atomic<int> lastSignal = 0;
std::atomic<int> signalCount = 0;

void noteStopSignal(int number)
{
    lastSignal = number;
    ++signalCount;
}

} // namespace

void catchStopSignals()
{
    std::signal(SIGINT, noteStopSignal);
    std::signal(SIGTERM, noteStopSignal);
    if (std::signal(SIGHUP, noteStopSignal) == SIG_IGN)
        // Under nohup, a hang-up must stay ignored.
        std::signal(SIGHUP, SIG_IGN);
}

int stopSignal()
{
    return lastSignal;
}

int stopSignalCount()
{
    return signalCount;
}

} // namespace ringside
