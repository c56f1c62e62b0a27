// This program measures how quickly PyTorch's traces are analysed and explored; see
// docs/benchmarks.md.
#include "benchmarks/window_timing.h"
#include "support/driver.h"
#include "support/made_up_training.h"
#include "training/training_input.h"

#include <simdjson.h>

using namespace ringside;

namespace {

/// Reads the fields that an analysis needs, and does nothing with them.
std::size_t barePass(const QStringList &files)
{
    std::size_t sum = 0;
    simdjson::ondemand::parser parser;
    for (const QString &file : files) {
        const auto text = simdjson::padded_string::load(file.toStdString()).value();
        simdjson::ondemand::document document = parser.iterate(text);
        for (auto event : document["traceEvents"]) {
            for (auto field : event.get_object()) {
                const auto key = field.key().value();
                if (key == "name" || key == "cat" || key == "ph")
                    sum += field.value().get_string().value().size();
                else if (key == "ts" || key == "dur")
                    sum += std::size_t(field.value().get_double().value());
                else if (key == "pid" || key == "tid")
                    sum += field.value().raw_json_token().value().size();
                else if (key == "args")
                    sum += field.value().find_field("correlation").get_uint64().error()
                                   == simdjson::SUCCESS
                               ? 1
                               : 0;
            }
        }
    }
    return sum;
}

void measureReading(const QString &path)
{
    const QStringList files = io::traceFiles({path}).value();
    std::array<std::vector<double>, 3> seconds;
    double megabytes = 0;
    for (int round = 0; round < 5; ++round) {
        for (std::size_t way = 0; way < seconds.size(); ++way) {
            QElapsedTimer clock;
            clock.start();
            if (way == 2 ? barePass(files) == 0
                         : steps::StepAnswer::of(training::readJob({path}, {int(way)}).value())
                               ->headline()
                               .isEmpty())
                qFatal("Nothing was read.");
            seconds.at(way).push_back(double(clock.nsecsElapsed()) / 1e9);
            megabytes = megabytes > 0 ? megabytes : peakMegabytes();
        }
    }
    const double bare = median(seconds[2]);
    std::printf("bare pass %.2f s; one thread %.2f times that, all cores %.2f times, in %.0f MB\n",
                bare, median(seconds[1]) / bare, median(seconds[0]) / bare, megabytes);
}

void measureTimeline(const QString &path)
{
    Driver ui;
    ui.open({path});
    ui.chooseTab("Timeline");
    std::printf("%s\n", qPrintable(ui.status()));
    measureFrames(ui.get<TimelineWidget>());
    ui.press("Unfold All");
    measureFrames(ui.get<TimelineWidget>());
}

} // namespace

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    useOwnSettings(home);
    const QApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.value(1) != "read" && words.value(1) != "window") {
        std::puts("Usage: training-benchmark read|window [FOLDER]\nWithout a folder, it makes up "
                  "64 ranks.");
        return 2;
    }
    const Sandbox sandbox;
    const QString path =
        words.size() > 2
            ? words[2]
            : MadeUpTraining{.ranks = 64, .kernels = 1000, .kernelTime = 40}.write(sandbox);
    words[1] == "read" ? measureReading(path) : measureTimeline(path);
    return 0;
}
