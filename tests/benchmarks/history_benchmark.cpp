// Measures how well changes are found in simulated series, and how fast a long history opens.
#include "benchmarks/window_timing.h"
#include "support/driver.h"
#include "support/made_up_history.h"
#include "support/night_simulation.h"

using namespace ringside;

namespace {

void printShare(const char *what, int tries, const std::function<bool(std::mt19937_64 &)> &happens)
{
    std::mt19937_64 random(1);
    int count = 0;
    for (int i = 0; i < tries; ++i)
        count += happens(random) ? 1 : 0;
    std::printf("%s: %.1f %% of %d\n", what, 100.0 * count / tries, tries);
}

} // namespace

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    useOwnSettings(home);
    const QApplication application(argc, argv);
    printShare("a drop of 5 % is found within five nights", 4000,
               [](auto &random) { return endsLower(nights(random, 20, 5, 0.05)); });
    printShare("a steady year raises an alarm on some night", 2000,
               [](auto &random) { return everShifts(nights(random, 365)); });
    printShare("a steady year shows a change at its end", 4000,
               [](auto &random) { return LevelShifts::of(nights(random, 365)).levels.size() > 1; });

    const QString path = MadeUpHistory{.nights = 3650, .workloads = 20, .changeNight = 3000}.write(
        QCoreApplication::arguments().value(1, home.filePath("history.db")));
    Driver ui;
    QElapsedTimer clock;
    clock.start();
    ui.window().open({path});
    std::printf("ten years of twenty workloads are on the screen after %.0f ms\n",
                untilPainted(clock, ui.window(),
                             [&] { return ui.find<PlotWidget>() && Job::running().isEmpty(); }));
    return 0;
}
