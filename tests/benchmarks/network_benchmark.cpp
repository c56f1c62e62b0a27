// This program measures how quickly a large profile opens and scrolls; see docs/benchmarks.md.
#include "benchmarks/window_timing.h"
#include "network/summary.h"
#include "support/driver.h"
#include "support/ray_profile.h"
#include "support/sandbox.h"

using namespace ringside;

namespace {

void measureProfile()
{
    const Sandbox sandbox;
    MadeUpProfile{.ranks = 4096, .ranksPerHost = 16, .samples = 1000, .stays = 80, .slowHost = 77}
        .write(sandbox.path());
    Driver ui;
    QElapsedTimer clock;
    clock.start();
    ui.window().open({sandbox.path()});
    const double opening =
        untilPainted(clock, ui.window(), [&] { return !ui.headline().isEmpty(); });
    std::printf("4,096 ranks: %s after %.0f ms\n", qPrintable(ui.headline()), opening);
    ui.chooseTab("Scheduling");
    measureFrames(ui.get<TimelineWidget>());
    ui.chooseTab("Latency");
    for (const char *chart :
         {"By Rank", "By Host", "Histogram", "Cumulative", "Rank Map", "Host Map"}) {
        clock.start();
        ui.press(chart);
        const double drawing = untilPainted(clock, ui.window(), [] { return true; });
        ui.plot().setFocus();
        clock.start();
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_A, Qt::Key_D, Qt::Key_S, Qt::Key_W}) {
            QTest::keyClick(&ui.plot(), key);
            ui.plot().repaint();
        }
        std::printf("%-10s drawn in %4.0f ms, frame %4.1f ms\n", chart, drawing,
                    double(clock.nsecsElapsed()) / 5e6);
    }
    std::printf("peak memory %.0f MB\n", peakMegabytes());
}

void measureStdout()
{
    const Sandbox sandbox;
    for (const auto &[payload, megabytes] : {std::pair(4000, 200), {4000, 2000}, {8, 200}}) {
        QFile file(sandbox.path("stdout.txt"));
        file.open(QIODevice::WriteOnly);
        for (int event = 0; file.pos() < qint64(megabytes) * 1'000'000; ++event)
            file.write(madeUpEvent(event, event % 2 == 0, event % 64, event / 64 % 64, payload));
        file.close();
        QElapsedTimer clock;
        clock.start();
        const qint64 sends = network::openProfiles(file.fileName())
                                 .value()
                                 .front()
                                 ->profile->printed.events.sends.total;
        std::printf("%4d MB, payloads of %4d bytes, %6lld sends: %4.0f MB/s, peak memory %.0f MB\n",
                    megabytes, payload, sends, megabytes / (double(clock.nsecsElapsed()) / 1e9),
                    peakMegabytes());
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    useOwnSettings(home);
    const QApplication application(argc, argv);
    const QString mode = QCoreApplication::arguments().value(1);
    if (mode != "profile" && mode != "stdout") {
        std::puts("Usage: network-benchmark profile|stdout");
        return 2;
    }
    mode == "profile" ? measureProfile() : measureStdout();
    return 0;
}
