// This program measures how quickly a large trace is analysed and explored; see docs/benchmarks.md.
#include "benchmarks/window_timing.h"
#include "io/pages/trace_state.h"
#include "support/driver.h"
#include "trace/trace_reader.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <fcntl.h>

using namespace ringside;

namespace {

struct Timing {
    QString name;
    QStringList words;
    std::vector<double> seconds;
    long kibibytes = 0;

    void runOnce()
    {
        QByteArrayList texts;
        std::vector<char *> arguments;
        texts.reserve(words.size());
        for (const QString &word : std::as_const(words))
            arguments.push_back(texts.emplace_back(word.toLocal8Bit()).data());
        arguments.push_back(nullptr);
        posix_spawn_file_actions_t quiet;
        posix_spawn_file_actions_init(&quiet);
        posix_spawn_file_actions_addopen(&quiet, 1, "/dev/null", O_WRONLY, 0);
        QElapsedTimer clock;
        clock.start();
        pid_t child = 0;
        int status = 0;
        rusage usage{};
        if (posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) != 0
            || wait4(child, &status, 0, &usage) < 0 || status != 0)
            qFatal("%s failed.", qPrintable(name));
        seconds.push_back(double(clock.nsecsElapsed()) / 1e9);
        kibibytes = usage.ru_maxrss;
        posix_spawn_file_actions_destroy(&quiet);
    }
};

/// Times the commands in turns, so that a slow spell of the machine affects all alike.
void measureCommands(const QString &plain, const QStringList &others)
{
    const auto command = [](const QString &path) {
        return QStringList{QString(RINGSIDE_PROGRAMS) + "/ringside", "io", path};
    };
    std::vector<Timing> all = {{"all cores", command(plain)},
                               {"one thread", command(plain) << "--threads=1"}};
    for (const QString &other : others)
        all.push_back({other, QFileInfo(other).isFile() && QFileInfo(other).isExecutable()
                                  ? QStringList{other} + io::traceFiles({plain}).value()
                                  : command(other)});
    for (int round = 0; round < 7; ++round)
        std::ranges::for_each(all, &Timing::runOnce);
    for (const Timing &timing : all)
        std::printf("%-24s %6.3f s, %5.2f times the first, %4ld MiB\n", qPrintable(timing.name),
                    median(timing.seconds), median(timing.seconds) / median(all[0].seconds),
                    timing.kibibytes / 1024);
}

void measureWindow(const QString &path)
{
    Driver ui;
    QElapsedTimer clock;
    clock.start();
    ui.window().open({path});
    const double opening =
        untilPainted(clock, ui.window(), [&] { return !ui.headline().isEmpty(); });
    const QString everything = ui.status();
    clock.start();
    ui.chooseTab("Timeline");
    std::printf("%s: open after %.0f ms, timeline after %lld more\n", qPrintable(everything),
                opening, clock.elapsed());
    auto &timeline = ui.get<TimelineWidget>();
    const double end = timeline.times().second;
    measureFrames(timeline);
    for (const double share : {0.1, 0.5, 0.9}) {
        std::vector<double> times;
        for (int round = 0; round < 5; ++round) {

            clock.start();
            emit timeline.brushed(0.01 * round * end, (share + 0.011 * round) * end);
            times.push_back(
                untilPainted(clock, ui.window(), [] { return Job::running().empty(); }));
            Driver::settle();
        }
        std::printf("a brush over %.0f %% of it: %.0f ms\n", 100 * share, median(times));
    }
    std::printf("peak memory %.0f MB\n", peakMegabytes());
}

} // namespace

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    useOwnSettings(home);
    const QApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.size() < 3 || (words[1] != "command" && words[1] != "window")) {
        std::puts("Usage: io-benchmark command TRACE [OTHER_TRACE | "
                  "PROGRAM_THAT_TAKES_ITS_FILES]...\n       io-benchmark window TRACE");
        return 2;
    }
    words[1] == "command" ? measureCommands(words[2], words.mid(3)) : measureWindow(words[2]);
    return 0;
}
